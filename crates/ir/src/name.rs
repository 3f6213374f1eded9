//! Interned strings, and the hashed names that identify definitions.

use std::borrow::Cow;
use std::num::NonZeroU32;

use crate::Context;
use crate::intern::hash_of;

/// An interned string. Like MLIR's strings, it may hold any bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Name(NonZeroU32);

/// Declares constants for the items that every context interns first, in this order.
macro_rules! well_known {
    ($handle:ident: $data:ty { $($(#[$doc:meta])* $name:ident = $value:expr,)* }) => {
        const _: () = {
            #[expect(non_camel_case_types, clippy::upper_case_acronyms)]
            #[allow(unfulfilled_lint_expectations)]
            enum Position { $($name),* }

            impl $handle {
                $($(#[$doc])* pub const $name: Self =
                    Self(::std::num::NonZeroU32::MIN.saturating_add(Position::$name as u32));)*

                pub(crate) fn well_known() -> impl Iterator<Item = $data> {
                    [$($value),*].into_iter()
                }
            }
        };
    };
}
pub(crate) use well_known;

well_known!(Name: &'static str {
    /// The empty string.
    EMPTY = "",
    /// The attribute that names a symbol.
    SYM_NAME = "sym_name",
    /// The attribute that says from where a symbol may be used.
    SYM_VISIBILITY = "sym_visibility",
});

impl Name {
    /// Interns `text`.
    #[inline]
    pub fn get(cx: &Context, text: impl AsRef<[u8]>) -> Self {
        Self::intern(cx, text.as_ref())
    }

    fn intern(cx: &Context, bytes: &[u8]) -> Self {
        Self::existing(cx, bytes).unwrap_or_else(|| Self(cx.names.insert(hash_of(bytes), bytes.into(), PartialEq::eq)))
    }

    /// The name for `bytes`, if anything has interned it.
    #[inline]
    pub fn existing(cx: &Context, bytes: &[u8]) -> Option<Self> {
        cx.names.find(hash_of(bytes), |other| **other == *bytes).map(Self)
    }

    /// The bytes of the string.
    #[inline]
    pub fn bytes(self, cx: &Context) -> &[u8] {
        cx.names.get(self.0)
    }

    /// The string as text, with any bytes that are not UTF-8 replaced.
    pub fn text(self, cx: &Context) -> Cow<'_, str> {
        String::from_utf8_lossy(self.bytes(cx))
    }
}

/// The identity of an op, type, attribute, trait or interface: a hash of its declared name.
///
/// Unlike a `TypeId` or an address, it is the same in a plugin as in its host.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Identity(pub(crate) u64);

impl Identity {
    /// The identity of whatever is declared as `name`.
    pub const fn of(name: &str) -> Self {
        Self::of_bytes(name.as_bytes())
    }

    /// FNV-1a, since it can run at compile time.
    pub(crate) const fn of_bytes(mut name: &[u8]) -> Self {
        let mut hash = 0xcbf2_9ce4_8422_2325_u64;
        while let [byte, rest @ ..] = name {
            hash = (hash ^ *byte as u64).wrapping_mul(0x0100_0000_01b3);
            name = rest;
        }
        Self(hash)
    }
}

/// The candidate that `word` is most likely a misspelling of, if any is close.
pub fn closest_match<S: AsRef<str>>(word: &str, candidates: impl IntoIterator<Item = S>) -> Option<S> {
    let tolerance = word.len().clamp(3, 12) / 3;
    candidates
        .into_iter()
        .filter(|candidate| candidate.as_ref().len().abs_diff(word.len()) <= tolerance)
        .map(|candidate| (strsim::damerau_levenshtein(word, candidate.as_ref()), candidate))
        .filter(|(distance, _)| *distance <= tolerance)
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, candidate)| candidate)
}
