//! Ops that move elements without changing them.

use terrace_ir::prelude::*;

use crate::{
    Indices, InferShapes, Number, Ranked, ResolvableShapes, Scalar, ShapeType, Tensor, WithAxes, shapes, verify,
};

/// A tensor that is known.
#[op("tosa.const", Pure, ConstantLike, verify = verify::constant)]
pub struct Const {
    values: Property<AnyElementsAttr>,
    output: Output<Tensor>,
}

/// Its operand.
#[op("tosa.identity", Pure, dyn InferShapes)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct Identity {
    input1: Operand<Tensor>,
    output: Output<Tensor>,
}

/// Joins tensors along an axis.
#[op("tosa.concat", Pure, dyn InferShapes, dyn CompatibleResults, infer = shapes::concat_type, verify = verify::concat)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct Concat {
    #[name("input1")]
    inputs: Operands<WithAxes>,
    axis: Property<I32Attr>,
    output: Output<WithAxes>,
}

/// Surrounds a tensor with one value. `padding` has the amounts before and after, for each axis in turn.
#[op("tosa.pad", Pure, ResolvableShapes, dyn InferShapes, verify = verify::pad)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct Pad {
    input1: Operand<WithAxes>,
    padding: Operand<ShapeType>,
    pad_const: Operand<Scalar<Number>>,
    output: Output<WithAxes>,
}

/// The same elements in the same order, with another shape. One size may be -1, for whatever is left.
#[op(
    "tosa.reshape",
    Pure,
    ResolvableShapes,
    dyn InferShapes,
    dyn CompatibleResults,
    infer = shapes::reshape_type,
    verify = verify::reshape
)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct Reshape {
    input1: Operand<Tensor>,
    shape: Operand<ShapeType>,
    output: Output<Tensor>,
}

/// Mirrors a tensor along an axis.
#[op("tosa.reverse", Pure, dyn InferShapes, verify = verify::reverse)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct Reverse {
    input1: Operand<WithAxes>,
    axis: Property<I32Attr>,
    output: Output<WithAxes>,
}

/// A box cut out of a tensor. A size of -1 runs to the end.
#[op("tosa.slice", Pure, ResolvableShapes, dyn InferShapes, verify = verify::slice)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct Slice {
    input1: Operand<WithAxes>,
    start: Operand<ShapeType>,
    size: Operand<ShapeType>,
    output: Output<WithAxes>,
}

/// Repeats a tensor along each axis.
#[op("tosa.tile", Pure, ResolvableShapes, dyn InferShapes, verify = verify::tile)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct Tile {
    input1: Operand<WithAxes>,
    multiples: Operand<ShapeType>,
    output: Output<WithAxes>,
}

/// Reorders the axes: the result's axis `i` is the operand's `perms[i]`.
#[op("tosa.transpose", Pure, dyn InferShapes, verify = verify::transpose)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct Transpose {
    input1: Operand<WithAxes>,
    perms: Property<DenseI32ArrayAttr>,
    output: Output<WithAxes>,
}

/// Picks rows from each batch, by their positions.
#[op("tosa.gather", Pure, dyn InferShapes, verify = verify::gather)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct Gather {
    values: Operand<Ranked<3>>,
    indices: Operand<Indices>,
    output: Output<Ranked<3>>,
}

/// A copy of `values_in` in which the rows at some positions are those of `input`.
#[op("tosa.scatter", Pure, dyn InferShapes, verify = verify::scatter)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct Scatter {
    values_in: Operand<Ranked<3>>,
    indices: Operand<Indices>,
    input: Operand<Ranked<3>>,
    values_out: Output<Ranked<3>>,
}
