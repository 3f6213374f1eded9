//! Simplifies one `scf.if`.

use terrace_arith::{Constant, Select, XOrI};
use terrace_ir::prelude::*;

use super::{is_idle, is_ordered, negated, yielded};
use crate::{If, Yield};

/// if !c { a } else { b }  =>  if c { b } else { a }
pub(crate) fn swap_negated(op: If, rw: &mut Rewriter) -> Option<Folded> {
    let condition = negated(op.condition(rw), rw)?;
    let (then_block, else_block) = (op.then_block(rw), op.else_block(rw)?);
    op.set_condition(rw, condition);
    rw.move_block(else_block, op.then_region(rw), None);
    rw.move_block(then_block, op.else_region(rw), None);
    Some(Folded::InPlace)
}

/// if c { use(c) } else { use(c) }  =>  if c { use(true) } else { use(false) }
pub(crate) fn propagate_condition(op: If, rw: &mut Rewriter) -> Option<()> {
    let condition = Some(op.condition(rw)).filter(|value| !value.has_one_use(rw) && value.constant(rw).is_none())?;
    let uses = condition.uses_among(rw, op.walk(rw).skip(1), |user| user != *op && op.contains(rw, user));
    let mut constants = [None; 2];
    for each in &uses {
        let outcome = op.then_block(rw).ancestor_of(rw, each.user).is_some();
        let constant = *constants[usize::from(outcome)].get_or_insert_with(|| Constant::bool(rw, outcome));
        rw.set_operand(each.user, each.position, constant);
    }
    (!uses.is_empty()).then_some(())
}

/// if c { yield x } else { yield y }  =>  c ? x : y, for each result whose x and y come from outside
pub(crate) fn select_outer_values(op: If, rw: &mut Rewriter) -> Option<()> {
    let blocks = [op.then_block(rw), op.else_block(rw)?];
    let yields = blocks.map(|block| Yield::ending(rw, block));
    let is_outer = |position: usize| {
        yields.iter().zip(blocks).all(|(end, block)| end.operand(rw, position).parent_block(rw) != Some(block))
    };
    (0..op.result_count(rw)).find(|&position| is_outer(position)).filter(|_| is_ordered(*op, rw))?;
    let is_outer: List<bool> = (0..op.result_count(rw)).map(is_outer).collect();

    let inner_types: List<Type> =
        op.result_types(rw).zip(&is_outer).filter(|each| !each.1).map(|each| each.0).collect();
    let rest = If::build(rw, op.condition(rw), &inner_types);
    rw.move_block(blocks[0], rest.then_region(rw), None);
    rw.move_block(blocks[1], rest.else_region(rw), None);
    rw.focus(rest);
    let mut inner_results = rest.outputs(rw).into_iter();
    let value = |(position, &is_outer): (usize, &bool)| match yields.map(|end| end.operand(rw, position)) {
        _ if !is_outer => inner_results.next(),
        [on_true, on_false] if on_true == on_false => Some(on_true),
        [on_true, on_false] => Some(Select::build(rw, op.condition(rw), on_true, on_false).result(rw)),
    };
    let values: List<Value> = is_outer.iter().enumerate().filter_map(value).collect();
    yields.into_iter().for_each(|end| rw.erase_operands(end, |position| is_outer[position]));
    rw.replace(op, values)
}

/// if c { a } else { }  =>  if c { a }
pub(crate) fn drop_empty_else(op: If, rw: &mut Rewriter) -> Option<()> {
    let block = op.else_block(rw).filter(|&block| op.result_count(rw) == 0 && is_idle(block, rw))?;
    rw.erase_block(block);
    rw.take_over(op, &[]);
    rw.erase(op)
}

/// if c { yield true } else { yield false }  =>  c, and the other way round  =>  !c
pub(crate) fn yield_condition(op: If, rw: &mut Rewriter) -> Option<()> {
    let (on_false, on_true) = (yielded(op.else_block(rw)?, rw), yielded(op.then_block(rw), rw));
    let (condition, mut changed) = (op.condition(rw), None);
    for (result, (on_true, on_false)) in op.outputs(rw).into_iter().zip(on_true.into_iter().zip(on_false)) {
        let value = match (on_true.constant_bool(rw), on_false.constant_bool(rw)) {
            _ if !result.is_used(rw) || result == condition => continue,
            (Some(true), Some(false)) => condition,
            (Some(false), Some(true)) => {
                let all_ones = Constant::bool(rw, true);
                XOrI::build(rw, condition, all_ones).result(rw)
            }
            _ => continue,
        };
        rw.replace_all_uses(result, value);
        changed = Some(());
    }
    changed
}
