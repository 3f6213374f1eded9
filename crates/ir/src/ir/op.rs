//! Reading an op's place, operands, results, regions and successors.

use std::fmt::Display;
use std::iter::successors;
use std::ops::Range;

use super::ir_handle;
use crate::handle::entity;
use crate::spec::OpInfo;
use crate::store::OpRecord;
use crate::traits::OpTrait;
use crate::{Block, Diagnostic, Handle, Ir, List, Location, OpName, Region, Type, Use, Value};

ir_handle! {
    /// An operation.
    Op, OpRecord, ops
}

entity!(Op, Ir);

impl Op {
    /// The op's name.
    #[inline]
    pub fn name(self, ir: &Ir) -> OpName {
        self.info(ir).own_name
    }

    /// What is known of ops with this name.
    #[inline(always)]
    pub fn info(self, ir: &Ir) -> &OpInfo {
        self.record(ir).info(ir)
    }

    /// Whether the op has the trait `T`. An unregistered op has none.
    #[inline(always)]
    pub fn has<T: OpTrait>(self, ir: &Ir) -> bool {
        self.info(ir).has::<T>()
    }

    /// Whether the op has the trait `T`, or is unregistered and so could.
    #[inline]
    pub fn might_have<T: OpTrait>(self, ir: &Ir) -> bool {
        let info = self.info(ir);
        info.has::<T>() || !info.is_registered()
    }

    /// Where the op came from.
    #[inline]
    pub fn location(self, ir: &Ir) -> Location {
        self.record(ir).location
    }

    /// An error at this op, which starts with its name.
    pub fn error(self, ir: &Ir, message: impl Display) -> Diagnostic {
        Diagnostic::error(self.location(ir), format!("'{}' op {message}", self.name(ir).text(ir)))
    }

    /// The block that the op is in, unless it is detached.
    #[inline]
    pub fn parent_block(self, ir: &Ir) -> Option<Block> {
        self.record(ir).block.map(|id| Block::from_id(id, ir))
    }

    /// The region that the op is in.
    #[inline]
    pub fn parent_region(self, ir: &Ir) -> Option<Region> {
        ir.store.blocks[self.record(ir).block?].region.map(|id| Region::from_id(id, ir))
    }

    /// The op that this one is in.
    #[inline]
    pub fn parent_op(self, ir: &Ir) -> Option<Op> {
        let region = ir.store.blocks[self.record(ir).block?].region?;
        ir.store.regions[region].op.map(|id| Op::from_id(id, ir))
    }

    /// This op, then each op that it is inside, outwards.
    #[inline]
    pub fn ancestors(self, ir: &Ir) -> impl Iterator<Item = Op> + Clone {
        successors(Some(self), |op| op.parent_op(ir))
    }

    /// The nearest `T` that this op is inside.
    pub fn enclosing<T: Handle<Base = Op>>(self, ir: &Ir) -> Option<T> {
        self.ancestors(ir).skip(1).find_map(|op| op.cast(ir))
    }

    /// Whether `other` is this op or inside it.
    pub fn contains(self, ir: &Ir, other: impl Into<Op>) -> bool {
        other.into().ancestors(ir).any(|op| op == self)
    }

    /// The op after this one in its block.
    #[inline]
    pub fn next(self, ir: &Ir) -> Option<Op> {
        self.record(ir).next.map(|id| Op::from_id(id, ir))
    }

    /// The op before this one in its block.
    #[inline]
    pub fn prev(self, ir: &Ir) -> Option<Op> {
        self.record(ir).prev.map(|id| Op::from_id(id, ir))
    }

    /// Whether `other` comes after this op in the same block. It takes constant time.
    #[inline]
    pub fn is_before(self, ir: &Ir, other: Op) -> bool {
        let (this, other) = (self.record(ir), other.record(ir));
        this.block == other.block && this.block.is_some() && this.order < other.order
    }

    /// Whether no operand comes from this op or a later one in its block, as one does somewhere in a cycle of uses.
    pub fn follows_its_operands(self, ir: &Ir) -> bool {
        // Each of a wide op's many users would scan it. An entry block is reachable, so its order has been verified.
        const WIDE: usize = 8;
        let is_ordered = |region: Region| region.entry(ir) == self.parent_block(ir) && !region.is_graph(ir);
        if self.operand_count(ir) > WIDE && self.parent_region(ir).is_some_and(is_ordered) {
            return true;
        }
        let mut sources = self.operands(ir).filter_map(|operand| operand.defining_op(ir));
        !sources.any(|source| source == self || self.is_before(ir, source))
    }

    /// How many operands the op has.
    #[inline]
    pub fn operand_count(self, ir: &Ir) -> usize {
        self.record(ir).operands.len()
    }

    /// The operand at `position`.
    #[inline(always)]
    pub fn operand(self, ir: &Ir, position: usize) -> Value {
        let id = self.record(ir).operands.get(position).unwrap_or_else(|| self.lacks(ir, "operand", position));
        Value::from_id(ir.store.operands[id].target, ir)
    }

