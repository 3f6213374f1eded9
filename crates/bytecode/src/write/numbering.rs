//! Numbers for things, in the order in which they are first met.

use std::hash::Hash;

use rustc_hash::FxHashMap;

pub(super) struct Numbering<T> {
    pub items: Vec<T>,
    numbers: FxHashMap<T, u32>,
}

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Self { items: Vec::new(), numbers: FxHashMap::default() }
    }
}

impl<T: Hash + Eq + Clone> Numbering<T> {
    /// The number of `item`, which is the next one if it is new.
    #[inline]
    pub(super) fn add(&mut self, item: T) -> usize {
        *self.numbers.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() as u32 - 1
        }) as usize
    }

    /// The number of an item that has been added.
    #[inline]
    pub(super) fn of(&self, item: &T) -> usize {
        *self.numbers.get(item).expect("all that is written has been surveyed") as usize
    }
}
