//! Canonical forms of the ops that apply a map.

use std::cmp::Ordering;

use terrace_ir::prelude::*;

use crate::applied::Inputs;
use crate::compose::{compose_sources, source};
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

/// f(apply g(x), 2)  =>  h(x), where h(x) is f(g(x), 2) in its simplest form
pub(crate) fn simplify_map(op: impl MapOp, rw: &mut Rewriter) -> Option<()> {
    let old = op.applied(rw);
    let mut new = old.clone();
    // Without this, every user of a long chain would follow all of it.
    if !new.compose_round(rw) && compose_sources(rw, &old.operands) {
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
    /// Each op of a chain copies all the results of the one before.
    const MOST_RESULTS: usize = 128;
    let outer = op.applied(rw);
    let nested = |result: &AffineExpr| source::<T>(outer.operand_of(result)?, rw);
    let inner: List<T> = outer.map.results().iter().filter_map(nested).collect();
    let added: usize = inner.iter().map(|op| op.applied_map(rw).value(rw).results().len()).sum();
    (added > 0 && outer.map.results().len() + added <= MOST_RESULTS).then_some(())?;
    let mut inputs = Inputs::default();
    let mut results = inputs.adopt(&outer);
    results.retain(|result| nested(result).is_none());
    results.extend(inner.into_iter().flat_map(|op| inputs.adopt(&op.applied(rw))));
    replace_map(op, rw, &inputs.finish(results))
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
