//! The shapes of the ops that move elements.

use super::{MAX_RANK, agreed, checked_axis, constant_sizes, first_known, of, sizes};

use terrace_ir::prelude::*;

use crate::{Gather, Pad, Scatter, Shape, Slice, Tile, Transpose, shape_length};

/// What a `!tosa.shape` holds in place of a size that it does not give.
const UNSPECIFIED: i64 = -1;

/// A shape with as many unknown sizes as the `!tosa.shape` holds.
fn unknown_sizes(shape: Value, ir: &Ir) -> Shape {
    shape_length(shape.ty(ir), ir).filter(|&rank| rank <= MAX_RANK).map(|rank| List::from_elem(DYNAMIC, rank))
}

pub(crate) fn concat(inputs: &[Value], axis: i32, ir: &Ir) -> Result<Shape, String> {
    let mut ranked = inputs.iter().filter_map(|input| input.ty(ir).ranked_shape(ir));
    let Some(mut joined) = ranked.next().map(List::from_slice) else { return Ok(None) };
    let axis = checked_axis(axis, joined.len())?;
    for shape in ranked {
        if shape.len() != joined.len() {
            return Err(format!(
                "expect all operands to have the same rank, but got {} vs {}",
                shape.len(),
                joined.len()
            ));
        }
        for (position, (known, &size)) in joined.iter_mut().zip(shape).enumerate() {
            if position != axis && !compatible_sizes(*known, size) {
                return Err(format!("operands must agree off the axis, but got {size} vs {known} at index {position}"));
            }
            *known = if position == axis { add_sizes(*known, size) } else { first_known(*known, size) };
        }
    }
    if inputs.iter().any(|input| input.ty(ir).known_rank(ir).is_none()) {
        joined[axis] = DYNAMIC;
    }
    Ok(Some(joined))
}

/// The product of the sizes that a new shape spells out.
pub(crate) fn given_count(sizes: &[i64]) -> i64 {
    sizes.iter().filter(|&&size| size > 0).fold(1, |count, &size| count.saturating_mul(size))
}

pub(crate) fn reshape(input: Value, shape: Value, ir: &Ir) -> Result<Shape, String> {
    let Some(mut sizes) = constant_sizes(shape, ir) else { return Ok(unknown_sizes(shape, ir)) };
    if let Some(size) = sizes.iter().find(|&&size| size < UNSPECIFIED && size != DYNAMIC) {
        return Err(format!("new shape has invalid tensor dimension size {size}"));
    }
    if sizes.iter().filter(|&&size| size == UNSPECIFIED).count() > 1 {
        return Err("expected at most one target dimension to be -1".into());
    }
    let count = input.ty(ir).known_element_count(ir);
    let rest = count.and_then(|count| count.checked_div(given_count(&sizes))).filter(|&rest| rest > 0);
    sizes.iter_mut().filter(|size| **size < 0).for_each(|size| *size = rest.unwrap_or(DYNAMIC));
    Ok(Some(sizes))
}

pub(crate) fn pad(op: Pad, ir: &Ir) -> Result<Shape> {
    let Some(shape) = of(op.input1(ir), ir) else {
        return Ok(unknown_sizes(op.padding(ir), ir).map(|sizes| List::from_slice(&sizes[..sizes.len() / 2])));
    };
    let (needed, found) = (2 * shape.len(), shape_length(op.padding_type(ir), ir).unwrap_or_default());
    ensure!(op, ir, needed == found, "padding must have {needed} elements, but got {found}");
    let Some(padding) = constant_sizes(op.padding(ir), ir) else {
        return Ok(Some(List::from_elem(DYNAMIC, shape.len())));
    };
    ensure!(op, ir, padding.iter().all(|&amount| amount >= UNSPECIFIED), "padding values must be non-negative or -1");
    let padded = shape.into_iter().zip(padding.chunks_exact(2)).map(|(size, amounts)| {
        if amounts.contains(&UNSPECIFIED) { DYNAMIC } else { amounts.iter().copied().fold(size, add_sizes) }
    });
    Ok(Some(padded.collect()))
}

pub(crate) fn slice(op: Slice, ir: &Ir) -> Shape {
    let (Some(starts), Some(sizes)) = (constant_sizes(op.start(ir), ir), constant_sizes(op.size(ir), ir)) else {
        return unknown_sizes(op.size(ir), ir);
    };
    let whole = of(op.input1(ir), ir).unwrap_or_default().into_iter().chain(std::iter::repeat(DYNAMIC));
    let cut = starts.into_iter().zip(sizes).zip(whole).map(|((start, size), whole)| match size {
        1.. => size,
        UNSPECIFIED if (0..whole).contains(&start) => whole - start,
        _ => DYNAMIC,
    });
    Some(cut.collect())
}

pub(crate) fn tile(op: Tile, ir: &Ir) -> Result<Shape> {
    let Some(multiples) = constant_sizes(op.multiples(ir), ir) else { return Ok(unknown_sizes(op.multiples(ir), ir)) };
    let are_valid = multiples.iter().all(|&times| times > 0 || times == UNSPECIFIED);
    ensure!(op, ir, are_valid, "expect element of 'multiples' to be positive integer or -1");
    let Some(shape) = of(op.input1(ir), ir) else { return Ok(unknown_sizes(op.multiples(ir), ir)) };
    let repeat = |(size, times)| if times == UNSPECIFIED { DYNAMIC } else { multiply_sizes(size, times) };
    Ok(Some(shape.into_iter().zip(multiples).map(repeat).collect()))
}

pub(crate) fn transpose(op: Transpose, ir: &Ir) -> Result<Shape> {
    let perms = op.perms(ir);
    let mut sorted = perms.clone();
    sorted.sort_unstable();
    ensure!(op, ir, sorted.into_iter().eq(0..perms.len() as i32), "expected valid permutation indices");
    let shape = of(op.input1(ir), ir).unwrap_or_else(|| List::from_elem(DYNAMIC, perms.len()));
    ensure!(op, ir, shape.len() == perms.len(), "expected perms attribute to have size {} (input rank)", shape.len());
    Ok(Some(perms.into_iter().map(|axis| shape[axis as usize]).collect()))
}

pub(crate) fn gather(op: Gather, ir: &Ir) -> Result<Shape> {
    let ([batch, _, channels], [index_batch, picked]) = (sizes(op.values(ir), ir), sizes(op.indices(ir), ir));
    Ok(Some(list![agreed(*op, ir, "batch size", &[batch, index_batch])?, picked, channels]))
}

pub(crate) fn scatter(op: Scatter, ir: &Ir) -> Result<Shape> {
    let (values, indices) = (sizes::<3>(op.values_in(ir), ir), sizes::<2>(op.indices(ir), ir));
    let input = sizes::<3>(op.input(ir), ir);
    let batch = agreed(*op, ir, "batch size", &[values[0], indices[0], input[0]])?;
    let written = agreed(*op, ir, "number of rows to write", &[indices[1], input[1]])?;
    let rows = first_known(values[1], sizes::<3>(op.values_out(ir), ir)[1]);
    ensure!(op, ir, rows == DYNAMIC || written <= rows, "requires dimensions K >= W, got K={rows} and W={written}");
    Ok(Some(list![batch, values[1], agreed(*op, ir, "channels", &[values[2], input[2]])?]))
}
