//! The rules of transfers.

use terrace_ir::prelude::*;

use super::{element, has_type, index_count, lanes, minor_bits};
use crate::{Access, Lanes, Transfer, TransferRead, TransferWrite};

fn transfer(op: Op, ir: &Ir, access: &Access) -> Result<()> {
    let &Access { base, vector, .. } = access;
    let is_base = base.ty(ir).is::<MemRefType>(ir) || base.ty(ir).is::<RankedTensorType>(ir);
    ensure!(op, ir, is_base, "requires source to be a memref or ranked tensor type");
    index_count(op, ir, base, &access.indices)?;
    let has_masked = op.discardable_attrs(ir).iter().any(|attr| attr.name.bytes(ir) == b"masked");
    ensure!(op, ir, !has_masked, "has no attribute 'masked': use 'in_bounds'");

    let (map, stored) = (access.permutation_map.value(ir), element(base, ir));
    let (vector_bits, stored_bits) = (minor_bits(op, ir, vector.ty(ir))?, minor_bits(op, ir, stored)?);
    let is_multiple = vector_bits.is_multiple_of(stored_bits);
    ensure!(op, ir, is_multiple, "requires the bitwidth of the minor 1-D vector to be a multiple of {stored_bits}");
    let Some(moved) = lanes(vector, ir).len().checked_sub(Lanes::of(ir, stored).len()) else {
        bail!(op, ir, "requires source vector element and vector result ranks to match");
    };
    ensure!(op, ir, map.results().len() == moved, "requires a permutation_map with {moved} results");
    ensure!(op, ir, map.symbol_count() == 0, "requires permutation_map without symbols");
    let rank = base.shape(ir).len();
    ensure!(op, ir, map.dim_count() == rank, "requires a permutation_map with {rank} input dims");
    ensure!(op, ir, access.in_bounds.len() == moved, "expects the in_bounds attr to have {moved} entries");

    let mut seen = List::from_elem(false, rank);
    for result in map.results().iter().filter(|result| result.as_constant() != Some(0)) {
        let is_new = result.as_dim().is_some_and(|dim| !std::mem::replace(&mut seen[dim], true));
        ensure!(op, ir, is_new, "requires a projected permutation_map: each result is 0, or a dim that no other is");
    }
    let Some(mask) = access.mask else { return Ok(()) };
    ensure!(op, ir, !stored.is::<VectorType>(ir), "does not support masks with vector element type");
    has_type(op, ir, "mask", mask, Access::mask_type(ir, vector.ty(ir), map))
}

pub(crate) fn transfer_read(op: TransferRead, ir: &Ir) -> Result<()> {
    transfer(*op, ir, &op.access(ir))?;
    let stored = element(op.base(ir), ir);
    let is_padding = stored.is::<VectorType>(ir) || VectorType::can_hold(ir, stored);
    ensure!(op, ir, is_padding, "requires valid padding vector elemental type");
    has_type(*op, ir, "padding", op.padding(ir), stored)
}

pub(crate) fn transfer_write(op: TransferWrite, ir: &Ir) -> Result<()> {
    let broadcasts = op.permutation_map(ir).value(ir).results().iter().any(|result| result.as_constant() == Some(0));
    ensure!(op, ir, !broadcasts, "should not have broadcast dimensions");
    transfer(*op, ir, &op.access(ir))
}
