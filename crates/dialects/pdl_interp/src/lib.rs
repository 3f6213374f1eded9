//! The `pdl_interp` dialect: the small machine that `pdl` patterns are compiled to.

mod ops;
mod syntax;
mod verify;

use terrace_ir::{Dialect, ops, register};

pub use self::ops::*;
pub use self::verify::*;

/// The `pdl_interp` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "pdl_interp",
    ops: ops![
        Func, ForEach, Continue, Finalize, Branch, RecordMatch, ApplyConstraint, AreEqual, IsNotNull, CheckAttribute,
        CheckOperandCount, CheckResultCount, CheckOperationName, CheckType, CheckTypes, SwitchAttribute,
        SwitchOperandCount, SwitchResultCount, SwitchOperationName, SwitchType, SwitchTypes, GetAttribute,
        GetAttributeType, GetDefiningOp, GetOperand, GetResult, GetOperands, GetResults, GetUsers, GetValueType,
        Extract, ApplyRewrite, CreateAttribute, CreateType, CreateTypes, CreateRange, CreateOperation, Replace, Erase,
    ],
    ..Dialect::EMPTY
};
register!(DIALECT);
