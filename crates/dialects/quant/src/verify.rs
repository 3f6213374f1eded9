//! The checks of the types and the casts.

use terrace_ir::prelude::*;

use crate::{
    AnyQuantizedType, CalibratedType, DequantizeCast, Granularity, QuantizeCast, Storage, StorageCast, UniformType,
    expressed_type,
};

fn require(condition: bool, problem: impl FnOnce() -> String) -> Result<(), String> {
    if condition { Ok(()) } else { Err(problem()) }
}

pub(crate) fn storage(storage: Storage, cx: &Context) -> Result<(), String> {
    let (Storage { integer, min, max }, width) = (storage, storage.width(cx));
    require(integer.is_integer(cx), || "storage type must be integral".into())?;
    require((1..=Storage::MAX_WIDTH).contains(&width), || format!("illegal storage type size: {width}"))?;
    let limits = Storage::limits(width, storage.is_signed(cx));
    require(min >= *limits.start(), || format!("illegal storage type minimum: {min}"))?;
    require(max <= *limits.end(), || format!("illegal storage type maximum: {max}"))?;
    require(min < max, || format!("illegal storage min and storage max: ({min}:{max})"))
}

fn expressed(ty: Type, cx: &Context) -> Result<FloatFormat, String> {
    ty.float_format(cx).ok_or_else(|| "expressed type must be floating point".into())
}

pub(crate) fn scale(scale: f64, expressed: FloatFormat) -> Result<(), String> {
    let least = ApFloat::from_bits(expressed, u128::from(!expressed.is_exponent_only())).to_f64();
    let greatest = ApFloat::largest(expressed).to_f64();
    require((least..=greatest).contains(&scale), || {
        format!("scale {scale:e} out of expressed type range [{least:e}, {greatest:e}]")
    })
}

pub(crate) fn any(ty: AnyQuantizedType, cx: &Context) -> Result<(), String> {
    ty.expressed(cx).map(|ty| expressed(ty, cx)).transpose()?;
    storage(ty.storage(cx), cx)
}

pub(crate) fn calibrated(ty: CalibratedType, cx: &Context) -> Result<(), String> {
    expressed(ty.expressed(cx), cx)?;
    let (min, max) = (ty.min(cx), ty.max(cx));
    require(min < max, || format!("illegal min and max: ({min:e}:{max:e})"))
}

pub(crate) fn uniform(ty: UniformType, cx: &Context) -> Result<(), String> {
    storage(ty.storage(cx), cx)?;
    let (format, scales) = (expressed(ty.expressed(cx), cx)?, ty.scales(cx));
    let is_paired = scales.element_type(cx) == Type::F64 && scales.count(cx) == ty.zero_points(cx).len();
    require(is_paired, || "each zero point must have one f64 scale".into())?;
    ty.scale_values(cx).try_for_each(|value| scale(value, format))?;
    let (axes, sizes) = (ty.block_axes(cx), ty.block_sizes(cx));
    require(axes.len() == sizes.len(), || "each axis of a block must have one size".into())?;
    for axis in ty.axis(cx).into_iter().chain(axes) {
        require(axis >= 0, || format!("illegal quantized dimension: {axis}"))?;
    }
    sizes.into_iter().try_for_each(|size| require(size > 0, || format!("illegal block size: {size}")))
}

pub(crate) fn quantize(op: QuantizeCast, ir: &Ir) -> Result<()> {
    float_cast(*op, ir, op.result_type(ir), op.input_type(ir))
}

pub(crate) fn dequantize(op: DequantizeCast, ir: &Ir) -> Result<()> {
    float_cast(*op, ir, op.input_type(ir), op.result_type(ir))
}

fn float_cast(op: Op, ir: &Ir, quantized: Type, float: Type) -> Result<()> {
    cast(op, ir, quantized, float)?;
    let is_expressed = expressed_type(quantized.element_type_or_self(ir), ir) == Some(float.element_type_or_self(ir));
    ensure!(op, ir, is_expressed, "expressed type in quantized type expected to match float type");
    Ok(())
}

pub(crate) fn storage_cast(op: StorageCast, ir: &Ir) -> Result<()> {
    let is_integer = |ty: Type| ty.element_type_or_self(ir).is_integer(ir);
    let (quantized, integer) = match (op.input_type(ir), op.result_type(ir)) {
        (from, to) if is_integer(from) == is_integer(to) => {
            bail!(op, ir, "input must be integer and result must be quantized, or vice versa")
        }
        (from, to) if is_integer(to) => (from, to),
        (from, to) => (to, from),
    };
    cast(*op, ir, quantized, integer)?;
    let stored = Storage::of(quantized.element_type_or_self(ir), ir).map(|storage| storage.signless(ir));
    let is_stored = stored == Some(integer.element_type_or_self(ir));
    ensure!(op, ir, is_stored, "storage type in quantized type expected to match integer type");
    Ok(())
}

/// Checks that the two sides of a cast have one shape, and that the scales fit it.
fn cast(op: Op, ir: &Ir, quantized: Type, other: Type) -> Result<()> {
    let (is_tensor, shape) = (quantized.is::<TensorType>(ir), quantized.ranked_shape(ir));
    let are_alike = is_tensor == other.is::<TensorType>(ir) && shape == other.ranked_shape(ir);
    ensure!(op, ir, are_alike, "input and result must be both scalars or both tensors with matching shape");
    let Some(ty) = quantized.element_type_or_self(ir).cast::<UniformType>(ir) else { return Ok(()) };
    match ty.granularity(ir) {
        Granularity::PerTensor => Ok(()),
        Granularity::PerAxis(axis) => {
            ensure!(op, ir, is_tensor, "scalar types may not use per-axis quantization");
            let Some(shape) = shape else { return Ok(()) };
            let Some(&size) = shape.get(axis as usize) else {
                bail!(op, ir, "quantized dimension must be less than tensor rank")
            };
            let fits = compatible_sizes(size, ty.scales(ir).count(ir) as i64);
            ensure!(op, ir, fits, "quantized dimension size does not match number of scales");
            Ok(())
        }
        Granularity::PerBlock => {
            ensure!(op, ir, is_tensor, "scalar types may not use sub-channel quantization");
            let Some(shape) = shape else {
                bail!(op, ir, "tensor containing the sub-channel quantized type must be ranked")
            };
            blocks(op, ir, ty, shape)
        }
    }
}

fn blocks(op: Op, ir: &Ir, ty: UniformType, shape: &[i64]) -> Result<()> {
    let mut counts = List::from_elem(1, shape.len());
    for (axis, block) in ty.block_axes(ir).into_iter().zip(ty.block_sizes(ir)) {
        let Some(&size) = shape.get(axis as usize) else {
            bail!(op, ir, "quantized dimension {axis} must be less than tensor rank")
        };
        ensure!(op, ir, size != 0, "tensor dimension size of zero is not allowed with sub-channel quantization");
        ensure!(
            op,
            ir,
            size == DYNAMIC || size % block == 0,
            "size {size} at axis {axis} must be divisible by {block}"
        );
        counts[axis as usize] = if size == DYNAMIC { DYNAMIC } else { size / block };
    }
    let scales = ty.scales_shape(ir);
    ensure!(
        op,
        ir,
        compatible_shapes(&counts, scales),
        "has {} blocks, but {} scales",
        describe_shape(&counts),
        describe_shape(scales)
    );
    Ok(())
}
