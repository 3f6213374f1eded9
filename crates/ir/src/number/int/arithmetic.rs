//! Integer arithmetic: wrapping operators, division, and forms that report overflow.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Neg, Not, Sub};

use num_bigint::BigUint;

use super::{ApInt, Repr, wide_mask};

/// Implements a wrapping operator for every mix of owned and borrowed operands.
macro_rules! operator {
    ($trait:ident::$method:ident, $word:expr, $wide:expr) => {
        impl $trait<&ApInt> for &ApInt {
            type Output = ApInt;

            #[inline]
            fn $method(self, rhs: &ApInt) -> ApInt {
                self.combine(rhs, $word, $wide)
            }
        }
        operator!(@forward $trait::$method, ApInt, ApInt);
        operator!(@forward $trait::$method, ApInt, &ApInt);
        operator!(@forward $trait::$method, &ApInt, ApInt);
    };
    (@forward $trait:ident::$method:ident, $lhs:ty, $rhs:ty) => {
        impl $trait<$rhs> for $lhs {
            type Output = ApInt;

            #[inline]
            fn $method(self, rhs: $rhs) -> ApInt {
                <&ApInt as $trait<&ApInt>>::$method(&self, &rhs)
            }
        }
    };
}

operator!(Add::add, u64::wrapping_add, |a, b, _| a + b);
operator!(Sub::sub, u64::wrapping_sub, |a, b, width| a + (wide_mask(width) - b) + 1u8);
operator!(Mul::mul, u64::wrapping_mul, |a, b, _| a * b);
operator!(BitAnd::bitand, |a, b| a & b, |a, b, _| a & b);
operator!(BitOr::bitor, |a, b| a | b, |a, b, _| a | b);
operator!(BitXor::bitxor, |a, b| a ^ b, |a, b, _| a ^ b);

impl Neg for &ApInt {
    type Output = ApInt;

    #[inline]
    fn neg(self) -> ApInt {
        ApInt::zero(self.width()) - self
    }
}

impl Neg for ApInt {
    type Output = ApInt;

    #[inline]
    fn neg(self) -> ApInt {
        -&self
    }
}

impl Not for &ApInt {
    type Output = ApInt;

    fn not(self) -> ApInt {
        match &self.0 {
            Repr::Word { width, bits } => ApInt::from_u64(*width, !bits),
            Repr::Wide { width, bits } => ApInt::from_unsigned(*width, wide_mask(*width) - &**bits),
        }
    }
}

impl Not for ApInt {
    type Output = ApInt;

    fn not(self) -> ApInt {
        !&self
    }
}

impl ApInt {
    #[inline]
    fn combine(
        &self,
        rhs: &Self,
        word: impl FnOnce(u64, u64) -> u64,
        wide: fn(&BigUint, &BigUint, u32) -> BigUint,
    ) -> Self {
        let width = self.width();
        match self.words(rhs) {
            Some((a, b)) => Self::from_u64(width, word(a, b)),
            None => Self::from_unsigned(width, wide(&self.unsigned(), &rhs.unsigned(), width)),
        }
    }

    /// The magnitude of the signed value. Read as unsigned, it is right even for the minimum.
    pub fn abs(&self) -> Self {
        self.negated_if(self.is_negative())
    }

    pub(in crate::number) fn negated_if(&self, negate: bool) -> Self {
        if negate { -self } else { self.clone() }
    }

    /// The unsigned quotient, or `None` for a zero divisor.
    pub fn udiv(&self, rhs: &Self) -> Option<Self> {
        (!rhs.is_zero()).then(|| self.combine(rhs, |a, b| a / b, |a, b, _| a / b))
    }

    /// The unsigned remainder, or `None` for a zero divisor.
    pub fn urem(&self, rhs: &Self) -> Option<Self> {
        (!rhs.is_zero()).then(|| self.combine(rhs, |a, b| a % b, |a, b, _| a % b))
    }

    /// The unsigned quotient rounded up, or `None` for a zero divisor.
    pub fn udiv_ceil(&self, rhs: &Self) -> Option<Self> {
        Some(self.udiv(rhs)? + Self::from_u64(self.width(), (!self.urem(rhs)?.is_zero()).into()))
    }

