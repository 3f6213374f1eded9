//! Sets of ops, values or blocks.

use std::hash::Hash;

use rustc_hash::FxHashSet;
use terrace_ir::{SideTable, TableKey};

/// The size from which a table pays. Its cost grows with the distance between its keys, which in a large
/// module is far more than the work on one small function.
const LARGE: usize = 2048;

/// A set that costs in step with its size. It cannot be iterated, since the order would not be reproducible.
pub(crate) enum HandleSet<K> {
    Small(FxHashSet<K>),
    Large(SideTable<K, ()>),
}

impl<K> Default for HandleSet<K> {
    fn default() -> Self {
        Self::Small(FxHashSet::default())
    }
}

impl<K: TableKey + Hash + Eq> HandleSet<K> {
    /// Makes room for `count` more keys.
    pub(crate) fn reserve(&mut self, count: usize) {
        match self {
            Self::Small(set) if set.len() + count < LARGE => set.reserve(count),
            Self::Small(set) => {
                let mut table = SideTable::default();
                set.drain().for_each(|key| _ = table.insert(key, ()));
                *self = Self::Large(table);
            }
            Self::Large(_) => {}
        }
    }

    /// Adds `key`, and gives whether it is new.
    #[inline]
    pub(crate) fn insert(&mut self, key: K) -> bool {
        if matches!(self, Self::Small(set) if set.len() == LARGE) {
            self.reserve(1);
        }
        match self {
            Self::Small(set) => set.insert(key),
            Self::Large(table) => table.insert(key, ()).is_none(),
        }
    }

    #[inline]
    pub(crate) fn remove(&mut self, key: K) {
        match self {
            Self::Small(set) => _ = set.remove(&key),
            Self::Large(table) => _ = table.remove(key),
        }
    }

    #[inline]
    pub(crate) fn contains(&self, key: K) -> bool {
        match self {
            Self::Small(set) => set.contains(&key),
            Self::Large(table) => table.contains(key),
        }
    }
}

impl<K: TableKey + Hash + Eq> FromIterator<K> for HandleSet<K> {
    fn from_iter<I: IntoIterator<Item = K>>(keys: I) -> Self {
        let mut set = Self::default();
        keys.into_iter().for_each(|key| _ = set.insert(key));
        set
    }
}
