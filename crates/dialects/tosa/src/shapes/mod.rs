//! The shapes of results, as they follow from the operands.
//!
//! Each rule is one function, which fails where the operands contradict each other. Verifiers hold results to it.

mod layout;
mod types;
mod windows;

use terrace_ir::prelude::*;

use crate::{
    Abs, Add, ArgMax, ArithmeticRightShift, AvgPool2d, BitwiseAnd, BitwiseNot, BitwiseOr, BitwiseXor, BlockSize, Cast,
    CastFromBlockScaled, CastToBlockScaled, Ceil, Clamp, Clz, Concat, ConstShape, Conv2d, Conv3d, Cos, DepthwiseConv2d,
    Equal, Erf, Exp, Fft2d, Floor, Gather, Greater, GreaterEqual, Identity, If, IntDiv, Log, LogicalAnd,
    LogicalLeftShift, LogicalNot, LogicalOr, LogicalRightShift, LogicalXor, MatMul, MatMulTBlockScaled, MaxPool2d,
    Maximum, Minimum, Mul, Negate, Pad, Pow, Reciprocal, ReduceAll, ReduceAny, ReduceMax, ReduceMin, ReduceProduct,
    ReduceSum, Rescale, Reshape, Resize, Reverse, Rfft2d, Rsqrt, Scatter, Select, Sigmoid, Sin, Slice, Sub, Table,
    Tanh, Tile, Transpose, TransposeConv2d, While, Yield, shape_length,
};

pub(crate) use self::layout::*;
pub(crate) use self::types::*;
pub(crate) use self::windows::*;

/// The sizes of a tensor, any of which may be [`DYNAMIC`], or `None` if not even its rank is known.
pub type Shape = Option<List<i64>>;

/// Past this many sizes, a `!tosa.shape` counts as unknown: a few bytes of text can name billions.
const MAX_RANK: usize = 1 << 16;

/// An op whose results' shapes follow from its operands and properties.
pub trait InferShapes {
    /// The shape of result number `result`, whatever its type says. It has a negative size if the op cannot run.
    fn infer_shape(&self, ir: &Ir, result: usize) -> Result<Shape>;
}

interface!(dyn InferShapes for Op);

macro_rules! infer_shapes {
    ($($($ops:ty),+ => $rule:expr;)*) => {$($(
        impl InferShapes for $ops {
            fn infer_shape(&self, ir: &Ir, result: usize) -> Result<Shape> {
                let rule: fn(Self, &Ir, usize) -> Result<Shape> = $rule;
                rule(*self, ir, result)
            }
        }
    )+)*};
}

infer_shapes! {
    Abs, BitwiseNot, Ceil, Floor, Clz, Exp, Log, Reciprocal, Rsqrt, Cos, Sin, Erf, Sigmoid, Tanh, LogicalNot, Negate,
    Clamp, Table, Identity, Reverse, Cast, CastFromBlockScaled, Rescale, Fft2d
        => |op, ir, _| Ok(of(op.operand(ir, 0), ir));
    Add, Sub, Pow, BitwiseAnd, BitwiseOr, BitwiseXor, LogicalLeftShift, LogicalRightShift, LogicalAnd, LogicalOr,
    LogicalXor, Maximum, Minimum, Equal, Greater, GreaterEqual, ArithmeticRightShift, IntDiv, Select
        => |op, ir, _| about(*op, ir, broadcast(&op.operands(ir).collect::<List<_>>(), ir));
    ReduceAll, ReduceAny, ReduceProduct, ReduceSum, ReduceMax, ReduceMin
        => |op, ir, _| about(*op, ir, reduction(op.input(ir), op.axis(ir), ir));
    Mul => |op, ir, _| about(*op, ir, broadcast(&[op.input1(ir), op.input2(ir)], ir));
    Concat => |op, ir, _| about(*op, ir, concat(&op.inputs(ir), op.axis(ir), ir));
    Reshape => |op, ir, _| about(*op, ir, reshape(op.input1(ir), op.shape(ir), ir));
    ArgMax => |op, ir, _| argmax(op, ir);
    Pad => |op, ir, _| pad(op, ir);
    Slice => |op, ir, _| Ok(slice(op, ir));
    Tile => |op, ir, _| tile(op, ir);
    Transpose => |op, ir, _| transpose(op, ir);
    Gather => |op, ir, _| gather(op, ir);
    Scatter => |op, ir, _| scatter(op, ir);
    Conv2d => |op, ir, _| conv2d(op, ir);
    Conv3d => |op, ir, _| conv3d(op, ir);
    DepthwiseConv2d => |op, ir, _| depthwise_conv2d(op, ir);
    TransposeConv2d => |op, ir, _| transpose_conv2d(op, ir);
    AvgPool2d, MaxPool2d => |op, ir, _| pool(*op, ir, op.input(ir), &op.kernel(ir), &op.stride(ir), &op.pad(ir));
    Resize => |op, ir, _| resize(op, ir);
    MatMul => |op, ir, _| Ok(matmul(op, ir));
    MatMulTBlockScaled => |op, ir, _| matmul_t_block_scaled(op, ir);
    Rfft2d => |op, ir, _| Ok(rfft2d(op, ir));
    CastToBlockScaled => |op, ir, result| match result {
        0 => Ok(of(op.input_data(ir), ir)),
        _ => block_scales(*op, ir, op.input_data(ir), op.block_size(ir)),
    };
    If => |op, ir, result| Ok(either(yielded(op.then_graph(ir), result, ir), yielded(op.else_graph(ir), result, ir), ir));
    While => |op, ir, result| Ok(either(op.input_list(ir).get(result).copied(), yielded(op.body_graph(ir), result, ir), ir));
}

