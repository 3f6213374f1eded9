//! Takes floats of any format apart, and rounds numbers into them.

use std::cmp::Ordering;

use super::format::Specials;
use super::{ApFloat, FloatFormat};

/// Where a result goes when the format cannot hold it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Rounding {
    /// To the nearest value; a tie goes to the even significand.
    #[default]
    NearestEven,
    /// To the nearest value; a tie goes away from zero.
    NearestAway,
    /// Toward negative infinity.
    Down,
    /// Toward positive infinity.
    Up,
    /// Toward zero.
    TowardZero,
}

/// A result, and whether it is the true one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rounded<T> {
    /// The result after rounding.
    pub value: T,
    /// Whether nothing was lost.
    pub is_exact: bool,
}

impl<T> Rounded<T> {
    /// The value, if nothing was lost.
    pub fn exact(self) -> Option<T> {
        self.is_exact.then_some(self.value)
    }
}

/// A float without its sign, free of any format.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Magnitude {
    /// `significand * 2^exponent`.
    Finite {
        significand: u128,
        exponent: i32,
    },
    Infinite,
    /// The fraction field, moved up so that the quiet bit is the top one.
    Nan {
        payload: u128,
    },
}

pub(super) const QUIET: u128 = 1 << 127;

#[inline]
pub(super) fn low_bits(count: u32) -> u128 {
    u128::MAX.unbounded_shr(u128::BITS - count)
}

#[inline]
pub(super) fn bit_length(value: u128) -> u32 {
    u128::BITS - value.leading_zeros()
}

impl Rounding {
    /// Whether a directed mode moves a number of this sign away from zero; `None` for the others.
    fn grows(self, negative: bool) -> Option<bool> {
        match self {
            Self::NearestEven | Self::NearestAway => None,
            Self::Down => Some(negative),
            Self::Up => Some(!negative),
            Self::TowardZero => Some(false),
        }
    }

    /// Divides a magnitude by `2^count`, where `count` is at least one.
    #[inline]
    pub(super) fn shift_right(self, negative: bool, magnitude: u128, count: u32) -> Rounded<u128> {
        let kept = magnitude.unbounded_shr(count);
        let lost = magnitude - kept.unbounded_shl(count);
        let to_half = 1u128.checked_shl(count - 1).map_or(Ordering::Less, |half| lost.cmp(&half));
        let grows = self.grows(negative).unwrap_or(match to_half {
            Ordering::Equal => self == Self::NearestAway || kept & 1 == 1,
            other => other.is_gt(),
        });
        Rounded { value: kept + u128::from(grows && lost != 0), is_exact: lost == 0 }
    }
}

impl FloatFormat {
    #[inline]
    pub(super) fn sign_bit(self) -> u128 {
        if self.is_exponent_only() { 0 } else { 1 << (self.width() - 1) }
    }

    /// The exponent and fraction fields of the largest finite value.
    #[inline]
    pub(super) fn largest_fields(self) -> u128 {
        let layout = self.layout();
        let all_ones = low_bits(layout.exponent_bits + layout.fraction_bits);
        match layout.specials {
            Specials::Ieee => all_ones - (1 << layout.fraction_bits),
            Specials::NanIsAllOnes => all_ones - 1,
            Specials::NanIsNegativeZero | Specials::FiniteOnly => all_ones,
        }
    }

    /// Adds the sign, and the stored leading bit of `f80`, to the exponent and fraction fields.
    #[inline]
    pub(super) fn assemble(self, negative: bool, mut fields: u128) -> ApFloat {
        if self == Self::F80 {
            let exponent = fields >> 63;
            fields = exponent << 64 | u128::from(exponent != 0) << 63 | fields & low_bits(63);
        }
        let signless = fields == 0 && self.layout().specials == Specials::NanIsNegativeZero;
        ApFloat::from_bits(self, fields | if negative && !signless { self.sign_bit() } else { 0 })
    }

