//! Symbols: ops that are referred to by name.

use std::sync::{PoisonError, RwLock, RwLockWriteGuard};

use rustc_hash::FxHashMap;

use crate::store::{BlockId, OpId};
use crate::traits::SymbolTable;
use crate::{Attr, AttrData, Block, Ir, Name, Op};

/// From where a symbol may be used.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Visibility {
    /// From anywhere, even outside the IR.
    Public,
    /// From its own symbol table.
    Private,
    /// From anywhere in the IR.
    Nested,
}

impl Visibility {
    /// The visibility that `keyword` names.
    pub fn from_keyword(keyword: &[u8]) -> Option<Self> {
        match keyword {
            b"public" => Some(Self::Public),
            b"private" => Some(Self::Private),
            b"nested" => Some(Self::Nested),
            _ => None,
        }
    }
}

/// The symbols of each block that has been searched. Edits keep it current.
#[derive(Default)]
pub(crate) struct SymbolIndex(RwLock<FxHashMap<BlockId, BlockSymbols>>);

#[derive(Default)]
struct BlockSymbols {
    by_name: FxHashMap<Name, Op>,
    /// With these, only a new scan can tell which op has a name after an edit.
    has_duplicates: bool,
}

impl BlockSymbols {
    fn add(&mut self, name: Name, op: Op) {
        self.has_duplicates |= *self.by_name.entry(name).or_insert(op) != op;
    }
}

impl SymbolIndex {
    fn lock(&self) -> RwLockWriteGuard<'_, FxHashMap<BlockId, BlockSymbols>> {
        self.0.write().unwrap_or_else(PoisonError::into_inner)
    }

    fn lookup(&self, ir: &Ir, block: Block, name: Name) -> Option<Op> {
        if let Some(symbols) = self.0.read().unwrap_or_else(PoisonError::into_inner).get(&block.0.id) {
            return symbols.by_name.get(&name).copied();
        }
        let mut symbols = BlockSymbols::default();
        for op in block.ops(ir) {
            if let Some(name) = op.stored_symbol_name(ir) {
                symbols.add(name, op);
            }
        }
        self.lock().entry(block.0.id).or_insert(symbols).by_name.get(&name).copied()
    }

    /// Notes that `op` in `block` now has the name `new` instead of `old`.
    pub(crate) fn update(&self, block: BlockId, op: Op, old: Option<Name>, new: Option<Name>) {
        let mut blocks = self.lock();
        let Some(symbols) = blocks.get_mut(&block) else { return };
        if let Some(old) = old {
            symbols.by_name.remove(&old);
        }
        if let Some(new) = new {
            symbols.add(new, op);
        }
        if symbols.has_duplicates {
            blocks.remove(&block);
        }
    }

    pub(crate) fn forget(&self, block: BlockId) {
        if self.0.read().unwrap_or_else(PoisonError::into_inner).contains_key(&block) {
            self.lock().remove(&block);
        }
    }
}

impl Op {
    /// The name of a symbol.
    pub fn symbol_name(self, ir: &Ir) -> Option<Name> {
        let info = self.info(ir);
        let name = match info.symbol_name {
            Some(position) => self.property(ir, position),
            None => self.attr(ir, Name::SYM_NAME),
        };
        string(ir, name?)
    }

    /// The name that other threads see: a worker's renaming of its own op counts from the join.
    fn stored_symbol_name(self, ir: &Ir) -> Option<Name> {
        ir.original_name.filter(|(op, _)| *op == self).map_or_else(|| self.symbol_name(ir), |(_, name)| name)
    }

    /// From where a symbol may be used.
    pub fn visibility(self, ir: &Ir) -> Visibility {
        let keyword = self.attr(ir, Name::SYM_VISIBILITY).and_then(|attr| string(ir, attr));
        keyword.and_then(|keyword| Visibility::from_keyword(keyword.bytes(ir))).unwrap_or(Visibility::Public)
    }

    /// The symbol called `name` directly inside this op. It takes constant time, amortised.
    pub fn lookup_symbol(self, ir: &Ir, name: Name) -> Option<Op> {
        ir.symbols.lookup(ir, self.regions(ir).next()?.entry(ir)?, name)
    }

    /// This op or the nearest around it that is a symbol table, unless an unregistered op that may be one is nearer.
    pub fn nearest_symbol_table(self, ir: &Ir) -> Option<Op> {
        let may_be_table = |op: &Op| op.has::<SymbolTable>(ir) || op.is_unknown_scope(ir);
        self.ancestors(ir).find(may_be_table).filter(|op| op.has::<SymbolTable>(ir))
    }

    /// Whether this is an unregistered op with the shape of a symbol table.
    pub(crate) fn is_unknown_scope(self, ir: &Ir) -> bool {
        self.info(ir).dialect.is_none() && self.regions(ir).count() == 1
    }

    /// The symbol that this op means by the flat reference `@name`.
    pub fn resolve_flat_symbol(self, ir: &Ir, name: Name) -> Option<Op> {
        self.nearest_symbol_table(ir)?.lookup_symbol(ir, name)
    }

    /// The symbol that this op means by `reference`, which may be nested.
    pub fn resolve_symbol(self, ir: &Ir, reference: impl Into<Attr>) -> Option<Op> {
        let AttrData::SymbolRef { root, nested } = reference.into().data(ir) else { return None };
        nested.iter().try_fold(self.resolve_flat_symbol(ir, *root)?, |table, &name| {
            table.has::<SymbolTable>(ir).then(|| table.lookup_symbol(ir, name))?
        })
    }
}

fn string(ir: &Ir, attr: Attr) -> Option<Name> {
    match attr.data(ir) {
        AttrData::String { value, .. } => Some(*value),
        _ => None,
    }
}

impl Ir {
    #[inline(always)]
    pub(crate) fn symbol_name_of(&self, op: OpId) -> Option<Name> {
        let (key, record) = self.store.ops.entry(op);
        let info = record.info(self);
        let has_none = info.symbol_name.is_none() && info.is_registered() && record.attrs == Attr::EMPTY_DICT;
        if has_none { None } else { Op(key).symbol_name(self) }
    }
}
