//! Fixed-width integers: construction, conversion and inspection.

mod arithmetic;
mod bits;
#[cfg(test)]
mod tests;

use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt;

use num_bigint::{BigInt, BigUint, Sign};
use num_traits::{ToPrimitive, Zero};

/// A two's complement integer of a fixed number of bits, from zero up.
///
/// It has no sign of its own: an operation that needs one has an `s` and a `u` form. Operators
/// wrap. Both sides of a binary operation must have the same width.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ApInt(Repr);

/// The width alone picks the variant, and bits above it are zero, so equal values are equal here.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Repr {
    Word { width: u32, bits: u64 },
    Wide { width: u32, bits: Box<BigUint> },
}

#[inline]
fn word_mask(width: u32) -> u64 {
    u64::MAX.unbounded_shr(u64::BITS - width)
}

fn wide_mask(width: u32) -> BigUint {
    (BigUint::from(1u8) << width) - 1u8
}

impl ApInt {
    /// The low `width` bits of `value`, extended with zeros.
    #[inline]
    pub fn from_u64(width: u32, value: u64) -> Self {
        Self::from_u128(width, value.into())
    }

    /// The low `width` bits of `value`, extended with its sign.
    #[inline]
    pub fn from_i64(width: u32, value: i64) -> Self {
        Self::from_i128(width, value.into())
    }

    /// The low `width` bits of `value`, extended with zeros.
    #[inline]
    pub fn from_u128(width: u32, value: u128) -> Self {
        if width <= u64::BITS {
            Self(Repr::Word { width, bits: value as u64 & word_mask(width) })
        } else {
            Self::from_unsigned(width, value.into())
        }
    }

    /// The low `width` bits of `value`, extended with its sign.
    #[inline]
    pub fn from_i128(width: u32, value: i128) -> Self {
        if width <= u64::BITS { Self::from_u128(width, value as u128) } else { Self::from_signed(width, value.into()) }
    }

    /// A one-bit integer.
    #[inline]
    pub fn from_bool(value: bool) -> Self {
        Self::from_u64(1, value.into())
    }

