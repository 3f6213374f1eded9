//! Ops, values, blocks and regions, and how to read them. A [`Rewriter`](crate::Rewriter) changes them.

mod block;
mod constants;
mod links;
mod mixed;
mod op;
mod op_attrs;
mod pieces;
mod region;
mod side_table;
mod symbols;
mod value;
mod walk;

use std::ops::Deref;
use std::sync::Arc;

pub use block::{Block, BlockUse};
pub use mixed::{IndexList, Mixed, ParenIndexList};
pub use op::Op;
pub use op_attrs::HeaderKey;
pub(crate) use pieces::{Item, Piece};
pub use region::Region;
pub use side_table::{SideTable, TableKey};
use symbols::SymbolIndex;
pub use symbols::Visibility;
pub use value::{AsValue, Use, Value};
pub use walk::Walk;

use crate::store::Store;
use crate::{Context, Diagnostic, Name};

/// Owns ops, with their values, blocks and regions, and the [`Context`] that they refer to.
///
/// Dropping it frees them all. A handle to something that has been erased panics when it is used.
pub struct Ir {
    pub(crate) store: Store,
    pub(crate) context: Arc<Context>,
    pub(crate) symbols: Arc<SymbolIndex>,
    /// In a worker, the op that it has been lent, with the name that the other workers know it by.
    pub(crate) original_name: Option<(Op, Option<Name>)>,
    pub(crate) version: u64,
    pub(crate) changed_blocks: Vec<Block>,
    pub(crate) diagnostics: Vec<Diagnostic>,
}

impl Default for Ir {
    fn default() -> Self {
        Self::new(Context::default())
    }
}

impl Ir {
    /// An IR with nothing in it yet.
    pub fn new(context: Context) -> Self {
        Self::from_parts(Arc::new(context), Arc::default(), Store::default())
    }

    pub(crate) fn from_parts(context: Arc<Context>, symbols: Arc<SymbolIndex>, store: Store) -> Self {
        Self {
            store,
            context,
            symbols,
            original_name: None,
            version: 0,
            changed_blocks: Vec::new(),
            diagnostics: Vec::new(),
        }
    }

    /// A number that every change makes larger.
    #[inline]
    pub fn version(&self) -> u64 {
        self.version
    }

    /// Takes the warnings and remarks that rewriters have reported.
    pub fn take_diagnostics(&mut self) -> Vec<Diagnostic> {
        std::mem::take(&mut self.diagnostics)
    }
}

impl Deref for Ir {
    type Target = Context;

    #[inline(always)]
    fn deref(&self) -> &Context {
        &self.context
    }
}

/// Declares a public handle over the key of a record.
macro_rules! ir_handle {
    ($(#[$doc:meta])* $name:ident, $record:ty, $arena:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub struct $name(pub(crate) $crate::store::Key<$record>);

        impl $name {
            #[inline(always)]
            pub(crate) fn from_id(id: $crate::store::Id<$record>, ir: &Ir) -> Self {
                Self(ir.store.$arena.key(id))
            }

            #[inline(always)]
            pub(crate) fn id(self, ir: &Ir) -> $crate::store::Id<$record> {
                ir.store.$arena.id(self.0)
            }

            #[inline(always)]
            pub(crate) fn record(self, ir: &Ir) -> &$record {
                &ir.store.$arena[self.0]
            }

            /// Whether this has not been erased.
            #[inline]
            pub fn is_live(self, ir: &Ir) -> bool {
                ir.store.$arena.is_live(self.0)
            }

            /// The handle as a number below 2^48, for bindings.
            pub fn to_bits(self) -> u64 {
                self.0.to_bits()
            }

            /// The handle whose bits are the low 48 of `bits`.
            pub fn from_bits(bits: u64) -> Self {
                Self($crate::store::Key::from_bits(bits))
            }
        }

        impl $crate::TableKey for $name {
            #[inline(always)]
            fn slot(self) -> (u32, u32) {
                (self.0.id.index(), self.0.generation)
            }
        }
    };
}
use ir_handle;
