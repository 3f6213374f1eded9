//! The rules of loads and stores.

use terrace_ir::prelude::*;

use super::{element, has_type, lanes};
use crate::*;

/// Checks that `indices` name an element of `base`, and that `vector` holds such elements.
fn place(op: Op, ir: &Ir, base: Value, indices: &[Value], vector: Value) -> Result<()> {
    ensure!(op, ir, element(base, ir) == element(vector, ir), "base and vector element type should match");
    index_count(op, ir, base, indices)
}

pub(super) fn index_count(op: Op, ir: &Ir, base: Value, indices: &[Value]) -> Result<()> {
    let Some(rank) = base.ty(ir).known_rank(ir) else { bail!(op, ir, "requires a memref or ranked tensor") };
    ensure!(op, ir, indices.len() == rank, "requires {rank} indices");
    Ok(())
}

fn same_shape(op: Op, ir: &Ir, what: &str, operand: Value, vector: Value) -> Result<()> {
    ensure!(op, ir, operand.shape(ir) == vector.shape(ir), "expected the vector's shape to match that of its {what}");
    Ok(())
}

fn contiguous(op: Op, ir: &Ir, base: Value, indices: &[Value], vector: Value) -> Result<()> {
    let dims = lanes(vector, ir);
    let is_one = dims.iter().all(|&dim| dim == Lanes::ONE);
    let has_unit_stride = is_one || MemRefType::assume(base.ty(ir)).has_unit_last_stride(ir);
    ensure!(op, ir, has_unit_stride, "most minor memref dim must have unit stride");
    ensure!(op, ir, dims.len() <= base.shape(ir).len(), "the memref has lower rank than the vector");
    if !element(base, ir).is::<VectorType>(ir) {
        return place(op, ir, base, indices, vector);
    }
    has_type(op, ir, "the vector's", vector, element(base, ir))?;
    index_count(op, ir, base, indices)
}

pub(crate) fn load(op: Load, ir: &Ir) -> Result<()> {
    contiguous(*op, ir, op.base(ir), &op.indices(ir), op.result(ir))
}

pub(crate) fn store(op: Store, ir: &Ir) -> Result<()> {
    contiguous(*op, ir, op.base(ir), &op.indices(ir), op.value_to_store(ir))
}

pub(crate) fn masked_load(op: MaskedLoad, ir: &Ir) -> Result<()> {
    place(*op, ir, op.base(ir), &op.indices(ir), op.result(ir))?;
    same_shape(*op, ir, "mask", op.mask(ir), op.result(ir))?;
    has_type(*op, ir, "pass_thru", op.pass_thru(ir), op.result_type(ir))
}

pub(crate) fn masked_store(op: MaskedStore, ir: &Ir) -> Result<()> {
    place(*op, ir, op.base(ir), &op.indices(ir), op.value_to_store(ir))?;
    same_shape(*op, ir, "mask", op.mask(ir), op.value_to_store(ir))
}

fn same_length(op: Op, ir: &Ir, mask: Value, vector: Value) -> Result<()> {
    ensure!(op, ir, mask.shape(ir)[0] == vector.shape(ir)[0], "expected the vector's length to match that of its mask");
    Ok(())
}

pub(crate) fn expand_load(op: ExpandLoad, ir: &Ir) -> Result<()> {
    place(*op, ir, op.base(ir), &op.indices(ir), op.result(ir))?;
    same_length(*op, ir, op.mask(ir), op.result(ir))?;
    has_type(*op, ir, "pass_thru", op.pass_thru(ir), op.result_type(ir))
}

pub(crate) fn compress_store(op: CompressStore, ir: &Ir) -> Result<()> {
    place(*op, ir, op.base(ir), &op.indices(ir), op.value_to_store(ir))?;
    same_length(*op, ir, op.mask(ir), op.value_to_store(ir))
}

pub(crate) fn gather(op: Gather, ir: &Ir) -> Result<()> {
    place(*op, ir, op.base(ir), &op.offsets(ir), op.result(ir))?;
    same_shape(*op, ir, "indices", op.indices(ir), op.result(ir))?;
    same_shape(*op, ir, "mask", op.mask(ir), op.result(ir))?;
    has_type(*op, ir, "pass_thru", op.pass_thru(ir), op.result_type(ir))
}

pub(crate) fn scatter(op: Scatter, ir: &Ir) -> Result<()> {
    place(*op, ir, op.base(ir), &op.offsets(ir), op.value_to_store(ir))?;
    same_shape(*op, ir, "indices", op.indices(ir), op.value_to_store(ir))?;
    same_shape(*op, ir, "mask", op.mask(ir), op.value_to_store(ir))
}

pub(crate) fn type_cast(op: TypeCast, ir: &Ir) -> Result<()> {
    let [from, to] = [op.memref_type(ir), op.result_type(ir)].map(MemRefType::assume);
    let is_contiguous = from.with_canonical_layout(ir).has_identity_layout(ir);
    ensure!(op, ir, is_contiguous, "expects operand to be a memref with identity layout");
    ensure!(op, ir, to.has_identity_layout(ir), "expects result to be a memref with identity layout");
    ensure!(op, ir, from.memory_space(ir) == to.memory_space(ir), "expects result in same memory space");
    let [from, to] = [from, to].map(|memref| {
        let element = memref.element_type(ir);
        let inner = Lanes::of(ir, element).into_iter().map(|dim| dim.count);
        (element.element_type_or_self(ir), memref.shape(ir).iter().copied().chain(inner).collect::<List<_>>())
    });
    ensure!(op, ir, from.0 == to.0, "expects result and operand with same underlying scalar type");
    ensure!(op, ir, from.1 == to.1, "expects concatenated result and operand shapes to be equal");
    Ok(())
}
