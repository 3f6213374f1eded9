//! Reading values and their uses.

use std::iter::successors;

use super::ir_handle;
use crate::store::ValueRecord;
use crate::{Attr, Block, Handle, Ir, List, Location, Op, Region, Type};

ir_handle! {
    /// A result of an op, or an argument of a block.
    Value, ValueRecord, values
}

/// One operand of one op.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Use {
    /// The op.
    pub user: Op,
    /// Which of its operands.
    pub position: usize,
}

impl Use {
    /// The value that is used.
    #[inline]
    pub fn value(self, ir: &Ir) -> Value {
        self.user.operand(ir, self.position)
    }
}

/// A value, or an op that has exactly one result.
pub trait AsValue: Copy {
    /// The value.
    fn as_value(self, ir: &Ir) -> Value;
}

impl AsValue for Value {
    #[inline]
    fn as_value(self, _: &Ir) -> Value {
        self
    }
}

impl Value {
    /// The value's type.
    #[inline]
    pub fn ty(self, ir: &Ir) -> Type {
        self.record(ir).ty
    }

    /// The op whose result this is.
    #[inline]
    pub fn defining_op(self, ir: &Ir) -> Option<Op> {
        self.record(ir).op.map(|id| Op::from_id(id, ir))
    }

    /// The op whose result this is, if that is a `T`.
    #[inline]
    pub fn defining<T: Handle<Base = Op>>(self, ir: &Ir) -> Option<T> {
        self.defining_op(ir)?.cast(ir)
    }

    /// Like [`defining`](Self::defining), but only if that op comes after the ops of its block that it uses.
    ///
    /// In a graph region, values can form a cycle. A rewrite that skips over ops with this cannot go round it for ever.
    #[inline]
    pub fn producer<T: Handle<Base = Op>>(self, ir: &Ir) -> Option<T> {
        self.defining::<T>(ir).filter(|op| op.base().follows_its_operands(ir))
    }

    /// The block whose argument this is.
    #[inline]
    pub fn argument_of(self, ir: &Ir) -> Option<Block> {
        self.record(ir).block.map(|id| Block::from_id(id, ir))
    }

    /// Which result of its op, or argument of its block, this is.
    #[inline]
    pub fn position(self, ir: &Ir) -> usize {
        self.record(ir).position as usize
    }

    /// The block in which the value is defined.
    #[inline]
    pub fn parent_block(self, ir: &Ir) -> Option<Block> {
        let record = self.record(ir);
        record.block.or_else(|| ir.store.ops[record.op?].block).map(|id| Block::from_id(id, ir))
    }

    /// The region in which the value is defined.
    #[inline]
    pub fn parent_region(self, ir: &Ir) -> Option<Region> {
        self.parent_block(ir)?.parent_region(ir)
    }

    /// Whether the value is defined in a region of `op`, at any depth.
    pub fn is_defined_inside(self, ir: &Ir, op: impl Into<Op>) -> bool {
        let op = op.into();
        self.parent_block(ir).and_then(|block| block.parent_op(ir)).is_some_and(|parent| op.contains(ir, parent))
    }

    /// Where the value came from.
    pub fn location(self, ir: &Ir) -> Location {
        let record = self.record(ir);
        let argument = record.block.and_then(|block| ir.store.blocks[block].arguments.get(record.position as usize));
        match (record.op, argument) {
            (Some(op), _) => ir.store.ops[op].location,
            (_, Some(argument)) => ir.store.arguments[argument].location,
            _ => Location::UNKNOWN,
        }
    }

    /// The uses, latest first.
    #[inline]
    pub fn uses(self, ir: &Ir) -> impl Iterator<Item = Use> + Clone {
        successors(self.record(ir).first_use, |&id| ir.store.operands[id].next).map(|id| {
            let user = ir.store.operands[id].user;
            Use { user: Op::from_id(user, ir), position: ir.store.ops[user].operands.position_of(id) }
        })
    }

    /// The op of each use. One that uses the value twice comes twice.
    #[inline]
    pub fn users(self, ir: &Ir) -> impl Iterator<Item = Op> + Clone {
        let uses = successors(self.record(ir).first_use, |&id| ir.store.operands[id].next);
        uses.map(|id| Op::from_id(ir.store.operands[id].user, ir))
    }

    /// The uses by some ops, which `ops` lists and `is_among` tells from others.
    ///
    /// Of a value with many uses, only `ops` are looked at, so that asking this of each user is not quadratic.
    pub fn uses_among(self, ir: &Ir, ops: impl Iterator<Item = Op>, is_among: impl Fn(Op) -> bool) -> List<Use> {
        const FEW: usize = 16;
        if self.uses(ir).nth(FEW).is_none() {
            return self.uses(ir).filter(|each| is_among(each.user)).collect();
        }
        let all = ops.flat_map(|user| (0..user.operand_count(ir)).map(move |position| Use { user, position }));
        let mut uses: List<Use> = all.filter(|each| each.value(ir) == self).collect();
        uses.reverse();
        uses
    }

    /// Whether the value has a use.
    #[inline]
    pub fn is_used(self, ir: &Ir) -> bool {
        self.record(ir).first_use.is_some()
    }

    /// Whether the value has exactly one use.
    #[inline]
    pub fn has_one_use(self, ir: &Ir) -> bool {
        self.record(ir).first_use.is_some_and(|id| ir.store.operands[id].next.is_none())
    }

    /// What the value is, if a constant op defines it.
    #[inline]
    pub fn constant(self, ir: &Ir) -> Option<Attr> {
        self.defining_op(ir)?.constant_value(ir)
    }
}
