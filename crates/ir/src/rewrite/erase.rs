//! Erasing ops and blocks.

use super::{InsertPoint, Rewriter};
use crate::store::{BlockId, OpId, Run};
use crate::{Block, List, Op, Region};

impl Rewriter<'_> {
    /// Erases an op and all that is inside it. Gives `Some`, so a pattern can end with it.
    ///
    /// # Panics
    /// If something else still uses one of its values.
    #[inline]
    pub fn erase(&mut self, op: impl Into<Op>) -> Option<()> {
        self.erase_op(op.into());
        Some(())
    }

    fn erase_op(&mut self, op: Op) {
        if self.point == InsertPoint::Before(op) {
            self.point = InsertPoint::after(self, op);
        }
        // In a graph region an op may use its own results.
        if op.is_used(self) && !op.uses(self).all(|each| op.contains(self, each.user)) {
            panic!("'{}' cannot be erased while its results are in use", op.name(self).text(self));
        }
        let id = op.0.id;
        self.ir.unlink_op(id);
        if op.has_regions(self) {
            self.free(&op.walk_post_order(self).map(|op| op.0.id).collect::<Vec<_>>());
        } else {
            self.free(&[id]);
        }
    }

    /// Erases a block and all that is inside it.
    ///
    /// # Panics
    /// If something else still branches to it, or uses one of its values.
    pub fn erase_block(&mut self, block: Block) {
        self.erase_blocks(&[block]);
    }

    /// Erases blocks that may branch to each other and use each other's values.
    pub fn erase_blocks(&mut self, blocks: &[Block]) {
        let top_level = blocks.iter().flat_map(|block| block.ops(self));
        let ops: Vec<OpId> = top_level.flat_map(|op| op.walk_post_order(self)).map(|op| op.0.id).collect();
        blocks.iter().for_each(|block| self.ir.unlink_block(block.0.id));
        self.free(&ops);
        blocks.iter().for_each(|block| self.free_block(block.0.id));
    }

    /// Erases all blocks of a region, and the region itself if it is detached.
    pub fn clear_region(&mut self, region: Region) {
        self.erase_blocks(&region.blocks(self).collect::<List<_>>());
        if region.parent_op(self).is_none() {
            self.ir.store.regions.remove(region.0.id);
        }
    }

    /// Frees `ops`, in which every op comes after all that are inside it.
    #[inline]
    fn free(&mut self, ops: &[OpId]) {
        for &op in ops.iter().rev() {
            self.release_operands(op);
            let successors = std::mem::replace(&mut self.ir.store.ops[op].successors, Run::EMPTY);
            self.ir.successor_lists().remove(successors);
        }
        for &op in ops {
            let store = &mut self.ir.store;
            let record = store.ops[op];
            assert!(record.results.ids().all(|id| store.values[id].first_use.is_none()), "an erased value is in use");
            store.values.remove_run(record.results);
            store.ops.remove(op);
            let mut next_region = record.first_region;
            while let Some(region) = next_region {
                let mut next_block = self.store.regions[region].first_block;
                while let Some(block) = next_block {
                    next_block = self.store.blocks[block].next;
                    self.free_block(block);
                }
                next_region = self.store.regions[region].next;
                self.ir.store.regions.remove(region);
            }
        }
        self.ir.version += 1;
    }

    /// Frees a block whose ops are gone.
    fn free_block(&mut self, block: BlockId) {
        let store = &mut self.ir.store;
        let record = store.blocks[block];
        assert!(record.first_use.is_none(), "an erased block is still branched to");
        for argument in record.arguments.ids() {
            let value = store.arguments[argument].value;
            assert!(store.values[value].first_use.is_none(), "an argument of an erased block is in use");
            store.values.remove(value);
        }
        store.arguments.remove_run(record.arguments);
        store.blocks.remove(block);
        self.symbols.forget(block);
    }
}
