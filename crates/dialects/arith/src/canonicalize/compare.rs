//! Makes comparisons cheaper.

use std::cmp::Ordering;

use terrace_ir::prelude::*;

use super::cast::{both_extended, converted_integer, converts_exactly};
use crate::elementwise::Scalar;
use crate::*;

/// ext(a) == ext(b)  =>  a == b, and likewise for `!=`
pub(crate) fn compare_narrow(op: CmpI, rw: &mut Rewriter) -> Option<()> {
    let (lhs, rhs, _) = both_extended(*op, rw)?;
    let predicate = Some(op.predicate(rw)).filter(|each| matches!(each, IntPredicate::Eq | IntPredicate::Ne))?;
    let narrow = CmpI::build(rw, predicate, lhs, rhs);
    rw.replace(op, narrow)
}

/// (a < b) ^ true  =>  a >= b
pub(crate) fn invert_comparison(op: XOrI, rw: &mut Rewriter) -> Option<()> {
    let comparison = op.lhs(rw).defining::<CmpI>(rw).filter(|_| op.rhs(rw).constant(rw) == Some(Attr::TRUE))?;
    let inverse = CmpI::build(rw, comparison.predicate(rw).inverted(), comparison.lhs(rw), comparison.rhs(rw));
    rw.replace(op, inverse)
}

/// sitofp(a) < 4.5  =>  a <= 4, and likewise for `uitofp` and the other relations
pub(crate) fn compare_as_integers(op: CmpF, rw: &mut Rewriter) -> Option<()> {
    let bound = ApFloat::from_attr(op.rhs(rw).constant(rw)?, rw)?;
    let (integer, signed) = converted_integer(op.lhs(rw), rw)?;
    let (ty, predicate) = (integer.ty(rw), op.predicate(rw));
    let width = ty.int_or_index_width(rw).filter(|&width| width > 0)?;
    if !keeps_order(bound, width, signed) {
        return None;
    }
    let holds = |order| predicate.allows(Some(order));
    let (mut below, mut at, mut above) = (holds(Ordering::Less), holds(Ordering::Equal), holds(Ordering::Greater));
    let converted = |value: ApInt| eval::int_to_float(&value, signed, bound.format());
    if bound.compare(converted(ApInt::max_value(width, signed)))?.is_gt() {
        (at, above) = (below, below);
    } else if bound.compare(converted(ApInt::min_value(width, signed)))?.is_lt() {
        (below, at) = (above, above);
    } else if !bound.to_int(width, signed, Rounding::TowardZero)?.is_exact {
        // The integer that is compared with instead lies on the side of the bound that faces zero.
        at = if bound.is_negative() { above } else { below };
    }
    let result = match relation(below, at, above, signed) {
        Some(predicate) => {
            let bound = Constant::from_attr(rw, IntegerAttr::get(rw, ty, eval::float_to_int(bound, signed, width)?));
            CmpI::build(rw, predicate, integer, bound).result(rw)
        }
        None => Constant::bool(rw, at),
    };
    rw.replace(op, result)
}

/// Whether no integer of this width is rounded onto or across `bound` when it is converted.
fn keeps_order(bound: ApFloat, width: u32, signed: bool) -> bool {
    let format = bound.format();
    if bound.is_infinite() {
        let farthest = if signed { ApInt::signed_min(width) } else { ApInt::all_ones(width) };
        return eval::int_to_float(&farthest, signed, format).is_finite();
    }
    let fits_in = |bits| eval::float_to_int(bound.abs(), false, bits).is_some();
    let is_apart = fits_in(format.precision()) || !fits_in(width + u32::from(!signed));
    // Without infinities, an integer that is too large becomes a NaN or the largest value.
    converts_exactly(width, signed, format) || (is_apart && format.has_infinity())
}

/// The relation that holds below, at and above a bound as given, unless that is everywhere or nowhere.
fn relation(below: bool, at: bool, above: bool, signed: bool) -> Option<IntPredicate> {
    use IntPredicate::*;
    let (if_signed, if_unsigned) = match (below, at, above) {
        (false, false, false) | (true, true, true) => return None,
        (false, true, false) => (Eq, Eq),
        (true, false, true) => (Ne, Ne),
        (true, false, false) => (Slt, Ult),
        (true, true, false) => (Sle, Ule),
        (false, false, true) => (Sgt, Ugt),
        (false, true, true) => (Sge, Uge),
    };
    Some(if signed { if_signed } else { if_unsigned })
}
