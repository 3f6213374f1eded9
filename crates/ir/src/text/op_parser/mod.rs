//! Reads ops, blocks and regions.

mod attrs;
mod file;
mod locations;
mod name_key;
mod operation;
mod parallel;
mod regions;
mod values;

use std::ops::{Deref, DerefMut};

pub use self::file::{ParseOptions, parse, read_top_level};
use self::locations::DeferredLocations;
use self::name_key::{NameKey, NameKeys};
pub use self::regions::Argument;
use self::regions::BlockNames;
pub use self::values::Unresolved;
use self::values::ValueNames;
use crate::{Ir, ParseLists, Parser, Rewriter};

/// Reads the part of the text format that builds IR. It dereferences to a [`Parser`] for the rest.
///
/// If the text is wrong, what has been built so far stays in the IR, detached, until that is dropped.
pub struct OpParser<'a> {
    tokens: Parser<'a>,
    rw: Rewriter<'a>,
    keys: NameKeys<'a>,
    values: ValueNames,
    /// The blocks of the innermost region.
    blocks: BlockNames,
    deferred: DeferredLocations,
    /// The dialect whose ops need no namespace here.
    default_dialect: &'a str,
    /// How many regions enclose the current token.
    depth: usize,
    /// How many more times to try splitting the text among threads.
    splits_left: u32,
}

impl<'a> OpParser<'a> {
    fn new(tokens: Parser<'a>, rw: Rewriter<'a>) -> Self {
        Self {
            tokens,
            rw,
            keys: NameKeys::default(),
            values: ValueNames::default(),
            blocks: BlockNames::default(),
            deferred: DeferredLocations::default(),
            default_dialect: "builtin",
            depth: 0,
            splits_left: 0,
        }
    }

    /// The IR that is being built.
    #[inline]
    pub fn ir(&self) -> &Ir {
        &self.rw
    }

    /// For syntax that stands for more IR than it spells out. New ops go before the one that is being read.
    #[inline]
    pub fn rewriter(&mut self) -> &mut Rewriter<'a> {
        &mut self.rw
    }
}

impl<'a> Deref for OpParser<'a> {
    type Target = Parser<'a>;

    #[inline(always)]
    fn deref(&self) -> &Parser<'a> {
        &self.tokens
    }
}

impl DerefMut for OpParser<'_> {
    #[inline(always)]
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.tokens
    }
}

impl<'a> ParseLists<'a> for OpParser<'a> {
    #[inline(always)]
    fn tokens(&mut self) -> &mut Parser<'a> {
        &mut self.tokens
    }
}

/// Where a name is spelled in the text.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
struct Span {
    start: usize,
    end: usize,
}

impl<'a> Parser<'a> {
    #[inline]
    fn span(&self) -> Span {
        let token = self.token();
        Span { start: token.start, end: token.end }
    }

    #[inline]
    fn text_of(&self, span: Span) -> &'a [u8] {
        &self.text()[span.start..span.end]
    }
}
