//! Ops that change how numbers are stored.

use terrace_ir::prelude::*;

use crate::{
    BlockElement, BlockSize, InferShapes, Integer, Lanes, RoundingMode, Tensor, WithAxes, ZeroPoint, syntax, verify,
};

/// The nearest numbers of another type.
#[op("tosa.cast", Pure, SameOperandsAndResultShape, dyn InferShapes)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct Cast {
    input: Operand<Tensor>,
    output: Output<Tensor>,
}

/// Multiplies each block along the last axis by its scale.
#[op(
    "tosa.cast_from_block_scaled",
    Pure,
    dyn InferShapes,
    parse = syntax::parse_with_keywords,
    print = syntax::print_with_keywords,
    verify = verify::cast_from_block_scaled
)]
pub struct CastFromBlockScaled {
    input_data: Operand<WithAxes<BlockElement>>,
    input_scale: Operand<WithAxes<F8E8M0FNU>>,
    block_size: Property<BlockSize>,
    output_data: Output<WithAxes>,
}

/// Splits each block along the last axis into one scale and small elements.
#[op(
    "tosa.cast_to_block_scaled",
    Pure,
    dyn InferShapes,
    parse = syntax::parse_with_keywords,
    print = syntax::print_with_keywords,
    names = ValueNamer::by_field,
    verify = verify::cast_to_block_scaled
)]
pub struct CastToBlockScaled {
    input_data: Operand<WithAxes>,
    block_size: Property<BlockSize>,
    output_data: Output<WithAxes<BlockElement>>,
    output_scale: Output<WithAxes<F8E8M0FNU>>,
}

/// Moves quantized integers to another scale and zero point, with a multiplication and a shift.
#[op(
    "tosa.rescale",
    Pure,
    dyn InferShapes,
    parse = syntax::parse_with_keywords,
    print = syntax::print_with_keywords,
    verify = verify::rescale
)]
pub struct Rescale {
    input: Operand<Tensor>,
    multiplier: Operand<TensorRankOf<Either<I16, I32>, 1>>,
    shift: Operand<TensorRankOf<I8, 1>>,
    input_zp: Operand<ZeroPoint>,
    output_zp: Operand<ZeroPoint>,
    scale32: Property<BoolAttr>,
    rounding_mode: Property<RoundingMode>,
    per_channel: Property<BoolAttr>,
    input_unsigned: Property<BoolAttr>,
    output_unsigned: Property<BoolAttr>,
    output: Output<Tensor>,
}

/// `value * multiplier >> shift`, rounded, with a product that is twice as wide.
#[op("tosa.apply_scale", Pure, Elementwise, parse = syntax::parse_with_keywords, print = syntax::print_with_keywords)]
pub struct ApplyScale {
    value: Operand<Lanes<Integer>>,
    multiplier: Operand<Lanes<Integer>>,
    shift: Operand<Lanes<I8>>,
    rounding_mode: Property<RoundingMode>,
    output: Output<Lanes<Integer>>,
}
