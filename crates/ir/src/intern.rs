//! Append-only tables that are read without a lock and extended under one.

use std::hash::{BuildHasher, Hash};
use std::num::NonZeroU32;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Mutex, OnceLock};

use rustc_hash::FxBuildHasher;

use crate::threads::lock;

/// The first bucket of items holds `1 << FIRST_BUCKET_BITS`, and each further one twice as many.
const FIRST_BUCKET_BITS: u32 = 6;
const BUCKETS: usize = (u32::BITS - FIRST_BUCKET_BITS + 1) as usize;

/// Gives equal items the same id. Ids count up from 1, and items never move.
pub(crate) struct Interner<T> {
    buckets: [OnceLock<Box<[OnceLock<T>]>>; BUCKETS],
    /// Ever larger hash indexes. Outgrown ones stay, since a reader may still be probing them.
    indexes: [OnceLock<Index>; BUCKETS],
    current_index: AtomicUsize,
    /// The number of items. Holding this lock is the right to add one.
    len: Mutex<u32>,
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self {
            buckets: [const { OnceLock::new() }; BUCKETS],
            indexes: [const { OnceLock::new() }; BUCKETS],
            current_index: AtomicUsize::new(0),
            len: Mutex::new(0),
        }
    }
}

impl<T> Interner<T> {
    #[inline]
    pub(crate) fn get(&self, id: NonZeroU32) -> &T {
        let (bucket, offset) = position(id);
        let item = self.buckets[bucket].get().and_then(|items| items[offset].get());
        item.unwrap_or_else(|| foreign_id())
    }

    /// The ids of all items so far.
    pub(crate) fn ids(&self) -> impl ExactSizeIterator<Item = NonZeroU32> + use<T> {
        (0..*lock(&self.len)).map(|position| NonZeroU32::MIN.saturating_add(position))
    }

    /// The id of the item with this hash that `matches`.
    #[inline]
    pub(crate) fn find(&self, hash: u64, matches: impl Fn(&T) -> bool) -> Option<NonZeroU32> {
        let index = self.indexes[self.current_index.load(Ordering::Acquire)].get()?;
        index.find(short_hash(hash), |id| matches(self.get(id)))
    }

    /// Adds `item`, unless another thread has just added one that is the `same`.
    pub(crate) fn insert(&self, hash: u64, item: T, same: impl Fn(&T, &T) -> bool) -> NonZeroU32 {
        self.insert_with_id(hash, item, same, |_, _| ())
    }

    /// Like [`insert`](Self::insert), for an item that is to be told its id.
    pub(crate) fn insert_with_id(
        &self,
        hash: u64,
        mut item: T,
        same: impl Fn(&T, &T) -> bool,
        tell: impl FnOnce(&mut T, NonZeroU32),
    ) -> NonZeroU32 {
        let mut len = lock(&self.len);
        if let Some(id) = self.find(hash, |other| same(other, &item)) {
            return id;
        }
        let id = NonZeroU32::MIN.checked_add(*len).expect("fewer than 2^32 interned items");
        *len = id.get();
        tell(&mut item, id);
        let (bucket, offset) = position(id);
        let capacity = 1usize << (bucket as u32 + FIRST_BUCKET_BITS);
        let items = self.buckets[bucket].get_or_init(|| (0..capacity).map(|_| OnceLock::new()).collect());
        items[offset].get_or_init(|| item);
        self.index_with_room_for(*len).insert(short_hash(hash), id);
        id
    }

    /// Makes the item `id` one that is no longer found, so that another can take its place. Its id stays valid.
    pub(crate) fn hide(&self, hash: u64, id: NonZeroU32) {
        let len = lock(&self.len);
        let (index, hash) = (self.index_with_room_for(*len), short_hash(hash));
        let mut occupied = index.probe(hash).take_while(|entry| entry.load(Ordering::Relaxed) != 0);
        if let Some(entry) = occupied.find(|entry| unpack(entry.load(Ordering::Relaxed)) == Some((hash, id))) {
            // Under another hash it still links the chain that it is in.
            entry.fetch_xor(1 << 63, Ordering::Release);
        }
    }

