//! Ops that refer to symbols.

use crate::{Attr, AttrData, Ir, Op, Result, interface};

/// An op whose references to symbols need checking.
pub trait SymbolUser {
    /// Checks them. It runs once every op in the nearest symbol table has been verified.
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()>;
}
interface!(dyn SymbolUser for Op);

impl Op {
    /// Calls `visit` with each symbol reference in the op's properties and attributes, however deep.
    pub fn for_each_symbol_ref(self, ir: &Ir, mut visit: impl FnMut(Attr)) {
        let discardable = self.discardable_attrs(ir).iter().map(|attr| attr.value);
        for attr in self.properties(ir).flatten().chain(discardable) {
            attr.walk(ir, &mut |nested| {
                if matches!(nested.data(ir), AttrData::SymbolRef { .. }) {
                    visit(nested);
                }
            });
        }
    }
}
