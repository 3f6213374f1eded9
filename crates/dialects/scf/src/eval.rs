//! How often loops run.

use terrace_arith::{AddI, Overflow};
use terrace_ir::prelude::*;

/// How many of `lower`, `lower + step` ... lie below `upper`, as an unsigned number of the same width.
///
/// Gives nothing for a loop that starts but has no positive step.
pub fn trip_count(lower: &ApInt, upper: &ApInt, step: &ApInt, signed: bool) -> Option<ApInt> {
    if upper.compare(lower, signed).is_le() {
        return Some(ApInt::zero(lower.width()));
    }
    // The distance is unsigned even in a signed loop, whose bounds may lie further apart than its largest number.
    if signed && step.is_negative() { None } else { (upper - lower).udiv_ceil(step) }
}

/// The [`trip_count`] of a loop, if what is known of its bounds decides it.
///
/// To start a loop without a positive step is undefined behaviour, so such a loop is taken not to start.
pub fn known_trip_count(ir: &Ir, [lower, upper, step]: [Mixed; 3], signed: bool) -> Option<ApInt> {
    let number = |bound: Mixed| match bound {
        Mixed::Static(number) => Some(ApInt::from_i64(64, number)),
        Mixed::Dynamic(value) => value.constant_int(ir),
    };
    let step = number(step);
    if lower == upper || step.as_ref().is_some_and(|step| step.is_zero() || (signed && step.is_negative())) {
        let width = lower.value().and_then(|value| value.ty(ir).int_or_index_width(ir));
        return Some(ApInt::zero(width.unwrap_or(64)));
    }
    let (lower, upper) = number(upper).and_then(|upper| Some((number(lower)?, upper))).or_else(|| {
        let distance = exact_distance(ir, lower.value()?, upper.value()?, signed)?;
        Some((ApInt::zero(distance.width()), distance))
    })?;
    // An unknown step tells as little as one of zero.
    trip_count(&lower, &upper, &step.unwrap_or_else(|| ApInt::zero(lower.width())), signed)
}

/// The constant `c`, if `upper` is `lower + c` and that cannot wrap around.
fn exact_distance(ir: &Ir, lower: Value, upper: Value, signed: bool) -> Option<ApInt> {
    let no_wrap = if signed { Overflow::NSW } else { Overflow::NUW };
    let sum = upper.defining::<AddI>(ir).filter(|sum| sum.lhs(ir) == lower && sum.overflow(ir).contains(no_wrap))?;
    sum.rhs(ir).constant_int(ir)
}
