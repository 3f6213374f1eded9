//! The `ub` dialect: poison values and unreachable code.

mod attrs;
mod ops;

use terrace_ir::prelude::*;

pub use self::attrs::*;
pub use self::ops::*;

/// The `ub` dialect.
pub static DIALECT: Dialect = Dialect {
    name: "ub",
    ops: ops![Poison, Unreachable],
    attrs: defs![PoisonAttr],
    materialize_constant: Some(Poison::materialize),
    ..Dialect::EMPTY
};
register!(DIALECT);