    /// The signed quotient rounded toward zero, or `None` for a zero divisor or on overflow.
    pub fn sdiv(&self, rhs: &Self) -> Option<Self> {
        self.signed_quotient(rhs, |_| false)
    }

    /// The signed quotient rounded down, or `None` for a zero divisor or on overflow.
    pub fn sdiv_floor(&self, rhs: &Self) -> Option<Self> {
        self.signed_quotient(rhs, |negative| negative)
    }

    /// The signed quotient rounded up, or `None` for a zero divisor or on overflow.
    pub fn sdiv_ceil(&self, rhs: &Self) -> Option<Self> {
        self.signed_quotient(rhs, |negative| !negative)
    }

    /// Divides the magnitudes; `away_from_zero` is told whether the quotient is negative.
    fn signed_quotient(&self, rhs: &Self, away_from_zero: fn(bool) -> bool) -> Option<Self> {
        let negative = self.is_negative() != rhs.is_negative();
        let divide = if away_from_zero(negative) { Self::udiv_ceil } else { Self::udiv };
        let magnitude = divide(&self.abs(), &rhs.abs())?;
        (negative || !magnitude.is_negative()).then(|| magnitude.negated_if(negative))
    }

    /// The remainder with the sign of the dividend, or `None` for a zero divisor.
    pub fn srem(&self, rhs: &Self) -> Option<Self> {
        Some(self.abs().urem(&rhs.abs())?.negated_if(self.is_negative()))
    }

    /// The wrapped sum, and whether the signed sum does not fit.
    pub fn overflowing_sadd(&self, rhs: &Self) -> (Self, bool) {
        let sum = self + rhs;
        let overflow = sum.scmp(self).is_lt() != rhs.is_negative();
        (sum, overflow)
    }

    /// The wrapped sum, and the carry.
    pub fn overflowing_uadd(&self, rhs: &Self) -> (Self, bool) {
        let sum = self + rhs;
        let carry = sum.ucmp(self).is_lt();
        (sum, carry)
    }

    /// The wrapped difference, and whether the signed difference does not fit.
    pub fn overflowing_ssub(&self, rhs: &Self) -> (Self, bool) {
        let difference = self - rhs;
        let overflow = difference.scmp(self).is_gt() != rhs.is_negative();
        (difference, overflow)
    }

    /// The wrapped difference, and the borrow.
    pub fn overflowing_usub(&self, rhs: &Self) -> (Self, bool) {
        (self - rhs, self.ucmp(rhs).is_lt())
    }

    /// The wrapped product, and whether the signed product does not fit.
    pub fn overflowing_smul(&self, rhs: &Self) -> (Self, bool) {
        let low = self * rhs;
        let overflow = self.smul_high(rhs) != low.ashr(self.width());
        (low, overflow)
    }

    /// The wrapped product, and whether the unsigned product does not fit.
    pub fn overflowing_umul(&self, rhs: &Self) -> (Self, bool) {
        (self * rhs, !self.umul_high(rhs).is_zero())
    }

    /// The upper half of the double-width unsigned product.
    pub fn umul_high(&self, rhs: &Self) -> Self {
        let word = |a, b| ((u128::from(a) * u128::from(b)) >> self.width()) as u64;
        self.combine(rhs, word, |a, b, width| (a * b) >> width)
    }

    /// The upper half of the double-width signed product.
    pub fn smul_high(&self, rhs: &Self) -> Self {
        // A negative factor read as unsigned is 2^width too large, which adds the other factor.
        let width = self.width();
        self.umul_high(rhs) - (self.ashr(width) & rhs) - (rhs.ashr(width) & self)
    }

    /// The wrapped power, reading the exponent as unsigned.
    pub fn pow(&self, exponent: &Self) -> Self {
        (0..exponent.active_bits()).rev().fold(Self::one(self.width()), |power, bit| {
            let square = &power * &power;
            if exponent.bit(bit) { square * self } else { square }
        })
    }
}
