//! Merges two `scf.if` into one.

use terrace_arith::{AndI, Select};
use terrace_ir::prelude::*;

use super::{is_idle, is_ordered, negated, only_op, splice, yielded};
use crate::{If, Yield};

/// if c { a } else { b }; if c { d } else { e }  =>  if c { a; d } else { b; e }, and likewise for !c
pub(crate) fn adjacent(second: If, rw: &mut Rewriter) -> Option<()> {
    let first = second.prev(rw)?.cast::<If>(rw)?;
    let (condition, other) = (first.condition(rw), second.condition(rw));
    let is_opposite = negated(other, rw) == Some(condition) || negated(condition, rw) == Some(other);
    (condition == other || is_opposite).then_some(())?;
    let looks_ahead = || second.uses(rw).any(|each| first.contains(rw, each.user));
    (is_ordered(*first, rw) && is_ordered(*second, rw) && !looks_ahead()).then_some(())?;

    let results: List<Value> = first.results(rw).chain(second.results(rw)).collect();
    let merged = If::build(rw, condition, &crate::ops::types_of(&results, rw));
    for outcome in [true, false] {
        let earlier = first.region_for(rw, outcome).entry(rw);
        let later = second.region_for(rw, outcome != is_opposite).entry(rw);
        if let Some(block) = earlier.or(later) {
            if let (Some(earlier), Some(later)) = (earlier, later) {
                append(first, earlier, later, rw);
            }
            rw.move_block(block, merged.region_for(rw, outcome), None);
        }
    }
    for (position, result) in results.into_iter().enumerate() {
        rw.replace_all_uses(result, merged.result(rw, position));
    }
    rw.erase(first);
    rw.erase(second)
}

/// Makes `earlier`, a block of `first`, go on with `later`, and yield the values of both.
fn append(first: If, earlier: Block, later: Block, rw: &mut Rewriter) {
    let end = Yield::ending(rw, earlier);
    let mut values = end.values(rw);
    for (result, &value) in first.outputs(rw).into_iter().zip(&values) {
        for each in result.uses_among(rw, later.walk(rw), |user| later.ancestor_of(rw, user).is_some()) {
            rw.set_operand(each.user, each.position, value);
        }
    }
    rw.at(InsertPoint::End(earlier), |rw| {
        rw.set_location(Yield::ending(rw, later).location(rw));
        values.extend(splice(later, InsertPoint::End(earlier), &[], rw));
        Yield::build(rw, &values);
    });
    rw.erase(end);
}

/// if c { if d { a } }  =>  if c & d { a }
pub(crate) fn nested(outer: If, rw: &mut Rewriter) -> Option<()> {
    let inner = only_op::<If>(outer.then_block(rw), rw)?;
    let fallback = |op: If| match op.else_block(rw) {
        Some(block) => is_idle(block, rw).then(|| yielded(block, rw)),
        None => Some(List::new()),
    };
    let (outer_fallback, inner_fallback) = (fallback(outer)?, fallback(inner)?);
    let is_poison = inner.condition(rw).constant(rw).is_some_and(|constant| terrace_ub::is_poison(constant, rw));
    (!is_poison && is_ordered(*outer, rw) && is_ordered(*inner, rw)).then_some(())?;
    // For each result, the one of `inner` that it passes on. That must not tell which condition failed.
    let values = yielded(outer.then_block(rw), rw);
    let origin = |value: &Value| (value.defining_op(rw) == Some(*inner)).then(|| value.position(rw));
    let origins: List<Option<usize>> = values.iter().map(origin).collect();
    let agrees = |(origin, &fallback): (&Option<usize>, &Value)| origin.is_none_or(|at| inner_fallback[at] == fallback);
    origins.iter().zip(&outer_fallback).all(agrees).then_some(())?;

    let (condition, block) = (outer.condition(rw), inner.then_block(rw));
    let both = AndI::build(rw, condition, inner.condition(rw));
    let merged = If::build(rw, both, &outer.result_types(rw).collect::<List<_>>());
    let (end, mut results) = (Yield::ending(rw, block), merged.outputs(rw));
    let mut passed = values.clone();
    rw.focus(merged);
    for (position, origin) in origins.into_iter().enumerate() {
        match origin {
            Some(origin) => passed[position] = end.operand(rw, origin),
            None => {
                results[position] = Select::build(rw, condition, values[position], outer_fallback[position]).result(rw)
            }
        }
    }
    let new_block = rw.append_block(merged.then_region(rw), &[]);
    rw.inline_block(block, InsertPoint::End(new_block), &[]);
    end.set_values(rw, &passed);
    if !results.is_empty() {
        Yield::build_block(rw, merged.else_region(rw), &[], |_, _| outer_fallback);
    }
    rw.replace(outer, results)
}
