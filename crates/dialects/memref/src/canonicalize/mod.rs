//! Canonical forms.

mod allocation;
mod metadata;
mod views;

use terrace_ir::prelude::*;

pub(crate) use self::allocation::*;
pub(crate) use self::metadata::*;
pub(crate) use self::views::*;
use crate::{Cast, CopyOp};

/// Replaces `op` by `memref`, cast to the type that its users expect.
fn replace_with_cast(op: impl Into<Op>, rw: &mut Rewriter, memref: impl AsValue) -> Option<()> {
    let op = op.into();
    let cast = Cast::if_needed(rw, memref.as_value(rw), op.result(rw, 0).ty(rw));
    rw.replace(op, cast)
}

/// `ty`, if a value of it can be cast to stand for `result`. It cannot where the program is wrong about a size.
fn castable(ir: &Ir, ty: MemRefType, result: Value) -> Option<MemRefType> {
    crate::layout::can_cast(ir, *ty, result.ty(ir)).then_some(ty)
}

/// copy(x, x), or a copy of no elements  =>  nothing
pub(crate) fn erase_idle_copy(op: CopyOp, rw: &mut Rewriter) -> Option<()> {
    let (source, target) = (op.source(rw), op.target(rw));
    (source == target || source.shape(rw).contains(&0) || target.shape(rw).contains(&0)).then(|| rw.erase(op))?
}
