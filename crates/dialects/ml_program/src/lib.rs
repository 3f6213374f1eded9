//! The `ml_program` dialect: the functions, graphs and variables of a machine learning model.

mod ops;
mod syntax;
mod types;
mod verify;

use terrace_ir::{Dialect, defs, ops, register};

pub use self::ops::*;
pub use self::types::*;

/// The `ml_program` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "ml_program",
    ops: ops![
        Func, Subgraph, Return, GraphOutput, Global, GlobalLoad, GlobalLoadConst, GlobalStore, GlobalLoadGraph,
        GlobalStoreGraph, Token,
    ],
    types: defs![TokenType],
    attrs: defs![ExternAttr],
    ..Dialect::EMPTY
};
register!(DIALECT);
