//! Correctly rounded arithmetic and comparisons.
//!
//! The common cases run on the machine's `f64`. The rest are computed in `f128` with the last bit
//! forced on when inexact, which can be rounded once more without a double-rounding error.

use std::cmp::Ordering;
use std::ops::{Add, Div, Mul, Neg, Rem, Sub};

use rustc_apfloat::ieee::Quad;
use rustc_apfloat::{Float, Round, Status, StatusAnd};

use super::encoding::{Magnitude, QUIET};
use super::{ApFloat, FloatFormat, Rounding};

macro_rules! operators {
    ($($(#[$doc:meta])* $trait:ident::$method:ident, $rounded:ident, $quad:ident;)*) => {$(
        impl $trait for ApFloat {
            type Output = Self;

            fn $method(self, rhs: Self) -> Self {
                self.on_machine(rhs, f64::$method)
                    .unwrap_or_else(|| self.$rounded(rhs, Rounding::NearestEven))
            }
        }

        impl ApFloat {
            $(#[$doc])*
            pub fn $rounded(self, rhs: Self, rounding: Rounding) -> Self {
                Self::in_software([self, rhs], rounding, |[a, b], round| a.$quad(b, round))
            }
        }
    )*};
}

operators! {
    /// The sum under a given rounding mode.
    Add::add, add_rounded, add_r;
    /// The difference under a given rounding mode.
    Sub::sub, sub_rounded, sub_r;
    /// The product under a given rounding mode.
    Mul::mul, mul_rounded, mul_r;
    /// The quotient under a given rounding mode.
    Div::div, div_rounded, div_r;
}

/// The remainder with the sign of the dividend, as C's `fmod`.
impl Rem for ApFloat {
    type Output = Self;

    fn rem(self, rhs: Self) -> Self {
        self.on_machine(rhs, f64::rem)
            .unwrap_or_else(|| Self::in_software([self, rhs], Rounding::NearestEven, |[a, b], _| a.c_fmod(b)))
    }
}

impl Neg for ApFloat {
    type Output = Self;

    /// Flips the sign bit, unless the format has no value of the other sign to give.
    #[inline]
    fn neg(self) -> Self {
        let flipped = Self::from_bits(self.format, self.bits() ^ self.format.sign_bit());
        if self.format.has_infinity() || flipped.is_nan() == self.is_nan() { flipped } else { self }
    }
}

impl ApFloat {
    /// `f64` has over twice the precision of each narrower format, so rounding twice is harmless
    /// for the basic operations. NaNs are left out because machines differ on their bits.
    #[inline]
    fn on_machine(self, rhs: Self, operation: impl FnOnce(f64, f64) -> f64) -> Option<Self> {
        assert_eq!(self.format, rhs.format, "float operands differ in format");
        let result = self.fits_f64().then(|| operation(self.to_f64(), rhs.to_f64()))?;
        (!result.is_nan()).then(|| Self::from_f64(self.format, result))
    }

    fn fits_f64(self) -> bool {
        self.format.precision() <= f64::MANTISSA_DIGITS
    }

    fn to_quad(self) -> Quad {
        Quad::from_bits(self.convert(FloatFormat::F128, Rounding::NearestEven).value.bits())
    }

    fn in_software<const N: usize>(
        operands: [Self; N],
        rounding: Rounding,
        operation: impl Fn([Quad; N], Round) -> StatusAnd<Quad>,
    ) -> Self {
        let format = operands[0].format;
        assert!(operands.iter().all(|x| x.format == format), "float operands differ in format");
        match operands.into_iter().find(|operand| operand.is_nan()) {
            Some(nan) => nan.quieted(),
            None => Self::from_quad(format, rounding, |round| operation(operands.map(Self::to_quad), round)),
        }
    }

    /// Rounds to `format` the true result of `compute`, which can round to `f128` in any mode.
    pub(super) fn from_quad(
        format: FloatFormat,
        rounding: Rounding,
        compute: impl Fn(Round) -> StatusAnd<Quad>,
    ) -> Self {
        let StatusAnd { status, value } = compute(match rounding {
            Rounding::NearestEven => Round::NearestTiesToEven,
            Rounding::NearestAway => Round::NearestTiesToAway,
            Rounding::Down => Round::TowardNegative,
            Rounding::Up => Round::TowardPositive,
            Rounding::TowardZero => Round::TowardZero,
        });
        let bits = if status.contains(Status::INEXACT) && format != FloatFormat::F128 {
            compute(Round::TowardZero).value.to_bits() | 1
        } else if value.is_nan() {
            Quad::NAN.to_bits()
        } else {
            value.to_bits()
        };
        Self::from_bits(FloatFormat::F128, bits).convert(format, rounding).value
    }

    fn quieted(self) -> Self {
        self.format.encode(self.is_negative(), self.magnitude(), Rounding::NearestEven).value
    }

    /// `self * factor + addend`, rounded once.
    pub fn mul_add(self, factor: Self, addend: Self, rounding: Rounding) -> Self {
        Self::in_software([self, factor, addend], rounding, |[a, b, c], round| a.mul_add_r(b, c, round))
    }

    /// Rounds to a whole number of the same format: floor, ceiling, truncation or nearest.
    pub fn round_to_integral(self, rounding: Rounding) -> Self {
        let negative = self.is_negative();
        let whole = match self.magnitude() {
            Magnitude::Finite { significand, exponent: exponent @ ..0 } => Magnitude::Finite {
                significand: rounding.shift_right(negative, significand, exponent.unsigned_abs()).value,
                exponent: 0,
            },
            other => other,
        };
        self.format.encode(negative, whole, rounding).value
    }

    /// The value without its sign.
    pub fn abs(self) -> Self {
        if self.is_negative() { -self } else { self }
    }

    /// The magnitude of `self` with the sign of `sign`.
    pub fn copy_sign(self, sign: Self) -> Self {
        if self.is_negative() == sign.is_negative() { self } else { -self }
    }

    /// Compares numerically: zeros are equal, and a NaN is unordered.
    pub fn compare(self, other: Self) -> Option<Ordering> {
        if self.fits_f64() && other.fits_f64() {
            self.to_f64().partial_cmp(&other.to_f64())
        } else {
            self.to_quad().partial_cmp(&other.to_quad())
        }
    }

    /// The smaller value, with `-0.0` below `+0.0`; a NaN if either is one.
    pub fn minimum(self, other: Self) -> Self {
        self.extreme(other, Ordering::Less)
    }

    /// The larger value, with `+0.0` above `-0.0`; a NaN if either is one.
    pub fn maximum(self, other: Self) -> Self {
        self.extreme(other, Ordering::Greater)
    }

    /// The smaller value, ignoring a NaN unless both are.
    pub fn min_num(self, other: Self) -> Self {
        self.extreme_number(other, Ordering::Less)
    }

    /// The larger value, ignoring a NaN unless both are.
    pub fn max_num(self, other: Self) -> Self {
        self.extreme_number(other, Ordering::Greater)
    }

    /// Whether this is a NaN with its quiet bit clear.
    pub fn is_signaling(self) -> bool {
        matches!(self.magnitude(), Magnitude::Nan { payload } if payload & QUIET == 0)
    }

    fn extreme(self, other: Self, side: Ordering) -> Self {
        let by_sign = self.is_negative().cmp(&other.is_negative());
        match other.compare(self) {
            Some(order) if order.then(by_sign) == side => other,
            Some(_) => self,
            None if self.is_nan() => self.quieted(),
            None => other.quieted(),
        }
    }

    fn extreme_number(self, other: Self, side: Ordering) -> Self {
        match (self.is_nan(), other.is_nan()) {
            (true, false) => other,
            (false, true) => self,
            _ => self.extreme(other, side),
        }
    }
}
