//! The op at the top of a file.

use crate::prelude::*;

/// Holds functions, globals and other ops, in one block that needs no terminator.
#[op(
    "builtin.module",
    AffineScope,
    IsolatedFromAbove,
    NoRegionArguments,
    SymbolTable,
    Symbol,
    NoTerminator,
    SingleBlock,
    GraphRegions,
    default_dialect = "builtin",
    verify = verify
)]
#[syntax("($sym_name^)? attr-dict-with-keyword $body_region")]
pub struct Module {
    sym_name: OptionalProperty<SymbolNameAttr>,
    sym_visibility: OptionalProperty<StrAttr>,
    body_region: Body<SingleBlockRegion>,
}

impl Module {
    /// Builds a module with an empty block.
    pub fn empty(rw: &mut Rewriter) -> Self {
        let module = Self::build(rw);
        rw.append_block(module.body_region(rw), &[]);
        module
    }

    /// The block that holds the ops.
    pub fn body(self, ir: &Ir) -> Block {
        self.body_region(ir).entry(ir).expect("a module has a block")
    }
}

fn verify(module: Module, ir: &Ir) -> Result<()> {
    match module.discardable_attrs(ir).iter().map(|attr| attr.name.text(ir)).find(|name| !name.contains('.')) {
        Some(name) => bail!(module, ir, "can only contain attributes with dialect-prefixed names, found: '{name}'"),
        None => Ok(()),
    }
}
