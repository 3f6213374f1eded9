//! Folds.

use terrace_ir::prelude::*;
use terrace_memref::{GetGlobal, Global, fold_casts, fold_casts_except};
use terrace_ub::PoisonAttr;

use crate::ops::stored_basis;
use crate::*;

pub(crate) fn apply(op: Apply, rw: &mut Rewriter) -> Option<Folded> {
    let applied = op.applied(rw);
    let result = applied
        .as_mixed()
        .map_or_else(|| applied.map.evaluate(&applied.constant_operands(rw)).map(|it| it[0].into()), Ok);
    match result {
        Ok(index) => Some(index.into_fold(rw)),
        Err(Unevaluated::Poison) => Some(Folded::Constant(PoisonAttr::get(rw).into())),
        Err(Unevaluated::Unknown | Unevaluated::Overflow) => None,
    }
}

pub(crate) fn min(op: Min, rw: &mut Rewriter) -> Option<Folded> {
    extremum(&op, rw, i64::min)
}

pub(crate) fn max(op: Max, rw: &mut Rewriter) -> Option<Folded> {
    extremum(&op, rw, i64::max)
}

fn extremum(op: &dyn MapApplication, rw: &mut Rewriter, pick: fn(i64, i64) -> i64) -> Option<Folded> {
    let mut applied = op.applied(rw);
    let map = applied.map.partially_evaluated(&applied.constant_operands(rw));
    let is_changed = std::mem::replace(&mut applied.map, map) != applied.map;
    let number = applied.map.constants().and_then(|numbers| numbers.into_iter().reduce(pick));
    if let Some(index) = number.map(Mixed::Static).or(applied.as_mixed()) {
        return Some(index.into_fold(rw));
    }
    is_changed.then(|| op.set_applied(rw, &applied)).map(|()| Folded::InPlace)
}

/// How `basis` is stored, if that takes fewer values than the op has now.
fn with_fewer_values(ir: &Ir, values: &[Value], basis: impl FnOnce() -> Basis) -> Option<(List<i64>, List<Value>)> {
    values.iter().any(|value| value.constant_i64(ir) > Some(0)).then(|| stored_basis(ir, &basis()))
}

/// The sizes of all dimensions but the outermost, if they are numbers.
fn inner_sizes(ir: &Ir, basis: &[Option<Mixed>]) -> Option<List<i64>> {
    basis.iter().skip(1).map(|&size| size?.constant(ir)).collect()
}

pub(crate) fn delinearize(op: DelinearizeIndex, rw: &mut Rewriter) -> Option<Folded> {
    if let Some((numbers, values)) = with_fewer_values(rw, &op.dynamic_basis(rw), || op.basis(rw)) {
        op.set_dynamic_basis(rw, &values).set_static_basis(rw, &numbers);
        return Some(Folded::InPlace);
    }
    match op.result_count(rw) {
        0 => None,
        1 => Some(op.linear_index(rw).into()),
        _ => {
            let index = op.linear_index(rw).constant_i64(rw).filter(|_| op.dynamic_basis(rw).is_empty())?;
            let coordinates = eval::delinearize(index, &inner_sizes(rw, &op.basis(rw))?)?;
            Some(Folded::Results(coordinates.into_iter().map(|it| Mixed::Static(it).into_fold(rw)).collect()))
        }
    }
}

pub(crate) fn linearize(op: LinearizeIndex, rw: &mut Rewriter) -> Option<Folded> {
    if let Some((numbers, values)) = with_fewer_values(rw, &op.dynamic_basis(rw), || op.basis(rw)) {
        op.set_dynamic_basis(rw, &values).set_static_basis(rw, &numbers);
        return Some(Folded::InPlace);
    }
    let indices = op.multi_index(rw);
    if let [only] = indices[..] {
        return Some(only.into());
    }
    let coordinates: List<i64> = indices.iter().map(|index| index.constant_i64(rw)).collect::<Option<_>>()?;
    let sizes = inner_sizes(rw, &op.basis(rw)).filter(|_| op.dynamic_basis(rw).is_empty())?;
    Some(Mixed::Static(eval::linearize(&coordinates, &sizes)?).into_fold(rw))
}

pub(crate) fn load(op: Load, rw: &mut Rewriter) -> Option<Folded> {
    fold_casts(op, rw).or_else(|| global_element(op, rw).map(Folded::Constant))
}

