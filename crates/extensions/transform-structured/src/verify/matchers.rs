//! Checks of the tests of a structured op.

use terrace_ir::prelude::*;
use terrace_transform::{HandleSort, Matcher, Positions};

use crate::{
    MatchStructured, MatchStructuredBody, MatchStructuredDim, MatchStructuredInit, MatchStructuredInput,
    MatchStructuredResult,
};

op_trait! {
    /// The op tests the subject of the [`MatchStructured`] that it is in.
    pub struct StructuredPredicate { verify: predicate }
}

fn predicate(op: Op, ir: &Ir) -> Result<()> {
    let Some(parent) = op.parent_op(ir).and_then(|parent| parent.cast::<MatchStructured>(ir)) else {
        bail!(op, ir, "expects parent op to be 'transform.match.structured'")
    };
    let tests_subject = parent.body(ir).arguments(ir).first().copied() == op.operands(ir).next();
    ensure!(op, ir, tests_subject, "expected predicate to apply to the surrounding structured op");
    Ok(())
}

pub(crate) fn match_structured(op: MatchStructured, ir: &Ir) -> Result<()> {
    let [subject] = *op.body(ir).arguments(ir) else { bail!(op, ir, "expected one body argument") };
    let holds_ops = HandleSort::of(subject.ty(ir), ir) == Some(HandleSort::Ops);
    ensure!(op, ir, holds_ops, "expected body argument to implement TransformHandleTypeInterface");
    let is_test = |inner: Op| inner.next(ir).is_none() || inner.has::<Matcher>(ir);
    let Some(stranger) = op.body(ir).ops(ir).find(|&inner| !is_test(inner)) else { return Ok(()) };
    let error = op.error(ir, "expects nested operations to implement MatchOpInterface");
    Err(error.with_note(stranger.location(ir), "this op is no matcher"))
}

pub(crate) fn match_body(op: MatchStructuredBody, ir: &Ir) -> Result<()> {
    let contraction = op.contraction(ir);
    let tests = [op.reduction_position(ir).is_some(), op.passthrough(ir), op.elementwise(ir), contraction.is_some()];
    let count = tests.into_iter().filter(|&is_asked| is_asked).count();
    ensure!(op, ir, count <= 1, "only one of reduction_position, passthrough, elementwise and contraction is allowed");
    ensure!(
        op,
        ir,
        contraction.is_none_or(|names| names.len() == 2),
        "expects \"contraction\" to contain two elements"
    );
    Ok(())
}

pub(crate) fn match_dim(op: MatchStructuredDim, ir: &Ir) -> Result<()> {
    let is_both = op.parallel(ir) && op.reduction(ir);
    ensure!(op, ir, !is_both, "cannot request the same dimension to be both parallel and reduction");
    Positions::verify(*op, ir, &op.raw_dim_list(ir), op.is_inverted(ir), op.is_all(ir))
}

pub(crate) fn match_input(op: MatchStructuredInput, ir: &Ir) -> Result<()> {
    let positions = op.raw_position_list(ir);
    match_operands(*op, ir, &positions, op.permutation(ir) && op.projected_permutation(ir))?;
    Positions::verify(*op, ir, &positions, op.is_inverted(ir), op.is_all(ir))
}

pub(crate) fn match_init(op: MatchStructuredInit, ir: &Ir) -> Result<()> {
    let positions = op.raw_position_list(ir);
    match_operands(*op, ir, &positions, op.permutation(ir) && op.projected_permutation(ir))?;
    Positions::verify(*op, ir, &positions, op.is_inverted(ir), op.is_all(ir))
}

fn match_operands(op: Op, ir: &Ir, positions: &[i64], has_both_tests: bool) -> Result<()> {
    ensure!(op, ir, !has_both_tests, "\"permutation\" and \"projected_permutation\" are mutually exclusive");
    ensure!(
        op,
        ir,
        positions.len() <= 1 || op.result_count(ir) == 0,
        "cannot bind multiple inputs/inits to the same value"
    );
    Ok(())
}

pub(crate) fn match_result(op: MatchStructuredResult, ir: &Ir) -> Result<()> {
    let gives_users = HandleSort::of(op.result_type(ir), ir) == Some(HandleSort::Ops);
    let (any, single) = (op.any(ir), op.single(ir));
    ensure!(
        op,
        ir,
        (any || single) == gives_users,
        "expects either the any/single keyword or a value handle as result"
    );
    ensure!(op, ir, !(any && single), "'any' and 'single' are mutually exclusive");
    Ok(())
}
