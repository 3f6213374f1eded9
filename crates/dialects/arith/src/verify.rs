//! The checks that declarations cannot state.

use terrace_ir::prelude::*;

use crate::{Constant, Select, bool_like};

pub(crate) fn constant(op: Constant, ir: &Ir) -> Result<()> {
    constant_value(ir, op.value(ir), op.result_type(ir)).map_err(|reason| op.error(ir, reason))
}

pub(crate) fn constant_value(cx: &Context, value: Attr, ty: Type) -> Result<(), &'static str> {
    if value.is::<IntegerAttr>(cx) {
        return ty.is_signless_int_or_index(cx).then_some(()).ok_or("integer return type must be signless");
    }
    if value.is::<FloatAttr>(cx) {
        return Ok(());
    }
    if !(<AnyElementsAttr as terrace_ir::spec::AttrKind>::CONSTRAINT.accepts)(value, cx) {
        return Err("value must be an integer, float, or elements attribute");
    }
    let is_scalable = ty.cast::<VectorType>(cx).is_some_and(|vector| vector.is_scalable(cx));
    if is_scalable && !value.cast::<DenseElementsAttr>(cx).is_some_and(|elements| elements.is_splat(cx)) {
        return Err("initializing scalable vectors with elements attribute is not supported unless it is a splat");
    }
    Ok(())
}

pub(crate) fn select(op: Select, ir: &Ir) -> Result<()> {
    let (found, result) = (op.condition_type(ir), op.result_type(ir));
    ensure!(
        op,
        ir,
        found == Type::I1 || Some(found) == bool_like(result, ir),
        "failed to verify that condition is signless i1 or has matching shape: '{}' cannot choose among '{}'",
        found.display(ir),
        result.display(ir)
    );
    Ok(())
}

pub(crate) fn cast(op: impl Into<Op>, ir: &Ir) -> Result<()> {
    cast_of_elements(op.into(), ir, |_, _| true)
}

pub(crate) fn extension(op: impl Into<Op>, ir: &Ir) -> Result<()> {
    cast_of_elements(op.into(), ir, |from, to| from.int_or_float_width(ir) < to.int_or_float_width(ir))
}

pub(crate) fn truncation(op: impl Into<Op>, ir: &Ir) -> Result<()> {
    cast_of_elements(op.into(), ir, |from, to| from.int_or_float_width(ir) > to.int_or_float_width(ir))
}

/// Checks that a cast keeps its shape, and has `index` on exactly one side.
pub fn index_cast(op: impl Into<Op>, ir: &Ir) -> Result<()> {
    cast_of_elements(op.into(), ir, |from, to| from.is_index() != to.is_index())
}

pub(crate) fn bitcast(op: impl Into<Op>, ir: &Ir) -> Result<()> {
    cast_of_elements(op.into(), ir, |from, to| from.int_or_float_width(ir) == to.int_or_float_width(ir))
}

/// Checks that a cast keeps the shape of its first operand, and that the two element types are `suited`.
fn cast_of_elements(op: Op, ir: &Ir, suited: impl Fn(Type, Type) -> bool) -> Result<()> {
    let (from, to) = (op.operand(ir, 0).ty(ir), op.result(ir, 0).ty(ir));
    let tensor_shape = |ty: Type| ty.cast::<TensorType>(ir).map(|_| ty.ranked_shape(ir));
    ensure!(
        op,
        ir,
        tensor_shape(from) == tensor_shape(to),
        "failed to verify that input and output have the same tensor dimensions"
    );
    let encoding = |ty: Type| ty.cast::<RankedTensorType>(ir)?.encoding(ir);
    let keeps_shape = from.has_compatible_shape(ir, to) && encoding(from) == encoding(to);
    ensure!(
        op,
        ir,
        keeps_shape && suited(from.element_type_or_self(ir), to.element_type_or_self(ir)),
        "operand type '{}' and result type '{}' are cast incompatible",
        from.display(ir),
        to.display(ir)
    );
    Ok(())
}
