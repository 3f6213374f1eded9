//! The rules that declarations cannot give.

use terrace_ir::prelude::*;

use crate::{CvtPackedF32ToBf16, MaskCompress};

fn length(ty: Type, cx: &Context) -> Option<i64> {
    ty.cast::<VectorType>(cx)?.shape(cx).first().copied()
}

/// The vector that has `count` of `element` for each lane of `ty`.
pub(crate) fn spread(ty: Type, cx: &Context, count: i64, element: Type) -> Option<Type> {
    Some(VectorType::get(cx, &[length(ty, cx)?.checked_mul(count)?], element).into())
}

/// The vector that has a bit for each lane of `ty`.
pub(crate) fn lane_mask(ty: Type, cx: &Context) -> Option<Type> {
    spread(ty, cx, 1, Type::I1)
}

/// The integer that has a bit for each lane of `ty`.
pub(crate) fn bit_mask(ty: Type, cx: &Context) -> Option<Type> {
    IntegerType::try_get(cx, length(ty, cx)?.unsigned_abs(), Signedness::Signless).ok().map(Type::from)
}

pub(crate) fn compress(op: MaskCompress, ir: &Ir) -> Result<()> {
    let (value, constant) = (op.src(ir), op.constant_src_attr(ir));
    ensure!(op, ir, value.is_none() || constant.is_none(), "cannot use both src and constant_src");
    let source = value.map(|value| value.ty(ir)).or_else(|| constant?.ty(ir));
    ensure!(op, ir, source.is_none_or(|ty| ty == op.dst_type(ir)), "failed to verify that src and dst have same type");
    Ok(())
}

pub(crate) fn same_length(op: CvtPackedF32ToBf16, ir: &Ir) -> Result<()> {
    let are_same = op.a_type(ir).known_element_count(ir) == op.dst_type(ir).known_element_count(ir);
    ensure!(op, ir, are_same, "failed to verify that all of {{a, dst}} have same element count");
    Ok(())
}
