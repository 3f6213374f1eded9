//! Canonical forms of the ops that apply a map.

use std::cmp::Ordering;

use rustc_hash::FxHashSet;
use terrace_ir::prelude::*;

use crate::applied::Inputs;
use crate::{AppliedMap, Apply, MapApplication, Role};

/// An op that these patterns work on.
pub(crate) trait MapOp: MapApplication + OpHandle + Into<Op> {}

impl<T: MapApplication + OpHandle + Into<Op>> MapOp for T {}

/// Replaces `op` by one that differs in its map and operands, and has no discardable attributes.
fn replace_map<T: MapOp>(op: T, rw: &mut Rewriter, applied: &AppliedMap) -> Option<()> {
    let mut state = OpState::of(op.into(), rw);
    state.attrs.clear();
    let new = rw.create(state);
    T::assume(new).set_applied(rw, applied);
    rw.replace(op, new)
}

/// Puts what `rewrite` gives in place of the map of every `T` that leads to `values`, the earliest first, so that each
/// has but one link of the chain to take in. Gives whether any changed.
fn rewrite_sources<T: MapOp>(rw: &mut Rewriter, values: &[Value], rewrite: impl Fn(&mut AppliedMap, &Ir)) -> bool {
    let mut pending: Vec<(Value, bool)> = values.iter().map(|&value| (value, false)).collect();
    let (mut seen, mut is_changed) = (FxHashSet::default(), false);
    while let Some((value, is_ready)) = pending.pop() {
        let Some(op) = value.defining::<T>(rw) else { continue };
        let mut applied = op.applied(rw);
        if is_ready {
            rewrite(&mut applied, rw);
            if applied != op.applied(rw) {
                op.set_applied(rw, &applied);
                is_changed = true;
            }
        } else if seen.insert(value) {
            pending.push((value, true));
            pending.extend(applied.operands.into_iter().map(|operand| (operand, false)));
        }
    }
    is_changed
}

/// f(apply g(x), 2)  =>  h(x), where h(x) is f(g(x), 2) in its simplest form
pub(crate) fn simplify_map(op: impl MapOp, rw: &mut Rewriter) -> Option<()> {
    let old = op.applied(rw);
    let mut new = old.clone();
    // Without this, every user of a long chain would follow all of it.
    if !new.compose_round(rw) && rewrite_sources::<Apply>(rw, &old.operands, AppliedMap::compose) {
        return simplify_map(op, rw).or(Some(()));
    }
    new.canonicalize(rw);
    new.simplify_with_loop_bounds(rw);
    if new == old { None } else { replace_map(op, rw, &new) }
}

/// min(a)  =>  apply a
pub(crate) fn single_result_to_apply(op: impl MapOp, rw: &mut Rewriter) -> Option<()> {
    (op.applied_map(rw).value(rw).results().len() == 1).then_some(())?;
    // Unlike `min` and `max`, an apply may not take a dimension as a symbol.
    let mut applied = op.applied(rw);
    let takes_dim = |applied: &AppliedMap| applied.symbols().iter().any(|&it| Role::is_only_dim(it, rw));
    if takes_dim(&applied) {
        applied.canonicalize(rw);
        (!takes_dim(&applied)).then_some(())?;
    }
    let apply = Apply::build(rw, applied.attr(rw), &applied.operands);
    rw.replace(op, apply)
}

/// min(a, b, a)  =>  min(a, b)
pub(crate) fn drop_repeated_results(op: impl MapOp, rw: &mut Rewriter) -> Option<()> {
    let old = op.applied_map(rw).value(rw);
    let map = Some(old.without_duplicate_results()).filter(|map| map != old)?;
    replace_map(op, rw, &AppliedMap { map, operands: op.applied(rw).operands })
}

/// min(min(a, b), c)  =>  min(c, a, b)
pub(crate) fn merge_nested<T: MapOp>(op: T, rw: &mut Rewriter) -> Option<()> {
    /// From this length on, a chain is merged from its start, so that not every user follows all of it.
    const LONG_CHAIN: usize = 8;
    let outer = op.applied(rw);
    let inner = mergeable::<T>(&outer, rw)?;
    let next = |ops: &List<T>| ops.iter().find_map(|op| mergeable::<T>(&op.applied(rw), rw));
    let is_long = std::iter::successors(Some(inner), next).nth(LONG_CHAIN).is_some();
    if is_long && rewrite_sources::<T>(rw, &outer.operands, merge_all::<T>) {
        return merge_nested(op, rw).or(Some(()));
    }
    let merged = merged::<T>(&outer, rw)?;
    replace_map(op, rw, &merged)
}

fn nested<T: MapOp>(outer: &AppliedMap, result: &AffineExpr, ir: &Ir) -> Option<T> {
    outer.operand_of(result)?.producer(ir)
}

/// The ops that give results of `outer`, if there are any, and they do not have too many results themselves.
fn mergeable<T: MapOp>(outer: &AppliedMap, ir: &Ir) -> Option<List<T>> {
    /// Each op of a chain copies all the results of the one before.
    const MOST_RESULTS: usize = 128;
    let inner: List<T> = outer.map.results().iter().filter_map(|result| nested(outer, result, ir)).collect();
    let added: usize = inner.iter().map(|op| op.applied_map(ir).value(ir).results().len()).sum();
    (added > 0 && outer.map.results().len() + added <= MOST_RESULTS).then_some(inner)
}

fn merged<T: MapOp>(outer: &AppliedMap, ir: &Ir) -> Option<AppliedMap> {
    let inner = mergeable::<T>(outer, ir)?;
    let mut inputs = Inputs::default();
    let mut results = inputs.adopt(outer);
    results.retain(|result| nested::<T>(outer, result, ir).is_none());
    results.extend(inner.into_iter().flat_map(|op| inputs.adopt(&op.applied(ir))));
    Some(inputs.finish(results))
}

fn merge_all<T: MapOp>(applied: &mut AppliedMap, ir: &Ir) {
    while let Some(merged) = merged::<T>(applied, ir) {
        *applied = merged;
        applied.canonicalize(ir);
        applied.map = applied.map.without_duplicate_results();
    }
}

/// min(d0 + 1, d1, 4)  =>  min(4, d1, d0 + 1), in ascending order of their coefficients
pub(crate) fn sort_results(op: impl MapOp, rw: &mut Rewriter) -> Option<()> {
    let map = op.applied_map(rw).value(rw);
    let linear = |result: &AffineExpr| {
        let mut flattener = Flattener::default();
        flattener.flatten(result).filter(|_| flattener.locals().is_empty())
    };
    let forms: List<LinearForm> = map.results().iter().map(linear).collect::<Option<_>>()?;
    let mut order: List<usize> = (0..forms.len()).collect();
    order.sort_by(|&a, &b| compare(&forms[a], &forms[b]));
    let map = (!order.is_sorted()).then(|| map.select_results(order))?;
    replace_map(op, rw, &AppliedMap { map, operands: op.applied(rw).operands })
}

/// Compares the coefficients of the first term in which two forms differ, or else their constants.
fn compare(a: &LinearForm, b: &LinearForm) -> Ordering {
    let coefficient = |form: &LinearForm, term| {
        form.terms().binary_search_by_key(&term, |&(term, _)| term).map_or(0, |found| form.terms()[found].1)
    };
    let terms = a.terms().iter().chain(b.terms()).map(|&(term, _)| term);
    match terms.filter(|&term| coefficient(a, term) != coefficient(b, term)).min() {
        Some(term) => coefficient(a, term).cmp(&coefficient(b, term)),
        None => a.constant().cmp(&b.constant()),
    }
}
