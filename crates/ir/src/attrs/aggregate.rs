//! Attributes that hold other attributes.

use std::sync::atomic::Ordering;

use smallvec::SmallVec;

use super::{Attr, AttrData, NamedAttr};
use crate::handle::{builtin_handle, fields};
use crate::{Context, List, Name};

builtin_handle! {
    /// A list of attributes: `[1, "two"]`.
    pub struct ArrayAttr(Attr) named "#builtin.array" for AttrData::Array(_)
}

impl ArrayAttr {
    /// The list of `elements`.
    pub fn get(cx: &Context, elements: &[Attr]) -> Self {
        Self(Attr::intern(cx, AttrData::Array(List::from_slice(elements))))
    }

    /// The list of whatever `elements` gives.
    pub fn collect(cx: &Context, elements: impl IntoIterator<Item = impl Into<Attr>>) -> Self {
        Self(Attr::intern(cx, AttrData::Array(elements.into_iter().map(Into::into).collect())))
    }

    /// The elements.
    #[inline]
    pub fn elements(self, cx: &Context) -> &[Attr] {
        fields!(self, cx, AttrData::Array(elements) => elements)
    }
}

impl NamedAttr {
    /// The entry `name = value`.
    pub fn new(cx: &Context, name: impl AsRef<[u8]>, value: impl Into<Attr>) -> Self {
        Self { name: Name::get(cx, name), value: value.into() }
    }
}

builtin_handle! {
    /// Attributes by name: `{a = 1, b}`.
    pub struct DictAttr(Attr) named "#builtin.dictionary" for AttrData::Dict(_)
}

impl Default for DictAttr {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl DictAttr {
    /// `{}`.
    pub const EMPTY: Self = Self(Attr::EMPTY_DICT);

    /// Up to this many entries, comparing ids one by one beats a search by bytes.
    pub(crate) const SCAN_LIMIT: usize = 16;

    /// The dictionary of `entries`, which may come in any order. Of two with one name, the later wins.
    #[inline]
    pub fn get(cx: &Context, entries: &[NamedAttr]) -> Self {
        if entries.is_empty() { Self::EMPTY } else { Self::sorting(cx, SmallVec::from_slice(entries)) }
    }

    fn sorting(cx: &Context, mut entries: SmallVec<[NamedAttr; 2]>) -> Self {
        entries.sort_by_key(|entry| entry.name.bytes(cx));
        entries.dedup_by(|later, kept| {
            let repeated = later.name == kept.name;
            if repeated {
                kept.value = later.value;
            }
            repeated
        });
        Self(Attr::intern(cx, AttrData::Dict(entries)))
    }

    /// The entries, sorted by the bytes of their names.
    #[inline]
    pub fn entries(self, cx: &Context) -> &[NamedAttr] {
        if self.is_empty() { &[] } else { fields!(self, cx, AttrData::Dict(entries) => entries) }
    }

    /// Whether it has no entries.
    #[inline]
    pub fn is_empty(self) -> bool {
        self == Self::EMPTY
    }

    /// The value for `name`.
    #[inline]
    pub fn lookup(self, cx: &Context, name: Name) -> Option<Attr> {
        match self.entries(cx) {
            few if few.len() <= Self::SCAN_LIMIT => {
                few.iter().find(|entry| entry.name == name).map(|entry| entry.value)
            }
            _ => self.lookup_text(cx, name.bytes(cx)),
        }
    }

    /// The value for the name that is spelled `name`.
    pub fn lookup_text(self, cx: &Context, name: impl AsRef<[u8]>) -> Option<Attr> {
        let entries = self.entries(cx);
        let position = entries.binary_search_by_key(&name.as_ref(), |entry| entry.name.bytes(cx)).ok()?;
        Some(entries[position].value)
    }

    /// This dictionary with `name` set to `value`.
    pub fn with(self, cx: &Context, name: Name, value: Attr) -> Self {
        Self::sorting(cx, self.entries(cx).iter().copied().chain([NamedAttr { name, value }]).collect())
    }

    /// This dictionary with no entry for `name`.
    pub fn without(self, cx: &Context, name: Name) -> Self {
        Self::sorting(cx, self.entries(cx).iter().copied().filter(|entry| entry.name != name).collect())
    }
}

builtin_handle! {
    /// An attribute that equals only itself: `distinct[0]<42>`.
    pub struct DistinctAttr(Attr) named "#builtin.distinct" for AttrData::Distinct { .. }
}

impl DistinctAttr {
    /// A new attribute, unlike any before it, that refers to `referenced`.
    pub fn create(cx: &Context, referenced: Attr) -> Self {
        let id = cx.distinct_count.fetch_add(1, Ordering::Relaxed);
        Self(Attr::intern(cx, AttrData::Distinct { id, referenced }))
    }

    /// The attribute that it refers to.
    pub fn referenced(self, cx: &Context) -> Attr {
        fields!(self, cx, AttrData::Distinct { referenced, .. } => *referenced)
    }
}
