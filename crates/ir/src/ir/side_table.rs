//! Data about ops, values, blocks or regions, found without hashing.

use std::marker::PhantomData;

const PAGE: usize = 256;

/// A handle that can be the key of a [`SideTable`].
pub trait TableKey: Copy {
    /// The handle's index and its generation, which is never zero.
    #[doc(hidden)]
    fn slot(self) -> (u32, u32);
}

/// A map from handles to small values, as fast as an array.
///
/// It takes room only for the neighbourhoods of its keys. An entry for something erased is never mistaken
/// for one of whatever took its place.
#[derive(Clone)]
pub struct SideTable<K, V> {
    /// The number of the first page in `pages`.
    first_page: usize,
    pages: Vec<Option<Box<Page<V>>>>,
    key: PhantomData<K>,
}

/// Each entry has the generation of its key, or zero if it is vacant.
type Page<V> = [(u32, V); PAGE];

impl<K, V> Default for SideTable<K, V> {
    fn default() -> Self {
        Self { first_page: 0, pages: Vec::new(), key: PhantomData }
    }
}

impl<K: TableKey, V: Copy + Default> SideTable<K, V> {
    /// The value for `key`.
    #[inline]
    pub fn get(&self, key: K) -> Option<V> {
        let (index, generation) = key.slot();
        let page = self.pages.get((index as usize / PAGE).wrapping_sub(self.first_page))?.as_ref()?;
        let (stored, value) = page[index as usize % PAGE];
        (stored == generation).then_some(value)
    }

    /// Whether there is a value for `key`.
    #[inline]
    pub fn contains(&self, key: K) -> bool {
        self.get(key).is_some()
    }

    /// Sets the value for `key`, and gives the one that it had.
    #[inline]
    pub fn insert(&mut self, key: K, value: V) -> Option<V> {
        let (index, generation) = key.slot();
        let (stored, old) = std::mem::replace(self.entry(index as usize), (generation, value));
        (stored == generation).then_some(old)
    }

    /// Takes away the value for `key`.
    #[inline]
    pub fn remove(&mut self, key: K) -> Option<V> {
        let value = self.get(key)?;
        self.entry(key.slot().0 as usize).0 = 0;
        Some(value)
    }

    #[inline]
    fn entry(&mut self, index: usize) -> &mut (u32, V) {
        let number = index / PAGE;
        if number.wrapping_sub(self.first_page) >= self.pages.len() {
            self.cover(number);
        }
        let page = self.pages[number - self.first_page].get_or_insert_with(|| Box::new([(0, V::default()); PAGE]));
        &mut page[index % PAGE]
    }

    #[cold]
    fn cover(&mut self, number: usize) {
        if self.pages.is_empty() {
            self.first_page = number;
        }
        if number < self.first_page {
            // Doubling keeps a run of ever smaller keys linear.
            let added = (self.first_page - number).max(self.pages.len()).min(self.first_page);
            self.pages.splice(0..0, std::iter::repeat_n(None, added));
            self.first_page -= added;
        } else {
            self.pages.resize(number - self.first_page + 1, None);
        }
    }
}
