//! Copying ops and regions.

use rustc_hash::FxHashMap;

use super::{InsertPoint, OpState, Rewriter};
use crate::{Block, List, Op, Region, Value};

/// What the values and blocks of an original stand for in a copy.
#[derive(Clone, Default, Debug)]
pub struct Mapping {
    values: FxHashMap<Value, Value>,
    blocks: FxHashMap<Block, Block>,
}

impl Mapping {
    /// Makes copies use `to` in place of `from`.
    pub fn map(&mut self, from: Value, to: Value) {
        self.values.insert(from, to);
    }

    /// Makes copies use each of `to` in place of its partner in `from`.
    pub fn map_all(&mut self, from: impl IntoIterator<Item = Value>, to: impl IntoIterator<Item = Value>) {
        self.values.extend(from.into_iter().zip(to));
    }

    /// Makes copies branch to `to` in place of `from`.
    pub fn map_block(&mut self, from: Block, to: Block) {
        self.blocks.insert(from, to);
    }

    /// What `value` is mapped to, if anything.
    pub fn get(&self, value: Value) -> Option<Value> {
        self.values.get(&value).copied()
    }

    /// What copies use in place of `value`: itself, unless it is mapped.
    pub fn value(&self, value: Value) -> Value {
        self.get(value).unwrap_or(value)
    }

    /// What copies branch to in place of `block`: itself, unless it is mapped.
    pub fn block(&self, block: Block) -> Block {
        self.blocks.get(&block).copied().unwrap_or(block)
    }
}

/// A region whose blocks are yet to be copied, and where the copies go.
struct Pending {
    source: Region,
    target: Region,
    before: Option<Block>,
}

impl Rewriter<'_> {
    /// Copies an op, with all that is inside it, to the insertion point, and maps its values to the copy's.
    pub fn clone_op(&mut self, op: impl Into<Op>, mapping: &mut Mapping) -> Op {
        let op = op.into();
        // The copy stays detached until it is whole, since the insertion point may be inside the original.
        let copy = self.at(InsertPoint::Detached, |rw| rw.clone_without_regions(op, mapping));
        let pending = self.regions_to_copy(op, copy).collect();
        self.copy_regions(pending, None, mapping);
        self.insert(copy.0.id, self.point);
        copy
    }

    /// Copies an op to the insertion point, with empty regions.
    pub fn clone_without_regions(&mut self, op: Op, mapping: &mut Mapping) -> Op {
        let mut state = OpState::of(op, self);
        state.operands.iter_mut().for_each(|operand| *operand = mapping.value(*operand));
        state.successors.iter_mut().for_each(|successor| *successor = mapping.block(*successor));
        state.regions = (0..op.regions(self).count()).map(|_| self.new_region()).collect();
        let copy = self.create_as_is(&mut state);
        mapping.map_all(op.results(self), copy.results(self));
        copy
    }

    /// Copies the blocks of `source` into `target`, before `before` or to its end.
    ///
    /// An argument of the first block that is already mapped is left out of the copy.
    pub fn clone_region(&mut self, source: Region, target: Region, before: Option<Block>, mapping: &mut Mapping) {
        assert!(!source.contains(self, target), "a region cannot be copied into itself");
        self.copy_regions(vec![Pending { source, target, before }], source.entry(self), mapping);
    }

    fn copy_regions(&mut self, mut pending: Vec<Pending>, inlined_entry: Option<Block>, mapping: &mut Mapping) {
        let mut copies = Vec::new();
        while let Some(Pending { source, target, before }) = pending.pop() {
            let blocks: List<Block> = source.blocks(self).collect();
            for &block in &blocks {
                let copy = self.copy_block_header(block, Some(block) == inlined_entry, mapping);
                self.move_block(copy, target, before);
            }
            for block in blocks {
                let point = InsertPoint::End(mapping.block(block));
                for op in block.ops(self).collect::<Vec<_>>() {
                    let copy = self.at(point, |rw| rw.clone_without_regions(op, mapping));
                    pending.extend(self.regions_to_copy(op, copy));
                    copies.push((op, copy));
                }
            }
        }
        // A value may be used before the op that defines it has been copied.
        for (op, copy) in copies {
            for position in 0..op.operand_count(self) {
                self.set_operand(copy, position, mapping.value(op.operand(self, position)));
            }
        }
    }

    fn copy_block_header(&mut self, block: Block, keeps_mapped: bool, mapping: &mut Mapping) -> Block {
        let copy = self.new_block(&[]);
        mapping.map_block(block, copy);
        for argument in block.arguments(self).collect::<List<_>>() {
            if !keeps_mapped || mapping.get(argument).is_none() {
                mapping.map(argument, self.add_argument(copy, argument.ty(self), argument.location(self)));
            }
        }
        copy
    }

    fn regions_to_copy(&self, op: Op, copy: Op) -> impl Iterator<Item = Pending> {
        op.regions(self).zip(copy.regions(self)).map(|(source, target)| Pending { source, target, before: None })
    }
}
