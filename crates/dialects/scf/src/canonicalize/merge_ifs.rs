//! Merges two `scf.if` into one.

use std::iter::successors;

use terrace_arith::{AndI, Select};
use terrace_ir::prelude::*;

use super::{is_idle, is_ordered, negated, only_op, splice, yielded};
use crate::ops::types_of;
use crate::{If, Yield};

/// The size from which a whole row of ops is merged at once, since to go pair by pair would take quadratic time.
const LARGE: usize = 64;

/// if c { a } else { b }; if c { d } else { e }  =>  if c { a; d } else { b; e }, and likewise for !c
pub(crate) fn adjacent(op: If, rw: &mut Rewriter) -> Option<()> {
    let previous = op.prev(rw)?.cast::<If>(rw)?;
    let condition = previous.condition(rw);
    let joins = |other: &If| is_related(other.condition(rw), condition, rw) && is_only_used_later(**other, rw);
    let mut row: List<If> = list![op, previous];
    row.iter().all(joins).then_some(())?;
    let size = |op: &If| op.result_count(rw) + op.blocks(rw).map(|block| block.op_count(rw)).sum::<usize>();
    let reach = if row.iter().map(size).sum::<usize>() > LARGE { usize::MAX } else { 0 };
    let beyond = |end: If, step: fn(Op, &Ir) -> Option<Op>| {
        let ir: &Ir = rw;
        successors(Some(end), move |last| step(**last, ir)?.cast(ir)).skip(1).take(reach).take_while(joins)
    };
    row.extend(beyond(previous, Op::prev));
    row.reverse();
    row.extend(beyond(op, Op::next));
    merge_row(&row, condition, rw)
}

fn is_related(a: Value, b: Value, ir: &Ir) -> bool {
    a == b || negated(a, ir) == Some(b) || negated(b, ir) == Some(a)
}

fn is_only_used_later(op: Op, ir: &Ir) -> bool {
    let in_block = |each: Use| op.parent_block(ir)?.ancestor_of(ir, each.user);
    op.uses(ir).filter_map(in_block).all(|user| op.is_before(ir, user))
}

/// Merges neighbours whose conditions are each `condition` or its opposite.
fn merge_row(row: &[If], condition: Value, rw: &mut Rewriter) -> Option<()> {
    let results: List<Value> = row.iter().flat_map(|op| op.results(rw)).collect();
    rw.set_insert_point(InsertPoint::Before(**row.last()?));
    let merged = If::build(rw, condition, &types_of(&results, rw));
    for outcome in [true, false] {
        let taken = |op: &If| op.region_for(rw, outcome == (op.condition(rw) == condition)).entry(rw);
        if let [first, rest @ ..] = &*row.iter().filter_map(taken).collect::<List<_>>() {
            rw.move_block(*first, merged.region_for(rw, outcome), None);
            concatenate(*first, rest, &results, rw);
        }
    }
    for (position, result) in results.into_iter().enumerate() {
        rw.replace_all_uses(result, merged.result(rw, position));
    }
    row.iter().try_for_each(|&op| rw.erase(op))
}

/// Makes `first` go on with the `rest` of the blocks, and yield the values of all, which stand for `results` there.
fn concatenate(first: Block, rest: &[Block], results: &[Value], rw: &mut Rewriter) {
    let Some(&last) = rest.last() else { return };
    let (old_end, location) = (Yield::ending(rw, first), Yield::ending(rw, last).location(rw));
    let mut values = old_end.values(rw);
    rest.iter().for_each(|&block| values.extend(splice(block, InsertPoint::End(first), &[], rw)));
    let end = rw.at(InsertPoint::End(first), |rw| {
        rw.set_location(location);
        Yield::build(rw, &values)
    });
    rw.erase(old_end);
    for (position, &result) in results.iter().enumerate() {
        rw.replace_uses_if(result, end.operand(rw, position), |each, ir| first.ancestor_of(ir, each.user).is_some());
    }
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
