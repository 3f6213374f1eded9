//! Shortens chains of casts, and moves casts past other ops.

use terrace_ir::prelude::*;

use crate::fold::cast::{extended, format, source, width};
use crate::*;

/// What both operands of `op` widen, if they do so alike and from one type; and whether with the sign.
#[inline]
pub(crate) fn both_extended(op: Op, ir: &Ir) -> Option<(Value, Value, bool)> {
    let (lhs, rhs) = (op.operand(ir, 0), op.operand(ir, 1));
    let by_sign = || Some((source::<ExtSI>(lhs, ir)?, source::<ExtSI>(rhs, ir)?, true));
    let by_zeros = || Some((source::<ExtUI>(lhs, ir)?, source::<ExtUI>(rhs, ir)?, false));
    by_sign().or_else(by_zeros).filter(|(lhs, rhs, _)| lhs.ty(ir) == rhs.ty(ir))
}

/// ext(a) & ext(b)  =>  ext(a & b), and likewise for `|` and `^`
pub(crate) fn extend_after_logic<T: OpHandle>(op: T, rw: &mut Rewriter) -> Option<()> {
    let op = op.base();
    let (lhs, rhs, signed) = both_extended(op, rw)?;
    let narrow = build_binary::<T>(rw, lhs, rhs).base().result(rw, 0);
    replace_with_cast(op, rw, narrow, signed)
}

fn replace_with_cast(op: Op, rw: &mut Rewriter, input: Value, signed: bool) -> Option<()> {
    let cast = cast_to(rw, input, op.result(rw, 0).ty(rw), signed)?;
    rw.replace(op, cast)
}

/// extsi(extui(a))  =>  extui(a)
pub(crate) fn extend_known_positive(op: ExtSI, rw: &mut Rewriter) -> Option<()> {
    replace_with_cast(*op, rw, source::<ExtUI>(op.input(rw), rw)?, false)
}

/// trunci(ext(a))  =>  ext(a), if the result is still wider than `a`
pub(crate) fn extend_less(op: TruncI, rw: &mut Rewriter) -> Option<()> {
    let narrow = extended(op.input(rw), rw).filter(|&narrow| width(narrow, rw) < width(op.result(rw), rw))?;
    replace_with_cast(*op, rw, narrow, op.input(rw).defining::<ExtSI>(rw).is_some())
}

/// trunci(a >>s n)  =>  trunci(a >>u n), if exactly the `n` bits that are shifted in are dropped
pub(crate) fn shift_in_zeros(op: TruncI, rw: &mut Rewriter) -> Option<()> {
    let shift = op.input(rw).defining::<ShRSI>(rw)?;
    let dropped = width(op.input(rw), rw) - width(op.result(rw), rw);
    if shift.rhs(rw).constant_int(rw)?.to_u64()? != u64::from(dropped) {
        return None;
    }
    let is_exact = shift.is_exact(rw);
    let shifted = ShRUI::build(rw, shift.lhs(rw), shift.rhs(rw)).set_is_exact(rw, is_exact);
    // The dropped bits no longer repeat the sign.
    let flags = op.overflow(rw).without(Overflow::NSW);
    let narrow = TruncI::build(rw, shifted, op.result_type(rw)).set_overflow(rw, flags);
    rw.replace(op, narrow)
}

/// truncf(sitofp(a))  =>  sitofp(a), and likewise for `uitofp`, if the first op does not round or may be contracted
pub(crate) fn convert_directly(op: TruncF, rw: &mut Rewriter) -> Option<()> {
    let (integer, signed) = converted_integer(op.input(rw), rw).filter(|_| op.rounding(rw).is_none())?;
    let is_exact = converts_exactly(width(integer, rw), signed, format(op.input(rw), rw)?);
    if !is_exact && !op.fastmath(rw).is_some_and(|flags| flags.contains(FastMath::CONTRACT)) {
        return None;
    }
    replace_with_cast(*op, rw, integer, signed)
}

/// Whether `format` has every integer of this width.
pub(crate) fn converts_exactly(width: u32, signed: bool, format: FloatFormat) -> bool {
    let fits = |bound: ApInt| ApFloat::from_int(format, &bound, signed, Rounding::NearestEven).is_exact;
    fits(ApInt::min_value(width, signed)) && fits(ApInt::max_value(width, signed))
}

/// The integer from which the float `value` is made, and whether it is read as signed.
pub(crate) fn converted_integer(value: Value, ir: &Ir) -> Option<(Value, bool)> {
    let signed = source::<SIToFP>(value, ir).map(|integer| (integer, true));
    signed.or_else(|| Some((source::<UIToFP>(value, ir)?, false)))
}

/// index_cast(index_cast(a))  =>  a, if the type in between has room for all its bits
pub(crate) fn cancel_index_casts<T: OpHandle>(op: T, rw: &mut Rewriter) -> Option<()> {
    let (op, between) = (op.base(), op.base().operand(rw, 0));
    let original = source::<T>(between, rw).filter(|original| original.ty(rw) == op.result(rw, 0).ty(rw))?;
    if width(between, rw) < width(original, rw) {
        return None;
    }
    rw.replace(op, original)
}

/// cast(inner(a))  =>  cast(a), where the outer cast can do the work of an `Inner`
pub(crate) fn absorb<T: OpHandle, Inner: OpHandle>(op: T, rw: &mut Rewriter) -> Option<()> {
    let op = op.base();
    let original = source::<Inner>(op.operand(rw, 0), rw)?;
    rw.set_operand(op, 0, original);
    Some(())
}
