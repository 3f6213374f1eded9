//! Keywords, strings, symbol names, integers and dimension lists.

use std::borrow::Cow;

use super::Parser;
use crate::text::lexer::{TokenKind, unescape};
use crate::types::DYNAMIC;
use crate::{ApFloat, FloatFormat, List, Name, Result};

/// The value of an integer token, if it fits.
#[inline]
pub(crate) fn integer_value(spelling: &[u8]) -> Option<u64> {
    match spelling {
        [b'0', b'x', digits @ ..] => digits
            .iter()
            .try_fold(0u64, |value, &digit| value.checked_mul(16)?.checked_add(char::from(digit).to_digit(16)?.into())),
        digits => decimal_value(digits),
    }
}

/// The value of `digits`, if they are all decimal digits and it fits.
#[inline]
pub(crate) fn decimal_value(digits: &[u8]) -> Option<u64> {
    digits
        .iter()
        .try_fold(0u64, |value, &digit| value.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?.into()))
}

/// The text of a name, which the lexer has checked to be ASCII.
#[inline]
pub(crate) fn ascii(spelling: &[u8]) -> &str {
    str::from_utf8(spelling).expect("names are ASCII")
}

impl<'a> Parser<'a> {
    /// Reads any keyword.
    #[inline]
    pub fn keyword(&mut self) -> Result<&'a str> {
        self.optional_keyword().ok_or_else(|| self.expected_here("valid keyword"))
    }

    /// Reads any keyword, if one is next.
    #[inline]
    pub fn optional_keyword(&mut self) -> Option<&'a str> {
        self.take(TokenKind::BareId).map(ascii)
    }

    /// Reads a string, if one is next, without interning it.
    #[inline]
    pub fn optional_string_bytes(&mut self) -> Option<Cow<'a, [u8]>> {
        self.take(TokenKind::String).map(unescape)
    }

    /// Reads a string.
    pub fn string(&mut self) -> Result<Name> {
        self.optional_string()?.ok_or_else(|| self.expected_here("string"))
    }

    /// Reads a string, if one is next.
    pub fn optional_string(&mut self) -> Result<Option<Name>> {
        Ok(self.optional_string_bytes().map(|bytes| Name::get(self.cx, &*bytes)))
    }

    /// Reads a keyword or a string.
    pub fn keyword_or_string(&mut self) -> Result<Name> {
        self.optional_keyword_or_string()?.ok_or_else(|| self.expected_here("valid keyword or string"))
    }

    /// Reads a keyword or a string, if one is next.
    pub fn optional_keyword_or_string(&mut self) -> Result<Option<Name>> {
        match self.take(TokenKind::BareId) {
            Some(keyword) => Ok(Some(Name::get(self.cx, keyword))),
            None => self.optional_string(),
        }
    }

    /// Reads `@name` or `@"name"`, and gives the name.
    pub fn symbol_name(&mut self) -> Result<Name> {
        self.optional_symbol_name()?.ok_or_else(|| self.expected_here("valid '@'-identifier for symbol name"))
    }

    /// Reads `@name` or `@"name"`, if one is next.
    pub fn optional_symbol_name(&mut self) -> Result<Option<Name>> {
        Ok(self.take(TokenKind::AtId).map(|spelling| match &spelling[1..] {
            quoted @ [b'"', ..] => Name::get(self.cx, &*unescape(quoted)),
            bare => Name::get(self.cx, bare),
        }))
    }

    /// The value of the current token, if it is an integer that fits in 64 bits.
    #[inline]
    pub fn peek_u64(&self) -> Option<u64> {
        (self.peek() == TokenKind::Integer).then(|| integer_value(self.spelling()))?
    }

    /// Reads an integer, perhaps negative, that fits in `T`.
    #[inline]
    pub fn integer<T: TryFrom<i128>>(&mut self) -> Result<T> {
        self.optional_integer()?.ok_or_else(|| self.expected_here("integer value"))
    }

    /// Reads an integer, if one is next. `true` and `false` count as 1 and 0.
    #[inline]
    pub fn optional_integer<T: TryFrom<i128>>(&mut self) -> Result<Option<T>> {
        let first = self.token();
        let Some(value) = self.optional_wide_integer()? else {
            return Ok(None);
        };
        T::try_from(value).map(Some).map_err(|_| self.error_at(first, "integer value too large"))
    }

    fn optional_wide_integer(&mut self) -> Result<Option<i128>> {
        match self.peek() {
            TokenKind::Integer | TokenKind::Minus => {}
            _ if self.eat("true") => return Ok(Some(1)),
            _ if self.eat("false") => return Ok(Some(0)),
            _ => return Ok(None),
        }
        let negative = self.eat("-");
        if self.peek() != TokenKind::Integer {
            return Err(self.expected("integer value"));
        }
        let magnitude = i128::from(self.peek_u64().ok_or_else(|| self.error("integer value too large"))?);
        self.advance();
        Ok(Some(if negative { -magnitude } else { magnitude }))
    }

    /// Reads a float, perhaps negative, in decimal or as its bits in hexadecimal.
    pub fn float(&mut self, format: FloatFormat) -> Result<ApFloat> {
        let negative = self.eat("-");
        let value = self.float_literal(self.token(), negative, format)?;
        self.advance();
        Ok(value)
    }

    /// Reads sizes such as `4x?x8`, perhaps none. With `trailing_x` the last is followed by an `x` too.
    pub fn dimensions(&mut self, allow_dynamic: bool, trailing_x: bool) -> Result<List<i64>> {
        let mut sizes = List::new();
        while matches!(self.peek(), TokenKind::Integer | TokenKind::Question) {
            let (size, end) = self.dimension(allow_dynamic)?;
            sizes.push(size);
            if !trailing_x && self.lexer.byte(end) != b'x' {
                self.lexer.resume_at(end);
                if !self.at_dimension_separator() {
                    return Ok(sizes);
                }
            }
            self.dimension_separator_at(end)?;
        }
        if !trailing_x && !sizes.is_empty() {
            return Err(self.error("invalid dimension"));
        }
        Ok(sizes)
    }

    /// The size that the current token starts with, and where it ends.
    pub(super) fn dimension(&self, allow_dynamic: bool) -> Result<(i64, usize)> {
        let token = self.token();
        match self.spelling() {
            b"?" if allow_dynamic => Ok((DYNAMIC, token.end)),
            b"?" => Err(self.error("expected static shape")),
            // `0xf32` is no hexadecimal number here.
            [b'0', b'x', ..] => Ok((0, token.start + 1)),
            _ => match self.peek_u64().map(i64::try_from) {
                Some(Ok(size)) => Ok((size, token.end)),
                _ => Err(self.error("invalid dimension")),
            },
        }
    }

    /// Goes on from `offset`, where a size ends, and reads the `x` after it.
    pub(super) fn dimension_separator_at(&mut self, offset: usize) -> Result<()> {
        // Stepping over the `x` saves reading all the rest as one keyword, once for each size.
        if self.lexer.byte(offset) == b'x' {
            self.lexer.resume_at(offset + 1);
            return Ok(());
        }
        if self.token().start < offset {
            self.lexer.resume_at(offset);
        }
        self.dimension_separator()
    }

    fn at_dimension_separator(&self) -> bool {
        self.peek() == TokenKind::BareId && self.spelling()[0] == b'x'
    }

    /// Reads the `x` that follows a size, which may be the start of a longer keyword.
    pub fn dimension_separator(&mut self) -> Result<()> {
        if !self.at_dimension_separator() {
            return Err(self.expected("'x' in dimension list"));
        }
        self.lexer.resume_at(self.token().start + 1);
        Ok(())
    }
}
