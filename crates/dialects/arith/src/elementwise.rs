//! Folds an op that works element by element, whether its constants are scalars, splats or dense elements.
//!
//! An op with an operand that is poison folds to that poison. An op of which one element has no result is left alone.

use terrace_ir::prelude::*;
use terrace_ub::is_poison;

/// An element that can also be an attribute by itself.
pub trait Scalar: Element {
    /// The value of `attr`, if that is one such element.
    fn from_attr(attr: Attr, cx: &Context) -> Option<Self>;

    /// The attribute of the scalar type `ty`.
    fn into_attr(self, cx: &Context, ty: Type) -> Attr;
}

impl Scalar for ApInt {
    fn from_attr(attr: Attr, cx: &Context) -> Option<Self> {
        Some(attr.cast::<IntegerAttr>(cx)?.value(cx).clone())
    }

    fn into_attr(self, cx: &Context, ty: Type) -> Attr {
        IntegerAttr::get(cx, ty, self).into()
    }
}

impl Scalar for ApFloat {
    fn from_attr(attr: Attr, cx: &Context) -> Option<Self> {
        Some(*attr.cast::<FloatAttr>(cx)?.value(cx))
    }

    fn into_attr(self, cx: &Context, _: Type) -> Attr {
        FloatAttr::get(cx, self).into()
    }
}

impl Scalar for bool {
    fn from_attr(attr: Attr, cx: &Context) -> Option<Self> {
        attr.cast(cx).map(BoolAttr::value)
    }

    fn into_attr(self, _: &Context, _: Type) -> Attr {
        BoolAttr::get(self).into()
    }
}

/// The constant that `op` gives, if its only operand is one, and `compute` is what it does to an element.
#[inline]
pub fn unary<T: Scalar, R: Scalar>(op: impl Into<Op>, ir: &Ir, compute: impl Fn(T) -> Option<R>) -> Option<Attr> {
    let op = op.into();
    map(ir, op.operand(ir, 0).constant(ir)?, op.result(ir, 0).ty(ir), &compute)
}

/// The constant that `op` gives, if both its operands are, and `compute` is what it does to a pair of elements.
#[inline]
pub fn binary<T: Scalar, R: Scalar>(op: impl Into<Op>, ir: &Ir, compute: impl Fn(T, T) -> Option<R>) -> Option<Attr> {
    Binary::of(op, ir).evaluate(ir, compute)
}

/// An op with two operands, and what is known of them.
#[derive(Clone, Copy)]
pub struct Binary {
    op: Op,
    /// The left operand.
    pub lhs: Value,
    /// The right operand.
    pub rhs: Value,
    /// The left operand, if it is a constant.
    pub lhs_constant: Option<Attr>,
    /// The right operand, if it is a constant.
    pub rhs_constant: Option<Attr>,
}

impl Binary {
    /// Looks at the operands of `op`.
    #[inline]
    pub fn of(op: impl Into<Op>, ir: &Ir) -> Self {
        let op = op.into();
        let (lhs, rhs) = (op.operand(ir, 0), op.operand(ir, 1));
        Self { op, lhs, rhs, lhs_constant: lhs.constant(ir), rhs_constant: rhs.constant(ir) }
    }

    /// The type of the first result.
    #[inline]
    pub fn ty(&self, ir: &Ir) -> Type {
        self.op.result(ir, 0).ty(ir)
    }

    /// The operand that is not `one`, if `one` is an operand.
    #[inline]
    pub fn other(&self, one: Value) -> Option<Value> {
        if self.rhs == one { Some(self.lhs) } else { (self.lhs == one).then_some(self.rhs) }
    }

    /// What `find` gives for the left and the right operand, or else for the right and the left.
    #[inline]
    pub fn either_way<T>(&self, find: impl Fn(Value, Value) -> Option<T>) -> Option<T> {
        find(self.lhs, self.rhs).or_else(|| find(self.rhs, self.lhs))
    }

    /// The first result, if that is a constant.
    #[inline]
    pub fn evaluate<T: Scalar, R: Scalar>(&self, ir: &Ir, compute: impl Fn(T, T) -> Option<R>) -> Option<Attr> {
        self.lhs_constant.or(self.rhs_constant)?;
        self.evaluate_as(ir, self.ty(ir), &compute)
    }

    /// A result of type `ty`, if that is a constant.
    pub fn evaluate_as<T: Scalar, R: Scalar>(
        &self,
        cx: &Context,
        ty: Type,
        compute: &dyn Fn(T, T) -> Option<R>,
    ) -> Option<Attr> {
        let poison = [self.lhs_constant, self.rhs_constant].into_iter().flatten().find(|&attr| is_poison(attr, cx));
        poison.or_else(|| zip(cx, self.lhs_constant?, self.rhs_constant?, ty, compute))
    }
}

fn map<T: Scalar, R: Scalar>(cx: &Context, input: Attr, ty: Type, compute: &dyn Fn(T) -> Option<R>) -> Option<Attr> {
    if is_poison(input, cx) {
        return Some(input);
    }
    match ty.cast::<ShapedType>(cx) {
        None => Some(compute(T::from_attr(input, cx)?)?.into_attr(cx, ty)),
        Some(ty) => input.cast::<DenseElementsAttr>(cx)?.map(cx, ty, compute).map(Attr::from),
    }
}

fn zip<T: Scalar, R: Scalar>(
    cx: &Context,
    lhs: Attr,
    rhs: Attr,
    ty: Type,
    compute: &dyn Fn(T, T) -> Option<R>,
) -> Option<Attr> {
    match ty.cast::<ShapedType>(cx) {
        None => Some(compute(T::from_attr(lhs, cx)?, T::from_attr(rhs, cx)?)?.into_attr(cx, ty)),
        Some(ty) => lhs.cast::<DenseElementsAttr>(cx)?.zip(cx, rhs.cast(cx)?, ty, compute).map(Attr::from),
    }
}