    /// The low `width` bits of a little-endian number, extended with zeros.
    #[inline]
    pub fn from_le_bytes(width: u32, bytes: &[u8]) -> Self {
        if bytes.len() > size_of::<u64>() {
            return Self::from_unsigned(width, BigUint::from_bytes_le(bytes));
        }
        Self::from_u64(width, bytes.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)))
    }

    /// Reads decimal digits, or `0x` and hexadecimal ones, into the fewest bits that hold them.
    pub fn parse_magnitude(text: &[u8]) -> Option<Self> {
        let (digits, radix) = text.strip_prefix(b"0x").map_or((text, 10), |digits| (digits, 16));
        if digits.is_empty() {
            return None;
        }
        let mut word = Some(0u64);
        for &digit in digits {
            let digit = char::from(digit).to_digit(radix)?;
            word = word.and_then(|word| word.checked_mul(radix.into())?.checked_add(digit.into()));
        }
        if let Some(word) = word {
            return Some(Self::from_u64(u64::BITS - word.leading_zeros(), word));
        }
        let value = BigUint::parse_bytes(digits, radix)?;
        Some(Self::from_unsigned(value.bits().try_into().ok()?, value))
    }

    /// Zero.
    #[inline]
    pub fn zero(width: u32) -> Self {
        Self::from_u64(width, 0)
    }

    /// One.
    #[inline]
    pub fn one(width: u32) -> Self {
        Self::from_u64(width, 1)
    }

    /// Minus one, which is also the largest unsigned value.
    #[inline]
    pub fn all_ones(width: u32) -> Self {
        Self::from_i64(width, -1)
    }

    /// The most negative signed value.
    pub fn signed_min(width: u32) -> Self {
        Self::one(width).shl(width.saturating_sub(1))
    }

    /// The largest signed value.
    pub fn signed_max(width: u32) -> Self {
        !Self::signed_min(width)
    }

    /// The smallest value under the given reading.
    pub fn min_value(width: u32, signed: bool) -> Self {
        if signed { Self::signed_min(width) } else { Self::zero(width) }
    }

    /// The largest value under the given reading.
    pub fn max_value(width: u32, signed: bool) -> Self {
        !Self::min_value(width, signed)
    }

    fn from_unsigned(width: u32, mut value: BigUint) -> Self {
        if width <= u64::BITS {
            return Self::from_u64(width, value.iter_u64_digits().next().unwrap_or(0));
        }
        if value.bits() > width.into() {
            value &= wide_mask(width);
        }
        Self(Repr::Wide { width, bits: Box::new(value) })
    }

    fn from_signed(width: u32, value: BigInt) -> Self {
        let (sign, magnitude) = value.into_parts();
        let magnitude = Self::from_unsigned(width, magnitude);
        if sign == Sign::Minus { -magnitude } else { magnitude }
    }

    /// The number of bits.
    #[inline]
    pub fn width(&self) -> u32 {
        let (Repr::Word { width, .. } | Repr::Wide { width, .. }) = self.0;
        width
    }

    /// The signed value, if it fits.
    #[inline]
    pub fn to_i64(&self) -> Option<i64> {
        match self.0 {
            Repr::Word { width, bits } => {
                let spare = u64::BITS - width;
                Some((bits as i64).unbounded_shl(spare).unbounded_shr(spare))
            }
            Repr::Wide { .. } => self.signed().to_i64(),
        }
    }

    /// The unsigned value, if it fits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        match &self.0 {
            Repr::Word { bits, .. } => Some(*bits),
            Repr::Wide { bits, .. } => bits.to_u64(),
        }
    }

    /// The unsigned value, if it fits.
    #[inline]
    pub fn to_u128(&self) -> Option<u128> {
        match &self.0 {
            Repr::Word { bits, .. } => Some((*bits).into()),
            Repr::Wide { bits, .. } => bits.to_u128(),
        }
    }

    /// The unsigned value, or `limit` if that is smaller. Suits shift amounts.
    pub fn clamped(&self, limit: u32) -> u32 {
        self.to_u64().map_or(limit, |value| value.min(limit.into()) as u32)
    }

    /// Appends the bits as `ceil(width / 8)` little-endian bytes.
    #[inline]
    pub fn write_le_bytes(&self, out: &mut Vec<u8>) {
        let end = out.len() + self.width().div_ceil(8) as usize;
        match &self.0 {
            Repr::Word { bits, .. } => out.extend_from_slice(&bits.to_le_bytes()),
            Repr::Wide { bits, .. } => out.extend(bits.to_bytes_le()),
        }
        out.resize(end, 0);
    }

    /// Appends the value in decimal.
    pub fn write_decimal(&self, signed: bool, out: &mut Vec<u8>) {
        let negative = signed && self.is_negative();
        if negative {
            out.push(b'-');
        }
        let magnitude = if negative { &-self } else { self };
        match &magnitude.0 {
            Repr::Word { bits, .. } => out.extend(itoa::Buffer::new().format(*bits).as_bytes()),
            Repr::Wide { bits, .. } => out.extend(bits.to_string().as_bytes()),
        }
    }

    fn unsigned(&self) -> Cow<'_, BigUint> {
        match &self.0 {
            Repr::Word { bits, .. } => Cow::Owned((*bits).into()),
            Repr::Wide { bits, .. } => Cow::Borrowed(bits),
        }
    }

    fn signed(&self) -> BigInt {
        let sign = if self.is_negative() { Sign::Minus } else { Sign::Plus };
        BigInt::from_biguint(sign, self.abs().unsigned().into_owned())
    }

    /// Whether no bit is set.
    #[inline]
    pub fn is_zero(&self) -> bool {
        match &self.0 {
            Repr::Word { bits, .. } => *bits == 0,
            Repr::Wide { bits, .. } => bits.is_zero(),
        }
    }

    /// Whether only the lowest bit is set.
    #[inline]
    pub fn is_one(&self) -> bool {
        self.to_u64() == Some(1)
    }

    /// Whether every bit is set.
    pub fn is_all_ones(&self) -> bool {
        self.count_ones() == self.width()
    }

    /// Whether the sign bit is set.
    #[inline]
    pub fn is_negative(&self) -> bool {
        self.width().checked_sub(1).is_some_and(|sign| self.bit(sign))
    }

    /// Whether the signed value is above zero.
    pub fn is_positive(&self) -> bool {
        !self.is_negative() && !self.is_zero()
    }

    /// Whether this is the most negative signed value.
    pub fn is_signed_min(&self) -> bool {
        self.is_negative() && self.is_power_of_two()
    }

    /// Whether this is the largest signed value.
    pub fn is_signed_max(&self) -> bool {
        (!self).is_signed_min()
    }

    /// Whether exactly one bit is set.
    pub fn is_power_of_two(&self) -> bool {
        self.count_ones() == 1
    }

    /// Compares the unsigned values.
    #[inline]
    pub fn ucmp(&self, other: &Self) -> Ordering {
        match self.words(other) {
            Some((a, b)) => a.cmp(&b),
            None => self.unsigned().cmp(&other.unsigned()),
        }
    }

    /// Compares the signed values.
    #[inline]
    pub fn scmp(&self, other: &Self) -> Ordering {
        other.is_negative().cmp(&self.is_negative()).then(self.ucmp(other))
    }

    /// Compares under the given reading.
    pub fn compare(&self, other: &Self, signed: bool) -> Ordering {
        if signed { self.scmp(other) } else { self.ucmp(other) }
    }

    /// The smaller signed value.
    pub fn smin(&self, other: &Self) -> Self {
        std::cmp::min_by(self, other, |a, b| a.scmp(b)).clone()
    }

    /// The larger signed value.
    pub fn smax(&self, other: &Self) -> Self {
        std::cmp::max_by(self, other, |a, b| a.scmp(b)).clone()
    }

    /// The smaller unsigned value.
    pub fn umin(&self, other: &Self) -> Self {
        std::cmp::min_by(self, other, |a, b| a.ucmp(b)).clone()
    }

    /// The larger unsigned value.
    pub fn umax(&self, other: &Self) -> Self {
        std::cmp::max_by(self, other, |a, b| a.ucmp(b)).clone()
    }

    /// The operands of a binary operation as machine words, if they are that narrow.
    #[inline]
    fn words(&self, other: &Self) -> Option<(u64, u64)> {
        assert_eq!(self.width(), other.width(), "integer operands differ in width");
        match (&self.0, &other.0) {
            (Repr::Word { bits: a, .. }, Repr::Word { bits: b, .. }) => Some((*a, *b)),
            _ => None,
        }
    }
}

impl fmt::Debug for ApInt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} : i{}", self.signed(), self.width())
    }
}
