//! What the declarations cannot check.

mod control;
mod layout;
mod linear;
mod numbers;

use terrace_ir::prelude::*;
use terrace_quant::{Granularity, Storage, UniformType};

use crate::{InferShapes, Shape};

pub(crate) use self::control::*;
pub(crate) use self::layout::*;
pub(crate) use self::linear::*;
pub(crate) use self::numbers::*;

fn element(tensor: Value, ir: &Ir) -> Type {
    tensor.ty(ir).element_type_or_self(ir)
}

/// The type of a tensor's elements or, if they are quantized, of the integers that store them.
fn stored(tensor: Value, ir: &Ir) -> Type {
    let element = element(tensor, ir);
    Storage::of(element, ir).map_or(element, |storage| storage.integer)
}

fn is_integer_of(ty: Type, width: u32, ir: &Ir) -> bool {
    ty.is_integer(ir) && ty.int_or_float_width(ir) == Some(width)
}

fn same_type(op: Op, ir: &Ir, what: &str, a: Type, b: Type) -> Result<()> {
    ensure!(op, ir, a == b, "expect {what} to have same element type, got '{}' and '{}'", a.display(ir), b.display(ir));
    Ok(())
}

/// Checks that two tensors have one element type, unless that of either has scales that depend on its shape.
fn same_elements(op: Op, ir: &Ir, what: &str, a: Value, b: Value) -> Result<()> {
    let (a, b) = (element(a, ir), element(b, ir));
    let is_plain = |ty: Type| {
        ty.is_int_or_float(ir)
            || ty.cast::<UniformType>(ir).is_some_and(|ty| ty.granularity(ir) == Granularity::PerTensor)
    };
    if a != b && is_plain(a) && is_plain(b) { same_type(op, ir, what, a, b) } else { Ok(()) }
}

/// Checks that the op's first result has the elements of `input`.
fn keeps_elements(op: Op, ir: &Ir, input: Value) -> Result<()> {
    same_elements(op, ir, "input and output", input, op.result(ir, 0))
}

fn keeps_rank(op: Op, ir: &Ir, input: Value) -> Result<()> {
    if let (Some(from), Some(to)) = (input.ty(ir).known_rank(ir), op.result(ir, 0).ty(ir).known_rank(ir)) {
        ensure!(op, ir, from == to, "expect same input and output tensor rank, got {from} and {to}");
    }
    Ok(())
}

fn has_shape(op: Op, ir: &Ir, tensor: Value, expected: Shape) -> Result<()> {
    if let (Some(found), Some(expected)) = (tensor.ty(ir).ranked_shape(ir), expected) {
        ensure!(
            op,
            ir,
            compatible_shapes(found, &expected),
            "expected shape {}, got {}",
            describe_shape(&expected),
            describe_shape(found)
        );
    }
    Ok(())
}

fn inferred(op: Op, ir: &Ir, result: usize) -> Result<Shape> {
    op.interface::<dyn InferShapes>(ir).map_or(Ok(None), |op| op.infer_shape(ir, result))
}

fn has_inferred_shapes(op: impl Into<Op>, ir: &Ir) -> Result<()> {
    let op = op.into();
    op.results(ir).enumerate().try_for_each(|(position, result)| has_shape(op, ir, result, inferred(op, ir, position)?))
}

/// The first element of a constant tensor.
fn constant_scalar(tensor: Value, ir: &Ir) -> Option<Attr> {
    tensor.constant(ir)?.cast::<DenseElementsAttr>(ir)?.attrs(ir).next()
}

fn is_zero(number: Attr, ir: &Ir) -> bool {
    number.int_or_splat(ir).is_some_and(|it| it.is_zero()) || number.float_or_splat(ir).is_some_and(ApFloat::is_zero)
}

/// Checks that a zero point suits the elements of `tensor`. Only 8-bit integers may have one that is not zero.
fn zero_point(op: Op, ir: &Ir, name: &str, tensor: Value, zero_point: Value) -> Result<()> {
    let ty = stored(tensor, ir);
    same_type(op, ir, "a tensor and its zero point", ty, stored(zero_point, ir))?;
    let is_allowed = is_integer_of(ty, 8, ir) || constant_scalar(zero_point, ir).is_none_or(|it| is_zero(it, ir));
    ensure!(op, ir, is_allowed, "{name} zero point must be zero for non-int8 integer types");
    Ok(())
}
