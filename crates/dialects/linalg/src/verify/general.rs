//! The rules of the structured ops that are not named.

use terrace_ir::prelude::*;

use super::{are_distinct_dims, has_shape};
use crate::{Broadcast, Map, Reduce, Transpose};

/// Checks that the body has an argument for each operand, and that the first `typed` are their elements.
fn arguments(op: Op, ir: &Ir, typed: usize) -> Result<()> {
    let (arguments, count) = (op.region(ir, 0).arguments(ir), op.operand_count(ir));
    ensure!(op, ir, arguments.len() == count, "expected {count} region arguments, one for each operand");
    for (at, (argument, operand)) in arguments.iter().zip(op.operand_types(ir)).take(typed).enumerate() {
        let element = operand.element_type_or_self(ir);
        ensure!(
            op,
            ir,
            argument.ty(ir) == element,
            "expected type of bb argument #{at} to be '{}'",
            element.display(ir)
        );
    }
    Ok(())
}

fn without_dims(shape: &[i64], dims: &[i64]) -> List<i64> {
    (0..).zip(shape).filter(|(dim, _)| !dims.contains(dim)).map(|(_, &size)| size).collect()
}

pub(crate) fn map(op: Map, ir: &Ir) -> Result<()> {
    let (inputs, shape) = (op.inputs(ir), op.init(ir).shape(ir));
    arguments(*op, ir, inputs.len())?;
    inputs.iter().try_for_each(|&input| has_shape(*op, ir, "input", input, shape, PartialEq::eq))
}

pub(crate) fn reduce(op: Reduce, ir: &Ir) -> Result<()> {
    let (inputs, dims) = (op.inputs(ir), op.dimensions(ir));
    let Some(shape) = inputs.first().map(|input| input.shape(ir)) else { bail!(op, ir, "expected at least one input") };
    inputs.iter().try_for_each(|&input| has_shape(*op, ir, "input", input, shape, PartialEq::eq))?;
    let rank = shape.len();
    ensure!(op, ir, are_distinct_dims(&dims, rank), "dimensions for reduction should be in the range [0, {rank})");
    let reduced = without_dims(shape, &dims);
    op.inits(ir).iter().try_for_each(|&init| has_shape(*op, ir, "init", init, &reduced, PartialEq::eq))?;
    arguments(*op, ir, op.operand_count(ir))
}

pub(crate) fn transpose(op: Transpose, ir: &Ir) -> Result<()> {
    let (shape, permutation) = (op.input(ir).shape(ir), op.permutation(ir));
    let is_valid = permutation.len() == shape.len() && are_distinct_dims(&permutation, shape.len());
    ensure!(op, ir, is_valid, "permutation is not valid for an input of rank {}", shape.len());
    let permuted: List<_> = permutation.iter().map(|&dim| shape[dim as usize]).collect();
    has_shape(*op, ir, "init", op.init(ir), &permuted, PartialEq::eq)
}

pub(crate) fn broadcast(op: Broadcast, ir: &Ir) -> Result<()> {
    let (shape, added) = (op.init(ir).shape(ir), op.dimensions(ir));
    let rank = shape.len();
    ensure!(op, ir, are_distinct_dims(&added, rank), "dimensions should be distinct, and in the range [0, {rank})");
    has_shape(*op, ir, "input", op.input(ir), &without_dims(shape, &added), PartialEq::eq)
}
