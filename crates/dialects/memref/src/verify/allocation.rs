//! Checks of allocations, globals and promises about buffers.

use terrace_ir::prelude::*;
use terrace_ir::spec::AttrKind;

use super::{identity_layouts, same_element_type, same_memory_space};
use crate::*;

pub(crate) fn alloc(op: Alloc, ir: &Ir) -> Result<()> {
    allocation(*op, ir, op.memref(ir), &op.dynamic_sizes(ir), &op.symbol_operands(ir))
}

pub(crate) fn alloca(op: Alloca, ir: &Ir) -> Result<()> {
    let has_scope = op.ancestors(ir).any(|ancestor| ancestor.has::<AutomaticAllocationScope>(ir));
    ensure!(op, ir, has_scope, "requires an ancestor op with AutomaticAllocationScope trait");
    allocation(*op, ir, op.memref(ir), &op.dynamic_sizes(ir), &op.symbol_operands(ir))
}

fn allocation(op: Op, ir: &Ir, memref: Value, sizes: &[Value], symbols: &[Value]) -> Result<()> {
    verify_dynamic_sizes(op, ir, memref, sizes)?;
    let ty = type_of(memref, ir);
    let (found, expected) = (symbols.len(), ty.layout(ir).map_or(0, |_| ty.layout_map(ir).symbol_count()));
    ensure!(op, ir, found == expected, "symbol operand count is {found}, but the layout has {expected}");
    Ok(())
}

pub(crate) fn realloc(op: Realloc, ir: &Ir) -> Result<()> {
    let (source, result) = (op.source(ir), op.result(ir));
    identity_layouts(*op, ir, source, result)?;
    same_memory_space(*op, ir, source, result)?;
    same_element_type(*op, ir, source, result)?;
    verify_dynamic_sizes(*op, ir, result, op.dynamic_size(ir).as_slice())
}

pub(crate) fn is_elements(attr: Attr, cx: &Context) -> bool {
    (AnyElementsAttr::CONSTRAINT.accepts)(attr, cx)
}

pub(crate) fn global(op: Global, ir: &Ir) -> Result<()> {
    let ty = MemRefType::assume(op.memref_type(ir));
    ensure!(op, ir, ty.has_static_shape(ir), "type should be static shaped memref, but got '{}'", ty.display(ir));
    let Some(value) = op.initial_value(ir).filter(|&value| value != Attr::UNIT) else { return Ok(()) };
    let Some(given) = value.ty(ir).filter(|_| is_elements(value, ir)) else {
        bail!(op, ir, "initial value should be a unit or elements attribute");
    };
    let fits = given.element_type_or_self(ir) == ty.element_type(ir) && given.ranked_shape(ir) == Some(ty.shape(ir));
    ensure!(op, ir, fits, "initial value of type '{}' cannot fill '{}'", given.display(ir), ty.display(ir));
    Ok(())
}

impl SymbolUser for GetGlobal {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        let name = self.global(ir);
        let Some(global) = self.resolve_flat_symbol(ir, name).and_then(|symbol| symbol.cast::<Global>(ir)) else {
            bail!(self, ir, "'{}' does not reference a valid global memref", name.text(ir));
        };
        let ty = global.memref_type(ir);
        ensure!(
            self,
            ir,
            self.result_type(ir) == ty,
            "result type does not match type '{}' of the global",
            ty.display(ir)
        );
        Ok(())
    }
}

pub(crate) fn assume_alignment(op: AssumeAlignment, ir: &Ir) -> Result<()> {
    ensure!(op, ir, op.alignment(ir).count_ones() == 1, "alignment must be power of 2");
    Ok(())
}

pub(crate) fn distinct_objects(op: DistinctObjects, ir: &Ir) -> Result<()> {
    ensure!(op, ir, op.operand_count(ir) > 0, "expected at least one operand");
    Ok(())
}
