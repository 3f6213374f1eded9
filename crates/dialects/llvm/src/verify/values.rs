//! The checks of casts, and of the ops on vectors and aggregates.

use terrace_ir::prelude::*;

use crate::{
    Bitcast, ExtractValue, InsertValue, PointerType, SExt, ShuffleVector, Sincos, StructType, VectorExtract,
    VectorInsert, VectorInterleave2, ZExt,
};

use crate::types::{lanes, member_type};

/// The most bits that a vector may have where another is put into it or taken from it.
const WIDEST_VECTOR: i64 = 1 << 17;

pub(crate) fn bitcast(op: Bitcast, ir: &Ir) -> Result<()> {
    let (from, to) = (op.arg_type(ir), op.res_type(ir));
    match [from, to].map(|ty| ty.element_type_or_self(ir).cast::<PointerType>(ir)) {
        [None, None] => {}
        [Some(source), Some(result)] => {
            let keeps_shape = from.is::<VectorType>(ir) == to.is::<VectorType>(ir);
            ensure!(op, ir, keeps_shape, "cannot cast between a pointer and a vector of pointers");
            ensure!(op, ir, source == result, "cannot change the address space; use 'llvm.addrspacecast' instead");
        }
        _ => bail!(op, ir, "can only cast pointers from and to pointers"),
    }
    Ok(())
}

fn extension(op: Op, ir: &Ir, from: Type, to: Type) -> Result<()> {
    ensure!(op, ir, lanes(from, ir) == lanes(to, ir), "input and output are of incompatible shape");
    let [from, to] = [from, to].map(|ty| ty.element_type_or_self(ir).int_or_float_width(ir));
    ensure!(op, ir, from < to, "needs a result that is wider than its input");
    Ok(())
}

pub(crate) fn sext(op: SExt, ir: &Ir) -> Result<()> {
    extension(op.into(), ir, op.arg_type(ir), op.res_type(ir))
}

pub(crate) fn zext(op: ZExt, ir: &Ir) -> Result<()> {
    extension(op.into(), ir, op.arg_type(ir), op.res_type(ir))
}

fn member(op: Op, ir: &Ir, aggregate: Type, position: &[i64], found: Type) -> Result<()> {
    let member = member_type(ir, aggregate, position).map_err(|problem| op.error(ir, problem))?;
    ensure!(
        op,
        ir,
        member == found,
        "Type mismatch: the member is '{}', not '{}'",
        member.display(ir),
        found.display(ir)
    );
    Ok(())
}

pub(crate) fn extract_value(op: ExtractValue, ir: &Ir) -> Result<()> {
    member(op.into(), ir, op.container_type(ir), &op.position(ir), op.res_type(ir))
}

pub(crate) fn insert_value(op: InsertValue, ir: &Ir) -> Result<()> {
    member(op.into(), ir, op.container_type(ir), &op.position(ir), op.value_type(ir))
}

pub(crate) fn shuffle_vector(op: ShuffleVector, ir: &Ir) -> Result<()> {
    let is_allowed = !VectorType::assume(op.v1_type(ir)).is_scalable(ir) || op.mask(ir).iter().all(|&lane| lane == 0);
    ensure!(op, ir, is_allowed, "expected a splat operation for scalable vectors");
    Ok(())
}

pub(crate) fn sincos(op: Sincos, ir: &Ir) -> Result<()> {
    let is_pair = op.res_type(ir).cast::<StructType>(ir).is_some_and(|it| it.elements(ir).eq([op.val_type(ir); 2]));
    ensure!(op, ir, is_pair, "must give a struct of two values of its operand's type");
    Ok(())
}

fn subvector(op: Op, ir: &Ir, part: Type, whole: Type) -> Result<()> {
    let [part, whole] = [part, whole].map(VectorType::assume);
    for vector in [part, whole] {
        let width = vector.element_type(ir).int_or_float_width(ir).unwrap_or(0);
        let bits = vector.shape(ir)[0].saturating_mul(width.into());
        ensure!(op, ir, bits <= WIDEST_VECTOR, "failed to verify that vectors are not bigger than 2^17 bits");
    }
    ensure!(op, ir, !part.is_scalable(ir) || whole.is_scalable(ir), "has a scalable part of a fixed-length vector");
    Ok(())
}

pub(crate) fn vector_insert(op: VectorInsert, ir: &Ir) -> Result<()> {
    subvector(op.into(), ir, op.srcvec_type(ir), op.dstvec_type(ir))
}

pub(crate) fn vector_extract(op: VectorExtract, ir: &Ir) -> Result<()> {
    subvector(op.into(), ir, op.res_type(ir), op.srcvec_type(ir))
}

pub(crate) fn interleave(op: VectorInterleave2, ir: &Ir) -> Result<()> {
    let doubled = lanes(op.vec1_type(ir), ir).map(|(count, is_scalable)| (count.saturating_mul(2), is_scalable));
    let [from, to] = [op.vec1_type(ir), op.res_type(ir)].map(|ty| ty.element_type_or_self(ir));
    ensure!(op, ir, from == to && lanes(op.res_type(ir), ir) == doubled, "must give twice the elements of 'vec1'");
    Ok(())
}
