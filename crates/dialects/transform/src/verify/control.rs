//! Checks of the ops that run their regions.

use std::fmt::Arguments;

use terrace_ir::prelude::*;

use super::other_sort;
use crate::{Alternatives, Foreach, Sequence, Transform, consumed_handles};

/// Checks that each region of `op` ends in an op whose operands have the types of the results.
pub fn verify_yields(op: Op, ir: &Ir) -> Result<()> {
    for block in op.blocks(ir) {
        let Some(last) = block.terminator(ir) else { bail!(op, ir, "expects to have a terminator in the body") };
        if !last.operand_types(ir).eq(op.result_types(ir)) {
            let error = op.error(ir, "expects terminator operands to have the same type as results of the operation");
            return Err(error.with_note(last.location(ir), "the terminator is here"));
        }
    }
    Ok(())
}

pub(crate) fn alternatives(op: Alternatives, ir: &Ir) -> Result<()> {
    verify_yields(*op, ir)
}

fn is_consumed_once(handle: Value, ir: &Ir, place: Op, what: Arguments) -> Result<()> {
    let consumes = |&user: &Op| user.has::<Transform>(ir) && consumed_handles(user, ir).contains(&handle);
    let mut consumers = handle.uses(ir).map(|it| it.user).filter(consumes);
    let (Some(one), Some(other)) = (consumers.next(), consumers.next()) else { return Ok(()) };
    let error = place.error(ir, format_args!("{what} has more than one potential consumer"));
    Err(error.with_note(one.location(ir), "consumed here").with_note(other.location(ir), "and here"))
}

pub(crate) fn sequence(op: Sequence, ir: &Ir) -> Result<()> {
    let has_root = op.root(ir).is_some();
    ensure!(op, ir, has_root || op.operand_count(ir) == 0, "does not expect extra operands when used as top-level");
    let body = op.body(ir);
    for (position, &argument) in body.arguments(ir).iter().enumerate() {
        is_consumed_once(argument, ir, *op, format_args!("block argument #{position}"))?;
    }
    for step in body.ops(ir).filter(|step| step.next(ir).is_some()) {
        if !step.has::<Transform>(ir) {
            let error = op.error(ir, "expected children ops to implement TransformOpInterface");
            return Err(error.with_note(step.location(ir), "this op is no transform"));
        }
        for (position, result) in step.results(ir).enumerate() {
            is_consumed_once(result, ir, step, format_args!("result #{position}"))?;
        }
    }
    verify_yields(*op, ir)
}

pub(crate) fn foreach(op: Foreach, ir: &Ir) -> Result<()> {
    let Some(body) = op.body(ir).entry(ir) else { return Ok(()) };
    let binds_all = body.argument_count(ir) == op.operand_count(ir);
    ensure!(op, ir, binds_all, "expects the same number of targets as the body has block arguments");
    let agree = op.operand_types(ir).eq(body.argument_types(ir));
    ensure!(
        op,
        ir,
        agree,
        "expects co-indexed targets and the body's block arguments to have the same op/value/param type"
    );
    let Some(last) = body.last_op(ir) else { return Ok(()) };
    let yields_all = last.operand_count(ir) == op.result_count(ir);
    ensure!(op, ir, yields_all, "expects the same number of results as the yield terminator has operands");
    let agree = other_sort(ir, op.result_types(ir), last.operand_types(ir)).is_none();
    ensure!(op, ir, agree, "expects co-indexed results and yield operands to have the same op/value/param type");
    Ok(())
}
