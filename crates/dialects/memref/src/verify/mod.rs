//! The checks that declarations cannot give.

mod access;
mod allocation;
mod views;

use terrace_ir::prelude::*;

pub(crate) use self::access::*;
pub(crate) use self::allocation::*;
pub(crate) use self::views::*;

/// Checks that the result of `op` lies in the memory space of its source.
fn same_memory_space(op: Op, ir: &Ir, source: Value, result: Value) -> Result<()> {
    let space = |memref: Value| BaseMemRefType::assume(memref.ty(ir)).memory_space(ir);
    ensure!(op, ir, space(source) == space(result), "different memory spaces specified for the source and the result");
    Ok(())
}

/// Checks that the result of `op` has the element type of its source.
fn same_element_type(op: Op, ir: &Ir, source: Value, result: Value) -> Result<()> {
    let [source, result] = [source, result].map(|memref| memref.ty(ir).element_type_or_self(ir));
    ensure!(op, ir, source == result, "different element types specified for the source and the result");
    Ok(())
}

/// Checks that those of the source and the result of `op` that are ranked have the identity layout.
fn identity_layouts(op: Op, ir: &Ir, source: Value, result: Value) -> Result<()> {
    for (role, memref) in [("source", source), ("result", result)] {
        let is_contiguous = memref.ty(ir).cast::<MemRefType>(ir).is_none_or(|ty| ty.has_identity_layout(ir));
        ensure!(op, ir, is_contiguous, "unsupported layout for {role} memref type: it should have identity affine map");
    }
    Ok(())
}
