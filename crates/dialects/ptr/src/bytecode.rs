//! The properties that bytecode does not hold as attributes.

use terrace_ir::prelude::*;
use terrace_ir::spec::{AttrKind, EnumSpec};

use crate::{Add, Diff, Gather, Load, MaskedLoad, MaskedStore, MaybeBytes, Scatter, Store};

const ALIGNMENT: NativeProperty = NativeProperty {
    name: "alignment",
    read: |reader, cx| {
        let bytes = if reader.bool()? { Some(reader.unsigned()?.cast_signed()) } else { None };
        Ok(Some(MaybeBytes::make(bytes, cx)))
    },
    write: |value, writer, cx| {
        let bytes = value.and_then(|value| MaybeBytes::read(value, cx));
        writer.bool(bytes.is_some());
        bytes.into_iter().for_each(|bytes| writer.unsigned(bytes.cast_unsigned()));
    },
};

/// An enum that its attribute holds in `WIDTH` bits.
const fn enumerated<const WIDTH: u32>(name: &'static str) -> NativeProperty {
    NativeProperty {
        name,
        read: |reader, cx| {
            Ok(Some(
                IntegerAttr::from_i64(cx, IntegerType::get(cx, WIDTH).into(), reader.number::<i8>()?.into()).into(),
            ))
        },
        write: |value, writer, cx| writer.unsigned(value.map_or(0, |value| EnumSpec::bits_in(value, cx))),
    }
}

/// What a load has. A store has the same, less `invariant`.
const ACCESS: [NativeProperty; 6] = [
    ALIGNMENT,
    NativeProperty::flag("volatile_"),
    NativeProperty::flag("nontemporal"),
    NativeProperty::flag("invariant"),
    NativeProperty::flag("invariantGroup"),
    enumerated::<32>("ordering"),
];

pub(crate) struct Encoding;

impl BytecodeEncoding for Encoding {
    fn native_properties(&self, op: &str) -> &'static [NativeProperty] {
        match op {
            Load::NAME | Store::NAME => &ACCESS,
            Gather::NAME | Scatter::NAME | MaskedLoad::NAME | MaskedStore::NAME => &[ALIGNMENT],
            Add::NAME => const { &[enumerated::<32>("flags")] },
            Diff::NAME => const { &[enumerated::<8>("flags")] },
            _ => &[],
        }
    }
}
