//! Simplifies `scf.parallel`.

use terrace_ir::prelude::*;

use super::{Trips, drop_single_trips, is_ordered, only_op, replace_with_outer, splice};
use crate::Parallel;
use crate::ops::block_of;

/// A loop that never runs  =>  its inits; a dimension that runs once  =>  its lower bound
pub(crate) fn drop_trivial_dimensions(op: Parallel, rw: &mut Rewriter) -> Option<()> {
    let (bounds, block, inits) = (op.bounds(rw), op.block(rw), op.inits(rw));
    let trips = Trips::of_each(&bounds, rw);
    if trips.contains(&Trips::Zero) {
        return replace_with_outer(*op, &inits, rw);
    }
    (trips.contains(&Trips::One) && is_ordered(*op, rw)).then_some(())?;
    let bounds = drop_single_trips(block, &bounds, &trips, rw);
    if bounds.is_empty() {
        return run_once(op, rw);
    }
    let new = Parallel::over(rw, &bounds, &inits);
    rw.move_block(block, new.body(rw), None);
    rw.replace(op, *new)
}

/// Replaces a loop without induction variables by its body, and its reductions of the inits with what that gives.
fn run_once(op: Parallel, rw: &mut Rewriter) -> Option<()> {
    let (reduce, point) = (op.terminator(rw), InsertPoint::Before(*op));
    rw.inline_block(op.block(rw), point, &[]);
    let mut results = List::new();
    for ((region, init), value) in reduce.reductions(rw).into_iter().zip(op.inits(rw)).zip(reduce.values(rw)) {
        results.extend(splice(block_of(region, rw), point, &[init, value], rw));
    }
    rw.erase(reduce);
    rw.replace(op, results)
}

/// parallel (i) { parallel (j) { a } }  =>  parallel (i, j) { a }
pub(crate) fn merge_nested(outer: Parallel, rw: &mut Rewriter) -> Option<()> {
    let block = outer.block(rw);
    let inner = only_op::<Parallel>(block, rw).filter(|inner| inner.result_count(rw) + outer.result_count(rw) == 0)?;
    inner.operands(rw).all(|bound| bound.argument_of(rw) != Some(block)).then_some(())?;

    let bounds: List<_> = outer.bounds(rw).into_iter().chain(inner.bounds(rw)).collect();
    let merged = Parallel::over(rw, &bounds, &[]);
    let new_block = rw.append_block(merged.body(rw), &List::from_elem(Type::INDEX, bounds.len()));
    let variables = merged.body(rw).arguments(rw);
    let (outer_variables, inner_variables) = variables.split_at(block.argument_count(rw));
    rw.inline_block(inner.block(rw), InsertPoint::End(new_block), inner_variables);
    for (position, &variable) in outer_variables.iter().enumerate() {
        rw.replace_all_uses(block.argument(rw, position), variable);
    }
    rw.erase(outer)
}
