//! The checks that declarations cannot give.

use terrace_ir::prelude::*;

use crate::{CondBranch, Switch};

pub(crate) fn weights(op: CondBranch, ir: &Ir) -> Result<()> {
    let Some(weights) = op.branch_weights(ir).filter(|weights| !weights.is_empty()) else { return Ok(()) };
    let count = weights.len();
    ensure!(op, ir, count == 2, "expects number of branch weights to match number of successors: {count} vs 2");
    ensure!(op, ir, weights.iter().any(|&weight| weight != 0), "branch weights cannot all be zero");
    Ok(())
}

pub(crate) fn switch(op: Switch, ir: &Ir) -> Result<()> {
    let (values, dests) = (op.case_values(ir), op.case_dests(ir).len());
    if let Some(ty) = values.map(|values| values.element_type(ir)).filter(|&ty| ty != op.flag_type(ir)) {
        let (flag, ty) = (op.flag_type(ir).display(ir), ty.display(ir));
        bail!(op, ir, "'flag' type ('{flag}') should match case value type ('{ty}')");
    }
    let values = values.map_or(0, |values| values.count(ir));
    ensure!(
        op,
        ir,
        values == dests,
        "number of case values ({values}) should match number of case destinations ({dests})"
    );
    let lists = op.case_operand_segments(ir).len();
    ensure!(op, ir, lists == dests, "has {lists} lists of case operands for {dests} case destinations");
    Ok(())
}
