//! The `demo` dialect.

mod fold;
mod lower;
mod ops;
mod types;

use terrace_ir::prelude::*;

pub use self::lower::Lower;
pub use self::ops::*;
pub use self::types::*;

/// The `demo` dialect.
pub static DIALECT: Dialect = Dialect {
    name: "demo",
    ops: ops![Add],
    types: defs![FixedType],
    materialize_constant: Some(terrace_arith::Constant::materialize),
    ..Dialect::EMPTY
};
register!(DIALECT);
