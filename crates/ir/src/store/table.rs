//! Slots that never move, shared by all the threads that work on one IR.

use std::cell::UnsafeCell;
use std::mem::MaybeUninit;
use std::ptr::NonNull;
use std::sync::atomic::AtomicU32;
use std::sync::{Arc, Mutex};

use memmap2::MmapMut;

use crate::threads::lock;

const CHUNK_BITS: u32 = 18;
const CHUNK_SLOTS: usize = 1 << CHUNK_BITS;
/// Indexes fit in this many bits.
pub(crate) const INDEX_BITS: u32 = 28;

/// One record with its bookkeeping. All zeros is a slot that was never used.
#[repr(C)]
pub(super) struct Slot<T> {
    /// Counts the records that the slot has held.
    pub(super) generation: AtomicU32,
    /// Who may touch the record; zero while the slot is free.
    pub(super) lease: AtomicU32,
    pub(super) record: UnsafeCell<MaybeUninit<T>>,
}

/// Chunks of slots, mapped as they are needed. Only the pages that are touched take memory.
///
/// Clones share the slots. Each has a list of its own of where the chunks are, which it reads without
/// synchronising, and which covers all slots that it has reserved or has been [refreshed](Self::refresh) since.
pub(super) struct Table<T> {
    chunks: Vec<NonNull<Slot<T>>>,
    shared: Arc<Mutex<Shared>>,
}

struct Shared {
    reserved: u32,
    mappings: Vec<MmapMut>,
}

// SAFETY: the pointers lead into mappings that `shared` keeps alive, and leases guard the records in them.
unsafe impl<T: Send + Sync> Send for Table<T> {}
// SAFETY: as above.
unsafe impl<T: Send + Sync> Sync for Table<T> {}

impl<T> Clone for Table<T> {
    fn clone(&self) -> Self {
        Self { chunks: self.chunks.clone(), shared: Arc::clone(&self.shared) }
    }
}

impl<T> Table<T> {
    pub(super) fn new() -> Self {
        // Index 0 is never handed out, so that an optional id needs no extra room.
        Self { chunks: Vec::new(), shared: Arc::new(Mutex::new(Shared { reserved: 1, mappings: Vec::new() })) }
    }

    #[inline(always)]
    pub(super) fn slot(&self, index: u32) -> Option<&Slot<T>> {
        let chunk = self.chunks.get((index >> CHUNK_BITS) as usize)?;
        // SAFETY: a chunk is `CHUNK_SLOTS` zeroed or initialised slots, which live as long as the table,
        // and every field of a slot may be shared.
        Some(unsafe { chunk.add(index as usize % CHUNK_SLOTS).as_ref() })
    }

    /// The first of `count` consecutive slots that no one else has been given.
    #[cold]
    pub(super) fn reserve(&mut self, count: u32) -> u32 {
        let mut shared = lock(&self.shared);
        let start = shared.reserved;
        let end = start.checked_add(count).filter(|end| *end <= 1 << INDEX_BITS);
        shared.reserved = end.expect("the IR holds more than 2^28 records of one kind");
        while shared.mappings.len() * CHUNK_SLOTS < shared.reserved as usize {
            let is_first = shared.mappings.is_empty();
            shared.mappings.push(map_chunk(CHUNK_SLOTS * size_of::<Slot<T>>(), is_first));
        }
        drop(shared);
        self.refresh();
        start
    }

    /// Learns of the chunks that clones have added.
    pub(super) fn refresh(&mut self) {
        let mut shared = lock(&self.shared);
        let added = shared.mappings[self.chunks.len()..].iter_mut();
        self.chunks.extend(added.filter_map(|mapping| NonNull::new(mapping.as_mut_ptr().cast())));
    }
}

fn map_chunk(bytes: usize, is_first: bool) -> MmapMut {
    let mapping = MmapMut::map_anon(bytes).expect("out of memory");
    // Page faults are a fifth of the cost of building a large IR. A small one stays on small pages.
    #[cfg(target_os = "linux")]
    {
        let small = if is_first { 64 << 10 } else { 0 };
        _ = mapping.advise_range(memmap2::Advice::HugePage, small, bytes - small);
    }
    mapping
}
