//! The encoding of an op's properties, which follows from its spec.

use terrace_ir::interfaces::{BytecodeEncoding, BytecodeReader, BytecodeWriter, Decoded, NativeProperty};
use terrace_ir::spec::Presence;
use terrace_ir::{Attr, Context, DenseArrayAttr, List, Name, OpName, list};

use crate::format::since;

const OPERAND_SIZES: (&str, &str) = ("operandSegmentSizes", "operand_segment_sizes");
const RESULT_SIZES: (&str, &str) = ("resultSegmentSizes", "result_segment_sizes");

/// How one property is stored.
#[derive(Clone, Copy)]
enum Storage {
    Attr,
    OptionalAttr,
    Native(&'static NativeProperty),
    /// The sizes of this many groups of operands or results.
    SegmentSizes(usize),
}

/// The properties of one kind of op in the order of the file, each with its position in the spec.
pub(crate) struct PropertyLayout(Vec<(usize, Storage)>);

impl PropertyLayout {
    /// Attributes come first, by name; then native properties; then segment sizes.
    pub(crate) fn of(cx: &Context, name: OpName, version: u64) -> Self {
        let info = name.info(cx);
        if !info.is_registered() {
            return Self(vec![(0, Storage::Attr)]);
        }
        let spec = &info.spec;
        let encoding = info.dialect.and_then(|dialect| dialect.interface::<dyn BytecodeEncoding>(cx));
        let natives = encoding.map_or(&[][..], |encoding| encoding.native_properties(&spec.name));
        let segments = [(OPERAND_SIZES, spec.operands.len()), (RESULT_SIZES, spec.results.len())];
        let ranked = spec.properties.iter().enumerate().map(|(position, property)| {
            let name = &*property.name;
            let native = natives.iter().position(|native| native.name == name);
            let (rank, storage) = match (native, segments.iter().find(|((current, _), _)| *current == name)) {
                (Some(rank), _) => ((1 + rank, name), Storage::Native(&natives[rank])),
                (_, Some(&((_, former), _))) if version < since::PACKED_SEGMENT_SIZES => ((0, former), Storage::Attr),
                (_, Some(&(_, groups))) => ((usize::MAX, name), Storage::SegmentSizes(groups)),
                _ if matches!(property.presence, Presence::Required) => ((0, name), Storage::Attr),
                _ => ((0, name), Storage::OptionalAttr),
            };
            (rank, position, storage)
        });
        let mut ranked: Vec<_> = ranked.collect();
        ranked.sort_by_key(|&(rank, ..)| rank);
        Self(ranked.into_iter().map(|(_, position, storage)| (position, storage)).collect())
    }

    pub(crate) fn is_native(&self, position: usize) -> bool {
        self.0.iter().any(|&(each, storage)| each == position && matches!(storage, Storage::Native(_)))
    }

    #[inline]
    pub(crate) fn read(&self, r: &mut dyn BytecodeReader, cx: &Context, values: &mut [Option<Attr>]) -> Decoded<()> {
        for &(position, storage) in &self.0 {
            values[position] = match storage {
                Storage::Attr => Some(r.attr()?),
                Storage::OptionalAttr => r.optional_attr()?,
                Storage::Native(native) => (native.read)(r, cx)?,
                Storage::SegmentSizes(groups) => Some(DenseArrayAttr::get(cx, &read_sizes(r, groups)?).into()),
            };
        }
        Ok(())
    }

    /// Gives nothing if a required property is missing.
    pub(crate) fn write(&self, values: &[Option<Attr>], w: &mut dyn BytecodeWriter, cx: &Context) -> Option<()> {
        for &(position, storage) in &self.0 {
            let value = values[position];
            match storage {
                Storage::Attr => w.attr(value?),
                Storage::OptionalAttr => w.optional_attr(value),
                Storage::Native(native) => (native.write)(value, w, cx),
                Storage::SegmentSizes(_) => write_sizes(&value?.cast::<DenseArrayAttr>(cx)?.values(cx)?, w),
            }
        }
        Some(())
    }
}

/// What an attribute of an op is called now, if old files have another name for it.
pub(crate) fn current_name(cx: &Context, name: Name) -> Option<Name> {
    let renamed = [OPERAND_SIZES, RESULT_SIZES].into_iter().find(|(_, former)| former.as_bytes() == name.bytes(cx));
    renamed.map(|(current, _)| Name::get(cx, current))
}

/// Sizes are listed in full, or only those that are not zero, each with its group in its low bits.
fn read_sizes(r: &mut dyn BytecodeReader, groups: usize) -> Decoded<List<i32>> {
    let mut sizes: List<i32> = list![0; groups];
    let header = r.unsigned()?;
    let (count, is_sparse) = (header >> 1, header & 1 == 1);
    let group_bits = if is_sparse && count > 0 { r.number::<u8>()?.min(63) } else { 0 };
    for listed in 0..count {
        let packed = r.unsigned()?;
        let group = if is_sparse { packed & ((1 << group_bits) - 1) } else { listed };
        let size = sizes.get_mut(group as usize).ok_or("an op has more segment sizes than groups")?;
        *size = (packed >> group_bits).try_into().map_err(|_| "a segment size is out of range")?;
    }
    Ok(sizes)
}

fn write_sizes(sizes: &[i32], w: &mut dyn BytecodeWriter) {
    w.unsigned((sizes.len() as u64) << 1);
    sizes.iter().for_each(|&size| w.unsigned(size as u64));
}
