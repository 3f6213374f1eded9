//! The checks of the ops that compute with elements, or convert them.

use super::{
    constant_scalar, element, has_inferred_shapes, has_shape, is_integer_of, is_zero, keeps_elements, keeps_rank,
    same_type, stored, zero_point,
};

use terrace_ir::prelude::*;

use crate::{
    ArgMax, CastFromBlockScaled, CastToBlockScaled, Clamp, InferShapes, Mul, Negate, ReduceSum, Rescale, Select, Table,
    shapes,
};

pub(crate) fn negate(op: Negate, ir: &Ir) -> Result<()> {
    keeps_elements(*op, ir, op.input1(ir))?;
    has_inferred_shapes(op, ir)?;
    zero_point(*op, ir, "input1", op.input1(ir), op.input1_zp(ir))?;
    zero_point(*op, ir, "output", op.output(ir), op.output_zp(ir))
}

pub(crate) fn clamp(op: Clamp, ir: &Ir) -> Result<()> {
    let (ty, min, max) = (stored(op.input(ir), ir), op.min_val(ir), op.max_val(ir));
    let are_typed = min.ty(ir) == Some(ty) && max.ty(ir) == Some(ty);
    ensure!(op, ir, are_typed, "min/max attributes types are incompatible with input/output element types");
    let is_signed = !ty.is_unsigned_integer(ir) && ty != Type::I1;
    let order = match (min.int_or_splat(ir), max.int_or_splat(ir)) {
        (Some(min), Some(max)) => Some(min.compare(&max, is_signed)),
        _ => min.float_or_splat(ir).zip(max.float_or_splat(ir)).and_then(|(min, max)| min.compare(max)),
    };
    let Some(order) = order else { bail!(op, ir, "min/max attributes should not be 'NaN'") };
    ensure!(
        op,
        ir,
        order.is_le(),
        "expected min_val <= max_val, got min_val={}, max_val={}",
        min.display(ir),
        max.display(ir)
    );
    Ok(())
}

pub(crate) fn table(op: Table, ir: &Ir) -> Result<()> {
    if let (Some(input), Some(output)) = (op.input1_type(ir).ranked_shape(ir), op.output_type(ir).ranked_shape(ir)) {
        let follows = input.iter().zip(output).all(|(&from, &to)| to == DYNAMIC || to == from);
        ensure!(op, ir, follows, "must take each static size of its result from its input");
    }
    has_inferred_shapes(op, ir)
}

pub(crate) fn mul(op: Mul, ir: &Ir) -> Result<()> {
    let [lhs, rhs, result] = [op.input1(ir), op.input2(ir), op.output(ir)].map(|tensor| element(tensor, ir));
    same_type(*op, ir, "both operands", lhs, rhs)?;
    if result.is_integer(ir) {
        let fits = lhs.is_integer(ir) && lhs.int_or_float_width(ir) <= result.int_or_float_width(ir);
        ensure!(op, ir, fits, "must multiply integers that are no wider than its result");
    } else {
        same_type(*op, ir, "input and output", lhs, result)?;
        let is_unshifted = constant_scalar(op.shift(ir), ir).is_none_or(|shift| is_zero(shift, ir));
        ensure!(op, ir, is_unshifted, "require shift to be 0 for float type");
    }
    if let (Some(a), Some(b)) = (op.input1_type(ir).known_rank(ir), op.input2_type(ir).known_rank(ir)) {
        ensure!(op, ir, a == b, "a and b operands don't have matching ranks, got {a} and {b}");
    }
    op.infer_shape(ir, 0)?;
    keeps_rank(*op, ir, op.input1(ir))?;
    keeps_rank(*op, ir, op.input2(ir))
}

pub(crate) fn select(op: Select, ir: &Ir) -> Result<()> {
    keeps_elements(*op, ir, op.on_true(ir))?;
    keeps_elements(*op, ir, op.on_false(ir))
}