    /// The value of this format that `rounding` picks for a number.
    ///
    /// Where the format lacks an infinity a NaN stands in, and where it lacks that too, the
    /// largest value.
    #[inline]
    pub(super) fn encode(self, negative: bool, magnitude: Magnitude, rounding: Rounding) -> Rounded<ApFloat> {
        match magnitude {
            Magnitude::Finite { significand, exponent } => {
                self.encode_finite(negative, significand, exponent, rounding)
            }
            Magnitude::Infinite => Rounded { value: self.beyond_range(negative), is_exact: self.has_infinity() },
            Magnitude::Nan { payload } if self.has_infinity() => {
                let fraction_bits = self.layout().fraction_bits;
                let fraction = (payload | QUIET) >> (u128::BITS - fraction_bits);
                let value = self.assemble(negative, self.largest_fields() + 1 + fraction);
                Rounded { value, is_exact: payload & QUIET != 0 && payload << fraction_bits == 0 }
            }
            Magnitude::Nan { payload } => {
                Rounded { value: self.beyond_range(negative), is_exact: self.has_nan() && payload == QUIET }
            }
        }
    }

    fn beyond_range(self, negative: bool) -> ApFloat {
        match self.layout().specials {
            Specials::NanIsNegativeZero => ApFloat::from_bits(self, self.sign_bit()),
            _ => self.assemble(negative, self.largest_fields() + u128::from(self.has_nan())),
        }
    }

    #[inline]
    fn encode_finite(self, negative: bool, significand: u128, exponent: i32, rounding: Rounding) -> Rounded<ApFloat> {
        if significand == 0 {
            let value = self.assemble(negative, 0);
            let is_exact = !self.is_exponent_only() && value.is_negative() == negative;
            return Rounded { value, is_exact };
        }
        if negative && self.is_exponent_only() {
            return Rounded { value: self.beyond_range(false), is_exact: false };
        }
        let layout = self.layout();
        let first_normal = i32::from(!self.is_exponent_only());
        let leading = exponent + bit_length(significand) as i32 - 1;
        let biased = (leading + layout.bias).max(first_normal);
        let excess = biased - layout.bias - layout.fraction_bits as i32 - exponent;
        let Rounded { value: kept, is_exact } = if excess > 0 {
            rounding.shift_right(negative, significand, excess as u32)
        } else {
            Rounded { value: significand << -excess, is_exact: true }
        };
        // The leading bit lands in the exponent field, so that a carry out of the fraction, or
        // the lack of that bit in a subnormal, adjusts the exponent.
        let field = (biased as u128).min(1 << layout.exponent_bits);
        let fields = ((field << layout.fraction_bits) + kept).saturating_sub(1 << layout.fraction_bits);
        if fields <= self.largest_fields() {
            return Rounded { value: self.assemble(negative, fields), is_exact };
        }
        let value = match rounding.grows(negative) {
            Some(false) => self.assemble(negative, self.largest_fields()),
            _ => self.beyond_range(negative),
        };
        Rounded { value, is_exact: false }
    }
}

impl ApFloat {
    #[inline]
    pub(super) fn magnitude(self) -> Magnitude {
        let format = self.format;
        let layout = format.layout();
        let mut fields = self.bits() & !format.sign_bit();
        if format == FloatFormat::F80 {
            let (exponent, leading) = (fields >> 64, fields >> 63 & 1);
            if exponent != 0 && leading == 0 {
                return Magnitude::Nan { payload: fields << 65 };
            }
            fields = exponent.max(leading) << 63 | fields & low_bits(63);
        }
        let fraction = fields & low_bits(layout.fraction_bits);
        let is_special = match layout.specials {
            Specials::NanIsNegativeZero => self.bits() == format.sign_bit(),
            _ => fields > format.largest_fields(),
        };
        match (is_special, layout.specials) {
            (true, Specials::Ieee) if fraction == 0 => Magnitude::Infinite,
            (true, Specials::Ieee) => Magnitude::Nan { payload: fraction << (u128::BITS - layout.fraction_bits) },
            (true, _) => Magnitude::Nan { payload: QUIET },
            (false, _) => {
                let biased = (fields >> layout.fraction_bits) as i32;
                let is_normal = biased != 0 || format.is_exponent_only();
                Magnitude::Finite {
                    significand: fraction | u128::from(is_normal) << layout.fraction_bits,
                    exponent: biased + i32::from(!is_normal) - layout.bias - layout.fraction_bits as i32,
                }
            }
        }
    }
}
