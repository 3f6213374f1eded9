//! Floats of every builtin format: construction, inspection and conversion.

mod arithmetic;
mod decimal;
mod encoding;
mod format;
#[cfg(test)]
mod tests;

use std::fmt;

use encoding::{Magnitude, QUIET, bit_length, low_bits};
pub use encoding::{Rounded, Rounding};
pub use format::FloatFormat;

use super::ApInt;

/// A floating-point value: a format and an encoding in it.
///
/// Equality is that of the bits, as attributes need; [`ApFloat::compare`] is the numeric one.
/// Both sides of a binary operation must have the same format.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ApFloat {
    format: FloatFormat,
    /// Low half first. A `u128` would double the alignment of every attribute.
    bits: [u64; 2],
}

impl ApFloat {
    /// The value that the low bits of `bits` encode.
    #[inline]
    pub fn from_bits(format: FloatFormat, bits: u128) -> Self {
        let bits = bits & low_bits(format.width());
        Self { format, bits: [bits as u64, (bits >> 64) as u64] }
    }

    /// The value that up to 16 little-endian bytes encode.
    #[inline]
    pub fn from_le_bytes(format: FloatFormat, bytes: &[u8]) -> Self {
        Self::from_bits(format, bytes.iter().rfold(0, |bits, &byte| bits << 8 | u128::from(byte)))
    }

    /// The value with the same bits as an integer of the format's width.
    pub fn from_int_bits(format: FloatFormat, bits: &ApInt) -> Option<Self> {
        (bits.width() == format.width()).then_some(Self::from_bits(format, bits.to_u128()?))
    }

    /// The value nearest to `value`.
    #[inline]
    pub fn from_f64(format: FloatFormat, value: f64) -> Self {
        Self::from(value).convert(format, Rounding::NearestEven).value
    }

    /// Converts an integer.
    pub fn from_int(format: FloatFormat, value: &ApInt, signed: bool, rounding: Rounding) -> Rounded<Self> {
        let negative = signed && value.is_negative();
        let value = value.negated_if(negative);
        // No format looks at more than the top 128 bits, and at whether any below them is set.
        let dropped = value.active_bits().saturating_sub(u128::BITS);
        let top = value.lshr(dropped).to_u128().expect("at most 128 bits are left");
        let significand = top | u128::from(value.trailing_zeros() < dropped);
        format.encode(negative, Magnitude::Finite { significand, exponent: dropped as i32 }, rounding)
    }

    /// Positive zero, or the smallest value of a format without zero.
    pub fn zero(format: FloatFormat) -> Self {
        Self::from_bits(format, 0)
    }

    /// One.
    pub fn one(format: FloatFormat) -> Self {
        Self::from_f64(format, 1.0)
    }

    /// Positive infinity, if the format has it.
    pub fn infinity(format: FloatFormat) -> Option<Self> {
        format.encode(false, Magnitude::Infinite, Rounding::NearestEven).exact()
    }

    /// The default quiet NaN, if the format has one.
    pub fn nan(format: FloatFormat) -> Option<Self> {
        format.encode(false, Magnitude::Nan { payload: QUIET }, Rounding::NearestEven).exact()
    }

    /// The largest finite value.
    pub fn largest(format: FloatFormat) -> Self {
        format.assemble(false, format.largest_fields())
    }

    /// The format.
    #[inline]
    pub fn format(self) -> FloatFormat {
        self.format
    }

    /// The encoding.
    #[inline]
    pub fn bits(self) -> u128 {
        u128::from(self.bits[1]) << 64 | u128::from(self.bits[0])
    }

    /// The encoding as an integer of the format's width.
    pub fn to_int_bits(self) -> ApInt {
        ApInt::from_u128(self.format.width(), self.bits())
    }

    /// Appends the encoding as `ceil(width / 8)` little-endian bytes.
    #[inline]
    pub fn write_le_bytes(self, out: &mut Vec<u8>) {
        out.extend_from_slice(&self.bits().to_le_bytes()[..self.format.width().div_ceil(8) as usize]);
    }