    fn index_with_room_for(&self, len: u32) -> &Index {
        let current = self.current_index.load(Ordering::Relaxed);
        let index = self.indexes[current].get_or_init(|| Index::new(2 << FIRST_BUCKET_BITS));
        if len as usize * 4 <= index.entries.len() * 3 {
            return index;
        }
        let larger = self.indexes[current + 1].get_or_init(|| index.doubled());
        self.current_index.store(current + 1, Ordering::Release);
        larger
    }
}

impl<T: Hash + Eq> Interner<T> {
    #[inline]
    pub(crate) fn intern(&self, item: T) -> NonZeroU32 {
        let hash = hash_of(&item);
        self.find(hash, |other| *other == item).unwrap_or_else(|| self.insert(hash, item, T::eq))
    }
}

#[inline]
pub(crate) fn hash_of(item: &(impl Hash + ?Sized)) -> u64 {
    FxBuildHasher.hash_one(item)
}

#[inline]
fn short_hash(hash: u64) -> u32 {
    (hash ^ (hash >> 32)) as u32
}

#[inline]
fn position(id: NonZeroU32) -> (usize, usize) {
    let skewed = u64::from(id.get()) + (1 << FIRST_BUCKET_BITS) - 1;
    let bits = skewed.ilog2();
    ((bits - FIRST_BUCKET_BITS) as usize, (skewed ^ (1 << bits)) as usize)
}

#[cold]
fn foreign_id() -> ! {
    panic!("a type, attribute or name was used with a context that did not create it")
}

/// An open-addressing table. An entry is a hash above an id, or zero.
struct Index {
    entries: Box<[AtomicU64]>,
}

impl Index {
    fn new(capacity: usize) -> Self {
        Self { entries: (0..capacity).map(|_| AtomicU64::new(0)).collect() }
    }

    #[inline]
    fn probe(&self, hash: u32) -> impl Iterator<Item = &AtomicU64> {
        let mask = self.entries.len() - 1;
        (hash as usize..).map(move |position| &self.entries[position & mask])
    }

    #[inline]
    fn find(&self, hash: u32, matches: impl Fn(NonZeroU32) -> bool) -> Option<NonZeroU32> {
        self.probe(hash)
            .map_while(|entry| unpack(entry.load(Ordering::Acquire)))
            .find_map(|(other_hash, id)| (other_hash == hash && matches(id)).then_some(id))
    }

    fn insert(&self, hash: u32, id: NonZeroU32) {
        let vacant = self.probe(hash).find(|entry| entry.load(Ordering::Relaxed) == 0);
        let entry = u64::from(hash) << 32 | u64::from(id.get());
        vacant.expect("probing never ends").store(entry, Ordering::Release);
    }

    fn doubled(&self) -> Self {
        let larger = Self::new(self.entries.len() * 2);
        for (hash, id) in self.entries.iter().filter_map(|entry| unpack(entry.load(Ordering::Relaxed))) {
            larger.insert(hash, id);
        }
        larger
    }
}

#[inline]
fn unpack(entry: u64) -> Option<(u32, NonZeroU32)> {
    NonZeroU32::new(entry as u32).map(|id| ((entry >> 32) as u32, id))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_agree_on_ids_while_the_table_grows() {
        let interner = Interner::<u32>::default();
        let intern_all = || (0..5000).map(|n| interner.intern(n)).collect::<Vec<_>>();
        let (first, second) = std::thread::scope(|scope| {
            let other = scope.spawn(intern_all);
            (intern_all(), other.join().unwrap())
        });
        assert_eq!(first, second);
        assert!(first.iter().map(|&id| *interner.get(id)).eq(0..5000));
    }
}
