//! The primitive edits, each of which leaves the lists that it touches whole.

use crate::store::{Arena, BlockId, BlockRecord, Id, OpId, OpRecord, Record, RegionId, Run, UseRecord, ValueRecord};
use crate::{Block, Ir, Op};

/// The order number of the first op in a block, and the gap that is left between ops.
const FIRST_ORDER: u64 = 1 << 62;
const ORDER_GAP: u64 = 1 << 20;

/// A record with a list of uses.
pub(crate) trait Used: Record {
    fn first_use(&mut self) -> &mut Option<Id<UseRecord<Self>>>;
}

impl Used for ValueRecord {
    #[inline(always)]
    fn first_use(&mut self) -> &mut Option<Id<UseRecord<Self>>> {
        &mut self.first_use
    }
}

impl Used for BlockRecord {
    #[inline(always)]
    fn first_use(&mut self) -> &mut Option<Id<UseRecord<Self>>> {
        &mut self.first_use
    }
}

/// The uses of values or of blocks, with what they use.
pub(crate) struct UseLists<'a, T> {
    uses: &'a mut Arena<UseRecord<T>>,
    targets: &'a mut Arena<T>,
}

impl<T: Used> UseLists<'_, T> {
    /// New uses by `user` of `target(0)` up to `target(count - 1)`.
    #[inline]
    pub(crate) fn add(
        &mut self,
        user: OpId,
        count: usize,
        target: impl Fn(&Arena<T>, usize) -> Id<T>,
    ) -> Run<UseRecord<T>> {
        let record = |position| UseRecord { target: target(self.targets, position), user, prev: None, next: None };
        let run = self.uses.add_run(count, record);
        run.ids().for_each(|id| self.link(id));
        run
    }

    #[inline]
    pub(crate) fn remove(&mut self, run: Run<UseRecord<T>>) {
        run.ids().for_each(|id| self.unlink(id));
        self.uses.remove_run(run);
    }

    #[inline]
    pub(crate) fn retarget(&mut self, id: Id<UseRecord<T>>, target: Id<T>) {
        self.unlink(id);
        self.uses[id].target = target;
        self.link(id);
    }

    #[inline(always)]
    fn link(&mut self, id: Id<UseRecord<T>>) {
        let record = &mut self.uses[id];
        let next = self.targets[record.target].first_use().replace(id);
        (record.prev, record.next) = (None, next);
        if let Some(next) = next {
            self.uses[next].prev = Some(id);
        }
    }

    #[inline(always)]
    fn unlink(&mut self, id: Id<UseRecord<T>>) {
        let UseRecord { target, prev, next, .. } = self.uses[id];
        match prev {
            Some(prev) => self.uses[prev].next = next,
            None => *self.targets[target].first_use() = next,
        }
        if let Some(next) = next {
            self.uses[next].prev = prev;
        }
    }
}

