//! Float literals: correctly rounded reading, and writing with MLIR's exact digits.

use std::io::Write;
use std::iter::repeat_n;

use num_bigint::BigUint;
use num_traits::ToPrimitive;
use rustc_apfloat::Float;
use rustc_apfloat::ieee::Quad;

use super::encoding::{Magnitude, bit_length};
use super::{ApFloat, FloatFormat, Rounding};

/// The longest literal that is read. Any `f128` can be written out exactly in fewer characters.
const MAX_LITERAL_LENGTH: usize = 20_000;

/// The digits that the short form keeps.
const SHORT_DIGITS: u32 = 6;

/// The most zeros that the long form pads with before it turns to an exponent.
const MAX_PADDING: i32 = 3;

impl ApFloat {
    /// The value nearest to a decimal literal such as `-1.5e3`.
    ///
    /// Gives `None` for other text, and for a literal of over 20,000 characters.
    #[inline]
    pub fn parse(format: FloatFormat, text: &str) -> Option<Self> {
        let ends_like_number = text.ends_with(|last: char| last.is_ascii_digit() || last == '.');
        if !ends_like_number || text.len() > MAX_LITERAL_LENGTH {
            return None;
        }
        if format == FloatFormat::F32 {
            return text.parse::<f32>().ok().map(Self::from);
        }
        let double = text.parse::<f64>().ok()?;
        if format == FloatFormat::F64 {
            return Some(double.into());
        }
        // Going through `f64` is wrong only if that lands on a tie between two narrower values.
        if format.precision() < f64::MANTISSA_DIGITS {
            let below = Self::from_f64(format, double.next_down());
            if below == Self::from_f64(format, double.next_up()) {
                return Some(below);
            }
            if double == 0.0 {
                return Some(Self::from_f64(format, double));
            }
        }
        let read = |round| Quad::from_str_r(text, round).expect("`f64` took the same text");
        Some(Self::from_quad(format, Rounding::NearestEven, read))
    }

    /// Appends a literal that reads back as this value, and tells whether it is hexadecimal.
    ///
    /// That is six digits in scientific notation if they are enough, else all the digits that the
    /// format may need. Infinities, NaNs and long whole numbers are written as their bits.
    pub fn write_literal(self, out: &mut Vec<u8>) -> bool {
        let start = out.len();
        if let Magnitude::Finite { significand, exponent } = self.magnitude() {
            let sign: &[u8] = if self.is_negative() { b"-" } else { b"" };
            out.extend_from_slice(sign);
            if significand == 0 {
                out.extend_from_slice(b"0.000000e+00");
                return false;
            }
            let expansion = Expansion::new(significand, exponent);
            expansion.leading(SHORT_DIGITS).write_short(out);
            let short = str::from_utf8(&out[start..]).expect("a literal is ASCII");
            if Self::parse(self.format, short) == Some(self) {
                return false;
            }
            out.truncate(start + sign.len());
            let precision = 2 + self.format.precision() * 59 / 196;
            if expansion.leading(precision).write_long(precision, out) {
                return false;
            }
            out.truncate(start);
        }
        write!(out, "0x{:X}", self.bits()).expect("a vector takes any write");
        true
    }
}

/// Powers of five, as far as `u128` holds them.
const FIVES: [u128; 56] = {
    let mut powers = [1; 56];
    let mut index = 1;
    while index < powers.len() {
        powers[index] = powers[index - 1] * 5;
        index += 1;
    }
    powers
};

/// A positive number as the integer `odd * 2^twos * 5^places`, with `places` decimal places.
/// At most one of `twos` and `places` is not zero.
struct Expansion {
    odd: u128,
    twos: u32,
    places: u32,
    /// The bit length of that integer.
    bits: u32,
}

impl Expansion {
    fn new(significand: u128, exponent: i32) -> Self {
        let odd = significand >> significand.trailing_zeros();
        let exponent = exponent + significand.trailing_zeros() as i32;
        let (twos, places) = (exponent.max(0) as u32, exponent.min(0).unsigned_abs());
        Self { odd, twos, places, bits: twos + Self::bits_times_fives(odd, places) }
    }

    /// The bit length of `odd * 5^fives`, without forming the product where that can be avoided.
    fn bits_times_fives(odd: u128, fives: u32) -> u32 {
        if let Some(product) = FIVES.get(fives as usize).and_then(|power| odd.checked_mul(*power)) {
            return bit_length(product);
        }
        let log = (odd as f64).log2() + f64::from(fives) * (std::f64::consts::LOG2_10 - 1.0);
        let (low, high) = ((log - 1e-6) as u32, (log + 1e-6) as u32);
        if low == high { low + 1 } else { (BigUint::from(5u8).pow(fives) * odd).bits() as u32 }
    }

