//! The `tensor` dialect: making, slicing and reshaping immutable arrays.

mod build;
mod canonicalize;
mod fold;
mod interfaces;
mod ops;
mod reify;
mod verify;

use terrace_ir::prelude::*;

pub use self::build::*;
pub use self::interfaces::Tensors;
pub use self::ops::*;

/// The `tensor` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "tensor",
    ops: ops![
        Empty, Splat, FromElements, Generate, Yield, Pad, Concat,
        Extract, Insert, Gather, Scatter,
        ExtractSlice, InsertSlice, ParallelInsertSlice,
        Dim, Rank, Cast, Bitcast, Reshape, ExpandShape, CollapseShape,
    ],
    patterns: patterns![canonicalize::absorb_casts],
    materialize_constant: Some(terrace_complex::Constant::materialize),
    ..Dialect::EMPTY
};
register!(DIALECT);

/// The type of a value that is known to be a ranked tensor.
#[inline]
fn type_of(value: Value, ir: &Ir) -> RankedTensorType {
    RankedTensorType::assume(value.ty(ir))
}
