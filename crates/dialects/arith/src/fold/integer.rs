//! Folds of integer arithmetic and logic.

use terrace_ir::prelude::*;

use crate::elementwise::Binary;
use crate::eval::IntOp;
use crate::*;

/// Folds an op that computes `function`: by a special right operand, then by `algebra`, then on constants.
#[inline]
fn fold_with(
    op: impl Into<Op>,
    ir: &Ir,
    function: IntOp,
    algebra: impl FnOnce(&Binary) -> Option<Folded>,
) -> Option<Folded> {
    let op = Binary::of(op, ir);
    match op.rhs_constant.and_then(|rhs| rhs.int_or_splat(ir)) {
        Some(rhs) if function.is_identity(&rhs) => Some(op.lhs.into()),
        Some(rhs) if function.is_absorbing(&rhs) => Some(op.rhs.into()),
        _ => algebra(&op).or_else(|| evaluate(&op, ir, function)),
    }
}

#[inline]
fn evaluate(op: &Binary, ir: &Ir, function: IntOp) -> Option<Folded> {
    op.evaluate(ir, |lhs, rhs| function.apply(&lhs, &rhs)).map(Folded::from)
}

fn zero(op: &Binary, ir: &Ir) -> Option<Folded> {
    int_attr(ir, 0, op.ty(ir)).map(Folded::from)
}

/// The fold of an op that computes `function`, and has no rules of its own.
pub(crate) fn plain<T: Into<Op>>(function: IntOp) -> impl Fn(T, &mut Rewriter) -> Option<Folded> {
    move |op, rw| fold_with(op, rw, function, |_| None)
}

/// (a - b) + b  =>  a
pub(crate) fn add(op: AddI, rw: &mut Rewriter) -> Option<Folded> {
    let minuend = |difference: Value, b: Value| {
        let difference = difference.defining::<SubI>(rw)?;
        (difference.rhs(rw) == b).then(|| difference.lhs(rw).into())
    };
    fold_with(op, rw, IntOp::Add, |op| op.either_way(minuend))
}

/// a - a  =>  0,  (a + b) - b  =>  a
pub(crate) fn sub(op: SubI, rw: &mut Rewriter) -> Option<Folded> {
    fold_with(op, rw, IntOp::Sub, |op| {
        if op.lhs == op.rhs {
            return zero(op, rw);
        }
        Binary::of(op.lhs.defining::<AddI>(rw)?, rw).other(op.rhs).map(Folded::from)
    })
}

/// (a * b) / b  =>  a, if the product does not wrap
pub(crate) fn div<T: Into<Op>>(function: IntOp, no_wrap: Overflow) -> impl Fn(T, &mut Rewriter) -> Option<Folded> {
    move |op, rw| {
        fold_with(op, rw, function, |op| {
            let product = op.lhs.defining::<MulI>(rw).filter(|product| product.overflow(rw).contains(no_wrap))?;
            Binary::of(product, rw).other(op.rhs).map(Folded::from)
        })
    }
}

/// a % 1  =>  0
pub(crate) fn rem<T: Into<Op>>(function: IntOp) -> impl Fn(T, &mut Rewriter) -> Option<Folded> {
    move |op, rw| fold_with(op, rw, function, |op| op.rhs_constant?.int_or_splat(rw)?.is_one().then(|| zero(op, rw))?)
}

/// max(a, a)  =>  a, and likewise for min
pub(crate) fn extreme<T: Into<Op>>(function: IntOp) -> impl Fn(T, &mut Rewriter) -> Option<Folded> {
    move |op, rw| fold_with(op, rw, function, |op| (op.lhs == op.rhs).then(|| op.lhs.into()))
}

/// The op that flips all bits of `of`, if `value` comes from one.
#[inline]
fn complement(value: Value, of: Value, ir: &Ir) -> Option<XOrI> {
    let flip = value.defining::<XOrI>(ir).filter(|flip| flip.lhs(ir) == of)?;
    flip.rhs(ir).constant_int(ir)?.is_all_ones().then_some(flip)
}

/// a & ~a  =>  0,  a & (a & b)  =>  a & b
pub(crate) fn and(op: AndI, rw: &mut Rewriter) -> Option<Folded> {
    let containing =
        |inner: Value, a: Value| Binary::of(inner.defining::<AndI>(rw)?, rw).other(a).map(|_| inner.into());
    fold_with(op, rw, IntOp::And, |op| match op.either_way(|value, of| complement(value, of, rw)) {
        Some(_) => zero(op, rw),
        None => op.either_way(containing),
    })
}

/// a | ~a  =>  -1
pub(crate) fn or(op: OrI, rw: &mut Rewriter) -> Option<Folded> {
    fold_with(op, rw, IntOp::Or, |op| Some(op.either_way(|value, of| complement(value, of, rw))?.rhs(rw).into()))
}

/// a ^ a  =>  0,  (a ^ b) ^ b  =>  a
pub(crate) fn xor(op: XOrI, rw: &mut Rewriter) -> Option<Folded> {
    let undone = |inner: Value, b: Value| Binary::of(inner.defining::<XOrI>(rw)?, rw).other(b).map(Folded::from);
    fold_with(op, rw, IntOp::Xor, |op| if op.lhs == op.rhs { zero(op, rw) } else { op.either_way(undone) })
}

/// a + 0  =>  a, false
pub(crate) fn add_extended(op: AddUIExtended, rw: &mut Rewriter) -> Option<Folded> {
    let (carry_type, op) = (op.overflow_type(rw), Binary::of(op, rw));
    if op.rhs_constant.and_then(|rhs| rhs.int_or_splat(rw)).is_some_and(|rhs| rhs.is_zero()) {
        return Some(Folded::Results(vec![op.lhs.into(), int_attr(rw, 0, carry_type)?.into()]));
    }
    let sum = evaluate(&op, rw, IntOp::Add)?;
    let carry = op.evaluate_as(rw, carry_type, &|lhs: ApInt, rhs| Some(lhs.overflowing_uadd(&rhs).1))?;
    Some(Folded::Results(vec![sum, carry.into()]))
}

/// a * 0  =>  0, 0;  unsigned a * 1  =>  a, 0
pub(crate) fn mul_extended<T: Into<Op>>(high: IntOp) -> impl Fn(T, &mut Rewriter) -> Option<Folded> {
    move |op, rw| {
        let op = Binary::of(op, rw);
        let halves = match op.rhs_constant.and_then(|rhs| rhs.int_or_splat(rw)) {
            Some(rhs) if rhs.is_zero() => [op.rhs_constant?.into(), op.rhs_constant?.into()],
            Some(rhs) if rhs.is_one() && high == IntOp::MulHighU => [op.lhs.into(), zero(&op, rw)?],
            _ => [evaluate(&op, rw, IntOp::Mul)?, evaluate(&op, rw, high)?],
        };
        Some(Folded::Results(halves.into()))
    }
}
