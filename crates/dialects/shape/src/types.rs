//! The types, and the kinds that are made of them.

use terrace_ir::prelude::*;

/// A list of sizes, an unknown rank, or an error.
#[type_def("shape.shape")]
pub struct ShapeType;

/// A number of elements, an unknown one, or an error.
#[type_def("shape.size")]
pub struct SizeType;

/// A value together with what is known of its shape.
#[type_def("shape.value_shape")]
pub struct ValueShapeType;

/// Proof that a constraint holds. Code that relies on the constraint uses it.
#[type_def("shape.witness")]
pub struct WitnessType;

type_kind!(
    /// A size that may or may not be able to hold an error.
    pub AnySize: Either<SizeType, Index>, "size or index"
);

type_kind!(
    /// The sizes of a shape that is known to be valid.
    pub ExtentTensor: TensorRankOf<Index, 1>, "1D tensor of index values"
);

type_kind!(
    /// A shape that may or may not be able to hold an error.
    pub AnyShape: Either<ShapeType, ExtentTensor>, "shape or extent tensor"
);

type_kind!(
    /// A shape or a size that can hold an error.
    pub ShapeOrSize: Either<SizeType, ShapeType>, "shape or size"
);

type_kind!(
    /// A shape or a size in any form.
    pub AnyShapeOrSize: Either<AnySize, AnyShape>, "any shape or size"
);

/// Whether a value of type `ty` may be an error.
pub fn can_hold_error(ty: Type, cx: &Context) -> bool {
    ty.is::<SizeType>(cx) || ty.is::<ShapeType>(cx) || ty.is::<ValueShapeType>(cx)
}