impl Ir {
    #[inline(always)]
    pub(crate) fn operand_lists(&mut self) -> UseLists<'_, ValueRecord> {
        UseLists { uses: &mut self.store.operands, targets: &mut self.store.values }
    }

    #[inline(always)]
    pub(crate) fn successor_lists(&mut self) -> UseLists<'_, BlockRecord> {
        UseLists { uses: &mut self.store.successors, targets: &mut self.store.blocks }
    }

    /// Counts a change, and remembers the block that it was in.
    #[inline]
    pub(crate) fn touch(&mut self, block: Option<BlockId>) {
        self.version += 1;
        // A worker's change to its own op is noted in the frozen block at the join.
        if let Some(block) = block
            && !self.store.blocks[block].is_changed
            && self.store.blocks.owns(block)
        {
            self.store.blocks[block].is_changed = true;
            self.changed_blocks.push(Block::from_id(block, self));
        }
    }

    #[inline]
    pub(crate) fn touch_op(&mut self, op: OpId) {
        self.touch(self.store.ops[op].block);
    }

    /// Changes an op's properties or attributes, and so perhaps its symbol name.
    pub(crate) fn edit_op(&mut self, op: OpId, edit: impl FnOnce(&mut OpRecord)) {
        let old = self.symbol_name_of(op);
        edit(&mut self.store.ops[op]);
        let new = self.symbol_name_of(op);
        if let Some(block) = self.store.ops[op].block
            && old != new
            && self.store.ops.owns(op)
        {
            self.symbols.update(block, Op::from_id(op, self), old, new);
        }
        self.touch_op(op);
    }

    /// Puts a detached op into `block`, before `next` or at the end.
    #[inline]
    pub(crate) fn link_op(&mut self, op: OpId, block: BlockId, next: Option<OpId>) {
        let prev = match next {
            Some(next) => self.store.ops[next].prev.replace(op),
            None => self.store.blocks[block].last_op.replace(op),
        };
        match prev {
            Some(prev) => self.store.ops[prev].next = Some(op),
            None => self.store.blocks[block].first_op = Some(op),
        }
        self.store.blocks[block].op_count += 1;
        let order = self.order_between(prev, next);
        let record = &mut self.store.ops[op];
        (record.block, record.prev, record.next, record.order) = (Some(block), prev, next, order);
        if let Some(name) = self.symbol_name_of(op) {
            self.symbols.update(block, Op::from_id(op, self), None, Some(name));
        }
        self.touch(Some(block));
    }

    /// Takes an op out of its block, if it is in one.
    #[inline]
    pub(crate) fn unlink_op(&mut self, op: OpId) {
        let record = &mut self.store.ops[op];
        let (Some(block), prev, next) = (record.block.take(), record.prev.take(), record.next.take()) else { return };
        self.store.blocks[block].op_count -= 1;
        match prev {
            Some(prev) => self.store.ops[prev].next = next,
            None => self.store.blocks[block].first_op = next,
        }
        match next {
            Some(next) => self.store.ops[next].prev = prev,
            None => self.store.blocks[block].last_op = prev,
        }
        if let Some(name) = self.symbol_name_of(op) {
            self.symbols.update(block, Op::from_id(op, self), Some(name), None);
        }
        self.touch(Some(block));
    }

    #[inline]
    fn order_between(&mut self, prev: Option<OpId>, next: Option<OpId>) -> u64 {
        match (prev.map(|prev| self.store.ops[prev].order), next) {
            (None, None) => FIRST_ORDER,
            (Some(low), None) => low + ORDER_GAP,
            (None, Some(next)) => self.store.ops[next].order - ORDER_GAP,
            (Some(low), Some(next)) => {
                if self.store.ops[next].order - low < 2 {
                    self.spread_order(low, next);
                }
                low.midpoint(self.store.ops[next].order)
            }
        }
    }

    /// Makes room above `low` by renumbering ops from `first` on, in amortised logarithmic time
    /// (Dietz and Sleator, "Two algorithms for maintaining order in a list").
    #[cold]
    fn spread_order(&mut self, low: u64, first: OpId) {
        let mut crowded = Vec::new();
        let mut gap = ORDER_GAP;
        for op in std::iter::successors(Some(first), |&op| self.store.ops[op].next) {
            let (room, count) = (self.store.ops[op].order - low, crowded.len() as u64 + 1);
            if room > count * count {
                gap = room / count;
                break;
            }
            crowded.push(op);
        }
        for (position, op) in (1..).zip(crowded) {
            self.store.ops[op].order = low + position * gap;
        }
    }

    /// Puts a detached block into `region`, before `next` or at the end.
    pub(crate) fn link_block(&mut self, block: BlockId, region: RegionId, next: Option<BlockId>) {
        let prev = match next {
            Some(next) => self.store.blocks[next].prev.replace(block),
            None => self.store.regions[region].last_block.replace(block),
        };
        match prev {
            Some(prev) => self.store.blocks[prev].next = Some(block),
            None => self.store.regions[region].first_block = Some(block),
        }
        let record = &mut self.store.blocks[block];
        (record.region, record.prev, record.next) = (Some(region), prev, next);
        self.touch(Some(block));
    }

    /// Takes a block out of its region, if it is in one.
    pub(crate) fn unlink_block(&mut self, block: BlockId) {
        let record = &mut self.store.blocks[block];
        let (Some(region), prev, next) = (record.region.take(), record.prev.take(), record.next.take()) else { return };
        match prev {
            Some(prev) => self.store.blocks[prev].next = next,
            None => self.store.regions[region].first_block = next,
        }
        match next {
            Some(next) => self.store.blocks[next].prev = prev,
            None => self.store.regions[region].last_block = prev,
        }
        let owner = self.store.regions[region].op.and_then(|op| self.store.ops[op].block);
        self.touch(prev.or(next).or(owner));
    }
}