pub(crate) fn argmax(op: ArgMax, ir: &Ir) -> Result<()> {
    ensure!(op, ir, element(op.output(ir), ir).is_integer(ir), "result tensor is not of integer type");
    has_inferred_shapes(op, ir)
}

/// The rest follows from the inferred type, if the operand has a rank.
pub(crate) fn reduction(op: impl Into<Op>, ir: &Ir) -> Result<()> {
    let op = op.into();
    let axis = op.property(ir, ReduceSum::AXIS.0).and_then(|axis| axis.cast::<IntegerAttr>(ir)?.to_i64(ir));
    let Some(axis @ 0..) = axis else { bail!(op, ir, "reduce axis must not be negative") };
    if let Some(shape) = op.result(ir, 0).ty(ir).ranked_shape(ir) {
        let size = shape[shapes::about(op, ir, shapes::checked_axis(axis as i32, shape.len()))?];
        ensure!(op, ir, compatible_sizes(size, 1), "expect reduced dimension size to be 1, got {size}");
    }
    Ok(())
}

pub(crate) fn cast_from_block_scaled(op: CastFromBlockScaled, ir: &Ir) -> Result<()> {
    has_inferred_shapes(op, ir)?;
    has_shape(*op, ir, op.input_scale(ir), shapes::block_scales(*op, ir, op.input_data(ir), op.block_size(ir))?)
}

pub(crate) fn cast_to_block_scaled(op: CastToBlockScaled, ir: &Ir) -> Result<()> {
    has_shape(*op, ir, op.output_data(ir), op.infer_shape(ir, 0)?)?;
    op.infer_shape(ir, 1)?;
    has_shape(*op, ir, op.output_scale(ir), shapes::block_scales(*op, ir, op.output_data(ir), op.block_size(ir))?)
}

pub(crate) fn rescale(op: Rescale, ir: &Ir) -> Result<()> {
    rescaled_side(op, ir, "input", op.input(ir), op.input_zp(ir), op.input_unsigned(ir))?;
    rescaled_side(op, ir, "output", op.output(ir), op.output_zp(ir), op.output_unsigned(ir))?;
    let width = if op.scale32(ir) { 32 } else { 16 };
    let is_scale = is_integer_of(element(op.multiplier(ir), ir), width, ir);
    ensure!(op, ir, is_scale, "expect i{width} element type for multiplier for scale32={}", op.scale32(ir));
    let channels = match op.input_type(ir).ranked_shape(ir) {
        None => return Ok(()),
        Some(_) if !op.per_channel(ir) => 1,
        Some([]) => bail!(op, ir, "requires input to be at least rank 1 when per_channel is true"),
        Some(&[.., channels]) => channels,
    };
    has_shape(*op, ir, op.multiplier(ir), Some(list![channels]))?;
    has_shape(*op, ir, op.shift(ir), Some(list![channels]))
}

fn rescaled_side(op: Rescale, ir: &Ir, name: &str, tensor: Value, zero_point: Value, is_unsigned: bool) -> Result<()> {
    let ty = stored(tensor, ir);
    ensure!(op, ir, ty.is_integer(ir), "expect {name} to have integer element type, got '{}'", ty.display(ir));
    let is_alike = is_integer_of(element(zero_point, ir), IntegerType::assume(ty).width(ir), ir);
    ensure!(op, ir, is_alike, "expected {name} and {name}_zp to both be integer of the same bitwidth");
    let Some(value) = constant_scalar(zero_point, ir).and_then(|it| it.int_or_splat(ir)) else { return Ok(()) };
    match value.width() {
        8 => {}
        16 if is_unsigned => {
            ensure!(
                op,
                ir,
                value.is_zero() || value.is_signed_min(),
                "expect {name}_zp of 0 or 32768 for unsigned int16 {name}"
            );
        }
        _ => ensure!(op, ir, value.is_zero(), "expect {name}_zp of 0"),
    }
    Ok(())
}
