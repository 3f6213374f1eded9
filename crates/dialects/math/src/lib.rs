//! The `math` dialect: functions beyond basic arithmetic, on scalars, vectors and tensors.

pub mod eval;
mod fold;
mod ops;

use terrace_ir::prelude::*;

pub use self::ops::*;

/// The `math` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "math",
    ops: ops![
        AbsI, CountLeadingZeros, CountTrailingZeros, CtPop, IPowI,
        AbsF, CopySign, Ceil, Floor, Round, RoundEven, Trunc, ClampF, Fma,
        IsFinite, IsInf, IsNaN, IsNormal,
        Sqrt, Rsqrt, Cbrt, PowF, FPowI, Exp, Exp2, ExpM1, Log, Log2, Log10, Log1p, Erf, Erfc,
        Sin, Cos, SinCos, Tan, Asin, Acos, Atan, Atan2, Sinh, Cosh, Tanh, Asinh, Acosh, Atanh,
    ],
    materialize_constant: Some(terrace_arith::Constant::materialize),
    ..Dialect::EMPTY
};
register!(DIALECT);
