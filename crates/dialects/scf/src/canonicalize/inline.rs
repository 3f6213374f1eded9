//! Replaces an op by the one region that it is known to run.

use terrace_cf::Branch;
use terrace_ir::prelude::*;

use super::{is_ordered, replace_with_block};
use crate::{ExecuteRegion, If, IndexSwitch, Yield};

/// if true { a } else { b }  =>  a
pub(crate) fn known_side(op: If, rw: &mut Rewriter) -> Option<()> {
    match op.region_for(rw, op.condition(rw).constant_bool(rw)?).entry(rw) {
        Some(block) => replace_with_block(*op, block, &[], rw),
        None => rw.erase(op),
    }
}

/// index_switch 1 case 1 { a } default { b }  =>  a
pub(crate) fn known_case(op: IndexSwitch, rw: &mut Rewriter) -> Option<()> {
    let block = op.region_for(rw, op.arg(rw).constant_i64(rw)?).entry(rw)?;
    replace_with_block(*op, block, &[], rw)
}

/// execute_region { a }  =>  a
pub(crate) fn single_block(op: ExecuteRegion, rw: &mut Rewriter) -> Option<()> {
    let block = op.body(rw).single_block(rw).filter(|_| !op.no_inline(rw))?;
    block.last_op(rw)?.cast::<Yield>(rw)?;
    replace_with_block(*op, block, &[], rw)
}

/// a; execute_region { ^b: ... yield }; c  =>  a; br ^b; ^b: ... br ^c; ^c: c
pub(crate) fn several_blocks(op: ExecuteRegion, rw: &mut Rewriter) -> Option<()> {
    let parent = op.parent_op(rw).filter(|_| !op.no_inline(rw) && is_ordered(*op, rw))?;
    (parent.is::<ExecuteRegion>(rw) || parent.interface::<dyn FunctionLike>(rw).is_some()).then_some(())?;
    // Each split moves the rest of the block, so the later ones go first.
    let can_go = |later: &ExecuteRegion| {
        later.body(rw).single_block(rw).is_none()
            && !later.no_inline(rw)
            && !later.is_trivially_dead(rw)
            && is_ordered(**later, rw)
    };
    let rest = std::iter::successors(op.next(rw), |later| later.next(rw));
    let all: List<_> = [op].into_iter().chain(rest.filter_map(|later| later.cast(rw)).filter(can_go)).collect();
    all.into_iter().rev().try_for_each(|each| split_around(each, rw))
}

fn split_around(op: ExecuteRegion, rw: &mut Rewriter) -> Option<()> {
    let (before, region, entry) = (op.parent_block(rw)?, op.parent_region(rw)?, op.body(rw).entry(rw)?);
    rw.focus(op);
    let after = rw.split_block(InsertPoint::Before(*op));
    rw.at(InsertPoint::End(before), |rw| Branch::build(rw, &[], entry));
    for exit in op.blocks(rw).filter_map(|block| block.last_op(rw)?.cast::<Yield>(rw)).collect::<List<_>>() {
        rw.focus(exit);
        Branch::build(rw, &exit.values(rw), after);
        rw.erase(exit);
    }
    rw.move_blocks(op.body(rw), region, Some(after));
    let location = op.location(rw);
    let arguments: List<_> =
        op.outputs(rw).iter().map(|result| rw.add_argument(after, result.ty(rw), location)).collect();
    rw.replace(op, arguments)
}
