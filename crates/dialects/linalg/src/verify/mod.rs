//! The rules that declarations cannot give.

mod composite;
mod general;
mod named;
mod relayout;
mod structured;

use terrace_ir::prelude::*;

pub(crate) use self::composite::*;
pub(crate) use self::general::*;
pub(crate) use self::named::*;
pub(crate) use self::relayout::*;
pub(crate) use self::structured::*;

/// Whether `dims` are distinct dimensions of something that has `rank`.
fn are_distinct_dims(dims: &[i64], rank: usize) -> bool {
    let mut seen = List::from_elem(false, rank);
    let mut see = |dim| seen.get_mut(dim).is_some_and(|seen| !std::mem::replace(seen, true));
    dims.iter().all(|&dim| usize::try_from(dim).is_ok_and(&mut see))
}

/// Checks that `value`, which `what` names, has a shape that `agrees` with `expected`.
fn has_shape(
    op: Op,
    ir: &Ir,
    what: &str,
    value: Value,
    expected: &[i64],
    agrees: fn(&[i64], &[i64]) -> bool,
) -> Result<()> {
    let found = value.shape(ir);
    if !agrees(found, expected) {
        bail!(
            op,
            ir,
            "expected the {what} to have the shape {}, not {}",
            describe_shape(expected),
            describe_shape(found)
        );
    }
    Ok(())
}