/// What `op` reads, if that is a known element of a constant global.
fn global_element(op: Load, ir: &Ir) -> Option<Attr> {
    let name = op.memref(ir).defining::<GetGlobal>(ir)?.global(ir);
    let global = op.resolve_flat_symbol(ir, name)?.cast::<Global>(ir).filter(|global| global.constant(ir))?;
    let elements = global.initial_value(ir)?.cast::<DenseElementsAttr>(ir)?;
    let indexed = || Some(elements.attr(ir, elements.position(ir, &op.map(ir).value(ir).constants()?)?));
    elements.splat_attr(ir).or_else(indexed)
}

pub(crate) fn store(op: Store, rw: &mut Rewriter) -> Option<Folded> {
    fold_casts_except(op, rw, Some(op.value(rw)))
}

pub(crate) fn for_loop(op: For, rw: &mut Rewriter) -> Option<Folded> {
    let lower = simpler_bound(rw, op.lower_bound(rw), true).map(|bound| op.set_lower_bound(rw, &bound));
    let upper = simpler_bound(rw, op.upper_bound(rw), false).map(|bound| op.set_upper_bound(rw, &bound));
    known_results(op, rw).map(Folded::values).or(lower.or(upper).map(|_| Folded::InPlace))
}

/// The canonical form of a bound whose `greatest` result counts, or else its least, unless it has that form.
fn simpler_bound(ir: &Ir, bound: AppliedMap, greatest: bool) -> Option<AppliedMap> {
    if let Ok(numbers) = bound.map.evaluate(&bound.constant_operands(ir)) {
        let number = numbers.into_iter().reduce(if greatest { i64::max } else { i64::min })?;
        return Some(Mixed::Static(number).into()).filter(|constant| *constant != bound);
    }
    let mut simpler = bound.clone();
    // Composing can hide a remainder, or reveal a counter. Which comes first decides the form that a bound ends up in.
    if !greatest {
        simpler.drop_dominated_results(ir, greatest);
    }
    simpler.compose(ir);
    simpler.canonicalize(ir);
    if greatest {
        simpler.drop_dominated_results(ir, greatest);
    }
    let repeats = simpler.map.results().chunk_by(AffineExpr::eq);
    simpler.map = simpler.map.with_results(repeats.map(|equal| equal[0].clone()));
    (simpler != bound).then_some(simpler)
}

/// The results of a loop that never runs, or that only yields.
fn known_results(op: For, ir: &Ir) -> Option<List<Value>> {
    let trip_count = (op.result_count(ir) > 0).then(|| op.trip_count(ir))?;
    if trip_count == Some(0) {
        return Some(op.inits(ir));
    }
    let (block, inits) = (op.block(ir), op.inits(ir));
    let result = |(position, yielded): (usize, Value)| {
        if yielded.argument_of(ir) != Some(block) {
            return trip_count.map(|_| yielded);
        }
        let carried = yielded.position(ir).checked_sub(1)?;
        (carried == position || trip_count == Some(1)).then(|| inits[carried])
    };
    block.first_op(ir)?.cast::<Yield>(ir)?.operands(ir).enumerate().map(result).collect()
}

pub(crate) fn parallel(op: Parallel, rw: &mut Rewriter) -> Option<Folded> {
    let old = [op.lower_bounds(rw).all, op.upper_bounds(rw).all];
    let mut new = old.clone();
    new.iter_mut().for_each(|bounds| bounds.compose(rw));
    let [lower, upper] = Some(new).filter(|new| *new != old)?;
    op.set_lower_bounds_map(rw, lower.attr(rw)).set_upper_bounds_map(rw, upper.attr(rw));
    op.set_map_operands(rw, &[lower.operands, upper.operands].concat());
    Some(Folded::InPlace)
}

pub(crate) fn conditional(op: If, rw: &mut Rewriter) -> Option<Folded> {
    let set = op.condition(rw).value(rw.cx());
    let old = AppliedMap { map: set.as_map().clone(), operands: op.inputs(rw) };
    let mut new = old.clone();
    if new.operands.iter().any(|operand| operand.defining::<Apply>(rw).is_some()) {
        new.compose(rw);
    }
    new.canonicalize(rw);
    (new != old).then(|| {
        op.set_inputs(rw, &new.operands).set_condition(rw, IntegerSetAttr::get(rw, set.with_map(new.map)));
        Folded::InPlace
    })
}
