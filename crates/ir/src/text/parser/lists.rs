//! Comma-separated lists, for every parser that reads from a [`Parser`]'s tokens.

use super::Parser;
use crate::text::lexer::TokenKind;
use crate::{List, Result};

/// A pair of brackets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delimiter {
    /// `(` and `)`
    Paren,
    /// `[` and `]`
    Square,
    /// `<` and `>`
    Angle,
    /// `{` and `}`
    Brace,
}

impl Delimiter {
    /// The opening bracket.
    #[inline(always)]
    pub const fn open(self) -> &'static str {
        match self {
            Self::Paren => "(",
            Self::Square => "[",
            Self::Angle => "<",
            Self::Brace => "{",
        }
    }

    /// The closing bracket.
    #[inline(always)]
    pub const fn close(self) -> &'static str {
        match self {
            Self::Paren => ")",
            Self::Square => "]",
            Self::Angle => ">",
            Self::Brace => "}",
        }
    }
}

/// Reads lists. The closure gets the same kind of parser that the call was made on.
pub trait ParseLists<'a>: Sized {
    /// The parser that holds the tokens.
    fn tokens(&mut self) -> &mut Parser<'a>;

    /// Reads one or more items with commas between them.
    #[inline]
    fn separated<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<List<T>> {
        let mut items = List::new();
        loop {
            items.push(item(self)?);
            if !self.tokens().eat_kind(TokenKind::Comma) {
                return Ok(items);
            }
        }
    }

    /// Reads brackets that hold any number of items with commas between them.
    #[inline]
    fn delimited<T>(&mut self, delimiter: Delimiter, item: impl FnMut(&mut Self) -> Result<T>) -> Result<List<T>> {
        self.tokens().expect(delimiter.open())?;
        if self.tokens().eat(delimiter.close()) {
            return Ok(List::new());
        }
        let items = self.separated(item)?;
        self.tokens().expect(delimiter.close())?;
        Ok(items)
    }

    /// Like [`delimited`](Self::delimited), but gives `None` if the opening bracket is not next.
    #[inline]
    fn optional_delimited<T>(
        &mut self,
        delimiter: Delimiter,
        item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Option<List<T>>> {
        if !self.tokens().at(delimiter.open()) {
            return Ok(None);
        }
        self.delimited(delimiter, item).map(Some)
    }
}

impl<'a> ParseLists<'a> for Parser<'a> {
    #[inline]
    fn tokens(&mut self) -> &mut Parser<'a> {
        self
    }
}
