//! The `smt` dialect: the terms and commands of SMT-LIB, for asking a solver.

mod attrs;
mod ops;
mod syntax;
mod types;
mod verify;

use terrace_ir::{Dialect, defs, ops, register};

pub use self::attrs::*;
pub use self::ops::*;
pub use self::types::*;

/// The `smt` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "smt",
    ops: ops![
        Solver, SetLogic, DeclareFun, Assert, Reset, Push, Pop, Check, Yield, BoolConstant, Not, And, Or, Xor, Implies,
        Eq, Distinct, Ite, ApplyFunc, Forall, Exists, IntConstant, IntAbs, IntAdd, IntMul, IntSub, IntDiv, IntMod,
        IntCmp, Int2Bv, BvConstant, BvNot, BvNeg, BvAnd, BvOr, BvXor, BvAdd, BvMul, BvUDiv, BvSDiv, BvURem, BvSRem,
        BvSMod, BvShl, BvLShr, BvAShr, BvCmp, Concat, Extract, Repeat, Bv2Int, ArrayBroadcast, ArraySelect, ArrayStore,
    ],
    types: defs![BoolType, IntType, BitVectorType, ArrayType, FuncType, SortType],
    attrs: defs![BitVectorAttr],
    ..Dialect::EMPTY
};
register!(DIALECT);
