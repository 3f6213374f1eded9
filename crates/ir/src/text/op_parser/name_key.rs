//! The names of values and blocks as numbers, which hash and compare in one step.

use rustc_hash::FxHashMap;

use super::{OpParser, Span};

/// Stands for one spelling of a name.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(super) struct NameKey(u64);

/// The keys of the names that are too long to be their own.
#[derive(Default)]
pub(super) struct NameKeys<'a>(FxHashMap<&'a [u8], NameKey>);

impl<'a> NameKeys<'a> {
    /// The key of the name that takes up the first `length` bytes of `text`.
    #[inline]
    fn of(&mut self, text: &'a [u8], length: usize) -> NameKey {
        // A name is ASCII without zeros, so a short one padded with zeros is unique, and its top bit is clear.
        if length > size_of::<u64>() {
            let next = NameKey(1 << 63 | self.0.len() as u64);
            return *self.0.entry(&text[..length]).or_insert(next);
        }
        NameKey(match text.first_chunk() {
            Some(&bytes) => u64::from_le_bytes(bytes) & u64::MAX >> (64 - 8 * length),
            None => text[..length].iter().rfold(0, |key, &byte| key << 8 | u64::from(byte)),
        })
    }
}

impl OpParser<'_> {
    /// The key of `%name` or `^name`.
    #[inline]
    pub(super) fn key(&mut self, name: Span) -> NameKey {
        self.keys.of(&self.tokens.text()[name.start + 1..], name.end - name.start - 1)
    }
}
