//! What a program is made of: the crates that register something, linked in or loaded as plugins.
//!
//! A plugin carries its own copy of this crate, and of the standard library, with statics of their own.
//! The few things that must exist once in a process are reached through the [`Host`].

#![allow(unsafe_code, reason = "registered items are type-erased, and a plugin forwards to its host's allocator")]

mod export;
mod host;
mod namespace;
mod record;
mod registration;

pub use self::export::{ENTRY_SYMBOL, Entry, ForwardingAllocator, Refusal, enter};
pub use self::host::{Host, host};
pub(crate) use self::namespace::checked_namespace;
pub use self::record::{BUILD, SECTIONS, record, record_length};
pub use self::registration::{Registrable, Registration, registered};

crate::register_record!("crate", env!("CARGO_PKG_VERSION"), crate::source_hash!(core));
crate::register_item!(crate::builtin::DIALECT);
