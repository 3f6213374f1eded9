//! The rules that declarations cannot give.

use terrace_ir::prelude::*;

use crate::{TileLoad, TileMulF, TileMulI, TileStore, TileType, TileZero};

const MAX_ROWS: i64 = 16;
const MAX_ROW_BYTES: i64 = 64;
/// The unit in which rows are measured and multiplied.
const WORD_BYTES: i64 = 4;

/// The rows of a tile, and the words in each, if a register can hold it.
fn rows_and_words(op: Op, ir: &Ir, tile: Value) -> Result<(i64, i64)> {
    let tile = TileType::assume(tile.ty(ir));
    let (shape, width) = (tile.shape(ir), tile.element_type(ir).int_or_float_width(ir).unwrap_or_default());
    let (rows, bytes) = (shape[0], shape[1].saturating_mul(i64::from(width / 8)));
    ensure!(op, ir, rows <= MAX_ROWS, "bad row height: {rows}");
    ensure!(op, ir, bytes <= MAX_ROW_BYTES && bytes % WORD_BYTES == 0, "bad column width: {bytes} bytes");
    Ok((rows, bytes / WORD_BYTES))
}

pub(crate) fn zero(op: TileZero, ir: &Ir) -> Result<()> {
    rows_and_words(*op, ir, op.res(ir)).map(drop)
}

fn access(op: Op, ir: &Ir, base: Value, indices: &[Value], stride: Option<Value>, tile: Value) -> Result<()> {
    let memref = MemRefType::assume(base.ty(ir));
    let rank = memref.rank(ir);
    ensure!(op, ir, indices.len() == rank, "requires {rank} indices");
    rows_and_words(op, ir, tile)?;
    if stride.is_none() {
        ensure!(op, ir, rank >= 2, "requires at least 2D memref, or a stride");
        ensure!(op, ir, memref.has_unit_last_stride(ir), "requires memref with unit innermost stride");
    }
    Ok(())
}

pub(crate) fn load(op: TileLoad, ir: &Ir) -> Result<()> {
    access(*op, ir, op.base(ir), &op.indices(ir), op.stride(ir), op.res(ir))
}

pub(crate) fn store(op: TileStore, ir: &Ir) -> Result<()> {
    access(*op, ir, op.base(ir), &op.indices(ir), op.stride(ir), op.val(ir))
}

fn product(op: Op, ir: &Ir, tiles: [Value; 3]) -> Result<()> {
    let [lhs, rhs, acc] = tiles.map(|tile| rows_and_words(op, ir, tile));
    let ((m, k), rhs, (rows, n)) = (lhs?, rhs?, acc?);
    ensure!(op, ir, rows == m && rhs == (k, n), "bad mult shape: {rows} x {n} x {k}");
    Ok(())
}

pub(crate) fn float_product(op: TileMulF, ir: &Ir) -> Result<()> {
    product(*op, ir, [op.lhs(ir), op.rhs(ir), op.acc(ir)])?;
    let [left, right] = [op.lhs_type(ir), op.rhs_type(ir)].map(|ty| TileType::assume(ty).element_type(ir));
    ensure!(op, ir, left == right, "unsupported type combination: the factors must have one element type");
    Ok(())
}

pub(crate) fn integer_product(op: TileMulI, ir: &Ir) -> Result<()> {
    product(*op, ir, [op.lhs(ir), op.rhs(ir), op.acc(ir)])
}
