//! The checks of the ops that move elements, and of those that compute shapes.

use super::{
    constant_scalar, element, has_inferred_shapes, keeps_elements, keeps_rank, same_elements, same_type, stored,
};

use terrace_ir::prelude::*;

use crate::{
    Concat, ConcatShape, Const, ConstShape, Dim, Gather, InferShapes, Pad, Reshape, Reverse, Scatter, Slice,
    SliceShape, Tile, Transpose, shape_length, shapes,
};

pub(crate) fn constant(op: Const, ir: &Ir) -> Result<()> {
    let Some(ty) = op.values(ir).ty(ir).filter(|ty| ty.is::<TensorType>(ir)) else {
        bail!(op, ir, "expected tensors for attr/result type")
    };
    if ty == op.output_type(ir) {
        return Ok(());
    }
    let have_same_shape = ty.ranked_shape(ir) == op.output_type(ir).ranked_shape(ir);
    ensure!(op, ir, have_same_shape, "failed to verify that all of {{values, output}} have same shape");
    let is_held = [element, stored].iter().any(|held| held(op.output(ir), ir) == ty.element_type_or_self(ir));
    ensure!(op, ir, is_held, "expected same attr/result element types");
    Ok(())
}

fn keeps_element_count(op: Op, ir: &Ir, input: Value) -> Result<()> {
    let [from, to] = [input, op.result(ir, 0)].map(|tensor| tensor.ty(ir).known_element_count(ir));
    if let (Some(from), Some(to)) = (from, to) {
        ensure!(op, ir, from == to, "cannot reshape {from} elements into {to}");
    }
    Ok(())
}

/// Checks that a `!tosa.shape` has one size for each dimension of `tensor`.
fn spans(op: Op, ir: &Ir, name: &str, shape: Value, tensor: Value) -> Result<()> {
    if let (Some(length), Some(rank)) = (shape_length(shape.ty(ir), ir), tensor.ty(ir).known_rank(ir)) {
        ensure!(op, ir, length == rank, "length of {name} is not equal to rank of input shape: {length} vs {rank}");
    }
    Ok(())
}

pub(crate) fn concat(op: Concat, ir: &Ir) -> Result<()> {
    op.operands(ir).try_for_each(|input| keeps_elements(*op, ir, input))
}

pub(crate) fn pad(op: Pad, ir: &Ir) -> Result<()> {
    keeps_elements(*op, ir, op.input1(ir))?;
    same_elements(*op, ir, "pad_const and output", op.pad_const(ir), op.output(ir))?;
    let are_ranked = [op.input1_type(ir), op.output_type(ir)].iter().all(|ty| ty.known_rank(ir).is_some());
    if are_ranked { has_inferred_shapes(op, ir) } else { Ok(()) }
}

pub(crate) fn reshape(op: Reshape, ir: &Ir) -> Result<()> {
    keeps_elements(*op, ir, op.input1(ir))?;
    keeps_element_count(*op, ir, op.input1(ir))?;
    let count = op.input1_type(ir).known_element_count(ir).filter(|_| op.output_type(ir).known_rank(ir).is_some());
    if let (Some(count), Some(sizes)) = (count, shapes::constant_sizes(op.shape(ir), ir)) {
        let given = shapes::given_count(&sizes);
        let fits = if sizes.iter().all(|&size| size > 0) { given == count } else { given <= count };
        ensure!(op, ir, fits, "cannot reshape {count} elements into {given}");
    }
    Ok(())
}

pub(crate) fn reverse(op: Reverse, ir: &Ir) -> Result<()> {
    keeps_elements(*op, ir, op.input1(ir))?;
    keeps_rank(*op, ir, op.input1(ir))?;
    let rank = op.input1_type(ir).known_rank(ir).or(op.output_type(ir).known_rank(ir));
    shapes::about(*op, ir, shapes::checked_axis(op.axis(ir), rank.unwrap_or(usize::MAX))).map(drop)
}

