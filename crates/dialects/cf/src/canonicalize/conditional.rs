//! Simplifies `cf.cond_br`.

use terrace_arith::{Constant, Select};
use terrace_ir::prelude::*;
use terrace_ub::Unreachable;

use super::{forwarding, only_edge_to, replace_with_branch};
use crate::CondBranch;

fn take_side(op: CondBranch, outcome: bool, rw: &mut Rewriter) -> Option<()> {
    replace_with_branch(*op, &op.target(rw, outcome), rw)
}

/// cond_br true, ^a, ^b  =>  br ^a
pub(crate) fn take_known_side(op: CondBranch, rw: &mut Rewriter) -> Option<()> {
    take_side(op, op.condition(rw).constant_bool(rw)?, rw)
}

/// cond_br c, ^a, ^b; ^a: br ^d  =>  cond_br c, ^d, ^b
pub(crate) fn skip_forwarding_blocks(op: CondBranch, rw: &mut Rewriter) -> Option<()> {
    op.successors(rw).find_map(|block| forwarding::forwarder(block, rw))?;
    let (mut on_true, mut on_false) = (op.target(rw, true), op.target(rw, false));
    (forwarding::skip(&mut on_true, rw) | forwarding::skip(&mut on_false, rw)).then_some(())?;
    let weights = op.branch_weights(rw);
    CondBranch::between(rw, op.condition(rw), &on_true, &on_false).set_branch_weights(rw, weights.as_deref());
    rw.erase(op)
}

/// cond_br c, ^a(x), ^a(y)  =>  br ^a(c ? x : y)
pub(crate) fn join_same_successors(op: CondBranch, rw: &mut Rewriter) -> Option<()> {
    let dest = Some(op.true_dest(rw)).filter(|&dest| dest == op.false_dest(rw))?;
    let (mut target, others) = (op.target(rw, true), op.false_operands(rw));
    (target.operands == others || dest.uses(rw).all(|edge| edge.user == *op)).then_some(())?;
    for (operand, other) in target.operands.iter_mut().zip(others).filter(|(operand, other)| **operand != *other) {
        *operand = Select::build(rw, op.condition(rw), *operand, other).result(rw);
    }
    replace_with_branch(*op, &target, rw)
}

/// cond_br c, ^a, _; ^a: cond_br c, ^b, _  =>  cond_br c, ^a, _; ^a: br ^b
pub(crate) fn repeat_earlier_choice(op: CondBranch, rw: &mut Rewriter) -> Option<()> {
    let (earlier, side) = only_edge_to::<CondBranch>(op.parent_block(rw)?, rw)?;
    (earlier.condition(rw) == op.condition(rw)).then_some(())?;
    take_side(op, side == 0, rw)
}

/// cond_br c, ^a, _; ^a: use(c)  =>  cond_br c, ^a, _; ^a: use(true)
pub(crate) fn propagate_condition(op: CondBranch, rw: &mut Rewriter) -> Option<()> {
    let condition = Some(op.condition(rw)).filter(|condition| !condition.has_one_use(rw))?;
    let mut changed = None;
    for (dest, outcome) in [(op.true_dest(rw), true), (op.false_dest(rw), false)] {
        if dest.single_predecessor(rw).is_none() {
            continue;
        }
        let mut constant = None;
        for each in condition.uses_among(rw, dest.ops(rw), |user| user.parent_block(rw) == Some(dest)) {
            let constant = *constant.get_or_insert_with(|| Constant::bool(rw, outcome));
            rw.set_operand(each.user, each.position, constant);
            changed = Some(());
        }
    }
    changed
}

/// cond_br c, ^a, ^b; ^a: unreachable  =>  br ^b
pub(crate) fn avoid_unreachable(op: CondBranch, rw: &mut Rewriter) -> Option<()> {
    let is_unreachable = |block: Block| block.first_op(rw).is_some_and(|first| first.is::<Unreachable>(rw));
    let side = op.successors(rw).position(is_unreachable)?;
    take_side(op, side != 0, rw)
}
