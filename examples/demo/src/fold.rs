//! Simplifications that need no new ops.

use terrace_ir::prelude::*;

use crate::Add;

/// x + 0  =>  x, and the sum of two constants. `Commutative` has moved any constant to the right.
pub(crate) fn add(op: Add, rw: &mut Rewriter) -> Option<Folded> {
    let rhs = op.rhs(rw).constant_int(rw)?;
    if rhs.is_zero() {
        return Some(op.lhs(rw).into());
    }
    let sum = op.lhs(rw).constant_int(rw)? + rhs;
    Some(Folded::Constant(IntegerAttr::get(rw, op.result_type(rw), sum).into()))
}
