//! Checks that globals have values, and that accesses agree with them.

use terrace_ir::prelude::*;

use crate::{Global, GlobalLoad, GlobalLoadConst, GlobalLoadGraph, GlobalStore, GlobalStoreGraph};

pub(crate) fn global(op: Global, ir: &Ir) -> Result<()> {
    ensure!(op, ir, op.is_mutable(ir) || op.value(ir).is_some(), "immutable global must have an initial value");
    Ok(())
}

/// The global that `op` accesses as `ty`. It may be in any symbol table around the op.
fn accessed(op: Op, ir: &Ir, name: SymbolRefAttr, ty: Type) -> Result<Global> {
    let global = op.ancestors(ir).find_map(|scope| scope.resolve_symbol(ir, name)?.cast::<Global>(ir));
    let Some(global) = global else { bail!(op, ir, "undefined global: {}", name.display(ir)) };
    let held = global.ty(ir);
    ensure!(op, ir, held == ty, "cannot access a global typed '{}' as '{}'", held.display(ir), ty.display(ir));
    Ok(global)
}

fn store(op: Op, ir: &Ir, name: SymbolRefAttr, ty: Type) -> Result<()> {
    let is_mutable = accessed(op, ir, name, ty)?.is_mutable(ir);
    ensure!(op, ir, is_mutable, "cannot store to an immutable global {}", name.display(ir));
    Ok(())
}

impl SymbolUser for GlobalLoad {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        accessed(**self, ir, self.global(ir), self.result_type(ir)).map(drop)
    }
}

impl SymbolUser for GlobalLoadGraph {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        accessed(**self, ir, self.global(ir), self.result_type(ir)).map(drop)
    }
}

impl SymbolUser for GlobalLoadConst {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        let is_mutable = accessed(**self, ir, self.global(ir), self.result_type(ir))?.is_mutable(ir);
        ensure!(self, ir, !is_mutable, "cannot load as const from mutable global {}", self.global(ir).display(ir));
        Ok(())
    }
}

impl SymbolUser for GlobalStore {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        store(**self, ir, self.global(ir), self.value_type(ir))
    }
}

impl SymbolUser for GlobalStoreGraph {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        store(**self, ir, self.global(ir), self.value_type(ir))
    }
}
