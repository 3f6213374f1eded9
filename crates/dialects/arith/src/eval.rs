//! What the ops compute, on one element. Folds, analyses and interpreters all go through here.

use std::cmp::Ordering;

use terrace_ir::prelude::*;

use crate::{FloatPredicate, IntPredicate, RoundingMode};

/// A function of two integers of one width that gives a third.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum IntOp {
    /// The wrapped sum.
    Add,
    /// The wrapped difference.
    Sub,
    /// The wrapped product.
    Mul,
    /// The upper half of the signed product.
    MulHighS,
    /// The upper half of the unsigned product.
    MulHighU,
    /// The signed quotient, rounded toward zero.
    DivS,
    /// The unsigned quotient, rounded down.
    DivU,
    /// The signed quotient, rounded up.
    CeilDivS,
    /// The unsigned quotient, rounded up.
    CeilDivU,
    /// The signed quotient, rounded down.
    FloorDivS,
    /// The remainder with the sign of the dividend.
    RemS,
    /// The unsigned remainder.
    RemU,
    /// The bits that are set in both.
    And,
    /// The bits that are set in either.
    Or,
    /// The bits that differ.
    Xor,
    /// A shift to the left.
    Shl,
    /// A shift to the right that fills with the sign.
    ShrS,
    /// A shift to the right that fills with zeros.
    ShrU,
    /// The larger signed number.
    MaxS,
    /// The larger unsigned number.
    MaxU,
    /// The smaller signed number.
    MinS,
    /// The smaller unsigned number.
    MinU,
}

impl IntOp {
    /// The result. There is none for a zero divisor, a quotient that overflows, or a shift by the width or more.
    pub fn apply(self, lhs: &ApInt, rhs: &ApInt) -> Option<ApInt> {
        let shift = || Some(rhs.clamped(lhs.width())).filter(|&amount| amount < lhs.width());
        Some(match self {
            Self::Add => lhs + rhs,
            Self::Sub => lhs - rhs,
            Self::Mul => lhs * rhs,
            Self::MulHighS => lhs.smul_high(rhs),
            Self::MulHighU => lhs.umul_high(rhs),
            Self::DivS => lhs.sdiv(rhs)?,
            Self::DivU => lhs.udiv(rhs)?,
            Self::CeilDivS => lhs.sdiv_ceil(rhs)?,
            Self::CeilDivU => lhs.udiv_ceil(rhs)?,
            Self::FloorDivS => lhs.sdiv_floor(rhs)?,
            Self::RemS => lhs.srem(rhs)?,
            Self::RemU => lhs.urem(rhs)?,
            Self::And => lhs & rhs,
            Self::Or => lhs | rhs,
            Self::Xor => lhs ^ rhs,
            Self::Shl => lhs.shl(shift()?),
            Self::ShrS => lhs.ashr(shift()?),
            Self::ShrU => lhs.lshr(shift()?),
            Self::MaxS => lhs.smax(rhs),
            Self::MaxU => lhs.umax(rhs),
            Self::MinS => lhs.smin(rhs),
            Self::MinU => lhs.umin(rhs),
        })
    }

    /// Whether, with this right operand, the result is always the left one.
    #[inline]
    pub fn is_identity(self, rhs: &ApInt) -> bool {
        match self {
            Self::Add | Self::Sub | Self::Or | Self::Xor | Self::MaxU => rhs.is_zero(),
            Self::Shl | Self::ShrS | Self::ShrU => rhs.is_zero(),
            Self::Mul | Self::DivS | Self::DivU | Self::CeilDivS | Self::CeilDivU | Self::FloorDivS => rhs.is_one(),
            Self::And | Self::MinU => rhs.is_all_ones(),
            Self::MaxS => rhs.is_signed_min(),
            Self::MinS => rhs.is_signed_max(),
            Self::MulHighS | Self::MulHighU | Self::RemS | Self::RemU => false,
        }
    }

    /// Whether, with this right operand, the result is always that operand.
    #[inline]
    pub fn is_absorbing(self, rhs: &ApInt) -> bool {
        match self {
            Self::Mul | Self::MulHighS | Self::MulHighU | Self::And | Self::MinU => rhs.is_zero(),
            Self::Or | Self::MaxU => rhs.is_all_ones(),
            Self::MaxS => rhs.is_signed_max(),
            Self::MinS => rhs.is_signed_min(),
            _ => false,
        }
    }
}

