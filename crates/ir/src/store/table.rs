//! Slots that never move, shared by all the threads that work on one IR.

use std::cell::UnsafeCell;
use std::mem::MaybeUninit;
use std::ptr::null_mut;
use std::sync::Mutex;
use std::sync::atomic::{AtomicPtr, AtomicU32, Ordering};

use memmap2::MmapMut;

use crate::threads::lock;

const CHUNK_BITS: u32 = 18;
const CHUNK_SLOTS: usize = 1 << CHUNK_BITS;
/// Indexes fit in this many bits.
pub(crate) const INDEX_BITS: u32 = 28;
const CHUNKS: usize = 1 << (INDEX_BITS - CHUNK_BITS);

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
pub(super) struct Table<T> {
    chunks: [AtomicPtr<Slot<T>>; CHUNKS],
    growth: Mutex<Growth>,
}

struct Growth {
    reserved: u32,
    mappings: Vec<MmapMut>,
}

impl<T> Table<T> {
    pub(super) fn new() -> Self {
        // Index 0 is never handed out, so that an optional id needs no extra room.
        let growth = Growth { reserved: 1, mappings: Vec::new() };
        Self { chunks: [const { AtomicPtr::new(null_mut()) }; CHUNKS], growth: Mutex::new(growth) }
    }

    #[inline(always)]
    pub(super) fn slot(&self, index: u32) -> Option<&Slot<T>> {
        let chunk = self.chunks[(index >> CHUNK_BITS) as usize % CHUNKS].load(Ordering::Acquire);
        // SAFETY: a chunk that is not null is `CHUNK_SLOTS` zeroed or initialised slots, which live as
        // long as the table, and every field of a slot may be shared.
        (!chunk.is_null()).then(|| unsafe { &*chunk.add(index as usize % CHUNK_SLOTS) })
    }

    /// The first of `count` consecutive slots that no one else has been given.
    pub(super) fn reserve(&self, count: u32) -> u32 {
        let mut growth = lock(&self.growth);
        let start = growth.reserved;
        let end = start.checked_add(count).filter(|end| *end <= 1 << INDEX_BITS);
        growth.reserved = end.expect("the IR holds more than 2^28 records of one kind");
        while growth.mappings.len() * CHUNK_SLOTS < growth.reserved as usize {
            let number = growth.mappings.len();
            let mut mapping = map_chunk(CHUNK_SLOTS * size_of::<Slot<T>>(), number == 0);
            self.chunks[number].store(mapping.as_mut_ptr().cast(), Ordering::Release);
            growth.mappings.push(mapping);
        }
        start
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
