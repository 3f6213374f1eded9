//! Turns number tokens into values of a given type.

use super::Parser;
use super::literals::ascii;
use crate::text::lexer::{Token, TokenKind};
use crate::{ApFloat, ApInt, FloatFormat, Result, Signedness};

impl Parser<'_> {
    /// The value of an integer token in a type, unless it is out of range. An index is `si64`.
    ///
    /// A signless type takes both the signed and the unsigned range.
    pub fn int_literal(&self, token: Token, negative: bool, width: u32, signedness: Signedness) -> Option<ApInt> {
        let spelling = self.spelling_of(token);
        // Spares converting a huge literal that cannot fit: each digit adds at least three bits.
        let padding = spelling.iter().take_while(|&&byte| matches!(byte, b'0' | b'x')).count();
        if spelling.len() - padding > width as usize / 3 + 1 {
            return None;
        }
        let magnitude = ApInt::parse_magnitude(spelling).filter(|value| value.width() <= width)?.zext(width);
        if negative {
            let value = -magnitude;
            (signedness != Signedness::Unsigned && value.is_negative()).then_some(value)
        } else {
            (signedness != Signedness::Signed || !magnitude.is_negative()).then_some(magnitude)
        }
    }

    /// The value of a float token, or of a hexadecimal integer token that gives the bits.
    #[inline]
    pub fn float_literal(&self, token: Token, negative: bool, format: FloatFormat) -> Result<ApFloat> {
        let spelling = self.spelling_of(token);
        let error = |message| self.error_at(token, message);
        match token.kind {
            TokenKind::Float if negative && format.is_exponent_only() && ascii(spelling).parse() != Ok(0.0) => {
                Err(self.error_at(token, format_args!("{} has no negative values", format.keyword())))
            }
            TokenKind::Float => ApFloat::parse(format, ascii(spelling))
                .map(|value| if negative { -value } else { value })
                .ok_or_else(|| error("floating point literal has too many digits")),
            TokenKind::Integer if !spelling.starts_with(b"0x") => {
                Err(error("unexpected decimal integer literal for a floating point value")
                    .with_note(self.location_of(token), "add a trailing dot to make the literal a float"))
            }
            TokenKind::Integer if negative => Err(error("hexadecimal float literal should not have a leading minus")),
            TokenKind::Integer => self
                .int_literal(token, false, format.width(), Signedness::Unsigned)
                .and_then(|bits| ApFloat::from_int_bits(format, &bits))
                .ok_or_else(|| error("hexadecimal float constant out of range for type")),
            _ => Err(error("expected floating point literal")),
        }
    }
}
