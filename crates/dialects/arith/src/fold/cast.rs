//! Folds of casts.

use terrace_ir::prelude::*;

use crate::elementwise::unary;
use crate::*;

/// The number of bits in each element of `value`. An index counts as 64.
pub(crate) fn width(value: Value, ir: &Ir) -> u32 {
    kind(value, ir).width()
}

/// The format of each element of `value`, if those are floats.
pub(crate) fn format(value: Value, ir: &Ir) -> Option<FloatFormat> {
    value.ty(ir).element_type_or_self(ir).float_format(ir)
}

fn kind(value: Value, ir: &Ir) -> ScalarKind {
    ScalarKind::of(ir, value.ty(ir).element_type_or_self(ir)).expect("arith computes on integers and floats")
}

/// What a cast of the kind `T` takes, if `value` comes from one.
#[inline]
pub(crate) fn source<T: OpHandle>(value: Value, ir: &Ir) -> Option<Value> {
    Some(value.producer::<T>(ir)?.base().operand(ir, 0))
}

/// The integer that `value` widens, with its sign or with zeros.
pub(crate) fn extended(value: Value, ir: &Ir) -> Option<Value> {
    source::<ExtSI>(value, ir).or_else(|| source::<ExtUI>(value, ir))
}

fn set_input(op: Op, rw: &mut Rewriter, input: Value) -> Option<Folded> {
    rw.set_operand(op, 0, input);
    Some(Folded::InPlace)
}

/// The fold of a cast between integers, which widens as `signed` says.
pub(crate) fn resize<T: OpHandle>(signed: bool) -> impl Fn(T, &mut Rewriter) -> Option<Folded> {
    move |op, rw| {
        let op = op.base();
        unary(op, rw, |value: ApInt| Some(value.resize(width(op.result(rw, 0), rw), signed))).map(Folded::from)
    }
}

/// ext(ext(a))  =>  ext(a), for two of a kind
pub(crate) fn extend<T: OpHandle>(signed: bool) -> impl Fn(T, &mut Rewriter) -> Option<Folded> {
    move |op, rw| match source::<T>(op.base().operand(rw, 0), rw) {
        Some(narrow) => set_input(op.base(), rw, narrow),
        None => resize(signed)(op, rw),
    }
}

/// trunci(ext(a))  =>  a or trunci(a),  trunci(trunci(a))  =>  trunci(a)
pub(crate) fn truncate(op: TruncI, rw: &mut Rewriter) -> Option<Folded> {
    let input = op.input(rw);
    if let Some(original) = extended(input, rw) {
        let is_wider = width(original, rw) > width(op.result(rw), rw);
        let is_same = original.ty(rw) == op.result_type(rw);
        return if is_wider { set_input(*op, rw, original) } else { is_same.then_some(original.into()) };
    }
    if let Some(inner) = input.producer::<TruncI>(rw) {
        // What the outer op promises says nothing of the bits that the inner one drops.
        op.set_overflow(rw, op.overflow(rw) & inner.overflow(rw));
        return set_input(*op, rw, inner.input(rw));
    }
    resize(false)(op, rw)
}

/// extf(truncf(a))  =>  a, if both may be contracted
pub(crate) fn extend_float(op: ExtF, rw: &mut Rewriter) -> Option<Folded> {
    if let Some(inner) = op.input(rw).defining::<TruncF>(rw) {
        let flags = op.fastmath(rw)? & inner.fastmath(rw)?;
        let cancel = flags.contains(FastMath::CONTRACT) && inner.input_type(rw) == op.result_type(rw);
        return cancel.then(|| inner.input(rw).into());
    }
    convert_exactly(*op, rw)
}

/// truncf(extf(a))  =>  a or truncf(a), if widening loses nothing
pub(crate) fn truncate_float(op: TruncF, rw: &mut Rewriter) -> Option<Folded> {
    let Some(original) = source::<ExtF>(op.input(rw), rw) else { return convert_exactly(*op, rw) };
    if !contains(format(op.input(rw), rw)?, format(original, rw)?) {
        return None;
    }
    if width(original, rw) > width(op.result(rw), rw) {
        return set_input(*op, rw, original);
    }
    (original.ty(rw) == op.result_type(rw)).then_some(original.into())
}

/// Whether `wide` has every finite value of `narrow`.
fn contains(wide: FloatFormat, narrow: FloatFormat) -> bool {
    let smallest = ApFloat::from_bits(narrow, if narrow.is_exponent_only() { 0 } else { 1 });
    let fits = |value: ApFloat| value.convert(wide, Rounding::NearestEven).is_exact;
    wide.precision() >= narrow.precision() && fits(smallest) && fits(ApFloat::largest(narrow))
}

/// A constant that needs no rounding, so that the mode in force when running cannot matter.
fn convert_exactly(op: Op, ir: &Ir) -> Option<Folded> {
    let convert = |value: ApFloat| value.convert(format(op.result(ir, 0), ir)?, Rounding::NearestEven).exact();
    unary(op, ir, convert).map(Folded::from)
}

/// The fold of `sitofp` or `uitofp`.
pub(crate) fn to_float<T: OpHandle>(signed: bool) -> impl Fn(T, &mut Rewriter) -> Option<Attr> {
    move |op, rw| {
        let op = op.base();
        unary(op, rw, |value| Some(eval::int_to_float(&value, signed, format(op.result(rw, 0), rw)?)))
    }
}

/// The fold of `fptosi` or `fptoui`.
pub(crate) fn to_int<T: OpHandle>(signed: bool) -> impl Fn(T, &mut Rewriter) -> Option<Attr> {
    move |op, rw| {
        let op = op.base();
        unary(op, rw, |value| eval::float_to_int(value, signed, width(op.result(rw, 0), rw)))
    }
}

/// The bits of a constant as the new type.
pub(crate) fn bitcast(op: Bitcast, rw: &mut Rewriter) -> Option<Attr> {
    if let Some(elements) = op.input(rw).constant(rw)?.cast::<DenseElementsAttr>(rw) {
        return elements.reshape(rw, op.result_type(rw).cast(rw)?).map(Attr::from);
    }
    match (format(op.input(rw), rw), format(op.result(rw), rw)) {
        (Some(_), Some(to)) => unary(op, rw, |value: ApFloat| Some(ApFloat::from_bits(to, value.bits()))),
        (Some(_), None) => unary(op, rw, |value: ApFloat| Some(value.to_int_bits())),
        (None, Some(to)) => unary(op, rw, |value| ApFloat::from_int_bits(to, &value)),
        (None, None) => unary(op, rw, Some::<ApInt>),
    }
}
