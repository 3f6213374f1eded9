//! Reading regions.

use std::iter::successors;

use super::ir_handle;
use crate::store::RegionRecord;
use crate::traits::GraphRegions;
use crate::{Block, Ir, List, Op, Value};

ir_handle! {
    /// A list of blocks inside an op.
    Region, RegionRecord, regions
}

impl Region {
    /// The op that the region belongs to, unless it is detached.
    #[inline]
    pub fn parent_op(self, ir: &Ir) -> Option<Op> {
        self.record(ir).op.map(|id| Op::from_id(id, ir))
    }

    /// The region that this one's op is in.
    #[inline]
    pub fn parent_region(self, ir: &Ir) -> Option<Region> {
        self.parent_op(ir)?.parent_region(ir)
    }

    /// Which of its op's regions this is.
    pub fn position(self, ir: &Ir) -> Option<usize> {
        self.parent_op(ir)?.regions(ir).position(|region| region == self)
    }

    /// The next region of the same op.
    #[inline]
    pub fn next(self, ir: &Ir) -> Option<Region> {
        self.record(ir).next.map(|id| Region::from_id(id, ir))
    }

    /// Whether `other` is this region or inside it.
    pub fn contains(self, ir: &Ir, other: Region) -> bool {
        successors(Some(other), |region| region.parent_region(ir)).any(|region| region == self)
    }

    /// Whether the region has no blocks.
    #[inline]
    pub fn is_empty(self, ir: &Ir) -> bool {
        self.record(ir).first_block.is_none()
    }

    /// The first block.
    #[inline]
    pub fn entry(self, ir: &Ir) -> Option<Block> {
        self.record(ir).first_block.map(|id| Block::from_id(id, ir))
    }

    /// The last block.
    #[inline]
    pub fn last_block(self, ir: &Ir) -> Option<Block> {
        self.record(ir).last_block.map(|id| Block::from_id(id, ir))
    }

    /// The only block, if there is exactly one.
    #[inline]
    pub fn single_block(self, ir: &Ir) -> Option<Block> {
        let record = self.record(ir);
        record.first_block.filter(|_| record.first_block == record.last_block).map(|id| Block::from_id(id, ir))
    }

    /// The blocks, in order.
    #[inline]
    pub fn blocks(self, ir: &Ir) -> impl Iterator<Item = Block> + Clone {
        ir.store.blocks.chain(self.record(ir).first_block, |block| block.next).map(Block)
    }

    /// The ops directly in the blocks.
    #[inline]
    pub fn ops(self, ir: &Ir) -> impl Iterator<Item = Op> + Clone {
        self.blocks(ir).flat_map(|block| block.ops(ir))
    }

    /// The arguments of the first block.
    pub fn arguments(self, ir: &Ir) -> List<Value> {
        self.entry(ir).map_or_else(List::new, |entry| entry.arguments(ir).collect())
    }

    /// Whether the ops are a graph, in which a value may be used before it is defined.
    ///
    /// A single block of an unregistered op is taken to be one.
    pub fn is_graph(self, ir: &Ir) -> bool {
        self.single_block(ir).is_some() && self.parent_op(ir).is_some_and(|op| op.might_have::<GraphRegions>(ir))
    }
}
