//! The checks of terminators and landing pads.

use terrace_ir::prelude::*;

use crate::{AddressOf, ArrayType, Bitcast, CondBr, Func, IndirectBr, Landingpad, Return, Switch, Zero};

pub(super) fn weights(op: Op, ir: &Ir, weights: Option<List<i32>>) -> Result<()> {
    let Some(weights) = weights.filter(|weights| !weights.is_empty()) else { return Ok(()) };
    let (given, needed) = (weights.len(), op.successors(ir).len());
    let is_complete = given == needed;
    ensure!(op, ir, is_complete, "expects number of branch weights to match number of successors: {given} vs {needed}");
    ensure!(op, ir, weights.iter().any(|&weight| weight != 0), "branch weights cannot all be zero");
    Ok(())
}

pub(crate) fn cond_br(op: CondBr, ir: &Ir) -> Result<()> {
    weights(op.into(), ir, op.branch_weights(ir))
}

pub(crate) fn switch(op: Switch, ir: &Ir) -> Result<()> {
    let values = op.case_values_attr(ir).and_then(|values| values.cast::<DenseElementsAttr>(ir));
    let cases = op.case_destinations(ir).len();
    let is_complete = values.map_or(0, |values| values.count(ir)) == cases;
    ensure!(op, ir, is_complete, "expects number of case values to match number of case destinations");
    ensure!(op, ir, op.case_operand_segments(ir).len() == cases, "needs one list of operands for each case");
    let is_same = values.is_none_or(|values| values.element_type(ir) == op.value_type(ir));
    ensure!(op, ir, is_same, "expects case value type to match condition value type");
    weights(op.into(), ir, op.branch_weights(ir))
}

pub(crate) fn indirect_br(op: IndirectBr, ir: &Ir) -> Result<()> {
    let is_complete = op.indbr_operand_segments(ir).len() == op.destinations(ir).len();
    ensure!(op, ir, is_complete, "needs one list of operands for each successor");
    Ok(())
}

pub(crate) fn returned(op: Return, ir: &Ir) -> Result<()> {
    let Some(function) = Op::from(op).enclosing::<Func>(ir) else { return Ok(()) };
    let problem = match (op.arg(ir).map(|value| value.ty(ir)), function.signature(ir).result(ir)) {
        (found, declared) if found == declared => return Ok(()),
        (_, None) => "expected no operands",
        (None, _) => "expected 1 operand",
        _ => "mismatching result types",
    };
    Err(op.error(ir, problem).with_note(Op::from(function).location(ir), "when returning from function"))
}

pub(crate) fn landingpad(op: Landingpad, ir: &Ir) -> Result<()> {
    let has_personality = Op::from(op).enclosing::<Func>(ir).is_none_or(|function| function.personality(ir).is_some());
    ensure!(op, ir, has_personality, "needs to be in a function with a personality");
    let clauses = op.clauses(ir);
    ensure!(op, ir, op.cleanup(ir) || !clauses.is_empty(), "expects at least one clause or cleanup attribute");
    for (position, clause) in clauses.into_iter().enumerate() {
        let cast_from = clause.defining::<Bitcast>(ir).map(|cast| Op::from(cast).operands(ir).next());
        let is_constant = match cast_from {
            Some(source) => source.is_some_and(|source| source.defining::<AddressOf>(ir).is_some()),
            None => clause.defining_op(ir).is_some_and(|source| source.is::<Zero>(ir) || source.is::<AddressOf>(ir)),
        };
        let is_filter = clause.ty(ir).is::<ArrayType>(ir);
        ensure!(
            op,
            ir,
            is_filter || is_constant,
            "clause #{position} is not a known constant - null, addressof, bitcast"
        );
    }
    Ok(())
}
