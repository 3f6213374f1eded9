//! The rules that declarations cannot give.

use terrace_ir::prelude::*;

use crate::{Sdot, Sdot2d};

/// `ty`, with integers that are twice as wide.
pub(crate) fn widened(ty: Type, cx: &Context) -> Option<Type> {
    let width = ty.element_type_or_self(cx).cast::<IntegerType>(cx)?.width(cx);
    let wide = IntegerType::try_get(cx, 2 * u64::from(width), Signedness::Signless).ok()?;
    Some(ty.with_element_or_self(cx, wide.into()))
}

pub(crate) fn sdot(op: Sdot, ir: &Ir) -> Result<()> {
    let sums = VectorType::try_get(ir, &[op.b(ir).shape(ir)[0] / 4], &[false], Type::I32);
    ensure!(op, ir, sums.is_ok_and(|sums| *sums == op.res_type(ir)), "expected one lane in `res` for each 4 in `b`");
    Ok(())
}

pub(crate) fn sdot_2d(op: Sdot2d, ir: &Ir) -> Result<()> {
    let &[rows] = op.a(ir).shape(ir) else { bail!(op, ir, "operand `a` should be 1-dimensional") };
    ensure!(op, ir, op.b(ir).shape(ir) == [rows, 4], "operand `b` should have {rows} rows and 4 columns");
    Ok(())
}
