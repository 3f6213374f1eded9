//! The ops that dominate the current one.

use terrace_ir::{Ir, Op};

use super::equivalence::are_equivalent;

const FIRST_SIZE: usize = 128;

/// An op, and how many ops before it in its block may write memory.
#[derive(Clone, Copy)]
pub(super) struct Known {
    pub op: Op,
    pub writes: u32,
}

struct Entry {
    known: Known,
    hash: u32,
    /// The number of the entry that was first in this one's bucket before it.
    shadowed: u32,
}

/// A hash table that is also a stack, so that leaving a scope only pops entries.
///
/// Entries are numbered from 1, and each bucket is a chain from its latest entry to its earliest.
#[derive(Default)]
pub(super) struct Available {
    entries: Vec<Entry>,
    buckets: Vec<u32>,
    /// How many entries lie outside the nearest isolated op.
    hidden: u32,
}

impl Available {
    /// The latest op that is equivalent to `op`.
    #[inline]
    pub(super) fn find(&self, op: Op, hash: u32, ir: &Ir) -> Option<Known> {
        let mut number = *self.buckets.get(self.bucket(hash))?;
        while number > self.hidden {
            let entry = &self.entries[number as usize - 1];
            if entry.hash == hash && are_equivalent(entry.known.op, op, ir) {
                return Some(entry.known);
            }
            number = entry.shadowed;
        }
        None
    }

    #[inline]
    pub(super) fn add(&mut self, known: Known, hash: u32) {
        if self.entries.len() * 2 >= self.buckets.len() {
            self.grow();
        }
        let bucket = self.bucket(hash);
        self.entries.push(Entry { known, hash, shadowed: self.buckets[bucket] });
        self.buckets[bucket] = self.mark();
    }

    #[inline]
    fn bucket(&self, hash: u32) -> usize {
        hash as usize & self.buckets.len().wrapping_sub(1)
    }

    #[cold]
    fn grow(&mut self) {
        self.buckets = vec![0; (self.buckets.len() * 2).max(FIRST_SIZE)];
        let room = Vec::with_capacity(self.buckets.len() / 2);
        std::mem::replace(&mut self.entries, room).into_iter().for_each(|entry| self.add(entry.known, entry.hash));
    }

    /// The point that [`Self::forget_since`] goes back to.
    pub(super) fn mark(&self) -> u32 {
        self.entries.len() as u32
    }

    pub(super) fn forget_since(&mut self, mark: u32) {
        while self.mark() > mark
            && let Some(entry) = self.entries.pop()
        {
            let bucket = self.bucket(entry.hash);
            self.buckets[bucket] = entry.shadowed;
        }
    }

    /// Hides all ops until the result is given to [`Self::reveal`].
    pub(super) fn hide_all(&mut self) -> u32 {
        let mark = self.mark();
        std::mem::replace(&mut self.hidden, mark)
    }

    pub(super) fn reveal(&mut self, hidden: u32) {
        self.hidden = hidden;
    }
}
