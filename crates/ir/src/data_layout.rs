//! How large types are in memory, and how they are aligned.

use crate::{Attr, Context, DenseElementsAttr, IntegerAttr, Ir, List, Name, Op, Type, TypeData, interface};

/// What an entry of a layout is about.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum LayoutKey {
    /// A type, and others like it.
    Type(Type),
    /// Something about the whole target, such as `dlti.endianness`.
    Name(Name),
}

/// One fact of a layout.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct LayoutEntry {
    /// What it is about.
    pub key: LayoutKey,
    /// For an integer or float type, its alignments in bits: required, and perhaps preferred. For `index`, its width.
    pub value: Attr,
}

impl LayoutEntry {
    /// The numbers in a value that is a dense list of `i64`.
    pub fn numbers(cx: &Context, value: Attr) -> Option<impl ExactSizeIterator<Item = u64>> {
        let numbers = value.cast::<DenseElementsAttr>(cx).filter(|it| it.element_type(cx) == Type::I64)?;
        Some(numbers.values::<i64>(cx)?.map(i64::cast_unsigned))
    }

    /// The required and the preferred alignment in bits, from a value that gives one or both.
    pub fn alignments(cx: &Context, value: Attr) -> Result<(u64, u64), String> {
        let mut numbers = Self::numbers(cx, value).ok_or("expected a dense i64 elements attribute")?;
        match (numbers.next(), numbers.next(), numbers.next()) {
            (Some(both), None, _) => Ok((both, both)),
            (Some(required), Some(preferred), None) if required <= preferred => Ok((required, preferred)),
            (_, Some(_), None) => Err("the preferred alignment is less than the ABI alignment".into()),
            _ => Err("expected 1 or 2 elements".into()),
        }
    }
}

/// An attribute that gives the layout for all that is inside the op that carries it.
pub trait LayoutSpec {
    /// The entries.
    fn entries(&self, cx: &Context) -> List<LayoutEntry>;
}
interface!(dyn LayoutSpec for Attr);

/// A dialect's type that has a size.
pub trait HasLayout {
    /// The size and alignments, if this instance of the type has any.
    fn layout(&self, layout: &DataLayout) -> Option<TypeLayout>;

    /// Checks the value of an entry whose key is this type.
    fn verify_entry(&self, _cx: &Context, _value: Attr) -> Result<(), String> {
        Ok(())
    }

    /// Whether an inner layout may give `inner` for this type, where an outer one gives `outer`.
    fn may_refine(&self, _cx: &Context, _outer: Attr, _inner: Attr) -> bool {
        true
    }
}
interface!(dyn HasLayout for Type);

/// The size and the alignments of a type.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct TypeLayout {
    /// The size in bits. For a scalable vector it is the least.
    pub bits: u64,
    /// The alignment in bytes that the target requires.
    pub alignment: u64,
    /// The alignment in bytes that it is fastest with.
    pub preferred_alignment: u64,
}

impl TypeLayout {
    /// The size in whole bytes.
    pub fn bytes(self) -> u64 {
        self.bits.div_ceil(8)
    }

    /// A type that is aligned to the power of two that holds it.
    fn natural(bits: u64) -> Option<Self> {
        let alignment = bits.div_ceil(8).checked_next_power_of_two()?;
        Some(Self { bits, alignment, preferred_alignment: alignment })
    }
}

/// The layout that holds at some place in the IR.
pub struct DataLayout<'a> {
    cx: &'a Context,
    /// Innermost first, so that the first match wins.
    entries: Vec<LayoutEntry>,
}

impl<'a> DataLayout<'a> {
    /// The layout inside `op`: what it and the ops around it specify, and the defaults for the rest.
    pub fn at(ir: &'a Ir, op: Op) -> Self {
        let attrs = op.ancestors(ir).flat_map(|op| op.discardable_attrs(ir));
        let specs = attrs.filter_map(|attr| attr.value.interface::<dyn LayoutSpec>(ir));
        Self { cx: ir, entries: specs.flat_map(|spec| spec.entries(ir)).collect() }
    }

    /// The context of the types.
    pub fn cx(&self) -> &'a Context {
        self.cx
    }

    /// The value of the entry for exactly `key`.
    pub fn get(&self, key: LayoutKey) -> Option<Attr> {
        self.entries.iter().find(|entry| entry.key == key).map(|entry| entry.value)
    }

    /// How many bits an `index` has.
    pub fn index_width(&self) -> u32 {
        let given = || self.get(LayoutKey::Type(Type::INDEX))?.cast::<IntegerAttr>(self.cx)?.to_i64(self.cx);
        given().and_then(|width| width.try_into().ok()).unwrap_or(64)
    }

    /// The layout of `ty`, unless it has none or its size overflows.
    pub fn of(&self, ty: Type) -> Option<TypeLayout> {
        match ty.data(self.cx) {
            TypeData::Integer { width, .. } => self.integer(*width),
            TypeData::Index => self.integer(self.index_width()),
            TypeData::Float(format) => {
                let natural = TypeLayout::natural(format.width().into())?;
                self.get(LayoutKey::Type(ty)).map_or(Some(natural), |entry| self.aligned_by(entry, natural.bits))
            }
            TypeData::Complex(element) => {
                let part = self.of(*element)?;
                let second = part.bits.checked_next_multiple_of(part.preferred_alignment * 8)?;
                Some(TypeLayout { bits: second + part.bits, ..part })
            }
            TypeData::Vector { shape, element, .. } => {
                let (&last, outer) = shape.split_last().unwrap_or((&1, &[]));
                let row = (last as u64).checked_next_power_of_two()?.checked_mul(self.of(*element)?.bytes() * 8)?;
                TypeLayout::natural(outer.iter().try_fold(row, |bits, &size| bits.checked_mul(size as u64))?)
            }
            _ => ty.interface::<dyn HasLayout>(self.cx)?.layout(self),
        }
    }

    /// An integer is aligned as the narrowest listed one that holds it, or else as the widest.
    fn integer(&self, width: u32) -> Option<TypeLayout> {
        let listed = self.entries.iter().filter_map(|entry| match entry.key {
            LayoutKey::Type(ty) if ty.is_integer(self.cx) => Some((ty.int_or_float_width(self.cx)?, entry.value)),
            _ => None,
        });
        match listed.min_by_key(|(listed, _)| (*listed < width, listed.abs_diff(width))) {
            Some((_, entry)) => self.aligned_by(entry, width.into()),
            None if width < 64 => TypeLayout::natural(width.into()),
            None => Some(TypeLayout { alignment: 4, ..TypeLayout::natural(width.into())? }),
        }
    }

    fn aligned_by(&self, entry: Attr, bits: u64) -> Option<TypeLayout> {
        let (required, preferred) = LayoutEntry::alignments(self.cx, entry).ok()?;
        Some(TypeLayout { bits, alignment: required / 8, preferred_alignment: preferred / 8 })
    }
}