/// A function of two floats of one format that gives a third.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum FloatOp {
    /// The sum.
    Add,
    /// The difference.
    Sub,
    /// The product.
    Mul,
    /// The quotient.
    Div,
    /// The remainder with the sign of the dividend.
    Rem,
    /// The larger one, or a NaN if there is one.
    Maximum,
    /// The smaller one, or a NaN if there is one.
    Minimum,
    /// The larger one that is not a NaN.
    MaxNum,
    /// The smaller one that is not a NaN.
    MinNum,
}

impl FloatOp {
    /// The result, rounded to the nearest value.
    pub fn apply(self, lhs: ApFloat, rhs: ApFloat) -> ApFloat {
        match self {
            Self::Add => lhs + rhs,
            Self::Sub => lhs - rhs,
            Self::Mul => lhs * rhs,
            Self::Div => lhs / rhs,
            Self::Rem => lhs % rhs,
            Self::Maximum => lhs.maximum(rhs),
            Self::Minimum => lhs.minimum(rhs),
            Self::MaxNum => lhs.max_num(rhs),
            Self::MinNum => lhs.min_num(rhs),
        }
    }

    /// Whether, with this right operand, the result is always the left one.
    #[inline]
    pub fn is_identity(self, rhs: ApFloat) -> bool {
        match self {
            Self::Add => rhs.is_negative_zero(),
            Self::Sub => rhs.is_positive_zero(),
            Self::Mul | Self::Div => rhs.is_one(),
            Self::Rem => false,
            Self::Maximum => rhs.is_infinite() && rhs.is_negative(),
            Self::Minimum => rhs.is_infinite() && !rhs.is_negative(),
            Self::MaxNum | Self::MinNum => rhs.is_nan(),
        }
    }
}

impl IntPredicate {
    /// Whether the relation holds between two integers of one width.
    pub fn holds(self, lhs: &ApInt, rhs: &ApInt) -> bool {
        self.allows(lhs.compare(rhs, self.is_signed()))
    }

    /// Whether the relation holds between two integers that, as it reads them, are in this order.
    pub fn allows(self, order: Ordering) -> bool {
        match self {
            Self::Eq => order.is_eq(),
            Self::Ne => order.is_ne(),
            Self::Slt | Self::Ult => order.is_lt(),
            Self::Sle | Self::Ule => order.is_le(),
            Self::Sgt | Self::Ugt => order.is_gt(),
            Self::Sge | Self::Uge => order.is_ge(),
        }
    }
}

impl FloatPredicate {
    /// Whether the relation holds between two floats of one format.
    pub fn holds(self, lhs: ApFloat, rhs: ApFloat) -> bool {
        self.allows(lhs.compare(rhs))
    }

    /// Whether the relation holds between two floats that are in this order, or in none.
    pub fn allows(self, order: Option<Ordering>) -> bool {
        match self {
            Self::False => false,
            Self::Oeq => order.is_some_and(Ordering::is_eq),
            Self::Ogt => order.is_some_and(Ordering::is_gt),
            Self::Oge => order.is_some_and(Ordering::is_ge),
            Self::Olt => order.is_some_and(Ordering::is_lt),
            Self::Ole => order.is_some_and(Ordering::is_le),
            Self::One => order.is_some_and(Ordering::is_ne),
            Self::Ord => order.is_some(),
            Self::Ueq => order.is_none_or(Ordering::is_eq),
            Self::Ugt => order.is_none_or(Ordering::is_gt),
            Self::Uge => order.is_none_or(Ordering::is_ge),
            Self::Ult => order.is_none_or(Ordering::is_lt),
            Self::Ule => order.is_none_or(Ordering::is_le),
            Self::Une => order.is_none_or(Ordering::is_ne),
            Self::Uno => order.is_none(),
            Self::True => true,
        }
    }
}

impl From<RoundingMode> for Rounding {
    fn from(mode: RoundingMode) -> Self {
        match mode {
            RoundingMode::ToNearestEven => Self::NearestEven,
            RoundingMode::Downward => Self::Down,
            RoundingMode::Upward => Self::Up,
            RoundingMode::TowardZero => Self::TowardZero,
            RoundingMode::ToNearestAway => Self::NearestAway,
        }
    }
}

/// What `sitofp` and `uitofp` give.
pub fn int_to_float(value: &ApInt, signed: bool, format: FloatFormat) -> ApFloat {
    ApFloat::from_int(format, value, signed, Rounding::NearestEven).value
}

/// What `fptosi` and `fptoui` give, unless that is out of range.
pub fn float_to_int(value: ApFloat, signed: bool, width: u32) -> Option<ApInt> {
    Some(value.to_int(width, signed, Rounding::TowardZero)?.value)
}
