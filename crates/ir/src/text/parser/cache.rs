//! Remembers what short pieces of text stood for, since a file spells the same few types over and over.

use memchr::memchr3_iter;
use rustc_hash::FxHashMap;

use super::Parser;
use super::aliases::Expansion;
use crate::{Attr, Result, SourceFile, TokenKind, Type};

/// The most bytes to look ahead for a closing bracket.
const LONGEST_SPELLING: usize = 256;
/// A full table is emptied, which keeps it in the processor's cache when little repeats.
const CAPACITY: usize = 1 << 12;

type Spellings<'a, T> = FxHashMap<&'a [u8], (T, Expansion)>;

#[derive(Default)]
pub(super) struct Caches<'a> {
    types: Spellings<'a, Type>,
    attrs: Spellings<'a, Attr>,
    /// The file of the latest file location, and its spelling.
    pub(super) file: Option<(&'a [u8], SourceFile)>,
}

impl<'a> Parser<'a> {
    /// Reads a type that is spelled `name` or `name<...>` with `read`, unless its spelling is known.
    #[inline]
    pub(super) fn cached_type(&mut self, read: fn(&mut Self) -> Result<Type>) -> Result<Type> {
        self.cached(|caches| &mut caches.types, read)
    }

    /// The same for an attribute.
    #[inline]
    pub(super) fn cached_attr(&mut self, read: fn(&mut Self) -> Result<Attr>) -> Result<Attr> {
        self.cached(|caches| &mut caches.attrs, read)
    }

    /// Reads the attribute that is next, if its spelling is known.
    pub(super) fn known_attr(&mut self) -> Result<Option<Attr>> {
        let known = self.likely_spelling().and_then(|spelling| Some((spelling, *self.caches.attrs.get(spelling)?)));
        known.map(|(spelling, (attr, expansion))| self.skip_known(spelling, expansion).map(|()| attr)).transpose()
    }

    #[inline]
    fn skip_known(&mut self, spelling: &[u8], expansion: Expansion) -> Result<()> {
        self.expand(expansion)?;
        self.lexer.resume_at(self.token().start + spelling.len());
        Ok(())
    }

    fn cached<T: Copy>(
        &mut self,
        table: impl for<'c> Fn(&'c mut Caches<'a>) -> &'c mut Spellings<'a, T>,
        read: fn(&mut Self) -> Result<T>,
    ) -> Result<T> {
        let Some(spelling) = self.likely_spelling() else {
            return self.nested(read);
        };
        if let Some(&(value, expansion)) = table(&mut self.caches).get(spelling) {
            return self.skip_known(spelling, expansion).map(|()| value);
        }
        let end = self.token().start + spelling.len();
        let (value, expansion) = self.measured(|p| p.nested(read))?;
        if self.lexer.previous_end == end {
            let table = table(&mut self.caches);
            if table.len() == CAPACITY {
                table.clear();
            }
            table.insert(spelling, (value, expansion));
        }
        Ok(value)
    }

    #[inline]
    fn likely_spelling(&self) -> Option<&'a [u8]> {
        // Inside a dialect's parameters, the same text may refer to what encloses it.
        if self.in_params { None } else { Some(&self.text()[self.token().start..self.likely_end()?]) }
    }

    /// A guess at where the current name and its angle brackets end, on this line. A wrong one only costs time.
    #[inline]
    fn likely_end(&self) -> Option<usize> {
        let name = self.token();
        if self.lexer.byte(name.end) != b'<' {
            return (name.kind != TokenKind::BareId).then_some(name.end);
        }
        let rest = &self.text()[name.end..];
        let window = &rest[..rest.len().min(LONGEST_SPELLING)];
        let mut open = 1;
        for at in memchr3_iter(b'<', b'>', b'\n', &window[1..]) {
            match window[at..] {
                [_, b'<', ..] => open += 1,
                [_, b'\n', ..] => return None,
                [b'-', ..] | [b' ', _, b'=', ..] => {}
                _ if open == 1 => return Some(name.end + at + 2),
                _ => open -= 1,
            }
        }
        None
    }
}