    /// The nearest `f64`, which is the value itself for every format but `f80` and `f128`.
    #[inline]
    pub fn to_f64(self) -> f64 {
        f64::from_bits(self.convert(FloatFormat::F64, Rounding::NearestEven).value.bits[0])
    }

    /// The nearest `f32`.
    #[inline]
    pub fn to_f32(self) -> f32 {
        f32::from_bits(self.convert(FloatFormat::F32, Rounding::NearestEven).value.bits[0] as u32)
    }

    /// Converts to another format. A NaN becomes quiet and keeps what fits of its payload.
    #[inline]
    pub fn convert(self, format: FloatFormat, rounding: Rounding) -> Rounded<Self> {
        if format == self.format {
            return Rounded { value: self, is_exact: true };
        }
        format.encode(self.is_negative(), self.magnitude(), rounding)
    }

    /// Converts to an integer, or gives `None` if the rounded value is not in its range.
    pub fn to_int(self, width: u32, signed: bool, rounding: Rounding) -> Option<Rounded<ApInt>> {
        let Magnitude::Finite { significand, exponent } = self.magnitude() else { return None };
        let (Rounded { value: whole, is_exact }, scale) = match u32::try_from(exponent) {
            Ok(scale) => (Rounded { value: significand, is_exact: true }, scale),
            Err(_) => (rounding.shift_right(self.is_negative(), significand, exponent.unsigned_abs()), 0),
        };
        let negative = self.is_negative() && whole != 0;
        let value = ApInt::from_u128(width, whole).shl(scale).negated_if(negative);
        let fits = bit_length(whole) + scale <= width && negative == (signed && value.is_negative());
        fits.then_some(Rounded { value, is_exact })
    }

    /// Whether the sign bit is set, which it can be in a zero or a NaN too.
    #[inline]
    pub fn is_negative(self) -> bool {
        self.bits() & self.format.sign_bit() != 0
    }

    /// Whether this is a zero of either sign.
    pub fn is_zero(self) -> bool {
        matches!(self.magnitude(), Magnitude::Finite { significand: 0, .. })
    }

    /// Whether this is `+0.0`.
    pub fn is_positive_zero(self) -> bool {
        self.is_zero() && !self.is_negative()
    }

    /// Whether this is `-0.0`.
    pub fn is_negative_zero(self) -> bool {
        self.is_zero() && self.is_negative()
    }

    /// Whether this is exactly one.
    pub fn is_one(self) -> bool {
        self == Self::one(self.format)
    }

    /// Whether this is neither infinite nor a NaN.
    pub fn is_finite(self) -> bool {
        matches!(self.magnitude(), Magnitude::Finite { .. })
    }

    /// Whether this is finite, and neither zero nor subnormal.
    pub fn is_normal(self) -> bool {
        matches!(self.magnitude(), Magnitude::Finite { significand, .. }
            if bit_length(significand) == self.format.precision())
    }

    /// Whether this is an infinity of either sign.
    pub fn is_infinite(self) -> bool {
        self.magnitude() == Magnitude::Infinite
    }

    /// Whether this is a NaN.
    pub fn is_nan(self) -> bool {
        matches!(self.magnitude(), Magnitude::Nan { .. })
    }
}

impl From<f32> for ApFloat {
    #[inline]
    fn from(value: f32) -> Self {
        Self::from_bits(FloatFormat::F32, value.to_bits().into())
    }
}

impl From<f64> for ApFloat {
    #[inline]
    fn from(value: f64) -> Self {
        Self::from_bits(FloatFormat::F64, value.to_bits().into())
    }
}

impl fmt::Debug for ApFloat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = Vec::new();
        self.write_literal(&mut text);
        write!(f, "{} : {}", text.escape_ascii(), self.format.keyword())
    }
}
