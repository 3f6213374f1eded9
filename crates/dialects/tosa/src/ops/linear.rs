//! Convolutions, pooling, matrix products and Fourier transforms. Images are batch, height, width, channel.

use terrace_ir::prelude::*;

use crate::{
    Accumulator, BlockElement, BlockSize, InferShapes, Ints, NanMode, Ranked, ResizeMode, ResolvableShapes,
    ShapeOfLength, ZeroPoint, syntax, verify,
};

op_family! {
    #[op(Pure, dyn InferShapes)]
    #[syntax("operands attr-dict `:` functional-type(operands, results)")]
    struct _ {
        input: Operand<Ranked<4>>,
        weight: Operand<Ranked<4>>,
        bias: Operand<Ranked<1>>,
        input_zp: Operand<ZeroPoint>,
        weight_zp: Operand<ZeroPoint>,
        pad: Property<Ints<4>>,
        stride: Property<Ints<2>>,
        dilation: Property<Ints<2>>,
        acc_type: Property<TypeAttrOf<Accumulator>>,
        #[default(false)]
        local_bound: OptionalProperty<BoolAttr>,
        output: Output<Ranked<4>>,
    }

    /// Slides filters over images. Each filter sees every channel, and gives one.
    Conv2d("tosa.conv2d", verify = verify::conv2d);
    /// Slides filters over each channel of images by itself.
    DepthwiseConv2d("tosa.depthwise_conv2d", verify = verify::depthwise_conv2d);
}

/// Slides filters through volumes.
#[op("tosa.conv3d", Pure, dyn InferShapes, verify = verify::conv3d)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct Conv3d {
    input: Operand<Ranked<5>>,
    weight: Operand<Ranked<5>>,
    bias: Operand<Ranked<1>>,
    input_zp: Operand<ZeroPoint>,
    weight_zp: Operand<ZeroPoint>,
    pad: Property<Ints<6>>,
    stride: Property<Ints<3>>,
    dilation: Property<Ints<3>>,
    acc_type: Property<TypeAttrOf<Accumulator>>,
    #[default(false)]
    local_bound: OptionalProperty<BoolAttr>,
    output: Output<Ranked<5>>,
}

/// Spreads each pixel over a window of the result, weighted by the filters.
#[op("tosa.transpose_conv2d", Pure, dyn InferShapes, verify = verify::transpose_conv2d)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct TransposeConv2d {
    input: Operand<Ranked<4>>,
    weight: Operand<Ranked<4>>,
    bias: Operand<Ranked<1>>,
    input_zp: Operand<ZeroPoint>,
    weight_zp: Operand<ZeroPoint>,
    out_pad: Property<Ints<4>>,
    stride: Property<Ints<2>>,
    acc_type: Property<TypeAttrOf<Accumulator>>,
    #[default(false)]
    local_bound: OptionalProperty<BoolAttr>,
    output: Output<Ranked<4>>,
}

/// The mean of each window, in which padding does not count.
#[op("tosa.avg_pool2d", Pure, dyn InferShapes, verify = verify::avg_pool2d)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct AvgPool2d {
    input: Operand<Ranked<4>>,
    input_zp: Operand<ZeroPoint>,
    output_zp: Operand<ZeroPoint>,
    kernel: Property<Ints<2>>,
    stride: Property<Ints<2>>,
    pad: Property<Ints<4>>,
    acc_type: Property<TypeAttrOf<Accumulator>>,
    output: Output<Ranked<4>>,
}

/// The greatest element of each window.
#[op(
    "tosa.max_pool2d",
    Pure,
    dyn InferShapes,
    parse = syntax::parse_with_keywords,
    print = syntax::print_with_keywords,
    verify = verify::max_pool2d
)]
pub struct MaxPool2d {
    input: Operand<Ranked<4>>,
    kernel: Property<Ints<2>>,
    stride: Property<Ints<2>>,
    pad: Property<Ints<4>>,
    nan_mode: Defaulted<NanMode>,
    output: Output<Ranked<4>>,
}

/// Samples images on a finer or coarser grid. `scale` is a fraction for the height, then one for the width.
#[op(
    "tosa.resize",
    Pure,
    ResolvableShapes,
    dyn InferShapes,
    parse = syntax::parse_with_keywords,
    print = syntax::print_with_keywords,
    verify = verify::resize
)]
pub struct Resize {
    input: Operand<Ranked<4>>,
    scale: Operand<ShapeOfLength<4>>,
    offset: Operand<ShapeOfLength<2>>,
    border: Operand<ShapeOfLength<2>>,
    mode: Property<ResizeMode>,
    output: Output<Ranked<4>>,
}

/// Multiplies each pair in two batches of matrices.
#[op("tosa.matmul", Pure, dyn InferShapes, verify = verify::matmul)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct MatMul {
    a: Operand<Ranked<3>>,
    b: Operand<Ranked<3>>,
    a_zp: Operand<ZeroPoint>,
    b_zp: Operand<ZeroPoint>,
    output: Output<Ranked<3>>,
}

/// Multiplies block-scaled matrices by the transposes of others.
#[op(
    "tosa.matmul_t_block_scaled",
    Pure,
    dyn InferShapes,
    parse = syntax::parse_with_keywords,
    print = syntax::print_with_keywords,
    verify = verify::matmul_t_block_scaled
)]
pub struct MatMulTBlockScaled {
    a_data: Operand<Ranked<3, BlockElement>>,
    a_scale: Operand<Ranked<3, F8E8M0FNU>>,
    b_data: Operand<Ranked<3, BlockElement>>,
    b_scale: Operand<Ranked<3, F8E8M0FNU>>,
    block_size: Property<BlockSize>,
    output_data: Output<Ranked<3>>,
}

/// The Fourier transform, or its inverse, of a batch of complex matrices.
#[op(
    "tosa.fft2d",
    Pure,
    SameOperandsAndResultElementType,
    SameOperandsAndResultShape,
    dyn InferShapes,
    names = ValueNamer::by_field,
    verify = verify::fourier
)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct Fft2d {
    input_real: Operand<Ranked<3>>,
    input_imag: Operand<Ranked<3>>,
    inverse: Property<BoolAttr>,
    #[default(false)]
    local_bound: OptionalProperty<BoolAttr>,
    output_real: Output<Ranked<3>>,
    output_imag: Output<Ranked<3>>,
}

/// The Fourier transform of a batch of real matrices, without the half that symmetry gives.
#[op(
    "tosa.rfft2d",
    Pure,
    SameOperandsAndResultElementType,
    dyn InferShapes,
    names = ValueNamer::by_field,
    verify = verify::fourier
)]
#[syntax("operands attr-dict `:` functional-type(operands, results)")]
pub struct Rfft2d {
    input_real: Operand<Ranked<3>>,
    #[default(false)]
    local_bound: OptionalProperty<BoolAttr>,
    output_real: Output<Ranked<3>>,
    output_imag: Output<Ranked<3>>,
}
