//! Folds of floating-point arithmetic.

use terrace_ir::prelude::*;

use crate::elementwise::{self, Binary};
use crate::eval::FloatOp;
use crate::{FastMath, MulF, NegF};

/// The fold of an op that computes `function`.
pub(crate) fn binary<T: Into<Op>>(function: FloatOp) -> impl Fn(T, &mut Rewriter) -> Option<Folded> {
    move |op, rw| {
        let op = Binary::of(op, rw);
        let chooses = matches!(function, FloatOp::Maximum | FloatOp::Minimum | FloatOp::MaxNum | FloatOp::MinNum);
        let rhs = op.rhs_constant.and_then(|rhs| rhs.float_or_splat(rw));
        if (chooses && op.lhs == op.rhs) || rhs.is_some_and(|rhs| function.is_identity(rhs)) {
            return Some(op.lhs.into());
        }
        op.evaluate(rw, |lhs, rhs| Some(function.apply(lhs, rhs))).map(Folded::from)
    }
}

/// a * 0  =>  0, if there are no NaNs and the sign of zero does not matter
pub(crate) fn mul(op: MulF, rw: &mut Rewriter) -> Option<Folded> {
    let rhs = op.rhs(rw);
    if rhs.constant_float(rw).is_some_and(ApFloat::is_zero) && op.fastmath(rw).contains(FastMath::NNAN | FastMath::NSZ)
    {
        return Some(rhs.into());
    }
    binary(FloatOp::Mul)(op, rw)
}

/// The negation of a constant.
pub(crate) fn neg(op: NegF, rw: &mut Rewriter) -> Option<Attr> {
    elementwise::unary(op, rw, |value: ApFloat| Some(-value))
}
