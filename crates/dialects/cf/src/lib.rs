//! The `cf` dialect: branches between blocks, and assertions.

mod canonicalize;
mod interfaces;
mod ops;
mod syntax;
mod verify;

use terrace_ir::prelude::*;

pub use self::ops::*;

/// The `cf` dialect.
pub static DIALECT: Dialect = Dialect { name: "cf", ops: ops![Assert, Branch, CondBranch, Switch], ..Dialect::EMPTY };
register!(DIALECT);
