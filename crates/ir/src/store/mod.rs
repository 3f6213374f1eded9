//! Flat storage for ops, values, blocks and regions.
//!
//! The invariant that all `unsafe` here rests on: a record is only touched through an arena whose rights
//! cover the lease of its slot, and at any time a lease is either writable by one arena or readable by
//! many. Outside a parallel section there is one arena for each table, with all rights. [`fork`] is
//! the only code that makes more, or changes a lease.

#![allow(unsafe_code, reason = "threads share tables, and leases keep them apart")]

mod arena;
mod fork;
mod free_list;
mod records;
mod table;

pub(crate) use arena::{Arena, Id, Key, Record, Run};
pub(crate) use records::*;

/// All the records of an IR, as one thread sees them.
#[derive(Default)]
pub(crate) struct Store {
    pub ops: Arena<OpRecord>,
    pub values: Arena<ValueRecord>,
    pub operands: Arena<UseRecord<ValueRecord>>,
    pub blocks: Arena<BlockRecord>,
    pub successors: Arena<UseRecord<BlockRecord>>,
    pub arguments: Arena<ArgumentRecord>,
    pub regions: Arena<RegionRecord>,
    /// How many leases have been issued. None is issued twice.
    leases: u32,
}

impl crate::Ir {
    /// The context, borrowed for as long as `self` is but apart from it.
    ///
    /// Only for the rewriter, which holds the IR for that long and never replaces it or its context.
    pub(crate) fn with_context(&mut self) -> (&mut Self, &crate::Context) {
        let context = std::sync::Arc::as_ptr(&self.context);
        // SAFETY: the context is behind an `Arc`, so `&mut self` does not cover it, and it stays alive as above.
        (self, unsafe { &*context })
    }
}
