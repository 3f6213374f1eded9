//! The enums.

use terrace_ir::prelude::*;

/// What a floating-point op may assume, or do differently from IEEE 754.
#[enumeration("arith.fastmath", flags, separator = ",", summary = "Floating point fast math flags")]
pub enum FastMath {
    /// Nothing.
    None = 0,
    /// Operations may be regrouped.
    Reassoc = 1,
    /// No operand or result is a NaN.
    Nnan = 1 << 1,
    /// No operand or result is infinite.
    Ninf = 1 << 2,
    /// The sign of a zero does not matter.
    Nsz = 1 << 3,
    /// A division may become a product with the reciprocal.
    Arcp = 1 << 4,
    /// Operations may be fused, and so round less often.
    Contract = 1 << 5,
    /// Functions may be approximated.
    Afn = 1 << 6,
    /// All of these.
    Fast = Reassoc | Nnan | Ninf | Nsz | Arcp | Contract | Afn,
}

/// The kinds of overflow that make the result of an integer op poison.
#[enumeration("arith.overflow", flags, separator = ", ", summary = "Integer overflow arith flags")]
pub enum Overflow {
    /// The op wraps.
    None = 0,
    /// No signed wrap.
    Nsw = 1,
    /// No unsigned wrap.
    Nuw = 1 << 1,
}

/// How a result that lies between two floats is rounded.
#[enumeration(i32, summary = "Floating point rounding mode")]
pub enum RoundingMode {
    /// To the nearer one, and on a tie to the even one.
    #[default]
    ToNearestEven,
    /// To the smaller one.
    Downward,
    /// To the larger one.
    Upward,
    /// To the one nearer to zero.
    TowardZero,
    /// To the nearer one, and on a tie away from zero.
    ToNearestAway,
}

/// A relation between two integers.
#[enumeration(i64)]
pub enum IntPredicate {
    /// Equal.
    Eq,
    /// Not equal.
    Ne,
    /// Less, as signed numbers.
    Slt,
    /// Less or equal, as signed numbers.
    Sle,
    /// Greater, as signed numbers.
    Sgt,
    /// Greater or equal, as signed numbers.
    Sge,
    /// Less, as unsigned numbers.
    Ult,
    /// Less or equal, as unsigned numbers.
    Ule,
    /// Greater, as unsigned numbers.
    Ugt,
    /// Greater or equal, as unsigned numbers.
    Uge,
}

impl IntPredicate {
    /// The relation that holds exactly where this one does not.
    #[must_use]
    pub fn inverted(self) -> Self {
        match self {
            Self::Eq => Self::Ne,
            Self::Ne => Self::Eq,
            Self::Slt => Self::Sge,
            Self::Sle => Self::Sgt,
            Self::Sgt => Self::Sle,
            Self::Sge => Self::Slt,
            Self::Ult => Self::Uge,
            Self::Ule => Self::Ugt,
            Self::Ugt => Self::Ule,
            Self::Uge => Self::Ult,
        }
    }

    /// The same relation with its operands exchanged.
    #[must_use]
    pub fn swapped(self) -> Self {
        match self {
            Self::Eq | Self::Ne => self,
            Self::Slt => Self::Sgt,
            Self::Sle => Self::Sge,
            Self::Sgt => Self::Slt,
            Self::Sge => Self::Sle,
            Self::Ult => Self::Ugt,
            Self::Ule => Self::Uge,
            Self::Ugt => Self::Ult,
            Self::Uge => Self::Ule,
        }
    }

    /// Whether the relation reads its operands as signed.
    pub fn is_signed(self) -> bool {
        matches!(self, Self::Slt | Self::Sle | Self::Sgt | Self::Sge)
    }
}

/// A relation between two floats. They are unordered if either is a NaN.
#[enumeration(i64)]
pub enum FloatPredicate {
    /// Never holds.
    False,
    /// Ordered and equal.
    Oeq,
    /// Ordered and greater.
    Ogt,
    /// Ordered, and greater or equal.
    Oge,
    /// Ordered and less.
    Olt,
    /// Ordered, and less or equal.
    Ole,
    /// Ordered and not equal.
    One,
    /// Ordered.
    Ord,
    /// Unordered or equal.
    Ueq,
    /// Unordered or greater.
    Ugt,
    /// Unordered, greater or equal.
    Uge,
    /// Unordered or less.
    Ult,
    /// Unordered, less or equal.
    Ule,
    /// Unordered or not equal.
    Une,
    /// Unordered.
    Uno,
    /// Always holds.
    True,
}

/// How an atomic update or a reduction combines the old value with a new one.
#[enumeration(i64)]
pub enum AtomicRmwKind {
    /// With `arith.addf`.
    Addf,
    /// With `arith.addi`.
    Addi,
    /// With `arith.andi`.
    Andi,
    /// The new value replaces the old.
    Assign,
    /// With `arith.maximumf`.
    Maximumf,
    /// With `arith.maxnumf`.
    Maxnumf,
    /// With `arith.maxsi`.
    Maxs,
    /// With `arith.maxui`.
    Maxu,
    /// With `arith.minimumf`.
    Minimumf,
    /// With `arith.minnumf`.
    Minnumf,
    /// With `arith.minsi`.
    Mins,
    /// With `arith.minui`.
    Minu,
    /// With `arith.mulf`.
    Mulf,
    /// With `arith.muli`.
    Muli,
    /// With `arith.ori`.
    Ori,
    /// With `arith.xori`.
    Xori,
}

impl AtomicRmwKind {
    /// Whether it combines only floats. Apart from `assign`, the others combine only integers.
    pub fn is_for_floats(self) -> bool {
        matches!(self, Self::Addf | Self::Mulf | Self::Maximumf | Self::Maxnumf | Self::Minimumf | Self::Minnumf)
    }
}