    /// The integer without its last `count` digits.
    fn without_digits(&self, count: u32) -> u128 {
        let twos = self.twos as i32 - count as i32;
        let fives = self.places as i32 - count as i32;
        let (left, right) = (twos.max(0) as u32, twos.min(0).unsigned_abs());
        let in_registers = || {
            let power = *FIVES.get(fives.unsigned_abs() as usize)?;
            let scaled = (left <= self.odd.leading_zeros()).then(|| self.odd << left)?;
            let scaled = if fives < 0 { scaled / power } else { scaled.checked_mul(power)? };
            Some(scaled.unbounded_shr(right))
        };
        in_registers().unwrap_or_else(|| {
            let power = BigUint::from(5u8).pow(fives.unsigned_abs());
            let scaled = BigUint::from(self.odd) << left;
            let scaled = if fives < 0 { scaled / power } else { scaled * power };
            (scaled >> right).to_u128().expect("at most 38 digits are kept")
        })
    }

    /// The first `precision` digits.
    ///
    /// MLIR first cuts digits off by an estimate from the bit length, with 59/196 for log10(2),
    /// and only rounds what is still too long. Its output depends on that, so ours does too.
    fn leading(&self, precision: u32) -> Digits {
        let cut = self.bits.saturating_sub((precision * 196).div_ceil(59)) * 59 / 196;
        let mut value = self.without_digits(cut);
        let excess = (value.ilog10() + 1).saturating_sub(precision);
        if excess > 0 {
            let unit = FIVES[excess as usize] << excess;
            value = (value + unit / 2) / unit;
        }
        Digits { value, exponent: (cut + excess) as i32 - self.places as i32 }
    }
}

/// The positive number `value * 10^exponent`.
struct Digits {
    value: u128,
    exponent: i32,
}

impl Digits {
    /// The digits without trailing zeros, and the power of ten of the first.
    fn spell<'a>(&self, buffer: &'a mut itoa::Buffer) -> (&'a [u8], i32) {
        let text = match u64::try_from(self.value) {
            Ok(word) => buffer.format(word),
            Err(_) => buffer.format(self.value),
        };
        (text.trim_end_matches('0').as_bytes(), self.exponent + text.len() as i32 - 1)
    }

    /// Writes the form `1.250000e+02`.
    fn write_short(&self, out: &mut Vec<u8>) {
        let mut buffer = itoa::Buffer::new();
        let (digits, power) = self.spell(&mut buffer);
        write_scientific(digits, SHORT_DIGITS as usize, b'e', power, 2, out);
    }

    /// Writes one of `12.5`, `0.0125` and `1.25E-7`, unless the form due is a bare integer.
    fn write_long(&self, precision: u32, out: &mut Vec<u8>) -> bool {
        let mut buffer = itoa::Buffer::new();
        let (digits, power) = self.spell(&mut buffer);
        let padding = power + 1 - digits.len() as i32;
        if power < -MAX_PADDING || padding > MAX_PADDING || power >= precision as i32 {
            write_scientific(digits, 1, b'E', power, 1, out);
        } else if padding >= 0 {
            return false;
        } else if let Ok(power) = usize::try_from(power) {
            out.extend_from_slice(&digits[..=power]);
            out.push(b'.');
            out.extend_from_slice(&digits[power + 1..]);
        } else {
            out.extend_from_slice(b"0.");
            out.extend(repeat_n(b'0', power.unsigned_abs() as usize - 1));
            out.extend_from_slice(digits);
        }
        true
    }
}

fn write_scientific(
    digits: &[u8],
    min_places: usize,
    marker: u8,
    power: i32,
    min_power_digits: usize,
    out: &mut Vec<u8>,
) {
    out.extend_from_slice(&[digits[0], b'.']);
    out.extend_from_slice(&digits[1..]);
    out.extend(repeat_n(b'0', min_places.saturating_sub(digits.len() - 1)));
    out.extend_from_slice(&[marker, if power < 0 { b'-' } else { b'+' }]);
    let mut buffer = itoa::Buffer::new();
    let power = buffer.format(power.unsigned_abs());
    out.extend(repeat_n(b'0', min_power_digits.saturating_sub(power.len())));
    out.extend_from_slice(power.as_bytes());
}
