//! The `scf` dialect: loops and conditionals whose bodies are regions.

mod attrs;
mod canonicalize;
pub mod eval;
mod interfaces;
mod ops;
mod syntax;
mod verify;

use terrace_ir::prelude::*;

pub use self::attrs::*;
pub use self::ops::*;

/// The `scf` dialect.
pub static DIALECT: Dialect = Dialect {
    name: "scf",
    ops: ops![
        If,
        IndexSwitch,
        ExecuteRegion,
        Yield,
        For,
        While,
        Condition,
        Parallel,
        Reduce,
        ReduceReturn,
        Forall,
        InParallelOp
    ],
    patterns: patterns![canonicalize::forall::size_of_result],
    ..Dialect::EMPTY
};
register!(DIALECT);
