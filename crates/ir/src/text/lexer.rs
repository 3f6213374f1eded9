//! Cuts bytes into tokens, without allocating and without failing.

use std::borrow::Cow;

use memchr::{memchr, memchr_iter, memchr3, memrchr};

pub use super::token::{Token, TokenKind};

const UTF8_BOM: &[u8] = b"\xEF\xBB\xBF";

// The classes that a byte can belong to.
const DIGIT: u8 = 1;
const HEX_DIGIT: u8 = 2;
const BARE_START: u8 = 4;
const BARE_REST: u8 = 8;
/// What may follow `%`, `^`, `#` or `!`.
const SUFFIX: u8 = 16;
const BLANK: u8 = 32;

static CLASSES: [u8; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < table.len() {
        table[byte] = match byte as u8 {
            b'0'..=b'9' => DIGIT | HEX_DIGIT | BARE_REST | SUFFIX,
            b'a'..=b'f' | b'A'..=b'F' => HEX_DIGIT | BARE_START | BARE_REST | SUFFIX,
            b'g'..=b'z' | b'G'..=b'Z' | b'_' => BARE_START | BARE_REST | SUFFIX,
            b'$' | b'.' => BARE_REST | SUFFIX,
            b'-' => SUFFIX,
            b' ' | b'\t' | b'\r' | 0 => BLANK,
            _ => 0,
        };
        byte += 1;
    }
    table
};

#[inline(always)]
fn is(byte: u8, class: u8) -> bool {
    CLASSES[usize::from(byte)] & class != 0
}

/// Whether `text` reads as one keyword, and so needs no quotes.
pub fn is_bare_id(text: &[u8]) -> bool {
    text.first().is_some_and(|&first| is(first, BARE_START)) && text.iter().all(|&byte| is(byte, BARE_REST))
}

/// The bytes that a string token stands for, given its spelling with the quotes.
pub fn unescape(quoted: &[u8]) -> Cow<'_, [u8]> {
    let mut rest = &quoted[1..quoted.len() - 1];
    let mut bytes = Vec::new();
    while let Some(backslash) = memchr(b'\\', rest) {
        let (byte, length) = escaped_byte(&rest[backslash + 1..]).expect("the lexer checks every escape");
        bytes.extend_from_slice(&rest[..backslash]);
        bytes.push(byte);
        rest = &rest[backslash + 1 + length..];
    }
    if bytes.is_empty() {
        return Cow::Borrowed(rest);
    }
    bytes.extend_from_slice(rest);
    Cow::Owned(bytes)
}

/// The byte that the text after a backslash stands for, and how long the escape is.
fn escaped_byte(text: &[u8]) -> Option<(u8, usize)> {
    let digit = |byte: u8| char::from(byte).to_digit(16);
    match *text {
        [byte @ (b'"' | b'\\'), ..] => Some((byte, 1)),
        [b'n', ..] => Some((b'\n', 1)),
        [b't', ..] => Some((b'\t', 1)),
        [high, low, ..] => Some(((digit(high)? * 16 + digit(low)?) as u8, 2)),
        _ => None,
    }
}

/// A cursor over the tokens of a text.
#[derive(Clone)]
pub(crate) struct Lexer<'a> {
    pub(crate) text: &'a [u8],
    pub(crate) token: Token,
    /// Where the token before `token` ended.
    pub(crate) previous_end: usize,
    /// Why `token` is an error, when it is one.
    pub(crate) problem: &'static str,
    line_start: usize,
}

