//! Folds on constants. Each function here makes the fold of an op from what it does to one element.

use terrace_arith::elementwise::{self, Scalar};
use terrace_ir::prelude::*;

use crate::{CopySign, IPowI, Log1p, eval};

/// For a function that is defined on all its inputs.
pub(crate) fn total<T: Into<Op>, A: Scalar, R: Scalar>(
    compute: fn(A) -> R,
) -> impl Fn(T, &mut Rewriter) -> Option<Attr> {
    move |op, rw| elementwise::unary(op, rw, |input| Some(compute(input)))
}

/// For a count of bits.
pub(crate) fn count<T: Into<Op>>(count: fn(&ApInt) -> u32) -> impl Fn(T, &mut Rewriter) -> Option<Attr> {
    move |op, rw| elementwise::unary(op, rw, |input: ApInt| Some(ApInt::from_u64(input.width(), count(&input).into())))
}

/// For a function of one float.
pub(crate) fn unary<T: Into<Op>>(compute: fn(ApFloat) -> Option<ApFloat>) -> impl Fn(T, &mut Rewriter) -> Option<Attr> {
    move |op, rw| elementwise::unary(op, rw, compute)
}

/// For a function that is left to the target where the sign is negative.
pub(crate) fn non_negative<T: Into<Op>>(
    compute: fn(ApFloat) -> Option<ApFloat>,
) -> impl Fn(T, &mut Rewriter) -> Option<Attr> {
    move |op, rw| elementwise::unary(op, rw, |input: ApFloat| compute(input).filter(|_| !input.is_negative()))
}

/// For a function of two floats.
pub(crate) fn binary<T: Into<Op>>(
    compute: fn(ApFloat, ApFloat) -> Option<ApFloat>,
) -> impl Fn(T, &mut Rewriter) -> Option<Attr> {
    move |op, rw| elementwise::binary(op, rw, compute)
}

pub(crate) fn log1p(op: Log1p, rw: &mut Rewriter) -> Option<Attr> {
    let is_in_domain = |input: ApFloat| !(ApFloat::one(input.format()) + input).is_negative();
    elementwise::unary(op, rw, |input| eval::log1p(input).filter(|_| is_in_domain(input)))
}

pub(crate) fn copy_sign(op: CopySign, rw: &mut Rewriter) -> Option<Attr> {
    elementwise::binary(op, rw, |magnitude: ApFloat, sign| Some(magnitude.copy_sign(sign)))
}

pub(crate) fn int_pow(op: IPowI, rw: &mut Rewriter) -> Option<Attr> {
    elementwise::binary(op, rw, |base, exponent| eval::int_pow(&base, &exponent))
}
