//! Reading an op's properties and attributes.

use std::num::NonZeroU32;

use crate::interfaces::ImpliedConstant;
use crate::intern::hash_of;
use crate::store::OpRecord;
use crate::traits::ConstantLike;
use crate::{Attr, Context, DictAttr, Handle, Ir, Name, NamedAttr, Op, OpName};

/// How many properties fit in an op's record.
const INLINE: usize = 2;

/// Stands for the name, properties and attributes of an op.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct HeaderKey(OpName, Attr, [Option<NonZeroU32>; INLINE]);

impl Context {
    /// How an op's record holds `properties`. Equal lists give equal results.
    #[inline]
    pub(crate) fn pack_properties(&self, properties: &[Option<Attr>]) -> [Option<NonZeroU32>; INLINE] {
        if properties.len() <= INLINE {
            return std::array::from_fn(|position| properties.get(position).copied().flatten().map(|attr| attr.0));
        }
        let hash = hash_of(properties);
        let known = self.property_lists.find(hash, |list| **list == *properties);
        [known.or_else(|| Some(self.property_lists.insert(hash, properties.into(), PartialEq::eq))), None]
    }
}

impl OpRecord {
    #[inline(always)]
    pub(crate) fn property(&self, ir: &Ir, position: usize) -> Option<Attr> {
        if self.info(ir).property_count() <= INLINE {
            self.properties[position].map(Attr)
        } else {
            ir.property_lists.get(self.properties[0]?)[position]
        }
    }
}

impl Op {
    /// The property at `position` among those that the op declares, if it is set.
    #[inline]
    pub fn property(self, ir: &Ir, position: usize) -> Option<Attr> {
        self.record(ir).property(ir, position)
    }

    /// The property at `position`, or what it reads as when it is not set.
    #[inline]
    pub fn property_or_default(self, ir: &Ir, position: usize) -> Option<Attr> {
        self.property(ir, position).or_else(|| self.info(ir).default_property(position))
    }

    /// One entry for each declared property. An unregistered op has one, for all that it holds.
    pub fn properties(self, ir: &Ir) -> impl ExactSizeIterator<Item = Option<Attr>> + Clone {
        let record = self.record(ir);
        (0..record.info(ir).property_count()).map(move |position| record.property(ir, position))
    }

    /// The declared properties that are set, with their names.
    pub fn named_properties(self, ir: &Ir) -> impl Iterator<Item = NamedAttr> + Clone {
        let names = self.info(ir).property_names.iter();
        names.zip(self.properties(ir)).filter_map(|(&name, value)| Some(NamedAttr { name, value: value? }))
    }

    /// The attributes that are no part of the op's definition, sorted by name.
    #[inline(always)]
    pub fn discardable_attrs(self, ir: &Ir) -> &[NamedAttr] {
        match self.record(ir).attrs {
            Attr::EMPTY_DICT => &[],
            attrs => DictAttr::assume(attrs).entries(ir),
        }
    }

    /// The property or discardable attribute called `name`.
    pub fn attr(self, ir: &Ir, name: Name) -> Option<Attr> {
        let info = self.info(ir);
        if let Some(position) = info.property_position(name) {
            return self.property(ir, position);
        }
        let unregistered = || self.property(ir, 0)?.cast::<DictAttr>(ir)?.lookup(ir, name);
        let inherent = if info.is_registered() { None } else { unregistered() };
        inherent.or_else(|| self.discardable_attrs(ir).iter().find(|attr| attr.name == name).map(|attr| attr.value))
    }

    /// The value of a constant op: its first property.
    #[inline]
    pub fn constant_value(self, ir: &Ir) -> Option<Attr> {
        let info = self.info(ir);
        match info.has::<ConstantLike>() {
            false => None,
            true if info.spec.properties.is_empty() => Some(self.interface::<dyn ImpliedConstant>(ir)?.value(ir)),
            true => self.property_or_default(ir, 0),
        }
    }

    /// All of the op that is not a value, a type or a block: two ops with equal keys have the same name,
    /// properties and attributes.
    #[inline]
    pub fn header_key(self, ir: &Ir) -> HeaderKey {
        let record = self.record(ir);
        HeaderKey(record.info(ir).own_name, record.attrs, record.properties)
    }
}
