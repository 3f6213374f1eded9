//! The rules of the ops that stand for several loop nests.

use terrace_ir::prelude::*;

use super::has_shape;
use crate::{Softmax, WinogradFilterTransform, WinogradInputTransform, WinogradOutputTransform};

/// Checks that `output` holds the elements of `input`, in a shape that may be `expected`.
fn output(op: Op, ir: &Ir, input: Value, output: Value, expected: &[i64]) -> Result<()> {
    let [from, to] = [input, output].map(|value| value.ty(ir).element_type_or_self(ir));
    ensure!(op, ir, from == to, "failed to verify that input and output have same element type");
    has_shape(op, ir, "output", output, expected, compatible_shapes)
}

pub(crate) fn softmax(op: Softmax, ir: &Ir) -> Result<()> {
    let (shape, dim) = (op.input(ir).shape(ir), op.dimension(ir));
    output(*op, ir, op.input(ir), op.output(ir), shape)?;
    ensure!(op, ir, (0..shape.len() as i64).contains(&dim), "incorrect dimension specified: {dim}");
    Ok(())
}

/// A filter `[f, height, width, c]` becomes `[tile height, tile width, c, f]`. A side of 1 is not transformed.
pub(crate) fn winograd_filter(op: WinogradFilterTransform, ir: &Ir) -> Result<()> {
    let ((m, r), shape) = (op.fmr(ir).outputs_and_taps(), op.filter(ir).shape(ir));
    let sides = [shape[1], shape[2]];
    let are_valid = sides.contains(&r) && sides.iter().all(|&side| side == r || side == 1);
    ensure!(op, ir, are_valid, "expected the filter's height and width to be {r}, or one of them to be 1");
    let [height, width] = sides.map(|side| if side == r { m + r - 1 } else { 1 });
    output(*op, ir, op.filter(ir), op.output(ir), &[height, width, shape[3], shape[0]])
}

/// An input `[n, height, width, c]` becomes `[tile height, tile width, tiles down, tiles across, n, c]`.
pub(crate) fn winograd_input(op: WinogradInputTransform, ir: &Ir) -> Result<()> {
    let ((m, r), shape) = (op.fmr(ir).outputs_and_taps(), op.input(ir).shape(ir));
    let [(height, down), (width, across)] = [0, 1].map(|side| match (shape[side + 1], op.output(ir).shape(ir)[side]) {
        (DYNAMIC, _) => (m + r - 1, DYNAMIC),
        (size, 1) => (1, size),
        (size, _) => (m + r - 1, (size - (r - 1)) / m),
    });
    output(*op, ir, op.input(ir), op.output(ir), &[height, width, down, across, shape[0], shape[3]])
}

/// Products `[tile height, tile width, tiles down, tiles across, n, f]` become `[n, height, width, f]`.
pub(crate) fn winograd_output(op: WinogradOutputTransform, ir: &Ir) -> Result<()> {
    let ((m, r), shape) = (op.fmr(ir).outputs_and_taps(), op.value(ir).shape(ir));
    let [height, width] = [0, 1].map(|side| match (shape[side], shape[side + 2]) {
        (DYNAMIC, _) | (_, DYNAMIC) => Ok(DYNAMIC),
        (1, tiles) => Ok(tiles),
        (size, tiles) if size == m + r - 1 => Ok(multiply_sizes(m, tiles)),
        _ => Err(op.error(ir, format_args!("expected the height and width of a tile to be {} or 1", m + r - 1))),
    });
    output(*op, ir, op.value(ir), op.output(ir), &[shape[4], height?, width?, shape[5]])
}
