//! The checks of convolutions, pooling, matrix products and Fourier transforms.

use super::{
    element, has_inferred_shapes, has_shape, inferred, is_integer_of, keeps_elements, same_type, stored, zero_point,
};

use terrace_ir::prelude::*;
use terrace_quant::Storage;

use crate::{
    AvgPool2d, Conv2d, Conv3d, DepthwiseConv2d, MatMul, MatMulTBlockScaled, MaxPool2d, Resize, TransposeConv2d, shapes,
};

fn at_least(op: Op, ir: &Ir, what: &str, values: &[i64], least: i64) -> Result<()> {
    ensure!(
        op,
        ir,
        values.iter().all(|&value| value >= least),
        "expect all {what} values to be >= {least}, got {values:?}"
    );
    Ok(())
}

/// Holds the result to its inferred height, width and depth. Its batch size and channels are free.
fn has_inferred_image(op: Op, ir: &Ir) -> Result<()> {
    let result = op.result(ir, 0);
    if result.ty(ir).known_rank(ir).is_none() {
        return Ok(());
    }
    let mut shape = inferred(op, ir, 0)?;
    if let Some([batch, .., channels]) = shape.as_deref_mut() {
        (*batch, *channels) = (DYNAMIC, DYNAMIC);
    }
    has_shape(op, ir, result, shape)
}

fn is_float8(ty: Type, ir: &Ir) -> bool {
    is_of_kind::<Either<F8E5M2, F8E4M3FN>>(ty, ir)
}

fn accumulates(op: Op, ir: &Ir, input: Type, accumulator: Type, integer_width: Option<u32>) -> Result<()> {
    let suits = match input {
        Type::F16 => accumulator.is_float(ir),
        Type::BF16 | Type::F32 => accumulator == Type::F32,
        _ => integer_width.is_none_or(|width| is_integer_of(accumulator, width, ir)),
    };
    ensure!(
        op,
        ir,
        suits,
        "accumulator type for {} tensor is not {}",
        input.display(ir),
        match (input, integer_width) {
            (Type::F16, _) => "f16/f32".into(),
            (_, Some(width)) => format!("i{width}"),
            (_, None) => "f32".into(),
        }
    );
    Ok(())
}

/// What all convolutions have in common. Their operands stand in one order.
fn convolution(op: Op, ir: &Ir, accumulator: Type, stride: &[i64]) -> Result<()> {
    let ([input, weight, bias, input_zp, weight_zp], output) =
        (std::array::from_fn(|at| op.operand(ir, at)), op.result(ir, 0));
    let [input_type, weight_type, bias_type, output_type] = [input, weight, bias, output].map(|it| stored(it, ir));
    if bias_type.is_float(ir) && output_type.is_float(ir) {
        same_type(op, ir, "bias and result", bias_type, output_type)?;
    }
    if is_float8(input_type, ir) || is_float8(weight_type, ir) {
        same_type(op, ir, "input and weight", input_type, weight_type)?;
    }
    let needs_f16 = is_of_kind::<Either<F8E5M2, F8E4M3>>(input_type, ir);
    ensure!(op, ir, !needs_f16 || accumulator == Type::F16, "accumulator type for f8 tensor is not f16");
    ensure!(
        op,
        ir,
        input_type.is_float(ir) == weight_type.is_float(ir),
        "expect both input and weight to be float or not together"
    );
    zero_point(op, ir, "input", input, input_zp)?;
    zero_point(op, ir, "weight", weight, weight_zp)?;
    let widths = [(8, 32), (16, 48)].into_iter().find(|&(narrow, _)| is_integer_of(input_type, narrow, ir));
    accumulates(op, ir, input_type, accumulator, widths.map(|(_, wide)| wide))?;
    at_least(op, ir, "stride", stride, 1)?;
    if let (Some(&[biases]), Some(&[.., channels])) = (bias.ty(ir).ranked_shape(ir), output.ty(ir).ranked_shape(ir)) {
        let fits = biases == 1 || compatible_sizes(biases, channels);
        ensure!(op, ir, fits, "bias channels expected to be equal to output channels ({channels}) or 1, got {biases}");
    }
    has_inferred_image(op, ir)
}

fn dilated_convolution(
    op: Op,
    ir: &Ir,
    accumulator: Type,
    pad: &[i64],
    stride: &[i64],
    dilation: &[i64],
) -> Result<()> {
    at_least(op, ir, "padding", pad, 0)?;
    at_least(op, ir, "dilation", dilation, 1)?;
    convolution(op, ir, accumulator, stride)
}

