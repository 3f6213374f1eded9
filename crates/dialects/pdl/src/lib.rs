//! The `pdl` dialect: rewrite patterns, written as IR.

mod ops;
mod syntax;
mod types;
mod verify;

use terrace_ir::{Dialect, defs, ops, register};

pub use self::ops::*;
pub use self::syntax::*;
pub use self::types::*;
pub use self::verify::*;

/// The `pdl` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "pdl",
    ops: ops![
        PatternOp, Operation, OperandOp, OperandsOp, AttributeOp, TypeOp, TypesOp, ResultOp, ResultsOp,
        ApplyNativeConstraint, Rewrite, ApplyNativeRewrite, RangeOp, Replace, Erase,
    ],
    types: defs![AttributeType, OperationType, TypeType, ValueType, RangeType],
    ..Dialect::EMPTY
};
register!(DIALECT);
