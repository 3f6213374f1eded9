//! The enums, and what fields accept.

use terrace_ir::prelude::*;
use terrace_transform::{AffineMapParamType, OpsOrValues, handles_to};

/// The size of an output tile and that of the filter, in Winograd's method.
#[enumeration(i32)]
pub enum WinogradSize {
    #[name("F_2_3")]
    F23,
    #[name("F_4_3")]
    F43,
    #[name("F_2_5")]
    F25,
}

/// An interface by which ops can be found.
#[enumeration(i32, summary = "An interface to match")]
pub enum MatchedInterface {
    #[name("LinalgOp")]
    Structured,
    #[name("TilingInterface")]
    Tiling,
    #[name("LoopLikeInterface")]
    Loop,
}

/// One input of a matrix product.
#[enumeration(i32, summary = "input to transpose")]
pub enum TransposeMatmulInput {
    Lhs,
    Rhs,
}

handles_to! {
    PackHandle: "linalg.pack",
    UnpackHandle: "linalg.unpack",
    TransposeHandle: "linalg.transpose",
    PadHandle: "tensor.pad",
    EmptyHandle: "tensor.empty",
    ExpandShapeHandle: "tensor.expand_shape",
    CollapseShapeHandle: "tensor.collapse_shape",
    ExtractSliceHandle: "tensor.extract_slice",
}

type_kind!(
    /// A handle to ops or to values, or a parameter of affine maps.
    pub HandleOrMap: Either<OpsOrValues, AffineMapParamType>, "transform operation or value handle or affine map"
);

attr_kind!(
    /// Numbers that are zero or more.
    pub NonNegativeList: DenseI64ArrayAttr, "i64 dense array attribute whose value is non-negative",
    |numbers, _| numbers.iter().all(|&number| number >= 0)
);

attr_kind!(
    /// One number for each dimension of a matrix product.
    pub Triple: DenseI64ArrayAttr, "i64 dense array attribute with exactly 3 elements", |numbers, _| numbers.len() == 3
);

attr_kind!(
    /// A [`Triple`], or no numbers.
    pub TripleOrNone: DenseI64ArrayAttr, "i64 dense array attribute with 0 or 3 elements",
    |numbers, _| matches!(numbers.len(), 0 | 3)
);

attr_kind!(
    /// Several lists of numbers.
    pub IntegerLists: ArrayOf<I64ArrayAttr>, "array of arrays of i64"
);