pub(crate) fn slice(op: Slice, ir: &Ir) -> Result<()> {
    keeps_elements(*op, ir, op.input1(ir))?;
    keeps_rank(*op, ir, op.input1(ir))?;
    spans(*op, ir, "start", op.start(ir), op.input1(ir))?;
    spans(*op, ir, "size", op.size(ir), op.input1(ir))
}

pub(crate) fn tile(op: Tile, ir: &Ir) -> Result<()> {
    keeps_elements(*op, ir, op.input1(ir))?;
    spans(*op, ir, "multiples", op.multiples(ir), op.input1(ir))?;
    spans(*op, ir, "multiples", op.multiples(ir), op.output(ir))?;
    op.infer_shape(ir, 0).map(drop)
}

pub(crate) fn transpose(op: Transpose, ir: &Ir) -> Result<()> {
    same_type(*op, ir, "input and output", element(op.input1(ir), ir), element(op.output(ir), ir))?;
    has_inferred_shapes(op, ir)
}

pub(crate) fn gather(op: Gather, ir: &Ir) -> Result<()> {
    keeps_elements(*op, ir, op.values(ir))?;
    has_inferred_shapes(op, ir)
}

pub(crate) fn scatter(op: Scatter, ir: &Ir) -> Result<()> {
    keeps_elements(*op, ir, op.values_in(ir))?;
    keeps_elements(*op, ir, op.input(ir))?;
    has_inferred_shapes(op, ir)
}

fn length(shape: Value, ir: &Ir) -> usize {
    shape_length(shape.ty(ir), ir).unwrap_or_default()
}

pub(crate) fn same_lengths(op: impl Into<Op>, ir: &Ir) -> Result<()> {
    let op = op.into();
    let ty = op.result(ir, 0).ty(ir);
    ensure!(op, ir, op.operand_types(ir).all(|operand| operand == ty), "operands and result don't have matching ranks");
    Ok(())
}

pub(crate) fn const_shape(op: ConstShape, ir: &Ir) -> Result<()> {
    let &[count] = op.values(ir).shaped_type(ir).shape(ir) else {
        bail!(op, ir, "expect elements in attribute values with rank 1")
    };
    let rank = length(op.output(ir), ir);
    ensure!(
        op,
        ir,
        count as usize == rank || (count, rank) == (1, 0),
        "has {count} values, but a result of rank {rank}"
    );
    Ok(())
}

pub(crate) fn dim(op: Dim, ir: &Ir) -> Result<()> {
    ensure!(op, ir, length(op.output(ir), ir) == 1, "expect output shape type to contain one element");
    let Some(rank) = op.input1_type(ir).known_rank(ir) else { return Ok(()) };
    shapes::about(*op, ir, shapes::checked_axis(op.axis(ir), rank)).map(drop)
}

pub(crate) fn concat_shape(op: ConcatShape, ir: &Ir) -> Result<()> {
    let sum: usize = op.operands(ir).map(|input| length(input, ir)).sum();
    ensure!(
        op,
        ir,
        length(op.output(ir), ir) == sum,
        "requires output shape rank to be the sum of the input shape ranks ({sum})"
    );
    Ok(())
}

pub(crate) fn slice_shape(op: SliceShape, ir: &Ir) -> Result<()> {
    let known = |scalar| constant_scalar(scalar, ir)?.int_or_splat(ir)?.to_i64();
    let start = known(op.start(ir));
    ensure!(op, ir, start.is_none_or(|start| start >= 0), "expected non-negative start index");
    let Some(size) = known(op.size(ir)) else { return Ok(()) };
    ensure!(op, ir, size > 0, "expected positive size, got {size}");
    ensure!(
        op,
        ir,
        size as usize == length(op.output(ir), ir),
        "expected output type size to be equal to size ({size})"
    );
    let rank = length(op.input(ir), ir) as i64;
    ensure!(
        op,
        ir,
        start.is_none_or(|start| start + size <= rank),
        "expected start + size to be at most the input's rank ({rank})"
    );
    Ok(())
}
