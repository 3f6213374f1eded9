//! The types.

use std::ops::RangeInclusive;

use terrace_ir::prelude::*;

use crate::{syntax, verify};

/// A quantized number whose mapping to reals is not chosen yet.
#[type_def("quant.any", parse = syntax::parse_any, print = syntax::print_any, verify = verify::any)]
pub struct AnyQuantizedType {
    integer: Type,
    min: i64,
    max: i64,
    expressed: Option<Type>,
}

/// A stored integer `q` that stands for `(q - zero_point) * scale`.
///
/// A whole tensor shares one scale and zero point, unless each slice along `axis` has its own, or each block does.
/// `scales` is a tensor of `f64`. Without an axis, it has a rank only if there are blocks.
#[type_def("quant.uniform", parse = syntax::parse_uniform, print = syntax::print_uniform, verify = verify::uniform)]
pub struct UniformType {
    integer: Type,
    min: i64,
    max: i64,
    expressed: Type,
    scales: DenseElementsAttr,
    zero_points: DenseI64ArrayAttr,
    axis: Option<i32>,
    block_axes: DenseI32ArrayAttr,
    block_sizes: DenseI64ArrayAttr,
}

/// A float that was seen to stay between two bounds.
#[type_def("quant.calibrated", parse = syntax::parse_calibrated, print = syntax::print_calibrated, verify = verify::calibrated)]
pub struct CalibratedType {
    expressed: Type,
    min: F64Attr,
    max: F64Attr,
}

/// Which elements of a tensor share a scale and a zero point.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Granularity {
    /// All of them.
    PerTensor,
    /// Those with the same coordinate along this axis.
    PerAxis(i32),
    /// Those in the same block.
    PerBlock,
}

impl UniformType {
    /// Which elements share a scale and a zero point.
    pub fn granularity(self, cx: &Context) -> Granularity {
        match self.axis(cx) {
            Some(axis) => Granularity::PerAxis(axis),
            None if self.scales_shape(cx).is_empty() => Granularity::PerTensor,
            None => Granularity::PerBlock,
        }
    }

    /// How the scales and zero points are arranged.
    pub fn scales_shape(self, cx: &Context) -> &[i64] {
        self.scales(cx).shaped_type(cx).shape(cx)
    }

    /// The scales, in row-major order.
    pub fn scale_values(self, cx: &Context) -> impl Iterator<Item = f64> {
        self.scales(cx).values(cx).into_iter().flatten()
    }
}

/// The integers that store a quantized type.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Storage {
    /// Their type: signless if they are signed, and otherwise unsigned.
    pub integer: Type,
    /// The least that is used.
    pub min: i64,
    /// The greatest that is used.
    pub max: i64,
}

impl Storage {
    /// The most bits that they may have.
    pub const MAX_WIDTH: u32 = 32;

    /// The storage of `ty`, if it is a quantized type that has one.
    pub fn of(ty: Type, cx: &Context) -> Option<Self> {
        if let Some(ty) = ty.cast::<UniformType>(cx) {
            return Some(ty.storage(cx));
        }
        Some(ty.cast::<AnyQuantizedType>(cx)?.storage(cx))
    }

    /// The number of bits.
    pub fn width(self, cx: &Context) -> u32 {
        self.integer.int_or_float_width(cx).unwrap_or(0)
    }

    /// Whether the top bit is a sign.
    pub fn is_signed(self, cx: &Context) -> bool {
        !self.integer.is_unsigned_integer(cx)
    }

    /// The signless integer type of the same width.
    pub fn signless(self, cx: &Context) -> Type {
        IntegerType::get(cx, self.width(cx)).into()
    }

    /// All that `width` bits can hold, for a width from 1 to [`MAX_WIDTH`](Self::MAX_WIDTH).
    pub(crate) fn limits(width: u32, is_signed: bool) -> RangeInclusive<i64> {
        if is_signed { -(1 << (width - 1))..=(1 << (width - 1)) - 1 } else { 0..=(1 << width) - 1 }
    }
}

impl AnyQuantizedType {
    /// The integers that store it.
    pub fn storage(self, cx: &Context) -> Storage {
        Storage { integer: self.integer(cx), min: self.min(cx), max: self.max(cx) }
    }
}

impl UniformType {
    /// The integers that store it.
    pub fn storage(self, cx: &Context) -> Storage {
        Storage { integer: self.integer(cx), min: self.min(cx), max: self.max(cx) }
    }
}

/// The float type that `ty` stands for, if it is a quantized type that names one.
pub fn expressed_type(ty: Type, cx: &Context) -> Option<Type> {
    let uniform = ty.cast::<UniformType>(cx).map(|ty| ty.expressed(cx));
    uniform
        .or_else(|| ty.cast::<AnyQuantizedType>(cx)?.expressed(cx))
        .or_else(|| Some(ty.cast::<CalibratedType>(cx)?.expressed(cx)))
}
