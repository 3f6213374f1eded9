//! What the ops accept.

use terrace_ir::prelude::*;

use crate::SimplifyBoundedAffineOps;

terrace_transform::handles_to! {
    ForHandle: "scf.for",
}

pub(crate) fn bounded_ops(op: SimplifyBoundedAffineOps, ir: &Ir) -> Result<()> {
    let expected = op.bounded_values(ir).len();
    for (side, found) in [("lower", op.lower_bounds(ir).len()), ("upper", op.upper_bounds(ir).len())] {
        ensure!(op, ir, found == expected, "incorrect number of {side} bounds, expected {expected} but found {found}");
    }
    Ok(())
}
