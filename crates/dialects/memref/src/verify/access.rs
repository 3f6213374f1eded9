//! Checks of the ops that read and write elements.

use terrace_arith::AtomicRmwKind;
use terrace_ir::prelude::*;

use crate::*;

pub(crate) fn load(op: Load, ir: &Ir) -> Result<()> {
    verify_indices(*op, ir, "load", op.memref(ir), &op.indices(ir))
}

pub(crate) fn store(op: Store, ir: &Ir) -> Result<()> {
    verify_indices(*op, ir, "store", op.memref(ir), &op.indices(ir))
}

pub(crate) fn prefetch(op: Prefetch, ir: &Ir) -> Result<()> {
    verify_indices(*op, ir, "prefetch", op.memref(ir), &op.indices(ir))
}

pub(crate) fn dma_start(op: DmaStart, ir: &Ir) -> Result<()> {
    op.try_transfer(ir).map(drop).map_err(|reason| op.error(ir, reason))
}

pub(crate) fn dma_wait(op: DmaWait, ir: &Ir) -> Result<()> {
    verify_indices(*op, ir, "the tag", op.tag(ir), &op.tag_indices(ir))
}

pub(crate) fn atomic_rmw(op: AtomicRmw, ir: &Ir) -> Result<()> {
    verify_indices(*op, ir, "the update", op.memref(ir), &op.indices(ir))?;
    let kind = op.kind(ir);
    let fits = kind == AtomicRmwKind::Assign || kind.is_for_floats() == op.value_type(ir).is_float(ir);
    let expected = if kind.is_for_floats() { "a floating-point" } else { "an integer" };
    ensure!(op, ir, fits, "with kind '{kind}' expects {expected} type");
    Ok(())
}

pub(crate) fn generic_atomic_rmw(op: GenericAtomicRmw, ir: &Ir) -> Result<()> {
    let [current] = *op.body(ir).arguments(ir) else {
        bail!(op, ir, "expected single number of entry block arguments")
    };
    ensure!(op, ir, current.ty(ir) == op.result_type(ir), "expected block argument of the same type as the result");
    Ok(())
}

/// The body may run any number of times before the update succeeds.
pub(crate) fn atomic_body(op: GenericAtomicRmw, ir: &Ir) -> Result<()> {
    let has_effects = |inner: &Op| !inner.own_effects(ir).is_some_and(|effects| effects.is_empty());
    match op.body(ir).walk(ir).find(has_effects) {
        Some(inner) => {
            bail!(inner, ir, "is in an atomic body, which should contain only operations with no side effects")
        }
        None => Ok(()),
    }
}

pub(crate) fn atomic_yield(op: AtomicYield, ir: &Ir) -> Result<()> {
    let expected = op.enclosing::<GenericAtomicRmw>(ir).expect("`HasParent` is checked first").result_type(ir);
    let fits = op.value_type(ir) == expected;
    ensure!(op, ir, fits, "types mismatch between yield op and its parent, which gives '{}'", expected.display(ir));
    Ok(())
}
