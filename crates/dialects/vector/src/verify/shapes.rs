//! The rules of rearranging.

use terrace_ir::DataLayout;
use terrace_ir::prelude::*;

use super::{POISON, element, has_type, lanes, same_elements};
use crate::{BitCast, Broadcast, Deinterleave, Interleave, Lanes, ShapeCast, Shuffle, Transpose};

pub(crate) fn broadcast(op: Broadcast, ir: &Ir) -> Result<()> {
    let (source, result) = (op.source(ir), op.vector(ir));
    same_elements(*op, ir, "source operand and result", &[source, result])?;
    let is_repeatable = source.ty(ir).is::<VectorType>(ir) || source.ty(ir) == element(result, ir);
    ensure!(op, ir, is_repeatable, "source type is not a vector");
    let (from, to) = (lanes(source, ir), lanes(result, ir));
    ensure!(op, ir, from.len() <= to.len(), "source rank higher than destination rank");
    for (&from, &to) in from.iter().zip(&to[to.len() - from.len()..]) {
        ensure!(op, ir, from == to || from == Lanes::ONE, "dimension mismatch ({from} vs. {to})");
    }
    Ok(())
}

pub(crate) fn shuffle(op: Shuffle, ir: &Ir) -> Result<()> {
    let (first, second) = (op.v1(ir), op.v2(ir));
    same_elements(*op, ir, "the operands and result", &[first, second, op.vector(ir)])?;
    let (first, second) = (first.shape(ir), second.shape(ir));
    ensure!(op, ir, first.len() == second.len(), "rank mismatch");
    ensure!(op, ir, first.get(1..) == second.get(1..), "dimension mismatch");
    let rows = first.first().unwrap_or(&1).saturating_add(*second.first().unwrap_or(&1));
    if let Some(at) = op.mask(ir).iter().position(|row| !(POISON..rows).contains(row)) {
        bail!(op, ir, "mask index #{} out of range", at + 1);
    }
    Ok(())
}

pub(crate) fn infer_shuffle(state: &OpState, ir: &Ir) -> Result<List<Type>, String> {
    let first = state.operands.first().and_then(|first| first.ty(ir).cast::<VectorType>(ir));
    let first = first.ok_or("expected a vector operand")?;
    let mask = state.get(ir, Shuffle::MASK).filter(|mask| !mask.is_empty()).ok_or("invalid mask length")?;
    let shape: List<_> = [mask.len() as i64].into_iter().chain(first.shape(ir).iter().skip(1).copied()).collect();
    Ok(list![VectorType::get(ir, &shape, first.element_type(ir)).into()])
}

/// Checks that `whole` is like `half`, with a last dimension that is twice as long.
fn is_doubled(op: Op, ir: &Ir, half: Value, whole: Value) -> Result<()> {
    let mut dims = lanes(half, ir);
    let last = dims.pop().unwrap_or(Lanes::ONE);
    dims.push(Lanes { count: last.count.checked_mul(2).unwrap_or(DYNAMIC), ..last });
    let fits = dims == lanes(whole, ir) && element(half, ir) == element(whole, ir);
    let [half, whole] = [half, whole].map(|value| value.ty(ir).display(ir));
    ensure!(op, ir, fits, "expected '{whole}' to be '{half}' with twice the trailing dimension");
    Ok(())
}

pub(crate) fn interleave(op: Interleave, ir: &Ir) -> Result<()> {
    is_doubled(*op, ir, op.lhs(ir), op.result(ir))
}

pub(crate) fn deinterleave(op: Deinterleave, ir: &Ir) -> Result<()> {
    is_doubled(*op, ir, op.res1(ir), op.source(ir))
}

pub(crate) fn transpose(op: Transpose, ir: &Ir) -> Result<()> {
    let (source, permutation) = (op.vector(ir), op.permutation(ir));
    let (from, to) = (source.shape(ir), op.result(ir).shape(ir));
    same_elements(*op, ir, "operand and result", &[source, op.result(ir)])?;
    ensure!(op, ir, from.len() == to.len(), "vector result rank mismatch: {}", to.len());
    ensure!(op, ir, from.len() == permutation.len(), "transposition length mismatch: {}", permutation.len());
    let mut seen = List::from_elem(false, from.len());
    for (&dim, &size) in permutation.iter().zip(to) {
        ensure!(op, ir, (0..from.len() as i64).contains(&dim), "transposition index out of range: {dim}");
        ensure!(op, ir, !std::mem::replace(&mut seen[dim as usize], true), "duplicate position index: {dim}");
        ensure!(op, ir, from[dim as usize] == size, "dimension size mismatch at: {dim}");
    }
    Ok(())
}

pub(crate) fn shape_cast(op: ShapeCast, ir: &Ir) -> Result<()> {
    let ends = [op.source(ir), op.result(ir)];
    has_type(*op, ir, "result", ends[1], ends[1].ty(ir).with_element_or_self(ir, element(ends[0], ir)))?;
    let [from, to] = ends.map(|value| element_count(value.shape(ir)));
    ensure!(op, ir, from == to, "has different number of elements at source and result");
    let [from, to] = ends.map(|value| lanes(value, ir).iter().filter(|dim| dim.is_scalable).count());
    ensure!(op, ir, from == to, "has different number of scalable dims at source ({from}) and result ({to})");
    Ok(())
}

/// The number of bits in a scalar, or in the last dimension of a vector.
pub(super) fn minor_bits(op: Op, ir: &Ir, ty: Type) -> Result<u128> {
    let element = ty.element_type_or_self(ir);
    let width = element.int_or_float_width(ir).map(u64::from);
    let Some(width) = width.or_else(|| Some(DataLayout::at(ir, op).of(element)?.bits)) else {
        bail!(op, ir, "needs the size of '{}', which is not known", element.display(ir));
    };
    Ok(u128::from(width) * Lanes::of(ir, ty).last().map_or(1, |dim| dim.count as u128))
}

pub(crate) fn bitcast(op: BitCast, ir: &Ir) -> Result<()> {
    let (from, to) = (op.source(ir).shape(ir), op.result(ir).shape(ir));
    ensure!(op, ir, from.len() == to.len(), "failed to verify that all of {{source, result}} have same rank");
    if let Some(dim) = (0..from.len().saturating_sub(1)).find(|&dim| from[dim] != to[dim]) {
        bail!(op, ir, "dimension size mismatch at: {dim}");
    }
    let (from, to) = (minor_bits(*op, ir, op.source_type(ir))?, minor_bits(*op, ir, op.result_type(ir))?);
    ensure!(op, ir, from == to, "source/result bitwidth of the minor 1-D vectors must be equal, not {from} and {to}");
    Ok(())
}
