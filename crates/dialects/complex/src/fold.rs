//! Folds.
//!
//! Sums and differences round each part as floats do, so a rule that ignores rounding or the sign of zero needs a
//! fast-math flag, or constants on which it can be checked.

use std::f64::consts::PI;

use terrace_arith::FastMath;
use terrace_arith::elementwise::{Binary, Scalar};
use terrace_arith::eval::FloatOp;
use terrace_ir::prelude::*;

use crate::{Add, Create, Exp, Im, Log, Re, Sub};

/// The position of the real part in a constant, and among the operands of `complex.create`.
pub(crate) const REAL: usize = 0;
/// The position of the imaginary part.
pub(crate) const IMAGINARY: usize = 1;

type Parts = [ApFloat; 2];

fn constant_part(value: Value, ir: &Ir, part: usize) -> Option<Attr> {
    value.constant(ir)?.cast::<ArrayAttr>(ir)?.elements(ir).get(part).copied()
}

fn constant(value: Value, ir: &Ir) -> Option<Parts> {
    let part = |part| ApFloat::from_attr(constant_part(value, ir, part)?, ir);
    Some([part(REAL)?, part(IMAGINARY)?])
}

fn partwise(function: FloatOp, lhs: Parts, rhs: Parts) -> Parts {
    [REAL, IMAGINARY].map(|part| function.apply(lhs[part], rhs[part]))
}

/// create(re(z), im(z))  =>  z
pub(crate) fn create(op: Create, rw: &mut Rewriter) -> Option<Value> {
    let whole = op.real(rw).defining::<Re>(rw)?.complex(rw);
    (op.imaginary(rw).defining::<Im>(rw)?.complex(rw) == whole).then_some(whole)
}

/// re(create(a, b))  =>  a, and likewise for the other part and for a constant
pub(crate) fn part<T: Into<Op>>(part: usize) -> impl Fn(T, &mut Rewriter) -> Option<Folded> {
    move |op, rw| {
        let whole = op.into().operand(rw, 0);
        match whole.defining::<Create>(rw) {
            Some(create) => Some(create.operand(rw, part).into()),
            None => constant_part(whole, rw, part).map(Folded::from),
        }
    }
}

/// (a - b) + b  =>  a,  a + 0  =>  a
pub(crate) fn add(op: Add, rw: &mut Rewriter) -> Option<Value> {
    let minuend = |difference: Value, b: Value| {
        let inner = difference.defining::<Sub>(rw).filter(|inner| inner.rhs(rw) == b)?;
        undone(rw, inner.lhs(rw), b, [FloatOp::Sub, FloatOp::Add], inner.fastmath(rw) & op.fastmath(rw))
    };
    let operands = Binary::of(op, rw);
    operands.either_way(minuend).or_else(|| without_zero(rw, operands, FloatOp::Add, op.fastmath(rw)))
}

/// (a + b) - b  =>  a,  a - 0  =>  a
pub(crate) fn sub(op: Sub, rw: &mut Rewriter) -> Option<Value> {
    let summand = op.lhs(rw).defining::<Add>(rw).filter(|inner| inner.rhs(rw) == op.rhs(rw)).and_then(|inner| {
        undone(rw, inner.lhs(rw), op.rhs(rw), [FloatOp::Add, FloatOp::Sub], inner.fastmath(rw) & op.fastmath(rw))
    });
    summand.or_else(|| without_zero(rw, Binary::of(op, rw), FloatOp::Sub, op.fastmath(rw)))
}

/// `a`, if that is what comes of applying both `steps` to it, each with `b`.
fn undone(ir: &Ir, a: Value, b: Value, steps: [FloatOp; 2], flags: FastMath) -> Option<Value> {
    if flags.contains(FastMath::REASSOC | FastMath::NSZ) {
        return Some(a);
    }
    let (start, b) = (constant(a, ir)?, constant(b, ir)?);
    (steps.into_iter().fold(start, |value, step| partwise(step, value, b)) == start).then_some(a)
}

/// The left operand, if the right one is a zero that does not change it.
fn without_zero(ir: &Ir, op: Binary, function: FloatOp, flags: FastMath) -> Option<Value> {
    let zero = constant(op.rhs, ir).filter(|parts| parts.iter().all(|part| part.is_zero()))?;
    let is_unchanged = flags.contains(FastMath::NSZ)
        || zero.iter().all(|&part| function.is_identity(part))
        || constant(op.lhs, ir).is_some_and(|lhs| partwise(function, lhs, zero) == lhs);
    is_unchanged.then_some(op.lhs)
}

/// a * 1  =>  a,  a / 1  =>  a
pub(crate) fn by_one(op: impl Into<Op>, rw: &mut Rewriter) -> Option<Value> {
    let op = Binary::of(op, rw);
    let [real, imaginary] = constant(op.rhs, rw)?;
    (real.is_one() && imaginary.is_zero()).then_some(op.lhs)
}

/// exp(log(z))  =>  z
pub(crate) fn exp(op: Exp, rw: &mut Rewriter) -> Option<Value> {
    Some(op.complex(rw).defining::<Log>(rw)?.complex(rw))
}

/// log(exp(z))  =>  z, if `z` is known to be a value that the logarithm gives
pub(crate) fn log(op: Log, rw: &mut Rewriter) -> Option<Value> {
    let exponent = op.complex(rw).defining::<Exp>(rw)?.complex(rw);
    let [real, angle] = constant(exponent, rw)?;
    let magnitude = ApFloat::from_f64(real.format(), real.to_f64().exp());
    (magnitude.is_normal() && angle.to_f64().abs() <= PI).then_some(exponent)
}
