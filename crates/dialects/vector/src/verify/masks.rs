//! The rules of masks.

use terrace_ir::prelude::*;

use super::{has_type, lanes};
use crate::{ConstantMask, CreateMask, Lanes, Mask, Maskable, Yield};

pub(crate) fn constant_mask(op: ConstantMask, ir: &Ir) -> Result<()> {
    let (sizes, mut dims) = (op.mask_dim_sizes(ir), lanes(op.result(ir), ir));
    if dims.is_empty() {
        dims.push(Lanes::ONE);
    }
    ensure!(op, ir, sizes.len() == dims.len(), "must specify {} sizes", dims.len());
    for (&size, dim) in sizes.iter().zip(dims) {
        ensure!(op, ir, (0..=dim.count).contains(&size), "has the size {size}, which is out of bounds of {dim} lanes");
        let is_partial = size != 0 && size != dim.count;
        ensure!(op, ir, !(dim.is_scalable && is_partial), "only supports 'none set' or 'all set' scalable dimensions");
    }
    let is_consistent = !sizes.contains(&0) || sizes.iter().all(|&size| size == 0);
    ensure!(op, ir, is_consistent, "expected all mask dim sizes to be zeros, since one is");
    Ok(())
}

pub(crate) fn create_mask(op: CreateMask, ir: &Ir) -> Result<()> {
    let expected = op.result(ir).shape(ir).len().max(1);
    ensure!(op, ir, op.operand_count(ir) == expected, "must specify an operand for each of {expected} dimensions");
    Ok(())
}

impl Mask {
    /// The op that the mask applies to, if there is one.
    pub fn masked_op(self, ir: &Ir) -> Option<Dyn<dyn Maskable>> {
        self.mask_region(ir).ops(ir).next()?.interface(ir)
    }
}

pub(crate) fn mask(op: Mask, ir: &Ir) -> Result<()> {
    let ops: List<_> = op.mask_region(ir).ops(ir).collect();
    ensure!(op, ir, ops.len() <= 2, "expects only one operation to mask");
    let Some(end) = ops.last().filter(|end| end.is::<Yield>(ir)) else {
        bail!(op, ir, "expects a terminator within the mask region");
    };
    let yields_results = end.operand_count(ir) == op.result_count(ir);
    ensure!(op, ir, yields_results, "expects number of results to match mask region yielded values");
    let [masked, _] = *ops else { return Ok(()) };
    let Some(maskable) = op.masked_op(ir) else {
        bail!(op, ir, "expects an op that can be masked within the mask region")
    };
    ensure!(op, ir, masked.results(ir).eq(end.operands(ir)), "expects the results of the masked op to be yielded");
    let types_match = masked.result_types(ir).eq(op.result_types(ir));
    ensure!(op, ir, types_match, "expects result type to match maskable operation result type");
    let Some(passthru) = op.passthru(ir) else { return Ok(()) };
    ensure!(op, ir, maskable.takes_passthru(), "doesn't expect a passthru argument for this maskable operation");
    masked.result_types(ir).try_for_each(|ty| has_type(*op, ir, "passthru", passthru, ty))
}

/// Only an op that is valid can tell what mask it takes.
pub(crate) fn mask_type(op: Mask, ir: &Ir) -> Result<()> {
    op.masked_op(ir).map_or(Ok(()), |masked| has_type(*op, ir, "mask", op.mask(ir), masked.mask_type(ir)))
}
