//! Reading blocks.

use std::iter::successors;

use super::ir_handle;
use crate::store::BlockRecord;
use crate::traits::Terminator;
use crate::{Ir, Op, Region, Type, Value};

ir_handle! {
    /// A list of ops, with arguments.
    Block, BlockRecord, blocks
}

/// One successor of one op: an edge of the control-flow graph.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct BlockUse {
    /// The op that branches.
    pub user: Op,
    /// Which of its successors.
    pub position: usize,
}

impl Block {
    /// The region that the block is in, unless it is detached.
    #[inline]
    pub fn parent_region(self, ir: &Ir) -> Option<Region> {
        self.record(ir).region.map(|id| Region::from_id(id, ir))
    }

    /// The op that the block is in.
    #[inline]
    pub fn parent_op(self, ir: &Ir) -> Option<Op> {
        ir.store.regions[self.record(ir).region?].op.map(|id| Op::from_id(id, ir))
    }

    /// Whether this is the first block of a region.
    #[inline]
    pub fn is_entry(self, ir: &Ir) -> bool {
        let record = self.record(ir);
        record.region.is_some() && record.prev.is_none()
    }

    /// The block after this one in its region.
    #[inline]
    pub fn next(self, ir: &Ir) -> Option<Block> {
        self.record(ir).next.map(|id| Block::from_id(id, ir))
    }

    /// The block before this one in its region.
    #[inline]
    pub fn prev(self, ir: &Ir) -> Option<Block> {
        self.record(ir).prev.map(|id| Block::from_id(id, ir))
    }

    /// How many ops are directly in the block.
    #[inline]
    pub fn op_count(self, ir: &Ir) -> usize {
        self.record(ir).op_count as usize
    }

    /// The first op.
    #[inline]
    pub fn first_op(self, ir: &Ir) -> Option<Op> {
        self.record(ir).first_op.map(|id| Op::from_id(id, ir))
    }

    /// The last op.
    #[inline]
    pub fn last_op(self, ir: &Ir) -> Option<Op> {
        self.record(ir).last_op.map(|id| Op::from_id(id, ir))
    }

    /// The last op, if it is a terminator or may be one.
    #[inline]
    pub fn terminator(self, ir: &Ir) -> Option<Op> {
        self.last_op(ir).filter(|op| op.might_have::<Terminator>(ir))
    }

    /// The ops, in order.
    #[inline]
    pub fn ops(self, ir: &Ir) -> impl Iterator<Item = Op> + Clone {
        ir.store.ops.chain(self.record(ir).first_op, |op| op.next).map(Op)
    }

    /// The ops, from the last to the first.
    #[inline]
    pub fn ops_reversed(self, ir: &Ir) -> impl Iterator<Item = Op> + Clone {
        ir.store.ops.chain(self.record(ir).last_op, |op| op.prev).map(Op)
    }

    /// The ops, without the terminator.
    pub fn ops_before_terminator(self, ir: &Ir) -> impl Iterator<Item = Op> + Clone {
        let terminator = self.last_op(ir).filter(|op| op.has::<Terminator>(ir));
        self.ops(ir).take_while(move |op| Some(*op) != terminator)
    }

    /// The op directly in this block that is `op` or has it inside.
    pub fn ancestor_of(self, ir: &Ir, op: Op) -> Option<Op> {
        op.ancestors(ir).find(|op| op.parent_block(ir) == Some(self))
    }

    /// How many arguments the block has.
    #[inline]
    pub fn argument_count(self, ir: &Ir) -> usize {
        self.record(ir).arguments.len()
    }

    /// The argument at `position`.
    #[inline]
    pub fn argument(self, ir: &Ir, position: usize) -> Value {
        let id = self.record(ir).arguments.get(position);
        Value::from_id(ir.store.arguments[id.unwrap_or_else(|| panic!("no block argument #{position}"))].value, ir)
    }

    /// The arguments.
    #[inline]
    pub fn arguments(self, ir: &Ir) -> impl DoubleEndedIterator<Item = Value> + ExactSizeIterator + Clone {
        self.record(ir).arguments.ids().map(|id| Value::from_id(ir.store.arguments[id].value, ir))
    }

    /// The types of the arguments.
    #[inline]
    pub fn argument_types(self, ir: &Ir) -> impl DoubleEndedIterator<Item = Type> + ExactSizeIterator + Clone {
        self.arguments(ir).map(|argument| argument.ty(ir))
    }

    /// The edges into this block, latest first.
    #[inline]
    pub fn uses(self, ir: &Ir) -> impl Iterator<Item = BlockUse> + Clone {
        successors(self.record(ir).first_use, |&id| ir.store.successors[id].next).map(|id| {
            let user = ir.store.successors[id].user;
            BlockUse { user: Op::from_id(user, ir), position: ir.store.ops[user].successors.position_of(id) }
        })
    }

    /// The block at the start of each edge into this one.
    #[inline]
    pub fn predecessors(self, ir: &Ir) -> impl Iterator<Item = Block> + Clone {
        self.uses(ir).filter_map(|edge| edge.user.parent_block(ir))
    }

    /// Whether any op branches to this block.
    #[inline]
    pub fn has_predecessors(self, ir: &Ir) -> bool {
        self.record(ir).first_use.is_some()
    }

    /// The start of the only edge into this block, if there is exactly one.
    pub fn single_predecessor(self, ir: &Ir) -> Option<Block> {
        let mut predecessors = self.predecessors(ir);
        predecessors.next().filter(|_| predecessors.next().is_none())
    }

    /// The blocks that the last op may branch to.
    #[inline]
    pub fn successors(self, ir: &Ir) -> impl DoubleEndedIterator<Item = Block> + ExactSizeIterator + Clone {
        let edges = self.record(ir).last_op.map_or(crate::store::Run::EMPTY, |id| ir.store.ops[id].successors);
        edges.ids().map(|id| Block::from_id(ir.store.successors[id].target, ir))
    }
}
