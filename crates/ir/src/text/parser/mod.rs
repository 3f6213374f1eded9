//! Reads tokens, types, attributes and locations.

mod affine;
mod aliases;
mod attrs;
mod cache;
mod dialect;
mod elements;
mod errors;
mod lists;
mod literals;
mod locations;
mod metadata;
mod number;
mod shaped;
mod tensor_literal;
mod types;

use std::ops::Deref;
use std::sync::Arc;

use self::aliases::{Definitions, Expansion};
use self::cache::Caches;
pub use self::lists::{Delimiter, ParseLists};
pub(crate) use self::literals::decimal_value;
use super::lexer::{Lexer, Token, TokenKind};
use crate::threads::lock;
use crate::{Context, DistinctAttr, Location, Name, ResourceScope, Result, SourceFile, Type, limits};

/// Reads the part of the text format that needs no IR: tokens, types, attributes and locations.
pub struct Parser<'a> {
    cx: &'a Context,
    lexer: Lexer<'a>,
    file: SourceFile,
    /// What the text has defined so far.
    definitions: Arc<Definitions<'a>>,
    resource_scope: ResourceScope,
    caches: Caches<'a>,
    /// How many types, attributes and locations enclose the current token.
    depth: usize,
    expansion: Expansion,
    /// Whether the current token is among the parameters of a dialect's type or attribute.
    in_params: bool,
    /// The type of the dialect attribute that is being read.
    self_type: Option<Type>,
    /// The types whose [bodies](Type::body) are being read.
    open_bodies: Vec<Type>,
}

impl Deref for Parser<'_> {
    type Target = Context;

    #[inline]
    fn deref(&self) -> &Context {
        self.cx
    }
}

impl<'a> Parser<'a> {
    /// A parser at the start of `text`, which begins on line `first_line` of `file`.
    pub fn new(cx: &'a Context, text: &'a [u8], file: Name, first_line: u32) -> Self {
        Self::over(cx, Lexer::new(text, first_line), SourceFile::get(cx, file), Arc::default())
    }

    fn over(cx: &'a Context, lexer: Lexer<'a>, file: SourceFile, definitions: Arc<Definitions<'a>>) -> Self {
        Parser {
            cx,
            lexer,
            file,
            definitions,
            resource_scope: ResourceScope::default(),
            caches: Caches::default(),
            depth: 0,
            expansion: Expansion::default(),
            in_params: false,
            self_type: None,
            open_bodies: Vec::new(),
        }
    }

    /// A second parser over the same text, at `offset` on line `line`, that knows the aliases defined so far.
    pub fn fork(&self, offset: usize, line: u32) -> Parser<'a> {
        let mut fork = Self::over(self.cx, self.lexer.clone(), self.file, Arc::clone(&self.definitions));
        fork.resource_scope = self.resource_scope.clone();
        fork.seek(offset, line);
        fork
    }

    /// Reads the text as a fragment of a file that has these resources, and these attributes for `distinct[n]`.
    pub fn adopt(&mut self, resources: &ResourceScope, distinct: &[(u64, DistinctAttr)]) {
        self.resource_scope = resources.clone();
        lock(&self.definitions.distinct).extend(distinct.iter().copied());
    }

    /// Goes on from `offset`, which lies on line `line`.
    pub fn seek(&mut self, offset: usize, line: u32) {
        self.lexer.seek(offset, line);
    }

    /// Makes `token`, which was read earlier, the current one again.
    pub fn rewind(&mut self, token: Token) {
        self.lexer.rewind(token);
    }

    /// Goes on from `offset`, which lies anywhere after the start of the current token.
    pub fn skip_to(&mut self, offset: usize) {
        self.lexer.skip_to(offset);
    }

    /// The context that holds what is read.
    #[inline]
    pub fn cx(&self) -> &'a Context {
        self.cx
    }

    /// The whole text.
    #[inline]
    pub fn text(&self) -> &'a [u8] {
        self.lexer.text
    }

    /// The name of the file that the text comes from.
    #[inline]
    pub fn file(&self) -> Name {
        self.file.name()
    }

    /// The current token.
    #[inline]
    pub fn token(&self) -> Token {
        self.lexer.token
    }

    /// The kind of the current token.
    #[inline]
    pub fn peek(&self) -> TokenKind {
        self.lexer.token.kind
    }

    /// The text of the current token.
    #[inline]
    pub fn spelling(&self) -> &'a [u8] {
        self.spelling_of(self.lexer.token)
    }

    /// The text of `token`.
    #[inline]
    pub fn spelling_of(&self, token: Token) -> &'a [u8] {
        &self.lexer.text[token.start..token.end]
    }

    /// The location of the current token.
    #[inline]
    pub fn location(&self) -> Location {
        self.location_of(self.lexer.token)
    }

    /// The location of `token`.
    #[inline]
    pub fn location_of(&self, token: Token) -> Location {
        self.file.at(self.cx, token.line, token.column)
    }

    /// Moves to the next token.
    #[inline]
    pub fn advance(&mut self) {
        self.lexer.advance();
    }

    /// Whether the current token is the keyword or punctuation `text`.
    #[inline(always)]
    pub fn at(&self, text: &str) -> bool {
        match TokenKind::punctuation(text.as_bytes()) {
            Some(kind) => self.peek() == kind,
            None => self.peek() == TokenKind::BareId && self.spelling() == text.as_bytes(),
        }
    }

    /// Reads the keyword or punctuation `text` if it is next, and says whether it was.
    #[inline(always)]
    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.at(text);
        if found {
            self.advance();
        }
        found
    }

    /// Reads the keyword or punctuation `text`.
    #[inline(always)]
    pub fn expect(&mut self, text: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { Err(self.missing(text)) }
    }

    /// Like [`expect`](Self::expect), with a message that goes on with `place`, such as "in tuple type".
    #[inline(always)]
    pub fn expect_in(&mut self, text: &str, place: &str) -> Result<()> {
        if self.eat(text) { Ok(()) } else { Err(self.expected(format_args!("'{text}' {place}"))) }
    }

    /// Reads a token of `kind` if one is next, and says whether it was.
    #[inline(always)]
    pub fn eat_kind(&mut self, kind: TokenKind) -> bool {
        let found = self.peek() == kind;
        if found {
            self.advance();
        }
        found
    }

    /// Reads a token of `kind` if one is next, and gives its text.
    #[inline]
    pub fn take(&mut self, kind: TokenKind) -> Option<&'a [u8]> {
        let token = self.token();
        self.eat_kind(kind).then(|| self.spelling_of(token))
    }

    /// Runs `read` one level deeper inside a type, attribute or location, within the limit on nesting.
    pub fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.reach_depth(self.depth + 1)?;
        self.depth += 1;
        let result = self.cx.with_stack(|| read(self));
        self.depth -= 1;
        result
    }

    #[inline]
    fn reach_depth(&mut self, depth: usize) -> Result<()> {
        if depth > limits::NESTING_DEPTH {
            let limit = limits::NESTING_DEPTH;
            return Err(self.error(format_args!("types, attributes and locations can be nested at most {limit} deep")));
        }
        self.expansion.depth = self.expansion.depth.max(depth as u32);
        Ok(())
    }

    /// Reads all of `text` with `read`.
    pub fn parse_all<T>(cx: &'a Context, text: &'a [u8], read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let mut parser = Parser::new(cx, text, Name::get(cx, "<string>"), 1);
        let value = read(&mut parser)?;
        match parser.peek() {
            TokenKind::Eof => Ok(value),
            _ => Err(parser.expected_here("the end of the input")),
        }
    }
}
