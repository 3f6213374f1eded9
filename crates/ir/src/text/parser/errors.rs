//! Wording and placing of syntax errors.

use std::fmt::Display;

use memchr::{memmem, memrchr};

use super::Parser;
use crate::text::lexer::{Token, TokenKind};
use crate::{Diagnostic, Location};

/// How much of a token a message quotes.
const QUOTED_BYTES: usize = 40;

impl Parser<'_> {
    /// An error at the current token.
    #[cold]
    pub fn error(&self, message: impl Display) -> Diagnostic {
        self.error_at(self.token(), message)
    }

    /// An error at `token`, which is the current one or was read before it.
    #[cold]
    pub fn error_at(&self, token: Token, message: impl Display) -> Diagnostic {
        let location = match token.kind {
            TokenKind::Eof => self.location_before(token, token.start.saturating_sub(1)),
            _ => self.location_of(token),
        };
        self.diagnostic(location, &message)
    }

    /// "expected `what`", placed just after the previous token: what is missing usually belongs there.
    #[cold]
    pub fn expected(&self, what: impl Display) -> Diagnostic {
        self.diagnostic(self.end_of_previous_token(), &format_args!("expected {what}, but found {}", self.found()))
    }

    /// "expected `what`", placed at the current token.
    #[cold]
    pub fn expected_here(&self, what: impl Display) -> Diagnostic {
        self.error(format_args!("expected {what}, but found {}", self.found()))
    }

    /// The error for a missing keyword or piece of punctuation.
    #[cold]
    #[inline(never)]
    pub(super) fn missing(&self, text: &str) -> Diagnostic {
        match TokenKind::punctuation(text.as_bytes()) {
            Some(_) => self.expected(format_args!("'{text}'")),
            None => self.expected_here(format_args!("'{text}'")),
        }
    }

    /// Text that forms no token is the cause of whatever goes wrong next, so it is reported instead.
    fn diagnostic(&self, location: Location, message: &dyn Display) -> Diagnostic {
        match self.peek() {
            TokenKind::Error => Diagnostic::error(self.location(), self.lexer.problem.to_string()),
            _ => Diagnostic::error(location, message.to_string()),
        }
    }

    fn found(&self) -> String {
        match self.spelling() {
            [] => "the end of the input".into(),
            long if long.len() > QUOTED_BYTES => format!("'{}...'", String::from_utf8_lossy(&long[..QUOTED_BYTES])),
            short => format!("'{}'", String::from_utf8_lossy(short)),
        }
    }

    fn end_of_previous_token(&self) -> Location {
        let token = self.token();
        let mut before = &self.text()[..token.start];
        loop {
            while let [rest @ .., b' ' | b'\t'] = before {
                before = rest;
            }
            let [rest @ .., b'\n' | b'\r'] = before else {
                return if before.is_empty() { self.location() } else { self.location_before(token, before.len()) };
            };
            let line_start = memrchr(b'\n', rest).map_or(0, |newline| newline + 1);
            before = memmem::find(&rest[line_start..], b"//").map_or(rest, |comment| &rest[..line_start + comment]);
        }
    }

    /// The location of `offset`, which lies at or before `token`.
    fn location_before(&self, token: Token, offset: usize) -> Location {
        let text = self.text();
        let lines_back = memchr::memchr_iter(b'\n', &text[offset..token.start]).count() as u32;
        let column = match lines_back {
            0 => token.column.saturating_sub((token.start - offset) as u32).max(1),
            _ => (offset - memrchr(b'\n', &text[..offset]).map_or(0, |newline| newline + 1) + 1) as u32,
        };
        self.location_of(Token { line: token.line - lines_back, column, ..token })
    }
}
