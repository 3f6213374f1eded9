//! Canonical forms of the ops that take a memref apart and put one together.

use terrace_arith::{Constant, cast_to};
use terrace_ir::prelude::*;

use super::{castable, replace_with_cast};
use crate::*;

/// dim(reshape(x, shape), i)  =>  shape[i], loaded where the reshape read it
pub(crate) fn dim_of_reshape(op: Dim, rw: &mut Rewriter) -> Option<()> {
    let (reshape, index) = (op.source(rw).producer::<Reshape>(rw)?, op.index(rw));
    let block = reshape.parent_block(rw);
    let is_available = if index.parent_block(rw) == block {
        index.defining_op(rw).is_none_or(|definition| definition.is_before(rw, *reshape))
    } else {
        let (outer, inner) = (index.parent_region(rw)?, reshape.parent_region(rw)?);
        op.parent_block(rw) == block || (outer != inner && outer.contains(rw, inner))
    };
    is_available.then(|| rw.set_insert_point(InsertPoint::after(rw, reshape)))?;
    let size = Load::build(rw, reshape.shape(rw), &[index]).result(rw);
    let size = cast_to(rw, size, Type::INDEX, true).expect("a shape holds integers");
    rw.replace(op, size)
}

/// The offset, the sizes and the strides, each with what the type of the source says of it.
fn metadata(op: ExtractStridedMetadata, ir: &Ir) -> impl Iterator<Item = (Value, i64)> {
    let ty = type_of(op.source(ir), ir);
    let Strided { strides, offset } = ty.strides_and_offset(ir).expect("the source's kind is strided");
    op.results(ir).skip(1).zip([offset].into_iter().chain(ty.shape(ir).iter().copied()).chain(strides))
}

/// An offset, size or stride that the type has  =>  a constant, after which a cast of the source can be skipped
pub(crate) fn simplify_metadata(op: ExtractStridedMetadata, rw: &mut Rewriter) -> Option<()> {
    let known: List<_> = metadata(op, rw).filter(|&(result, number)| number != DYNAMIC && result.is_used(rw)).collect();
    for &(result, number) in &known {
        let constant = Constant::index(rw, number);
        rw.replace_all_uses(result, constant);
    }
    (fold_casts(op, rw).is_some() || !known.is_empty()).then_some(())
}

/// reinterpret_cast(base of x)  =>  x if it restores the metadata of x, and otherwise reinterpret_cast(x)
pub(crate) fn reassemble_metadata(op: ReinterpretCast, rw: &mut Rewriter) -> Option<()> {
    let parts = op.source(rw).producer::<ExtractStridedMetadata>(rw)?;
    let (whole, Slice { offsets, sizes, strides }) = (parts.source(rw), op.slice(rw));
    let given = offsets.into_iter().chain(sizes).chain(strides).map(|each| each.folded(rw));
    let original =
        metadata(parts, rw).map(|(value, number)| if number == DYNAMIC { value.into() } else { number.into() });
    if given.eq::<List<Mixed>>(original.collect()) && castable(rw, type_of(whole, rw), op.result(rw)).is_some() {
        return replace_with_cast(op, rw, whole);
    }
    op.set_source(rw, whole);
    Some(())
}

/// reinterpret_cast(x) sizes: [%c4]  =>  cast(reinterpret_cast(x) sizes: [4])
pub(crate) fn reinterpret_with_constants(op: ReinterpretCast, rw: &mut Rewriter) -> Option<()> {
    let layout = has_constant_index(*op, rw).then(|| op.slice(rw))?;
    let mut folded = layout.with_constants_folded(rw).unwrap_or_else(|| layout.clone());
    folded.strides.iter_mut().for_each(|stride| *stride = stride.folded(rw));
    let refined = (folded != layout).then(|| ReinterpretCast::of(rw, op.source(rw), &folded))?;
    replace_with_cast(op, rw, refined)
}