    /// The operands.
    #[inline]
    pub fn operands(self, ir: &Ir) -> impl DoubleEndedIterator<Item = Value> + ExactSizeIterator + Clone {
        self.record(ir).operands.ids().map(|id| Value::from_id(ir.store.operands[id].target, ir))
    }

    /// The types of the operands.
    #[inline]
    pub fn operand_types(self, ir: &Ir) -> impl DoubleEndedIterator<Item = Type> + ExactSizeIterator + Clone {
        self.record(ir).operands.ids().map(|id| ir.store.values[ir.store.operands[id].target].ty)
    }

    /// Which operands make up the declared group at position `group`.
    pub fn operand_range(self, ir: &Ir, group: usize) -> Range<usize> {
        let info = self.info(ir);
        info.operand_layout.range(&info.spec.operands, group, self.operand_count(ir), |at| self.property(ir, at), ir)
    }

    /// The operands of the declared group at position `group`.
    pub fn operand_group(self, ir: &Ir, group: usize) -> List<Value> {
        self.operand_range(ir, group).map(|position| self.operand(ir, position)).collect()
    }

    /// How many results the op has.
    #[inline]
    pub fn result_count(self, ir: &Ir) -> usize {
        self.record(ir).results.len()
    }

    /// The result at `position`.
    #[inline(always)]
    pub fn result(self, ir: &Ir, position: usize) -> Value {
        let id = self.record(ir).results.get(position).unwrap_or_else(|| self.lacks(ir, "result", position));
        Value::from_id(id, ir)
    }

    /// The results.
    #[inline]
    pub fn results(self, ir: &Ir) -> impl DoubleEndedIterator<Item = Value> + ExactSizeIterator + Clone {
        self.record(ir).results.ids().map(|id| Value::from_id(id, ir))
    }

    /// The types of the results.
    #[inline]
    pub fn result_types(self, ir: &Ir) -> impl DoubleEndedIterator<Item = Type> + ExactSizeIterator + Clone {
        self.record(ir).results.ids().map(|id| ir.store.values[id].ty)
    }

    /// Which results make up the declared group at position `group`.
    pub fn result_range(self, ir: &Ir, group: usize) -> Range<usize> {
        let info = self.info(ir);
        info.result_layout.range(&info.spec.results, group, self.result_count(ir), |at| self.property(ir, at), ir)
    }

    /// The results of the declared group at position `group`.
    pub fn result_group(self, ir: &Ir, group: usize) -> List<Value> {
        self.result_range(ir, group).map(|position| self.result(ir, position)).collect()
    }

    /// The uses of all results.
    pub fn uses(self, ir: &Ir) -> impl Iterator<Item = Use> + Clone {
        self.results(ir).flat_map(|result| result.uses(ir))
    }

    /// Whether any result is used.
    #[inline]
    pub fn is_used(self, ir: &Ir) -> bool {
        self.record(ir).results.ids().any(|id| ir.store.values[id].first_use.is_some())
    }

    /// Whether the op has any regions.
    #[inline]
    pub fn has_regions(self, ir: &Ir) -> bool {
        self.record(ir).first_region.is_some()
    }

    /// The region at `position`.
    pub fn region(self, ir: &Ir, position: usize) -> Region {
        self.regions(ir).nth(position).unwrap_or_else(|| self.lacks(ir, "region", position))
    }

    /// The regions.
    #[inline]
    pub fn regions(self, ir: &Ir) -> impl Iterator<Item = Region> + Clone {
        ir.store.regions.chain(self.record(ir).first_region, |region| region.next).map(Region)
    }

    /// The blocks of all regions.
    #[inline]
    pub fn blocks(self, ir: &Ir) -> impl Iterator<Item = Block> + Clone {
        self.regions(ir).flat_map(|region| region.blocks(ir))
    }

    /// The ops directly inside this one.
    #[inline]
    pub fn children(self, ir: &Ir) -> impl Iterator<Item = Op> + Clone {
        self.blocks(ir).flat_map(|block| block.ops(ir))
    }

    /// The successor at `position`.
    #[inline]
    pub fn successor(self, ir: &Ir, position: usize) -> Block {
        let id = self.record(ir).successors.get(position).unwrap_or_else(|| self.lacks(ir, "successor", position));
        Block::from_id(ir.store.successors[id].target, ir)
    }

    /// The blocks that the op may branch to.
    #[inline]
    pub fn successors(self, ir: &Ir) -> impl DoubleEndedIterator<Item = Block> + ExactSizeIterator + Clone {
        self.record(ir).successors.ids().map(|id| Block::from_id(ir.store.successors[id].target, ir))
    }

    #[cold]
    pub(crate) fn lacks(self, ir: &Ir, part: &str, position: usize) -> ! {
        panic!("'{}' has no {part} #{position}", self.name(ir).text(ir))
    }
}
