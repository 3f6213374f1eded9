//! The `func` dialect: functions and calls.

mod canonicalize;
mod interfaces;
mod ops;
mod syntax;
mod verify;

use terrace_ir::prelude::*;

pub use self::ops::*;

/// The `func` dialect.
pub static DIALECT: Dialect = Dialect {
    name: "func",
    ops: ops![Func, Return, Call, CallIndirect, Constant],
    materialize_constant: Some(Constant::materialize),
    ..Dialect::EMPTY
};
register!(DIALECT);
