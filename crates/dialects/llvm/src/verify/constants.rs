//! The checks that a constant's value fits its type.

use terrace_ir::prelude::*;

use crate::{ArrayType, Constant, PpcFp128Type, StructType, TargetExtType, UndefAttr, Zero, ZeroAttr};

pub(crate) fn zero(op: Zero, ir: &Ir) -> Result<()> {
    let has_zero = op.res_type(ir).cast::<TargetExtType>(ir).is_none_or(|ty| ty.can_be_global(ir));
    ensure!(op, ir, has_zero, "target extension type does not support zero-initializer");
    Ok(())
}

pub(crate) fn constant(op: Constant, ir: &Ir) -> Result<()> {
    check_constant(ir, op.value(ir), op.res_type(ir)).map_err(|problem| op.error(ir, problem))
}

fn require(condition: bool, problem: &str) -> Result<(), String> {
    if condition { Ok(()) } else { Err(problem.into()) }
}

/// Checks that `value` can be a constant of type `ty`.
pub(crate) fn check_constant(cx: &Context, value: Attr, ty: Type) -> Result<(), String> {
    if let Some(ty) = ty.cast::<StructType>(cx) {
        return structure(cx, value, ty);
    }
    require(!ty.is::<TargetExtType>(cx), "does not support target extension type")?;
    if value.is::<IntegerAttr>(cx) {
        require(ty.is_integer(cx), "expected integer type")
    } else if let Some(value) = value.cast::<FloatAttr>(cx) {
        float(cx, value.ty(cx), Innermost::of(cx, ty).element)
    } else if let Some(text) = value.cast::<StringAttr>(cx) {
        require(ty == ArrayType::of_text(cx, text).into(), "expected an array with one i8 for each byte of the string")
    } else if let Some(array) = value.cast::<ArrayAttr>(cx) {
        structures(cx, array, ty.cast(cx).ok_or("expected array or struct type for array attribute")?)
    } else if let Some(shaped) = value.ty(cx).and_then(|ty| ty.cast::<ShapedType>(cx)) {
        elements(cx, value, shaped, ty)
    } else {
        Err("only supports integer, float, string or elements attributes".into())
    }
}

/// A float may be held by an integer of its width.
fn float(cx: &Context, value: Type, ty: Type) -> Result<(), String> {
    if ty.is_integer(cx) {
        let width = value.int_or_float_width(cx).unwrap_or_default();
        return require(ty.int_or_float_width(cx) == Some(width), &format!("expected integer type of width {width}"));
    }
    let is_float = ty.is_float(cx) || ty.is::<PpcFp128Type>(cx);
    require(ty == value || !is_float, "attribute and type have different float semantics")
}

/// What nested arrays and vectors come down to.
struct Innermost {
    element: Type,
    count: u64,
    is_scalable: bool,
}

impl Innermost {
    fn of(cx: &Context, ty: Type) -> Self {
        let mut it = Self { element: ty, count: 1, is_scalable: false };
        while let Some(array) = it.element.cast::<ArrayType>(cx) {
            (it.element, it.count) = (array.element_type(cx), it.count.saturating_mul(array.num_elements(cx)));
        }
        if let Some(vector) = it.element.cast::<VectorType>(cx) {
            let count = vector.shape(cx).iter().fold(it.count, |count, size| count.saturating_mul(size.unsigned_abs()));
            it = Self { element: vector.element_type(cx), count, is_scalable: vector.is_scalable(cx) };
        }
        it
    }
}

fn elements(cx: &Context, value: Attr, shaped: ShapedType, ty: Type) -> Result<(), String> {
    let Innermost { element, count, is_scalable } = Innermost::of(cx, ty);
    if is_scalable {
        let is_splat = value.cast::<DenseElementsAttr>(cx).is_some_and(|dense| dense.is_splat(cx));
        return require(is_splat, "scalable vector type requires a splat attribute");
    }
    require(ty.is::<VectorType>(cx) || ty.is::<ArrayType>(cx), "expected vector or array type")?;
    let given = shaped.element_count(cx).unwrap_or_default().unsigned_abs();
    if given != count {
        return Err(format!("type and attribute have a different number of elements: {count} vs. {given}"));
    }
    match shaped.element_type(cx) {
        given if given.is_float(cx) => float(cx, given, element),
        given => require(
            !given.is_integer(cx) || element.is_integer(cx),
            "expected integer element type for integer elements attribute",
        ),
    }
}

fn structure(cx: &Context, value: Attr, ty: StructType) -> Result<(), String> {
    let members = value.cast::<ArrayAttr>(cx).ok_or("expected array attribute for struct type")?.elements(cx);
    let types = ty.elements(cx);
    require(members.len() == types.len(), &format!("expected array attribute of size {}", types.len()))?;
    for (position, (member, ty)) in members.iter().zip(types).enumerate() {
        require(ty.is_int_or_index_or_float(cx), "expected struct elements to be floats or integers")?;
        let is_number = member.is::<IntegerAttr>(cx) || member.is::<FloatAttr>(cx);
        if !is_number || member.ty(cx) != Some(ty) {
            return Err(format!("struct element at index {position} is of wrong type"));
        }
    }
    Ok(())
}

/// Checks nested lists against nested arrays of structs. Any list inside may be `#llvm.zero` or `#llvm.undef`.
fn structures(cx: &Context, value: ArrayAttr, ty: ArrayType) -> Result<(), String> {
    let (values, element) = (value.elements(cx), ty.element_type(cx));
    require(values.len() as u64 == ty.num_elements(cx), "array attribute size does not match array type size")?;
    let (inner, structure) = (element.cast::<ArrayType>(cx), element.cast::<StructType>(cx));
    require(
        inner.is_some() || structure.is_some(),
        "for array with an array attribute must have a struct element type",
    )?;
    for value in values.iter().filter(|value| !value.is::<ZeroAttr>(cx) && !value.is::<UndefAttr>(cx)) {
        let list = value.cast::<ArrayAttr>(cx).ok_or("expected a nested array attribute, #llvm.zero or #llvm.undef")?;
        inner.map_or(Ok(()), |inner| cx.with_stack(|| structures(cx, list, inner)))?;
        let is_complete = structure.is_none_or(|ty| ty.elements(cx).len() == list.elements(cx).len());
        require(is_complete, "nested array attribute size must match struct size")?;
    }
    Ok(())
}

/// Whether `value` is made of zeros.
pub(super) fn is_zero(value: Attr, cx: &Context) -> bool {
    if let Some(dense) = value.cast::<DenseElementsAttr>(cx) {
        dense.splat_attr(cx).map_or_else(|| dense.attrs(cx).all(|it| is_zero(it, cx)), |it| is_zero(it, cx))
    } else if let Some(array) = value.cast::<ArrayAttr>(cx) {
        cx.with_stack(|| array.elements(cx).iter().all(|&element| is_zero(element, cx)))
    } else {
        value.int_or_splat(cx).is_some_and(|it| it.is_zero()) || value.float_or_splat(cx).is_some_and(|it| it.is_zero())
    }
}
