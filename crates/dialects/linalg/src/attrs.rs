//! The attributes.

use terrace_ir::prelude::*;

/// Whether the iterations of a loop are independent.
#[enumeration("linalg.iterator_type", summary = "iterator type")]
pub enum IteratorType {
    /// Each writes elements of its own.
    Parallel,
    /// All update the same elements.
    Reduction,
}

/// How an element is converted to another type.
#[enumeration("linalg.type_fn")]
pub enum TypeFn {
    /// Integers are signed.
    CastSigned,
    /// Integers are unsigned.
    CastUnsigned,
}

/// A function of one float.
#[enumeration("linalg.unary_fn")]
pub enum UnaryFn {
    /// e to the power of `x`.
    Exp,
    /// The natural logarithm.
    Log,
    /// The magnitude.
    Abs,
    /// Rounding up.
    Ceil,
    /// Rounding down.
    Floor,
    /// `-x`.
    #[name("negf")]
    NegF,
    /// `1 / x`.
    Reciprocal,
    /// Rounding to the nearest integer, a tie away from zero.
    Round,
    /// The square root.
    Sqrt,
    /// `1 / sqrt(x)`.
    Rsqrt,
    /// `x * x`.
    Square,
    /// The hyperbolic tangent.
    Tanh,
    /// The error function.
    Erf,
}

/// A function of two numbers of one type.
#[enumeration("linalg.binary_fn")]
pub enum BinaryFn {
    /// `x + y`.
    Add,
    /// `x - y`.
    Sub,
    /// `x * y`.
    Mul,
    /// `x / y`. Integers are signed.
    Div,
    /// `x / y`, of unsigned integers.
    DivUnsigned,
    /// The greater. Integers are signed.
    MaxSigned,
    /// The lesser. Integers are signed.
    MinSigned,
    /// The greater unsigned integer.
    MaxUnsigned,
    /// The lesser unsigned integer.
    MinUnsigned,
    /// `x` to the power of `y`.
    #[name("powf")]
    PowF,
}

/// A function of three elements.
#[enumeration("linalg.ternary_fn")]
pub enum TernaryFn {
    /// The second argument if the first is true, and else the third.
    Select,
}

/// Any [`UnaryFn`], [`BinaryFn`] or [`TernaryFn`], under the same keyword.
#[enumeration("linalg.elementwise_kind")]
pub enum ElementwiseKind {
    /// e to the power of `x`.
    Exp,
    /// The natural logarithm.
    Log,
    /// The magnitude.
    Abs,
    /// Rounding up.
    Ceil,
    /// Rounding down.
    Floor,
    /// `-x`.
    #[name("negf")]
    NegF,
    /// `1 / x`.
    Reciprocal,
    /// Rounding to the nearest integer, a tie away from zero.
    Round,
    /// The square root.
    Sqrt,
    /// `1 / sqrt(x)`.
    Rsqrt,
    /// `x * x`.
    Square,
    /// The hyperbolic tangent.
    Tanh,
    /// The error function.
    Erf,
    /// `x + y`.
    Add,
    /// `x - y`.
    Sub,
    /// `x * y`.
    Mul,
    /// `x / y`. Integers are signed.
    Div,
    /// `x / y`, of unsigned integers.
    DivUnsigned,
    /// The greater. Integers are signed.
    MaxSigned,
    /// The lesser. Integers are signed.
    MinSigned,
    /// The greater unsigned integer.
    MaxUnsigned,
    /// The lesser unsigned integer.
    MinUnsigned,
    /// `x` to the power of `y`.
    #[name("powf")]
    PowF,
    /// The second argument if the first is true, and else the third.
    Select,
}

/// The sizes F(m, r) of Winograd's algorithm, which gives `m` outputs at a time of a filter with `r` taps.
#[enumeration(i32)]
pub enum WinogradSizes {
    /// F(2, 3).
    #[name("F_2_3")]
    F23,
    /// F(4, 3).
    #[name("F_4_3")]
    F43,
    /// F(2, 5).
    #[name("F_2_5")]
    F25,
}

impl WinogradSizes {
    /// `m` and `r`.
    pub fn outputs_and_taps(self) -> (i64, i64) {
        match self {
            Self::F23 => (2, 3),
            Self::F43 => (4, 3),
            Self::F25 => (2, 5),
        }
    }
}
