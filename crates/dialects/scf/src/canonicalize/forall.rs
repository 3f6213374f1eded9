//! Simplifies `scf.forall`.

use terrace_ir::prelude::*;
use terrace_tensor::{Cast, Dim, InsertSlice, ParallelInsertSlice};

use super::{Trips, drop_single_trips, is_ordered, refine_argument, replace_with_outer};
use crate::Forall;
use crate::ops::types_of;

/// Whether `each` is where an iteration of `op` writes its share.
fn is_write(op: Forall, each: Use, ir: &Ir) -> bool {
    let combining = each.user.interface::<dyn ParallelCombining>(ir);
    each.user.parent_op(ir) == Some(*op.terminator(ir))
        && combining.is_some_and(|combining| combining.updated_operands(ir).contains(&each.position))
}

/// dim (forall shared_outs(t))  =>  dim t
pub(crate) fn size_of_result(op: Dim, rw: &mut Rewriter) -> Option<()> {
    let source = op.source(rw);
    let init = source.producer::<Forall>(rw)?.inits(rw)[source.position(rw)];
    op.set_source(rw, init);
    Some(())
}

/// forall shared_outs(x = cast t) { f(x) }  =>  cast (forall shared_outs(y = t) { f(cast y) })
pub(crate) fn share_static_shapes(op: Forall, rw: &mut Rewriter) -> Option<()> {
    let inits = op.inits(rw);
    let better: List<Value> = inits.iter().map(|&init| Cast::better_known(init, rw).unwrap_or(init)).collect();
    (better != inits && is_ordered(*op, rw)).then_some(())?;

    let mapping = op.mapping(rw);
    let new = Forall::over(rw, &op.bounds(rw), &better).set_mapping(rw, mapping.as_deref());
    rw.move_block(op.block(rw), new.body(rw), None);
    let (start, mut results) = (InsertPoint::start(rw, new.block(rw)), new.outputs(rw));
    for (position, argument) in new.shared_arguments(rw).into_iter().enumerate() {
        if better[position] != inits[position] {
            let cast = rw.at(start, |rw| refine_argument(argument, better[position].ty(rw), rw));
            rw.replace_uses_if(cast.dest(rw), argument, |each, ir| is_write(new, each, ir));
            results[position] = Cast::build(rw, results[position], inits[position].ty(rw)).dest(rw);
        }
    }
    rw.replace(op, results)
}

/// forall (i) in (%c4)  =>  forall (i) in (4)
pub(crate) fn fold_constant_bounds(op: Forall, rw: &mut Rewriter) -> Option<()> {
    let bounds = op.bounds(rw);
    let folded: List<_> = bounds.iter().map(|each| each.map(|bound| bound.folded(rw))).collect();
    (folded != bounds).then(|| _ = op.set_bounds(rw, &folded))
}

/// A shared tensor that is never written, or whose result is unused  =>  its init
pub(crate) fn drop_idle_outputs(op: Forall, rw: &mut Rewriter) -> Option<()> {
    let (arguments, inits, results) = (op.shared_arguments(rw), op.inits(rw), op.outputs(rw));
    let is_written = |argument: Value| argument.uses(rw).any(|each| is_write(op, each, rw));
    let is_idle = |(&argument, result): (&Value, &Value)| !result.is_used(rw) || !is_written(argument);
    let mut idle: List<bool> = arguments.iter().zip(&results).map(is_idle).collect();
    // An op that also writes a tensor that stays cannot be erased.
    for combining in op.terminator(rw).children(rw).filter_map(|child| child.interface::<dyn ParallelCombining>(rw)) {
        let written = combining.destinations(rw);
        if written.len() > 1 {
            written.iter().for_each(|each| idle[each.position(rw) - op.rank(rw)] = false);
        }
    }
    (idle.contains(&true) && is_ordered(*op, rw)).then_some(())?;

    for position in (0..idle.len()).filter(|&position| idle[position]) {
        let writes: List<Use> = arguments[position].uses(rw).filter(|&each| is_write(op, each, rw)).collect();
        writes.into_iter().for_each(|write| _ = rw.erase(write.user));
        rw.replace_all_uses(arguments[position], inits[position]);
        rw.replace_all_uses(results[position], inits[position]);
    }
    let from = |first: usize| {
        let idle = &idle;
        move |position: usize| position >= first && idle[position - first]
    };
    rw.erase_arguments(op.block(rw), from(op.rank(rw)));
    rw.erase_operands(op, from(op.operand_count(rw) - idle.len()));
    rw.erase_results(op, from(0));
    Some(())
}

/// A loop that never runs  =>  its inits; a dimension that runs once  =>  its lower bound, unless it is mapped
pub(crate) fn drop_trivial_dimensions(op: Forall, rw: &mut Rewriter) -> Option<()> {
    op.mapping(rw).is_none_or(|mapping| mapping.is_empty()).then_some(())?;
    let bounds = op.bounds(rw);
    let trips = Trips::of_each(&bounds, rw);
    if trips.contains(&Trips::Zero) {
        return replace_with_outer(*op, &op.inits(rw), rw);
    }
    let inserts: Option<List<ParallelInsertSlice>> = op.terminator(rw).children(rw).map(|each| each.cast(rw)).collect();
    let inserts = inserts.filter(|_| trips.iter().all(|&trips| trips == Trips::One));
    ((inserts.is_some() || trips.contains(&Trips::One)) && is_ordered(*op, rw)).then_some(())?;
    let bounds = drop_single_trips(op.block(rw), &bounds, &trips, rw);
    if let Some(inserts) = inserts {
        return run_once(op, &inserts, rw);
    }
    op.set_bounds(rw, &bounds);
    let new = rw.take_over(op, &types_of(&op.inits(rw), rw));
    rw.replace(op, new)
}

/// Replaces a loop without induction variables by its body, with `inserts` done one after the other.
fn run_once(op: Forall, inserts: &[ParallelInsertSlice], rw: &mut Rewriter) -> Option<()> {
    let (end, mut results) = (op.terminator(rw), op.inits(rw));
    let positions: List<usize> = inserts.iter().map(|insert| insert.dest(rw).position(rw)).collect();
    rw.inline_block(op.block(rw), InsertPoint::Before(*op), &results);
    for (&insert, position) in inserts.iter().zip(positions) {
        results[position] = InsertSlice::of(rw, insert.source(rw), results[position], &insert.slice(rw)).result(rw);
    }
    rw.erase(end);
    rw.replace(op, results)
}

/// The induction variable of a dimension that runs once  =>  its lower bound
pub(crate) fn replace_constant_variables(op: Forall, rw: &mut Rewriter) -> Option<()> {
    let (bounds, mut changed) = (op.bounds(rw), None);
    for (position, trips) in Trips::of_each(&bounds, rw).into_iter().enumerate() {
        let variable = op.block(rw).argument(rw, position);
        if trips == Trips::One && variable.is_used(rw) {
            let lower = terrace_arith::index_value(rw, bounds[position][0]);
            rw.replace_all_uses(variable, lower);
            changed = Some(());
        }
    }
    changed
}
