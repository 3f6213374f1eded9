//! The `emitc` dialect: the constructs of C and C++, from which source text can be written.

mod attrs;
mod interfaces;
mod kinds;
mod ops;
mod syntax;
mod types;
mod verify;

use terrace_ir::{Dialect, defs, ops, register};

pub use self::attrs::*;
pub use self::interfaces::CExpression;
pub use self::kinds::*;
pub use self::ops::*;
pub use self::types::*;

/// The `emitc` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "emitc",
    ops: ops![
        Add, Sub, BitwiseAnd, BitwiseOr, BitwiseXor, BitwiseLeftShift, BitwiseRightShift, Mul, Div, Rem, BitwiseNot,
        UnaryMinus, UnaryPlus, LogicalAnd, LogicalOr, LogicalNot, Cmp, Conditional, Cast, Apply, Constant, Literal,
        CallOpaque, Expression, Variable, Load, Assign, AddressOf, Dereference, Subscript, Member, MemberOfPointer,
        GetGlobal, GetField, File, Include, Verbatim, Global, Class, Field, Func, DeclareFunc, Call, Return, Yield, If,
        Switch, For, Do,
    ],
    types: defs![ArrayType, LValueType, VerbatimType, PointerType, SizeType, SignedSizeType, PointerDifferenceType],
    attrs: defs![VerbatimAttr],
    ..Dialect::EMPTY
};
register!(DIALECT);