impl<'a> Lexer<'a> {
    pub(crate) fn new(text: &'a [u8], first_line: u32) -> Self {
        let start = if text.starts_with(UTF8_BOM) { UTF8_BOM.len() } else { 0 };
        let token = Token { kind: TokenKind::Eof, start, end: start, line: first_line, column: 1 };
        let mut lexer = Lexer { text, token, previous_end: start, problem: "", line_start: start };
        if matches!(
            text,
            [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [1..=0x7F, 0, 1..=0x7F, 0, ..] | [0, 1..=0x7F, 0, 1..=0x7F, ..]
        ) {
            lexer.token.kind = TokenKind::Error;
            lexer.problem = "this file is encoded as UTF-16; save it as UTF-8";
        } else {
            lexer.advance();
        }
        lexer
    }

    /// Goes on from `offset`, which lies on line `line`.
    pub(crate) fn seek(&mut self, offset: usize, line: u32) {
        let first_line_start = if self.text.starts_with(UTF8_BOM) { UTF8_BOM.len().min(offset) } else { 0 };
        self.line_start = memrchr(b'\n', &self.text[..offset]).map_or(first_line_start, |newline| newline + 1);
        self.token.line = line;
        self.resume_at(offset);
    }

    /// Makes `token`, which was read earlier, the current one again.
    pub(crate) fn rewind(&mut self, token: Token) {
        self.line_start = token.start + 1 - token.column as usize;
        self.token.line = token.line;
        self.resume_at(token.start);
    }

    /// Goes on from `offset`, which lies on the line of the current token.
    #[inline]
    pub(crate) fn resume_at(&mut self, offset: usize) {
        self.token.kind = TokenKind::Eof;
        self.token.end = offset;
        self.advance();
    }

    /// Goes on from `offset`, which lies anywhere after the start of the current token.
    pub(crate) fn skip_to(&mut self, offset: usize) {
        let start = self.token.start;
        for newline in memchr_iter(b'\n', &self.text[start..offset]) {
            self.start_line(start + newline + 1);
        }
        self.resume_at(offset);
    }

    /// Moves to the next token.
    pub(crate) fn advance(&mut self) {
        if self.token.kind == TokenKind::Error {
            return;
        }
        let mut at = self.token.end;
        self.previous_end = at;
        let (kind, end) = loop {
            // Most tokens follow one space, which is cheaper to step over without a branch.
            at += usize::from(self.byte(at) == b' ');
            let Some(&byte) = self.text.get(at) else {
                break (TokenKind::Eof, at);
            };
            let next = at + 1;
            break match byte {
                b' ' | b'\t' | b'\r' | 0 => {
                    at = self.end_of_run(next, BLANK);
                    continue;
                }
                b'\n' => {
                    self.start_line(next);
                    at = self.end_of_run(next, BLANK);
                    continue;
                }
                b'/' if self.byte(next) == b'/' => {
                    at = memchr::memchr2(b'\n', b'\r', &self.text[at..]).map_or(self.text.len(), |length| at + length);
                    continue;
                }
                b'a'..=b'z' | b'A'..=b'Z' | b'_' => (TokenKind::BareId, self.end_of_run(next, BARE_REST)),
                b'0'..=b'9' => self.number(at),
                b'%' => self.suffix(next, TokenKind::PercentId, "invalid SSA name"),
                b'^' => self.suffix(next, TokenKind::CaretId, "invalid block name"),
                b'!' => self.suffix(next, TokenKind::BangId, "invalid type identifier"),
                b'#' if self.text[next..].starts_with(b"-}") => (TokenKind::MetadataEnd, at + 3),
                b'#' => self.suffix(next, TokenKind::HashId, "invalid attribute name"),
                b'@' => self.symbol(next),
                b'"' => self.string(next, TokenKind::String),
                b'-' if self.byte(next) == b'>' => (TokenKind::Arrow, at + 2),
                b'{' if self.text[next..].starts_with(b"-#") => (TokenKind::MetadataBegin, at + 3),
                b'.' if self.text[next..].starts_with(b"..") => (TokenKind::Ellipsis, at + 3),
                b'.' => self.fail(next, "expected three consecutive dots for an ellipsis"),
                b':' => (TokenKind::Colon, next),
                b',' => (TokenKind::Comma, next),
                b'=' => (TokenKind::Equal, next),
                b'<' => (TokenKind::Less, next),
                b'>' => (TokenKind::Greater, next),
                b'{' => (TokenKind::LBrace, next),
                b'}' => (TokenKind::RBrace, next),
                b'(' => (TokenKind::LParen, next),
                b')' => (TokenKind::RParen, next),
                b'[' => (TokenKind::LSquare, next),
                b']' => (TokenKind::RSquare, next),
                b'-' => (TokenKind::Minus, next),
                b'+' => (TokenKind::Plus, next),
                b'?' => (TokenKind::Question, next),
                b'*' => (TokenKind::Star, next),
                b'/' => (TokenKind::Slash, next),
                b'|' => (TokenKind::Bar, next),
                0x80.. => self.fail(next, "unexpected character: only strings and comments can hold more than ASCII"),
                _ => self.fail(next, "unexpected character"),
            };
        };
        let column = (at - self.line_start + 1) as u32;
        self.token = Token { kind, start: at, end, line: self.token.line, column };
    }

    #[inline(always)]
    fn start_line(&mut self, offset: usize) {
        self.token.line = self.token.line.wrapping_add(1);
        self.line_start = offset;
    }

    /// The byte at `offset`; past the end, one that belongs to no class.
    #[inline(always)]
    pub(crate) fn byte(&self, offset: usize) -> u8 {
        self.text.get(offset).copied().unwrap_or(b'\n')
    }

    #[inline(always)]
    fn end_of_run(&self, mut at: usize, class: u8) -> usize {
        while self.text.get(at).is_some_and(|&byte| is(byte, class)) {
            at += 1;
        }
        at
    }

    #[cold]
    fn fail(&mut self, end: usize, problem: &'static str) -> (TokenKind, usize) {
        self.problem = problem;
        (TokenKind::Error, end)
    }

    #[inline(always)]
    fn suffix(&mut self, at: usize, kind: TokenKind, problem: &'static str) -> (TokenKind, usize) {
        match self.byte(at) {
            first if is(first, DIGIT) => (kind, self.end_of_run(at + 1, DIGIT)),
            first if is(first, SUFFIX) => (kind, self.end_of_run(at + 1, SUFFIX)),
            _ => self.fail(at, problem),
        }
    }

    fn symbol(&mut self, at: usize) -> (TokenKind, usize) {
        match self.byte(at) {
            b'"' => self.string(at + 1, TokenKind::AtId),
            first if is(first, BARE_START) => (TokenKind::AtId, self.end_of_run(at + 1, BARE_REST)),
            _ => self.fail(at, "@ identifier expected to start with letter or '_'"),
        }
    }

    #[inline]
    fn number(&self, start: usize) -> (TokenKind, usize) {
        let mut at = self.end_of_run(start + 1, DIGIT);
        match self.byte(at) {
            // `0xi32` is the number 0 and a keyword.
            b'x' if self.text[start..at] == *b"0" && is(self.byte(at + 1), HEX_DIGIT) => {
                (TokenKind::Integer, self.end_of_run(at + 2, HEX_DIGIT))
            }
            b'.' => {
                at = self.end_of_run(at + 1, DIGIT);
                if matches!(self.byte(at), b'e' | b'E') {
                    let digits = at + 1 + usize::from(matches!(self.byte(at + 1), b'+' | b'-'));
                    if is(self.byte(digits), DIGIT) {
                        at = self.end_of_run(digits, DIGIT);
                    }
                }
                (TokenKind::Float, at)
            }
            _ => (TokenKind::Integer, at),
        }
    }

    /// Reads to the closing quote, from just past the opening one.
    pub(crate) fn string(&mut self, mut at: usize, kind: TokenKind) -> (TokenKind, usize) {
        loop {
            at = memchr3(b'"', b'\\', b'\n', &self.text[at..]).map_or(self.text.len(), |length| at + length);
            match self.byte(at) {
                b'"' => return (kind, at + 1),
                b'\\' => match escaped_byte(&self.text[at + 1..]) {
                    Some((_, length)) => at += 1 + length,
                    None => return self.fail(at + 1, "unknown escape in string literal"),
                },
                _ => return self.fail(at, "expected '\"' in string literal"),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::TokenKind::*;
    use super::{Lexer, TokenKind, unescape};

    fn tokens(text: &str) -> Vec<(TokenKind, &str)> {
        let mut lexer = Lexer::new(text.as_bytes(), 1);
        let mut tokens = Vec::new();
        while !matches!(lexer.token.kind, Eof | Error) {
            tokens.push((lexer.token.kind, &text[lexer.token.start..lexer.token.end]));
            lexer.advance();
        }
        tokens
    }

    #[test]
    fn numbers_end_where_their_grammar_does() {
        let expected =
            [(Integer, "0x1F"), (Integer, "0"), (BareId, "xi8"), (Float, "1."), (BareId, "e"), (Float, "2.5e-3")];
        assert_eq!(tokens("0x1F 0xi8 1.e 2.5e-3"), expected);
    }

    #[test]
    fn prefixed_names_are_digits_or_words() {
        let expected = [(PercentId, "%0"), (BareId, "a"), (CaretId, "^a-1"), (AtId, "@\"a b\""), (MetadataEnd, "#-}")];
        assert_eq!(tokens("%0a ^a-1 @\"a b\" #-}"), expected);
    }

    #[test]
    fn positions_skip_a_byte_order_mark_and_comments() {
        let mut lexer = Lexer::new(b"\xEF\xBB\xBFa // caf\xE9\r\n\t b ", 7);
        assert_eq!((lexer.token.line, lexer.token.column), (7, 1));
        lexer.advance();
        assert_eq!((lexer.token.line, lexer.token.column), (8, 3));
        lexer.advance();
        assert_eq!(lexer.token.kind, Eof);
    }

    #[test]
    fn an_error_is_never_passed() {
        let mut lexer = Lexer::new(b"\"open\n\"", 1);
        lexer.advance();
        assert_eq!((lexer.token.kind, lexer.token.line), (Error, 1));
    }

    #[test]
    fn utf16_is_named() {
        for text in [&b"\xFF\xFEm\0"[..], b"m\0o\0d\0"] {
            assert!(Lexer::new(text, 1).problem.contains("UTF-16"));
        }
    }

    #[test]
    fn escapes_stand_for_bytes() {
        assert_eq!(*unescape(br#""a\n\"\\\E9z""#), *b"a\n\"\\\xE9z");
    }
}
