//! The rules of extracting and inserting.

use terrace_ir::prelude::*;

use super::{POISON, element, has_type, lanes, same_elements};
use crate::*;

/// The most elements that `vector.to_elements` can give.
const MAX_RESULTS: i64 = terrace_ir::limits::RESULTS as i64;

/// Checks a position in `whole`, at which `part` is taken out or put in.
fn position(op: Op, ir: &Ir, whole: Value, part: Value, numbers: &[i64], values: &[Value]) -> Result<()> {
    same_elements(op, ir, "the vector and its part", &[whole, part])?;
    let is_zero_rank = part.ty(ir).is::<VectorType>(ir) && part.shape(ir).is_empty();
    ensure!(op, ir, !is_zero_rank, "expected a scalar instead of a 0-d vector");
    Mixed::verify(op, ir, "position", numbers, values)?;
    let shape = whole.shape(ir);
    ensure!(op, ir, numbers.len() <= shape.len(), "expected position attribute of rank no greater than vector rank");
    for (at, (&index, &size)) in (1..).zip(numbers.iter().zip(shape)) {
        let is_valid = index == DYNAMIC || (POISON..size).contains(&index);
        ensure!(op, ir, is_valid, "expected position attribute #{at} to be in [0, {size}), or -1 for poison");
    }
    Ok(())
}

pub(crate) fn extract(op: Extract, ir: &Ir) -> Result<()> {
    position(*op, ir, op.source(ir), op.result(ir), &op.static_position(ir), &op.dynamic_position(ir))
}

pub(crate) fn infer_extract(state: &OpState, ir: &Ir) -> Result<List<Type>, String> {
    let source = state.operands.first().filter(|source| source.ty(ir).is::<VectorType>(ir));
    let source = *source.ok_or("expected a vector operand")?;
    let (dims, indexed) = (lanes(source, ir), state.get(ir, Extract::STATIC_POSITION).unwrap_or_default().len());
    Ok(list![Lanes::vector_or_scalar(ir, dims.get(indexed..).unwrap_or_default(), element(source, ir))])
}

pub(crate) fn insert(op: Insert, ir: &Ir) -> Result<()> {
    let (dest, value, numbers) = (op.dest(ir), op.value_to_store(ir), op.static_position(ir));
    position(*op, ir, dest, value, &numbers, &op.dynamic_position(ir))?;
    let rest = &lanes(dest, ir)[numbers.len()..];
    let fits = lanes(value, ir).len() == rest.len();
    ensure!(op, ir, fits, "expected position attribute rank + source rank to match dest vector rank");
    Ok(())
}

pub(crate) fn infer_elements(state: &OpState, ir: &Ir) -> Result<List<Type>, String> {
    let source = state.operands.first().and_then(|source| source.ty(ir).cast::<VectorType>(ir));
    let source = source.ok_or("expected a vector operand")?;
    let count = source.element_count(ir).filter(|&count| count <= MAX_RESULTS);
    let count = count.ok_or_else(|| format!("an op can have at most {MAX_RESULTS} results"))?;
    Ok(List::from_elem(source.element_type(ir), count as usize))
}

pub(crate) fn from_elements(op: FromElements, ir: &Ir) -> Result<()> {
    let (dest, count) = (op.dest(ir), op.operand_count(ir));
    let fits = element_count(dest.shape(ir)) == Some(count as i64);
    ensure!(op, ir, fits, "has {count} operands, but needs one for each element of '{}'", dest.ty(ir).display(ir));
    op.operands(ir).try_for_each(|operand| has_type(*op, ir, "operand", operand, element(dest, ir)))
}

/// Checks that a block fits into dimension `dim`, which has `limit` lanes.
fn fits_dimension(op: Op, ir: &Ir, dim: usize, offset: i64, size: i64, limit: i64) -> Result<()> {
    ensure!(op, ir, (0..limit).contains(&offset), "expected offsets dimension {dim} to be confined to [0, {limit})");
    let room = limit - offset;
    ensure!(op, ir, (1..=room).contains(&size), "expected the size in dimension {dim} to be confined to [1, {room}]");
    Ok(())
}

fn unit_strides(op: Op, ir: &Ir, strides: &[i64]) -> Result<()> {
    ensure!(op, ir, strides.iter().all(|&stride| stride == 1), "expected strides to be 1");
    Ok(())
}

pub(crate) fn extract_slice(op: ExtractStridedSlice, ir: &Ir) -> Result<()> {
    let (offsets, sizes, strides) = (op.offsets(ir), op.sizes(ir), op.strides(ir));
    let are_alike = offsets.len() == sizes.len() && offsets.len() == strides.len();
    ensure!(op, ir, are_alike, "expected offsets, sizes and strides attributes of same size");
    let mut dims = lanes(op.source(ir), ir);
    ensure!(op, ir, offsets.len() <= dims.len(), "expected offsets attribute of rank no greater than vector rank");
    unit_strides(*op, ir, &strides)?;
    for (dim, (lanes, (&offset, &size))) in dims.iter_mut().zip(offsets.iter().zip(&sizes)).enumerate() {
        fits_dimension(*op, ir, dim, offset, size, lanes.count)?;
        ensure!(op, ir, !lanes.is_scalable || size == lanes.count, "must take all of the scalable dimension {dim}");
        lanes.count = size;
    }
    has_type(*op, ir, "result", op.result(ir), Lanes::vector(ir, &dims, element(op.source(ir), ir)))
}

pub(crate) fn insert_slice(op: InsertStridedSlice, ir: &Ir) -> Result<()> {
    let (value, dest, offsets, strides) = (op.value_to_store(ir), op.dest(ir), op.offsets(ir), op.strides(ir));
    same_elements(*op, ir, "operand #0 and result", &[value, dest])?;
    let (part, whole) = (lanes(value, ir), lanes(dest, ir));
    ensure!(op, ir, offsets.len() == whole.len(), "expected offsets of same size as destination vector rank");
    ensure!(op, ir, strides.len() == part.len(), "expected strides of same size as source vector rank");
    ensure!(op, ir, part.len() <= whole.len(), "expected source rank to be no greater than destination rank");
    unit_strides(*op, ir, &strides)?;
    for (dim, (&offset, &whole_lanes)) in offsets.iter().zip(&whole).enumerate() {
        let part_lanes = (dim + part.len()).checked_sub(whole.len()).map(|at| part[at]);
        fits_dimension(*op, ir, dim, offset, part_lanes.map_or(1, |lanes| lanes.count), whole_lanes.count)?;
        if let Some(part_lanes) = part_lanes.filter(|lanes| lanes.is_scalable || whole_lanes.is_scalable) {
            ensure!(
                op,
                ir,
                part_lanes == whole_lanes,
                "mismatching scalable dimension ({part_lanes} vs. {whole_lanes})"
            );
        }
    }
    Ok(())
}

fn scalable_run(op: Op, ir: &Ir, whole: Value, part: Value, start: i64) -> Result<()> {
    same_elements(op, ir, "the vector and its part", &[whole, part])?;
    let length = part.shape(ir)[0];
    ensure!(op, ir, start % length == 0, "failed to verify that position is a multiple of the length, {length}");
    Ok(())
}

pub(crate) fn scalable_extract(op: ScalableExtract, ir: &Ir) -> Result<()> {
    scalable_run(*op, ir, op.source(ir), op.result(ir), op.pos(ir))
}

pub(crate) fn scalable_insert(op: ScalableInsert, ir: &Ir) -> Result<()> {
    scalable_run(*op, ir, op.dest(ir), op.value_to_store(ir), op.pos(ir))
}
