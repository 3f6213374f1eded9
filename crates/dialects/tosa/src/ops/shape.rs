//! Ops that compute shapes at compile time.

use terrace_ir::prelude::*;

use crate::{ResolvableShapes, Scalar, ShapeOperator, ShapeType, WithAxes, verify};

/// A shape that is known.
#[op("tosa.const_shape", Pure, ConstantLike, ShapeOperator, verify = verify::const_shape)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct ConstShape {
    values: Property<IndexElementsAttr>,
    output: Output<ShapeType>,
}

/// One size of a tensor, as a shape.
#[op("tosa.dim", Pure, ShapeOperator, verify = verify::dim)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct Dim {
    input1: Operand<WithAxes>,
    axis: Property<I32Attr>,
    output: Output<ShapeType>,
}

/// The sizes of several shapes in a row.
#[op("tosa.concat_shape", Pure, ShapeOperator, ResolvableShapes, verify = verify::concat_shape)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct ConcatShape {
    #[name("input")]
    inputs: Operands<ShapeType>,
    output: Output<ShapeType>,
}

/// A run of a shape's sizes.
#[op("tosa.slice_shape", Pure, ShapeOperator, ResolvableShapes, verify = verify::slice_shape)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct SliceShape {
    input: Operand<ShapeType>,
    start: Operand<Scalar<I32>>,
    size: Operand<Scalar<I32>>,
    output: Output<ShapeType>,
}

op_family! {
    #[op(Pure, ShapeOperator, ResolvableShapes, verify = verify::same_lengths)]
    #[syntax("operands attr-dict `:` functional-type(operands, results)")]
    struct _ { input1: Operand<ShapeType>, input2: Operand<ShapeType>, output: Output<ShapeType> }

    /// The sum of each pair of sizes.
    AddShape("tosa.add_shape");
    /// The difference of each pair of sizes.
    SubShape("tosa.sub_shape");
    /// The product of each pair of sizes.
    MulShape("tosa.mul_shape");
    /// The quotient of each pair of sizes, rounded up.
    DivCeilShape("tosa.div_ceil_shape");
    /// The quotient of each pair of sizes, rounded down.
    DivFloorShape("tosa.div_floor_shape");
    /// The remainder of each pair of sizes.
    ModShape("tosa.mod_shape");
    /// The greater of each pair of sizes.
    MaxShape("tosa.max_shape");
    /// The lesser of each pair of sizes.
    MinShape("tosa.min_shape");
}

op_family! {
    #[op(Pure, ShapeOperator, ResolvableShapes, verify = verify::same_lengths)]
    #[syntax("operands attr-dict `:` functional-type(operands, results)")]
    struct _ { input: Operand<ShapeType>, output: Output<ShapeType> }

    /// Two to the power of each size.
    Exp2Shape("tosa.exp2_shape");
    /// The binary logarithm of each size, rounded up.
    Log2CeilShape("tosa.log2_ceil_shape");
    /// The binary logarithm of each size, rounded down.
    Log2FloorShape("tosa.log2_floor_shape");
}
