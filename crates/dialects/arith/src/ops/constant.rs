//! Constants, and the ways to build them.

use terrace_ir::prelude::*;
use terrace_ub::Poison;

use crate::{syntax, verify};

/// An integer, a float, or a vector or tensor of given elements.
#[op("arith.constant", ConstantLike, Pure, verify = verify::constant, names = syntax::name_constant)]
#[syntax("attr-dict $value")]
pub struct Constant {
    value: Property<TypedAttr>,
    #[same_type(value)]
    result: Output<AnyType>,
}

impl Constant {
    /// The constant `value`, which must have a type.
    pub fn from_attr(rw: &mut Rewriter, value: impl Into<Attr>) -> Value {
        Self::build(rw, value.into()).result(rw)
    }

    /// `value : index`.
    pub fn index(rw: &mut Rewriter, value: i64) -> Value {
        Self::from_attr(rw, IntegerAttr::index(rw, value))
    }

    /// `true` or `false`.
    pub fn bool(rw: &mut Rewriter, value: bool) -> Value {
        Self::from_attr(rw, BoolAttr::get(value))
    }

    /// `value`, sign-extended or truncated to `ty`: an integer type, `index`, or a static shape of those.
    pub fn int(rw: &mut Rewriter, value: i64, ty: Type) -> Value {
        Self::from_attr(rw, int_attr(rw, value, ty).expect("a constant has a static shape"))
    }

    /// `value`, rounded to `ty`: a float type, or a static shape of one.
    pub fn float(rw: &mut Rewriter, value: f64, ty: Type) -> Value {
        let scalar = FloatAttr::from_f64(rw, ty.element_type_or_self(rw), value);
        Self::from_attr(rw, splat_attr(rw, scalar.into(), ty).expect("a constant has a static shape"))
    }

    /// The zero of `ty`, which [`int`](Self::int) or [`float`](Self::float) must accept.
    pub fn zero(rw: &mut Rewriter, ty: Type) -> Value {
        if ty.element_type_or_self(rw).is_float(rw) { Self::float(rw, 0.0, ty) } else { Self::int(rw, 0, ty) }
    }

    /// Whether this op can hold `value` as a constant of type `ty`.
    pub fn can_hold(cx: &Context, value: Attr, ty: Type) -> bool {
        value.ty(cx) == Some(ty) && verify::constant_value(cx, value, ty).is_ok()
    }

    /// Builds this op for `value`, or `ub.poison` if that is poison. Other dialects' folds give constants through this.
    pub fn materialize(rw: &mut Rewriter, value: Attr, ty: Type) -> Option<Value> {
        if Self::can_hold(rw, value, ty) {
            Some(Self::from_attr(rw, value))
        } else {
            Poison::materialize(rw, value, ty)
        }
    }
}

/// `scalar` as a constant of type `ty`: itself, or every element of a shape, unless that is not static.
#[inline]
pub fn splat_attr(cx: &Context, scalar: Attr, ty: Type) -> Option<Attr> {
    match ty.cast::<ShapedType>(cx) {
        Some(shaped) => DenseElementsAttr::splat(cx, shaped, scalar).map(Attr::from),
        None => Some(scalar),
    }
}

/// `value` as a constant of `ty`, whose elements are integers or indices, unless it has a shape that is not static.
pub fn int_attr(cx: &Context, value: i64, ty: Type) -> Option<Attr> {
    splat_attr(cx, IntegerAttr::from_i64(cx, ty.element_type_or_self(cx), value).into(), ty)
}
