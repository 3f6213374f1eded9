//! The shapes of the ops that slide a window over images. Sums are taken in 128 bits, where none overflows.

use super::{constant_sizes, first_known, sizes};

use terrace_ir::prelude::*;

use crate::{Conv2d, Conv3d, DepthwiseConv2d, Resize, Shape, TransposeConv2d};

fn narrowed(op: Op, ir: &Ir, size: i128) -> Result<i64> {
    let narrow = i64::try_from(size).ok().filter(|&size| size != DYNAMIC);
    narrow.ok_or_else(|| op.error(ir, format_args!("would have a result of size {size}, which is out of range")))
}

/// How many positions there are from 0 to `span`, `step` apart.
fn positions(op: Op, ir: &Ir, span: i128, step: i64) -> Result<i64> {
    let step = i128::from(step);
    ensure!(
        op,
        ir,
        step > 0 && span % step == 0,
        "expected the span of {span} to be wholly divisible by the step of {step}"
    );
    narrowed(op, ir, span / step + 1)
}

/// How a window moves along each spatial axis.
struct Window<'a> {
    kernel: &'a [i64],
    stride: &'a [i64],
    dilation: &'a [i64],
    pad: &'a [i64],
}

impl Window<'_> {
    /// The result for `input`, whose first size is the batch and whose last gives way to `channels`.
    fn slide(&self, op: Op, ir: &Ir, input: &[i64], channels: i64) -> Result<Shape> {
        let mut shape = list![input[0]];
        for (axis, (&size, &kernel)) in input[1..].iter().zip(self.kernel).enumerate() {
            let padded = i128::from(size) + i128::from(self.pad[2 * axis]) + i128::from(self.pad[2 * axis + 1]);
            let span = padded - 1 - (i128::from(kernel) - 1) * i128::from(self.dilation[axis]);
            let is_known = size != DYNAMIC && kernel != DYNAMIC;
            shape.push(if is_known { positions(op, ir, span, self.stride[axis])? } else { DYNAMIC });
        }
        shape.push(channels);
        Ok(Some(shape))
    }
}

/// The number of channels that a bias gives. One of size 1 serves any number.
fn bias_channels(bias: Value, ir: &Ir) -> i64 {
    match sizes(bias, ir) {
        [1] => DYNAMIC,
        [channels] => channels,
    }
}

pub(crate) fn conv2d(op: Conv2d, ir: &Ir) -> Result<Shape> {
    let [filters, kernel @ .., _] = sizes::<4>(op.weight(ir), ir);
    let window = Window { kernel: &kernel, stride: &op.stride(ir), dilation: &op.dilation(ir), pad: &op.pad(ir) };
    window.slide(*op, ir, &sizes::<4>(op.input(ir), ir), first_known(filters, bias_channels(op.bias(ir), ir)))
}

pub(crate) fn conv3d(op: Conv3d, ir: &Ir) -> Result<Shape> {
    let [filters, kernel @ .., _] = sizes::<5>(op.weight(ir), ir);
    let window = Window { kernel: &kernel, stride: &op.stride(ir), dilation: &op.dilation(ir), pad: &op.pad(ir) };
    window.slide(*op, ir, &sizes::<5>(op.input(ir), ir), first_known(filters, bias_channels(op.bias(ir), ir)))
}

pub(crate) fn depthwise_conv2d(op: DepthwiseConv2d, ir: &Ir) -> Result<Shape> {
    let (input, [kernel @ .., channels, multiplier]) = (sizes::<4>(op.input(ir), ir), sizes::<4>(op.weight(ir), ir));
    let window = Window { kernel: &kernel, stride: &op.stride(ir), dilation: &op.dilation(ir), pad: &op.pad(ir) };
    let channels = multiply_sizes(first_known(input[3], channels), multiplier);
    window.slide(*op, ir, &input, first_known(channels, bias_channels(op.bias(ir), ir)))
}

pub(crate) fn pool(op: Op, ir: &Ir, input: Value, kernel: &[i64], stride: &[i64], pad: &[i64]) -> Result<Shape> {
    let input = sizes::<4>(input, ir);
    Window { kernel, stride, dilation: &[1, 1], pad }.slide(op, ir, &input, input[3])
}

pub(crate) fn transpose_conv2d(op: TransposeConv2d, ir: &Ir) -> Result<Shape> {
    let ([batch, image @ .., _], [filters, kernel @ .., _]) =
        (sizes::<4>(op.input(ir), ir), sizes::<4>(op.weight(ir), ir));
    let (stride, pad) = (op.stride(ir), op.out_pad(ir));
    let spread = |axis: usize| {
        if image[axis] == DYNAMIC || kernel[axis] == DYNAMIC {
            return Ok(DYNAMIC);
        }
        let edges: i128 = [pad[2 * axis], pad[2 * axis + 1], kernel[axis]].map(i128::from).iter().sum();
        narrowed(*op, ir, i128::from(image[axis] - 1) * i128::from(stride[axis]) + edges)
    };
    Ok(Some(list![batch, spread(0)?, spread(1)?, first_known(filters, bias_channels(op.bias(ir), ir))]))
}

pub(crate) fn resize(op: Resize, ir: &Ir) -> Result<Shape> {
    let [batch, image @ .., channels] = sizes::<4>(op.input(ir), ir);
    let [scale, offset, border] = [op.scale(ir), op.offset(ir), op.border(ir)].map(|shape| constant_sizes(shape, ir));

    let sample = |axis: usize| match (scale.as_deref(), offset.as_deref(), border.as_deref()) {
        // A size of 1 is broadcast to whatever the result says.
        (Some(scale @ [_, _, _, _]), Some(offset @ [_, _]), Some(border @ [_, _])) if image[axis] > 1 => {
            let scaled = i128::from(image[axis] - 1) * i128::from(scale[2 * axis]);
            positions(*op, ir, scaled - i128::from(offset[axis]) + i128::from(border[axis]), scale[2 * axis + 1])
        }
        _ => Ok(DYNAMIC),
    };
    Ok(Some(list![batch, sample(0)?, sample(1)?, channels]))
}
