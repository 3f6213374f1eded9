//! The `complex` dialect: arithmetic on complex numbers.

mod attrs;
mod canonicalize;
mod fold;
mod ops;
mod verify;

use terrace_ir::prelude::*;

pub use self::attrs::*;
pub use self::ops::*;

/// The `complex` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "complex",
    ops: ops![
        Constant, Create, Bitcast, Re, Im, Abs, Angle, Equal, NotEqual,
        Neg, Conj, Sign, Sqrt, Rsqrt, Exp, Expm1, Log, Log1p, Sin, Cos, Tan, Tanh,
        Add, Sub, Mul, Div, Pow, PowI, Atan2,
    ],
    attrs: defs![NumberAttr],
    patterns: patterns![canonicalize::merge_into_arith_bitcast],
    materialize_constant: Some(Constant::materialize),
    ..Dialect::EMPTY
};
register!(DIALECT);
