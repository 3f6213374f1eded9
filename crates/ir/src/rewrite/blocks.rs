//! Creating, moving, splitting and merging blocks, and changing their arguments.

use super::{Change, InsertPoint, Rewriter};
use crate::store::{ArgumentRecord, BlockRecord, RegionRecord, Run, ValueRecord};
use crate::{Block, List, Location, Op, Region, Type, Value};

impl Rewriter<'_> {
    /// A detached, empty region.
    pub fn new_region(&mut self) -> Region {
        let id = self.ir.store.regions.add(RegionRecord { op: None, next: None, first_block: None, last_block: None });
        Region::from_id(id, self)
    }

    /// A detached block, whose arguments get the current location.
    pub fn new_block(&mut self, argument_types: &[Type]) -> Block {
        let id = self.ir.store.blocks.add(BlockRecord {
            region: None,
            prev: None,
            next: None,
            first_op: None,
            last_op: None,
            op_count: 0,
            arguments: Run::EMPTY,
            first_use: None,
            is_changed: false,
        });
        let block = Block::from_id(id, self);
        for &ty in argument_types {
            self.add_argument(block, ty, self.location);
        }
        block
    }

    /// A new block at the end of `region`.
    pub fn append_block(&mut self, region: Region, argument_types: &[Type]) -> Block {
        let block = self.new_block(argument_types);
        self.move_block(block, region, None);
        block
    }

    /// Moves a block into `region`, before `next` or to its end.
    pub fn move_block(&mut self, block: Block, region: Region, next: Option<Block>) {
        if next == Some(block) {
            return;
        }
        assert!(next.is_none_or(|next| next.parent_region(self) == Some(region)), "the next block is in the region");
        let is_inside = |op: Op| block.ancestor_of(self, op).is_some();
        assert!(
            block.op_count(self) == 0 || !region.parent_op(self).is_some_and(is_inside),
            "a block cannot move into itself"
        );
        let (id, region, next) = (block.id(self), region.id(self), next.map(|next| next.id(self)));
        self.ir.unlink_block(id);
        self.ir.link_block(id, region, next);
    }

    /// Takes a block out of its region.
    pub fn detach_block(&mut self, block: Block) {
        let id = block.id(self);
        self.ir.unlink_block(id);
    }

    /// Moves all blocks of `source` into `target`, before `next` or to its end.
    pub fn move_blocks(&mut self, source: Region, target: Region, next: Option<Block>) {
        for block in source.blocks(self).collect::<List<_>>() {
            self.move_block(block, target, next);
        }
    }

    /// Moves all that comes after `point` in its block to a new block, which follows that one.
    pub fn split_block(&mut self, point: InsertPoint) -> Block {
        let block = point.block(self).expect("a block is split at a point inside it");
        let tail = self.new_block(&[]);
        if let Some(region) = block.parent_region(self) {
            self.move_block(tail, region, block.next(self));
        }
        if let InsertPoint::Before(first) = point {
            self.move_ops_from(Some(first), InsertPoint::End(tail));
        }
        tail
    }

    /// Moves the ops of `block` to `point`, with `arguments` in place of its own, and erases it.
    pub fn inline_block(&mut self, block: Block, point: InsertPoint, arguments: &[Value]) {
        assert!(arguments.len() == block.argument_count(self), "each argument of an inlined block gets a value");
        assert!(point.block(self) != Some(block), "a block cannot be inlined into itself");
        for (position, &value) in arguments.iter().enumerate() {
            self.replace_all_uses(block.argument(self, position), value);
        }
        self.move_ops_from(block.first_op(self), point);
        if self.point == InsertPoint::End(block) {
            self.point = point;
        }
        self.erase_block(block);
    }

    fn move_ops_from(&mut self, mut next: Option<Op>, to: InsertPoint) {
        while let Some(op) = next {
            next = op.next(self);
            self.move_op(op, to);
        }
    }

    /// Adds an argument after the last.
    pub fn add_argument(&mut self, block: Block, ty: Type, location: Location) -> Value {
        let id = block.id(self);
        let store = &mut self.ir.store;
        let arguments = store.blocks[id].arguments;
        let position = arguments.len() as u32;
        let value = store.values.add(ValueRecord { ty, first_use: None, op: None, block: Some(id), position });
        store.blocks[id].arguments = store.arguments.extend_run(arguments, ArgumentRecord { value, location });
        self.ir.touch(Some(id));
        Value::from_id(value, self)
    }

    /// Adds an argument at `position`.
    pub fn insert_argument(&mut self, block: Block, position: usize, ty: Type, location: Location) -> Value {
        let value = self.add_argument(block, ty, location);
        let mut arguments = self.argument_records(block);
        arguments[position..].rotate_right(1);
        self.set_argument_records(block, &arguments);
        value
    }

    /// Erases the arguments whose positions are `chosen`. They must be unused.
    pub fn erase_arguments(&mut self, block: Block, mut chosen: impl FnMut(usize) -> bool) {
        let mut kept = List::new();
        for (position, argument) in self.argument_records(block).into_iter().enumerate() {
            if chosen(position) {
                assert!(self.store.values[argument.value].first_use.is_none(), "an erased argument is in use");
                self.ir.store.values.remove(argument.value);
            } else {
                kept.push(argument);
            }
        }
        self.set_argument_records(block, &kept);
        if let Some(owner) = block.parent_op(self).filter(|_| block.is_entry(self)) {
            self.log(|_| Change::Modified(owner));
        }
    }

    /// Sets where a block argument came from.
    pub fn set_argument_location(&mut self, argument: Value, location: Location) {
        let block = argument.argument_of(self).expect("only a block argument has a location of its own");
        let id = block.record(self).arguments.get(argument.position(self)).expect("an argument is in its block");
        self.ir.store.arguments[id].location = location;
        self.ir.version += 1;
    }

    fn argument_records(&self, block: Block) -> List<ArgumentRecord> {
        block.record(self).arguments.ids().map(|id| self.store.arguments[id]).collect()
    }

    fn set_argument_records(&mut self, block: Block, arguments: &[ArgumentRecord]) {
        let (id, store) = (block.0.id, &mut self.ir.store);
        store.arguments.remove_run(store.blocks[id].arguments);
        store.blocks[id].arguments = store.arguments.add_run(arguments.len(), |position| arguments[position]);
        for (position, argument) in (0..).zip(arguments) {
            store.values[argument.value].position = position;
        }
        self.ir.touch(Some(id));
    }

    /// Ends the only block of `region` with the implicit terminator of the op `owner`, creating the block if
    /// there is none. Does nothing if a terminator is there, or the op has no implicit one.
    pub fn ensure_terminator(&mut self, owner: crate::OpName, region: Region) {
        let traits = &owner.info(self.cx).spec.traits;
        let Some(terminator) = traits.iter().find_map(|each| each.implicit_terminator) else { return };
        let block = region.last_block(self).unwrap_or_else(|| self.append_block(region, &[]));
        if !block.last_op(self).is_some_and(|last| last.has::<crate::traits::Terminator>(self)) {
            let state = super::OpState::new(self, terminator(self), self.location);
            let terminator = self.at(InsertPoint::End(block), |rw| rw.create(state));
            for region in terminator.regions(self).collect::<List<_>>() {
                self.append_block(region, &[]);
            }
        }
    }
}
