//! The types.

use terrace_ir::prelude::*;

/// An 8-bit fixed-point number with six fraction bits, for block-scaled tensors.
#[type_def("tosa.mxint8")]
pub struct Mxint8Type;

/// A list of `rank` sizes that is known at compile time.
#[type_def("tosa.shape", summary = "Shape with static rank and Index element type", verify = verify_shape)]
#[syntax("`<` $rank `>`")]
pub struct ShapeType {
    rank: i32,
}

fn verify_shape(ty: ShapeType, cx: &Context) -> Result<(), String> {
    match ty.rank(cx) {
        0.. => Ok(()),
        rank => Err(format!("invalid rank (must be >= 0): {rank}")),
    }
}

/// How many sizes a value of type `ty` holds, if that is a [`ShapeType`].
pub(crate) fn shape_length(ty: Type, cx: &Context) -> Option<usize> {
    Some(ty.cast::<ShapeType>(cx)?.rank(cx) as usize)
}
