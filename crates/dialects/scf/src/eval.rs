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
    steps_to_cover(&(upper - lower), step, signed)
}

/// `distance` is unsigned even in a signed loop, whose bounds may lie further apart than its largest number.
fn steps_to_cover(distance: &ApInt, step: &ApInt, signed: bool) -> Option<ApInt> {
    if signed && step.is_negative() { None } else { distance.udiv_ceil(step) }
}

/// The [`trip_count`] of a loop, if what is known of its bounds decides it.
pub fn known_trip_count(ir: &Ir, [lower, upper, step]: [Mixed; 3], signed: bool) -> Option<ApInt> {
    let number = |bound: Mixed| match bound {
        Mixed::Static(number) => Some(ApInt::from_i64(64, number)),
        Mixed::Dynamic(value) => value.constant_int(ir),
    };
    if lower == upper {
        let width = lower.value().and_then(|value| value.ty(ir).int_or_index_width(ir));
        return Some(ApInt::zero(width.unwrap_or(64)));
    }
    if let (Some(lower), Some(upper)) = (number(lower), number(upper)) {
        return trip_count(&lower, &upper, &number(step).unwrap_or_else(|| ApInt::zero(lower.width())), signed);
    }
    let distance = exact_distance(ir, lower.value()?, upper.value()?, signed)?;
    trip_count(&ApInt::zero(distance.width()), &distance, &number(step)?, signed)
}

/// The constant `c`, if `upper` is `lower + c` and that cannot wrap around.
fn exact_distance(ir: &Ir, lower: Value, upper: Value, signed: bool) -> Option<ApInt> {
    let no_wrap = if signed { Overflow::NSW } else { Overflow::NUW };
    let sum = upper.defining::<AddI>(ir).filter(|sum| sum.lhs(ir) == lower && sum.overflow(ir).contains(no_wrap))?;
    sum.rhs(ir).constant_int(ir)
}
