//! Visiting nested ops. The walks follow links, so they need no stack however deep the IR is.

use std::iter::successors;

use crate::store::{BlockId, OpId, RegionId};
use crate::{Block, Ir, Op, Region};

/// Visits an op and all that is inside it, each op before its regions.
#[derive(Clone)]
pub struct Walk<'a> {
    ir: &'a Ir,
    root: OpId,
    position: Position,
}

#[derive(Clone, Copy)]
enum Position {
    Start,
    /// The op was the last to be visited, and its regions come next.
    Entering(OpId),
    /// The op and all inside it are done.
    Leaving(OpId),
}

impl Walk<'_> {
    /// Leaves out what is inside the op that was visited last.
    #[inline]
    pub fn skip_regions(&mut self) {
        if let Position::Entering(op) = self.position {
            self.position = Position::Leaving(op);
        }
    }
}

impl Iterator for Walk<'_> {
    type Item = Op;

    #[inline]
    fn next(&mut self) -> Option<Op> {
        let ir = self.ir;
        let next = match self.position {
            Position::Start => self.root,
            Position::Entering(op) => ir.first_child(op).or_else(|| ir.next_outside(op, self.root))?,
            Position::Leaving(op) => ir.next_outside(op, self.root)?,
        };
        self.position = Position::Entering(next);
        Some(Op::from_id(next, ir))
    }
}

impl Op {
    /// This op and all that are inside it, each before its regions.
    #[inline]
    pub fn walk(self, ir: &Ir) -> Walk<'_> {
        Walk { ir, root: self.id(ir), position: Position::Start }
    }

    /// All ops that are inside this one and then itself, each after its regions.
    #[inline]
    pub fn walk_post_order(self, ir: &Ir) -> impl Iterator<Item = Op> + Clone {
        let root = self.id(ir);
        let after = move |&op: &OpId| match (op != root).then(|| ir.next_sibling(op))? {
            Some(sibling) => Some(ir.first_leaf(sibling)),
            None => ir.parent(op),
        };
        successors(Some(ir.first_leaf(root)), after).map(|id| Op::from_id(id, ir))
    }
}

impl Block {
    /// All ops in this block, at any depth, each before its regions.
    #[inline]
    pub fn walk(self, ir: &Ir) -> impl Iterator<Item = Op> + Clone {
        self.ops(ir).flat_map(|op| op.walk(ir))
    }
}

impl Region {
    /// All ops in this region, at any depth, each before its regions.
    #[inline]
    pub fn walk(self, ir: &Ir) -> impl Iterator<Item = Op> + Clone {
        self.ops(ir).flat_map(|op| op.walk(ir))
    }
}

impl Ir {
    #[inline]
    fn parent(&self, op: OpId) -> Option<OpId> {
        self.store.regions[self.store.blocks[self.store.ops[op].block?].region?].op
    }

    #[inline]
    fn first_child(&self, op: OpId) -> Option<OpId> {
        let region = self.store.ops[op].first_region?;
        self.first_op_from(region, self.store.regions[region].first_block)
    }

    #[inline]
    fn first_leaf(&self, op: OpId) -> OpId {
        successors(Some(op), |&op| self.first_child(op)).last().unwrap_or(op)
    }

    /// The next op that has the same parent, in any of its blocks.
    #[inline]
    fn next_sibling(&self, op: OpId) -> Option<OpId> {
        let record = &self.store.ops[op];
        record.next.or_else(|| {
            let block = &self.store.blocks[record.block?];
            self.first_op_from(block.region?, block.next)
        })
    }

    /// The next op inside `root` that comes after all that is inside `op`.
    #[inline]
    fn next_outside(&self, mut op: OpId, root: OpId) -> Option<OpId> {
        while op != root {
            match self.next_sibling(op) {
                None => op = self.parent(op)?,
                sibling => return sibling,
            }
        }
        None
    }

    /// The first op in `block` of `region`, or in any later block or region of the same op.
    fn first_op_from(&self, mut region: RegionId, mut block: Option<BlockId>) -> Option<OpId> {
        loop {
            match block.map(|id| &self.store.blocks[id]) {
                Some(record) if record.first_op.is_some() => return record.first_op,
                Some(record) => block = record.next,
                None => {
                    region = self.store.regions[region].next?;
                    block = self.store.regions[region].first_block;
                }
            }
        }
    }
}