pub(crate) fn about<T>(op: Op, ir: &Ir, outcome: Result<T, String>) -> Result<T> {
    outcome.map_err(|problem| op.error(ir, problem))
}

pub(crate) fn of(tensor: Value, ir: &Ir) -> Shape {
    tensor.ty(ir).ranked_shape(ir).map(List::from_slice)
}

/// The sizes of a tensor that has `N` dimensions or no rank.
pub(crate) fn sizes<const N: usize>(tensor: Value, ir: &Ir) -> [i64; N] {
    tensor.ty(ir).ranked_shape(ir).and_then(|shape| shape.try_into().ok()).unwrap_or([DYNAMIC; N])
}

/// The sizes in a `!tosa.shape`, if it is a constant.
pub(crate) fn constant_sizes(shape: Value, ir: &Ir) -> Option<List<i64>> {
    let length = shape_length(shape.ty(ir), ir).filter(|&length| length <= MAX_RANK)?;
    Some(shape.defining::<ConstShape>(ir)?.values(ir).values(ir)?.take(length).collect())
}

pub(crate) fn first_known(a: i64, b: i64) -> i64 {
    if a == DYNAMIC { b } else { a }
}

/// The one size that all of `sizes` stand for.
pub(crate) fn agreed(op: Op, ir: &Ir, what: &str, sizes: &[i64]) -> Result<i64> {
    sizes.iter().try_fold(DYNAMIC, |known, &size| {
        ensure!(op, ir, compatible_sizes(known, size), "operands disagree on the {what}: {known} and {size}");
        Ok(first_known(known, size))
    })
}

/// The position of `axis` among `rank` dimensions.
pub(crate) fn checked_axis(axis: i32, rank: usize) -> Result<usize, String> {
    let position = usize::try_from(axis).ok().filter(|&position| position < rank);
    position.ok_or_else(|| format!("expect axis to be in the range [0, {rank}), got {axis}"))
}

pub(crate) fn broadcast(operands: &[Value], ir: &Ir) -> Result<Shape, String> {
    let mut common = List::new();
    for operand in operands {
        let Some(shape) = operand.ty(ir).ranked_shape(ir) else { return Ok(None) };
        common = broadcast_shapes(&common, shape).ok_or("operands don't have broadcast-compatible shapes")?;
    }
    Ok(Some(common))
}

pub(crate) fn reduction(input: Value, axis: i32, ir: &Ir) -> Result<Shape, String> {
    let Some(mut shape) = of(input, ir) else { return Ok(None) };
    let axis = checked_axis(axis, shape.len())?;
    shape[axis] = 1;
    Ok(Some(shape))
}

fn argmax(op: ArgMax, ir: &Ir) -> Result<Shape> {
    let Some(mut shape) = of(op.input(ir), ir) else { return Ok(None) };
    shape.remove(about(*op, ir, checked_axis(op.axis(ir), shape.len()))?);
    Ok(Some(shape))
}

fn matmul(op: MatMul, ir: &Ir) -> Shape {
    let ([batch, height, _], [other_batch, _, width]) = (sizes(op.a(ir), ir), sizes(op.b(ir), ir));
    Some(list![first_known(batch, other_batch), height, width])
}

fn matmul_t_block_scaled(op: MatMulTBlockScaled, ir: &Ir) -> Result<Shape> {
    let [a, a_scale, b, b_scale] =
        [op.a_data(ir), op.a_scale(ir), op.b_data(ir), op.b_scale(ir)].map(|tensor| sizes::<3>(tensor, ir));
    let batch = agreed(*op, ir, "batch size", &[a[0], a_scale[0]])?;
    let other_batch = agreed(*op, ir, "batch size", &[b[0], b_scale[0]])?;
    let batch = if other_batch == 1 { batch } else { agreed(*op, ir, "batch size", &[batch, other_batch])? };
    let blocks = block_count(*op, ir, agreed(*op, ir, "channels", &[a[2], b[2]])?, op.block_size(ir))?;
    agreed(*op, ir, "number of blocks", &[blocks, a_scale[2], b_scale[2]])?;
    let height = agreed(*op, ir, "height", &[a[1], a_scale[1]])?;
    Ok(Some(list![batch, height, agreed(*op, ir, "width", &[b[1], b_scale[1]])?]))
}

fn block_count(op: Op, ir: &Ir, size: i64, block: BlockSize) -> Result<i64> {
    let block = block as i64;
    ensure!(op, ir, size == DYNAMIC || size % block == 0, "expect {size} to be divisible by block_size ({block})");
    Ok(if size == DYNAMIC { DYNAMIC } else { size / block })
}

/// The shape of the scales that go with `data`.
pub(crate) fn block_scales(op: Op, ir: &Ir, data: Value, block: BlockSize) -> Result<Shape> {
    let mut shape = of(data, ir);
    if let Some(last) = shape.as_mut().and_then(|shape| shape.last_mut()) {
        *last = block_count(op, ir, *last, block)?;
    }
    Ok(shape)
}

fn rfft2d(op: Rfft2d, ir: &Ir) -> Shape {
    let [batch, height, width] = sizes(op.input_real(ir), ir);
    Some(list![batch, height, if width == DYNAMIC { DYNAMIC } else { width / 2 + 1 }])
}

fn yielded(region: Region, position: usize, ir: &Ir) -> Option<Value> {
    region.single_block(ir)?.last_op(ir)?.cast::<Yield>(ir)?.operands(ir).nth(position)
}

/// What is known of a tensor that may be either of two.
fn either(a: Option<Value>, b: Option<Value>, ir: &Ir) -> Shape {
    let (a, b) = (of(a?, ir)?, of(b?, ir)?);
    (a.len() == b.len()).then(|| a.into_iter().zip(b).map(|(a, b)| if a == b { a } else { DYNAMIC }).collect())
}
