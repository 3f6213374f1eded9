//! What is stored for each op, value, use, block and region.

use std::ptr::NonNull;

use super::{Id, Record, Run};
use crate::spec::OpInfo;
use crate::{Attr, Ir, Location, OpName, Type};

pub(crate) type OpId = Id<OpRecord>;
pub(crate) type ValueId = Id<ValueRecord>;
pub(crate) type BlockId = Id<BlockRecord>;
pub(crate) type RegionId = Id<RegionRecord>;

/// An op's name, as a pointer into the context, since nothing is looked up more often.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct InfoRef(NonNull<OpInfo>);

// SAFETY: it stands for a shared reference.
unsafe impl Send for InfoRef where OpInfo: Sync {}
// SAFETY: as above.
unsafe impl Sync for InfoRef where OpInfo: Sync {}

impl InfoRef {
    /// To be stored in a record of `ir`, and nowhere else.
    #[inline(always)]
    pub(crate) fn new(name: OpName, ir: &Ir) -> Self {
        Self(name.info(ir).into())
    }
}

impl OpRecord {
    #[inline(always)]
    pub(crate) fn info<'a>(&self, _: &'a Ir) -> &'a OpInfo {
        // SAFETY: a record only exists in the IR whose context its name is interned in, where it never moves.
        unsafe { self.info.0.as_ref() }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct OpRecord {
    pub info: InfoRef,
    pub block: Option<BlockId>,
    pub prev: Option<OpId>,
    pub next: Option<OpId>,
    /// Grows along the block.
    pub order: u64,
    pub operands: Run<UseRecord<ValueRecord>>,
    pub results: Run<ValueRecord>,
    pub successors: Run<UseRecord<BlockRecord>>,
    pub first_region: Option<RegionId>,
    /// The discardable attributes, as a dictionary.
    pub attrs: Attr,
    /// The properties if there are at most two. Otherwise the first is the id of an interned list.
    pub properties: [Option<std::num::NonZeroU32>; 2],
    pub location: Location,
}

#[derive(Clone, Copy)]
pub(crate) struct ValueRecord {
    pub ty: Type,
    pub first_use: Option<Id<UseRecord<ValueRecord>>>,
    /// The defining op of a result. An argument has `block` instead.
    pub op: Option<OpId>,
    pub block: Option<BlockId>,
    /// Which result or argument this is.
    pub position: u32,
}

/// An op's reference to a value or to a block, linked into the list of all references to that.
pub(crate) struct UseRecord<T> {
    pub target: Id<T>,
    pub user: OpId,
    pub prev: Option<Id<Self>>,
    pub next: Option<Id<Self>>,
}

impl<T> Clone for UseRecord<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for UseRecord<T> {}

#[derive(Clone, Copy)]
pub(crate) struct BlockRecord {
    pub region: Option<RegionId>,
    pub prev: Option<BlockId>,
    pub next: Option<BlockId>,
    pub first_op: Option<OpId>,
    pub last_op: Option<OpId>,
    pub op_count: u32,
    pub arguments: Run<ArgumentRecord>,
    pub first_use: Option<Id<UseRecord<BlockRecord>>>,
    /// Whether the block is in the list of changed ones.
    pub is_changed: bool,
}

#[derive(Clone, Copy)]
pub(crate) struct ArgumentRecord {
    pub value: ValueId,
    pub location: Location,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct RegionRecord {
    pub op: Option<OpId>,
    pub next: Option<RegionId>,
    pub first_block: Option<BlockId>,
    pub last_block: Option<BlockId>,
}

impl Record for OpRecord {
    const NOUN: &'static str = "an op";
    const IS_IN_HEADER: bool = true;
}

impl Record for ValueRecord {
    const NOUN: &'static str = "a value";
}

impl<T: 'static> Record for UseRecord<T> {
    const NOUN: &'static str = "a use";
}

impl Record for BlockRecord {
    const NOUN: &'static str = "a block";
}

impl Record for ArgumentRecord {
    const NOUN: &'static str = "a block argument";
}

impl Record for RegionRecord {
    const NOUN: &'static str = "a region";
    const IS_IN_HEADER: bool = true;
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::table::Slot;

    #[test]
    fn records_stay_small() {
        assert_eq!(size_of::<Slot<OpRecord>>(), 88);
        assert_eq!(size_of::<Slot<ValueRecord>>(), 28);
        assert_eq!(size_of::<Slot<UseRecord<ValueRecord>>>(), 24);
        assert_eq!(size_of::<Slot<BlockRecord>>(), 48);
        assert_eq!(size_of::<Slot<RegionRecord>>(), 24);
        assert_eq!(size_of::<Option<crate::Op>>(), 8);
    }
}
