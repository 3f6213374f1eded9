//! The rules that declarations cannot give.

use terrace_ir::prelude::*;

use crate::{ExtractTileSlice, InsertTileSlice, LoadTileSlice, OuterProduct, StoreTileSlice, TileLoad, TileStore};

op_trait! {
    /// The op has the operands of an [`OuterProduct`].
    pub(crate) struct OuterProducts { verify: has_both_masks }
}

op_trait! {
    /// The op's result has elements that are four times as wide as those of its factors.
    pub(crate) struct FourWay { verify: widens_four_times }
}

op_trait! {
    /// The op moves one slice: all its vectors have one shape, and all but the predicate one type.
    pub(crate) struct MovesSlice { verify: moves_slice }
}

fn element(value: Value, ir: &Ir) -> Type {
    value.ty(ir).element_type_or_self(ir)
}

fn has_both_masks(op: Op, ir: &Ir) -> Result<()> {
    let [left, right] = [OuterProduct::LHS_MASK, OuterProduct::RHS_MASK].map(|key| op.operand_range(ir, key.0).len());
    ensure!(op, ir, left == right, "failed to verify that both `lhsMask` and `rhsMask` should be provided or neither");
    Ok(())
}

fn widens_four_times(op: Op, ir: &Ir) -> Result<()> {
    let [factor, result] = [op.operand(ir, 0), op.result(ir, 0)].map(|value| element(value, ir).int_or_float_width(ir));
    let is_widened = factor.map(|width| width * 4) == result;
    ensure!(op, ir, is_widened, "failed to verify that tile element size equals input element size * 4");
    Ok(())
}

fn moves_slice(op: Op, ir: &Ir) -> Result<()> {
    let vectors = op.operands(ir).filter(|operand| operand.ty(ir).is::<VectorType>(ir));
    let values: List<_> = vectors.chain(op.results(ir)).collect();
    let have_one_shape = values.iter().all(|value| value.shape(ir) == values[0].shape(ir));
    ensure!(op, ir, have_one_shape, "failed to verify that the predicate and the vectors have same shape");
    op.results(ir).try_for_each(|result| same_elements(op, ir, values[0], result))
}

/// The tile that is as long as `vector` on both sides.
pub(crate) fn square(vector: Type, cx: &Context) -> Option<Type> {
    let vector = vector.cast::<VectorType>(cx)?;
    let side = *vector.shape(cx).first()?;
    Some(VectorType::get_scalable(cx, &[side; 2], &[true; 2], vector.element_type(cx)).into())
}

fn same_elements(op: Op, ir: &Ir, from: Value, to: Value) -> Result<()> {
    let are_same = element(from, ir) == element(to, ir);
    ensure!(op, ir, are_same, "failed to verify that source and destination have same element type");
    Ok(())
}

/// Checks that `slice`, which `what` names, is as long as a side of `tile`.
fn spans(op: Op, ir: &Ir, what: &str, slice: Value, tile: Value) -> Result<()> {
    let side = tile.shape(ir)[0];
    ensure!(
        op,
        ir,
        slice.shape(ir) == [side],
        "expected the {what} to have [{side}] lanes, as a slice of the tile has"
    );
    Ok(())
}

pub(crate) fn tile_load(op: TileLoad, ir: &Ir) -> Result<()> {
    let are_paired = op.padding(ir).is_some() == op.mask(ir).is_some();
    ensure!(op, ir, are_paired, "failed to verify that both `padding` and `mask` should be provided or neither");
    same_elements(*op, ir, op.base(ir), op.result(ir))
}

pub(crate) fn tile_store(op: TileStore, ir: &Ir) -> Result<()> {
    same_elements(*op, ir, op.value_to_store(ir), op.base(ir))
}

pub(crate) fn load_slice(op: LoadTileSlice, ir: &Ir) -> Result<()> {
    same_elements(*op, ir, op.base(ir), op.tile(ir))?;
    spans(*op, ir, "mask", op.mask(ir), op.tile(ir))
}

pub(crate) fn store_slice(op: StoreTileSlice, ir: &Ir) -> Result<()> {
    same_elements(*op, ir, op.tile(ir), op.base(ir))?;
    spans(*op, ir, "mask", op.mask(ir), op.tile(ir))
}

pub(crate) fn insert_slice(op: InsertTileSlice, ir: &Ir) -> Result<()> {
    same_elements(*op, ir, op.vector(ir), op.tile(ir))?;
    spans(*op, ir, "vector", op.vector(ir), op.tile(ir))
}

pub(crate) fn extract_slice(op: ExtractTileSlice, ir: &Ir) -> Result<()> {
    same_elements(*op, ir, op.tile(ir), op.result(ir))?;
    spans(*op, ir, "result", op.result(ir), op.tile(ir))
}