pub(crate) fn conv2d(op: Conv2d, ir: &Ir) -> Result<()> {
    dilated_convolution(*op, ir, op.acc_type(ir), &op.pad(ir), &op.stride(ir), &op.dilation(ir))
}

pub(crate) fn conv3d(op: Conv3d, ir: &Ir) -> Result<()> {
    dilated_convolution(*op, ir, op.acc_type(ir), &op.pad(ir), &op.stride(ir), &op.dilation(ir))
}

pub(crate) fn depthwise_conv2d(op: DepthwiseConv2d, ir: &Ir) -> Result<()> {
    dilated_convolution(*op, ir, op.acc_type(ir), &op.pad(ir), &op.stride(ir), &op.dilation(ir))
}

pub(crate) fn transpose_conv2d(op: TransposeConv2d, ir: &Ir) -> Result<()> {
    let [_, height, width, _] = shapes::sizes(op.weight(ir), ir);
    for (pad, kernel) in op.out_pad(ir).into_iter().zip([height, height, width, width]) {
        ensure!(op, ir, kernel == DYNAMIC || pad > -kernel, "expected out_pad to be more than -{kernel}, got {pad}");
    }
    convolution(*op, ir, op.acc_type(ir), &op.stride(ir))
}

fn pool(op: Op, ir: &Ir, kernel: &[i64], stride: &[i64], pad: &[i64]) -> Result<()> {
    at_least(op, ir, "kernel", kernel, 1)?;
    at_least(op, ir, "stride", stride, 1)?;
    at_least(op, ir, "padding", pad, 0)?;
    let is_inside = pad.iter().enumerate().all(|(side, &amount)| amount < kernel[side / 2]);
    ensure!(op, ir, is_inside, "expected padding {pad:?} to be less than the kernel {kernel:?}");
    has_inferred_image(op, ir)
}

pub(crate) fn avg_pool2d(op: AvgPool2d, ir: &Ir) -> Result<()> {
    pool(*op, ir, &op.kernel(ir), &op.stride(ir), &op.pad(ir))?;
    let input = stored(op.input(ir), ir);
    accumulates(*op, ir, input, op.acc_type(ir), input.is_integer(ir).then_some(32))?;
    zero_point(*op, ir, "input", op.input(ir), op.input_zp(ir))?;
    zero_point(*op, ir, "output", op.output(ir), op.output_zp(ir))
}

pub(crate) fn max_pool2d(op: MaxPool2d, ir: &Ir) -> Result<()> {
    keeps_elements(*op, ir, op.input(ir))?;
    pool(*op, ir, &op.kernel(ir), &op.stride(ir), &op.pad(ir))
}

pub(crate) fn resize(op: Resize, ir: &Ir) -> Result<()> {
    at_least(*op, ir, "scale", &shapes::constant_sizes(op.scale(ir), ir).unwrap_or_default(), 1)?;
    has_inferred_image(*op, ir)
}

pub(crate) fn matmul(op: MatMul, ir: &Ir) -> Result<()> {
    let width = |matrix| Storage::of(element(matrix, ir), ir).map(|storage| storage.width(ir));
    ensure!(
        op,
        ir,
        width(op.a(ir)) == width(op.b(ir)),
        "expect operands to be quantized to the same width, or both not quantized"
    );
    zero_point(*op, ir, "a", op.a(ir), op.a_zp(ir))?;
    zero_point(*op, ir, "b", op.b(ir), op.b_zp(ir))
}

pub(crate) fn matmul_t_block_scaled(op: MatMulTBlockScaled, ir: &Ir) -> Result<()> {
    same_type(*op, ir, "A_data and B_data", element(op.a_data(ir), ir), element(op.b_data(ir), ir))?;
    has_inferred_shapes(op, ir)
}

pub(crate) fn fourier(op: impl Into<Op>, ir: &Ir) -> Result<()> {
    let op = op.into();
    let (real, imaginary) = (op.result(ir, 0), op.result(ir, 1));
    ensure!(op, ir, element(real, ir).is_float(ir), "requires a floating point type");
    for size in op.operands(ir).flat_map(|input| shapes::sizes::<3>(input, ir).into_iter().skip(1)) {
        ensure!(
            op,
            ir,
            size == DYNAMIC || size.count_ones() == 1,
            "expected height and width to be a power of two, got {size}"
        );
    }
    has_shape(op, ir, imaginary, shapes::of(real, ir))?;
    has_inferred_shapes(op, ir)
}
