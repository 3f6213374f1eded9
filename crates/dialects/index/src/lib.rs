//! The `index` dialect: arithmetic on `index`, whose width is not known yet.
//!
//! Nothing is folded unless the result is right for a target of 32 bits and for one of 64.

mod attrs;
mod canonicalize;
mod fold;
mod ops;

use terrace_ir::prelude::*;

pub use self::attrs::*;
pub use self::ops::*;

/// The `index` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "index",
    ops: ops![
        Constant, BoolConstant, SizeOf, CastS, CastU, Cmp,
        Add, Sub, Mul, DivS, DivU, CeilDivS, CeilDivU, FloorDivS, RemS, RemU,
        And, Or, XOr, Shl, ShrS, ShrU, MaxS, MaxU, MinS, MinU,
    ],
    attrs: defs![Predicate],
    materialize_constant: Some(materialize),
    ..Dialect::EMPTY
};
register!(DIALECT);
