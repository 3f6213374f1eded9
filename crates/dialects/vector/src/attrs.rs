//! The attributes.

use terrace_ir::prelude::*;

/// How two elements are combined into one.
#[enumeration("vector.kind", summary = "combining kind")]
pub enum CombiningKind {
    /// Their sum.
    #[default]
    Add = 0,
    /// Their product.
    Mul = 1,
    /// The lesser, as unsigned integers.
    #[name("minui")]
    MinUI = 2,
    /// The lesser, as signed integers.
    #[name("minsi")]
    MinSI = 3,
    /// The lesser float, ignoring a NaN.
    #[name("minnumf")]
    MinNumF = 4,
    /// The greater, as unsigned integers.
    #[name("maxui")]
    MaxUI = 5,
    /// The greater, as signed integers.
    #[name("maxsi")]
    MaxSI = 6,
    /// The greater float, ignoring a NaN.
    #[name("maxnumf")]
    MaxNumF = 7,
    /// The bits that both have.
    And = 8,
    /// The bits that either has.
    Or = 9,
    /// The bits that just one has.
    Xor = 10,
    /// The lesser float, or NaN if either is.
    #[name("minimumf")]
    MinimumF = 11,
    /// The greater float, or NaN if either is.
    #[name("maximumf")]
    MaximumF = 12,
}

impl CombiningKind {
    /// Whether elements of type `element` can be combined in this way.
    pub fn applies_to(self, cx: &Context, element: Type) -> bool {
        match self {
            Self::Add | Self::Mul => element.is_int_or_index_or_float(cx),
            Self::MinNumF | Self::MaxNumF | Self::MinimumF | Self::MaximumF => element.is_float(cx),
            _ => element.is_int_or_index(cx),
        }
    }
}

/// What a contraction does along one dimension of its iteration space.
#[enumeration("vector.iterator_type", summary = "iterator type")]
pub enum IteratorType {
    /// Keeps the products apart.
    Parallel,
    /// Combines them.
    Reduction,
}

/// What `vector.print` writes after its value.
#[enumeration("vector.punctuation", summary = "punctuation")]
pub enum PrintPunctuation {
    /// Nothing.
    NoPunctuation,
    /// A line break.
    #[default]
    #[name("newline")]
    NewLine,
    /// A comma.
    Comma,
    /// An opening parenthesis.
    Open,
    /// A closing parenthesis.
    Close,
}
