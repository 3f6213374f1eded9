//! Canonical forms.

pub(crate) mod conditional;
mod forwarding;
pub(crate) mod switch;

use terrace_ir::prelude::*;

use crate::{Assert, Branch, Target};

/// The size from which moving a block's ops again and again would show.
const LARGE_BLOCK: usize = 64;

/// assert true  =>
pub(crate) fn erase_true_assertion(op: Assert, rw: &mut Rewriter) -> Option<()> {
    op.arg(rw).constant_bool(rw).filter(|&holds| holds)?;
    rw.erase(op)
}

/// a; br ^only_from_here; ^only_from_here: b  =>  a; b
pub(crate) fn merge_only_successor(op: Branch, rw: &mut Rewriter) -> Option<()> {
    let (block, dest) = (op.parent_block(rw)?, op.dest(rw));
    only_branch_to(dest, rw)?;
    let mut chain: List<Branch> = list![op];
    // A chain that is merged from its end would move the same ops once for each block.
    if dest.op_count(rw) > LARGE_BLOCK {
        let earlier = std::iter::successors(only_branch_to(block, rw), |op| only_branch_to(op.parent_block(rw)?, rw));
        chain.extend(earlier.take_while(|earlier| earlier.parent_block(rw) != Some(dest)));
    }
    for branch in chain.into_iter().rev() {
        if only_branch_to(branch.dest(rw), rw).is_some() {
            let (block, Target { block: dest, operands }) = (branch.parent_block(rw)?, branch.target(rw));
            rw.erase(branch);
            rw.inline_block(dest, InsertPoint::End(block), &operands);
        }
    }
    Some(())
}

/// The `cf.br` that is the only way into `block`, unless that is part of an unreachable cycle.
fn only_branch_to(block: Block, ir: &Ir) -> Option<Branch> {
    let branch = only_edge_to::<Branch>(block, ir)?.0;
    let is_circular = branch.operands(ir).any(|operand| operand.parent_block(ir) == Some(block));
    (branch.parent_block(ir) != Some(block) && !is_circular).then_some(branch)
}

/// The `T` whose edge is the only one into `block`, and which of its successors `block` is.
fn only_edge_to<T: OpHandle>(block: Block, ir: &Ir) -> Option<(T, usize)> {
    let mut edges = block.uses(ir);
    let edge = edges.next().filter(|_| edges.next().is_none())?;
    Some((edge.user.cast(ir)?, edge.position))
}

/// br ^a; ^a: br ^b  =>  br ^b
pub(crate) fn skip_forwarding_block(op: Branch, rw: &mut Rewriter) -> Option<()> {
    forwarding::forwarder(op.dest(rw), rw)?;
    let mut target = op.target(rw);
    forwarding::skip(&mut target, rw).then_some(())?;
    replace_with_branch(*op, &target, rw)
}

fn replace_with_branch(op: Op, target: &Target, rw: &mut Rewriter) -> Option<()> {
    Branch::to(rw, target);
    rw.erase(op)
}
