//! Canonical forms, which move what is known into types, and casts towards the users.

mod casts;
mod creation;
mod pad;
mod queries;
mod reshapes;
mod slices;

use terrace_ir::prelude::*;

pub(crate) use self::casts::*;
pub(crate) use self::creation::*;
pub(crate) use self::pad::*;
pub(crate) use self::queries::*;
pub(crate) use self::reshapes::*;
pub(crate) use self::slices::*;
use crate::Cast;

/// Replaces `op` by `tensor`, cast to the type that its users expect.
fn replace_with_cast(op: impl Into<Op>, rw: &mut Rewriter, tensor: impl AsValue) -> Option<()> {
    let op = op.into();
    let cast = Cast::if_needed(rw, tensor.as_value(rw), op.result(rw, 0).ty(rw));
    rw.replace(op, cast)
}

/// Gives `result` the type `ty`, and its users a cast back to the type that it had.
fn retype(result: Value, rw: &mut Rewriter, ty: Type) {
    let old = result.ty(rw);
    if old != ty {
        rw.set_type(result, ty);
        let cast = rw.at(InsertPoint::after_value(rw, result), |rw| Cast::build(rw, result, old));
        rw.replace_uses_if(result, cast.dest(rw), |each, _| each.user != *cast);
    }
}

/// All that two shapes of one tensor say together, unless they disagree.
fn join_shapes(a: &[i64], b: &[i64]) -> Option<List<i64>> {
    // `DYNAMIC` is below every size.
    compatible_shapes(a, b).then(|| a.iter().zip(b).map(|(&a, &b)| a.max(b)).collect())
}
