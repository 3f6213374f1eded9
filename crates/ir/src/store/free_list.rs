//! Which slots one thread may fill next.

use std::ops::Range;

/// Runs up to this long take exactly their length; longer ones, the next power of two.
const LONGEST_EXACT: u32 = 8;
/// How many slots to reserve at a time.
const BATCH: u32 = 512;

/// How many slots a run of `len` records takes.
#[inline]
pub(super) fn capacity_for(len: u32) -> u32 {
    if len <= LONGEST_EXACT { len } else { len.next_power_of_two() }
}

#[inline]
fn size_class(capacity: u32) -> usize {
    if capacity <= LONGEST_EXACT { capacity as usize } else { (LONGEST_EXACT + capacity.ilog2()) as usize }
}

#[derive(Default)]
pub(super) struct FreeList {
    /// For each size class, where its free runs start.
    starts: Vec<Vec<u32>>,
    /// Reserved slots that have never been used.
    fresh: Range<u32>,
}

impl FreeList {
    /// The first of `capacity` free slots. New ones come from `reserve`.
    #[inline(always)]
    pub(super) fn take(&mut self, capacity: u32, reserve: impl FnOnce(u32) -> u32) -> u32 {
        if let Some(start) = self.starts.get_mut(size_class(capacity)).and_then(Vec::pop) {
            return start;
        }
        if self.fresh.end - self.fresh.start < capacity {
            let count = capacity.max(BATCH);
            let start = reserve(count);
            self.replace_fresh(start..start + count);
        }
        self.fresh.start += capacity;
        self.fresh.start - capacity
    }

    #[inline]
    pub(super) fn give(&mut self, start: u32, capacity: u32) {
        self.class_mut(size_class(capacity)).push(start);
    }

    #[inline]
    fn class_mut(&mut self, class: usize) -> &mut Vec<u32> {
        if self.starts.len() <= class {
            self.starts.resize_with(class + 1, Vec::new);
        }
        &mut self.starts[class]
    }

    #[cold]
    fn replace_fresh(&mut self, fresh: Range<u32>) {
        let leftover = std::mem::replace(&mut self.fresh, fresh);
        self.class_mut(size_class(1)).extend(leftover.rev());
    }

    /// Takes away one of `shares` equal parts.
    pub(super) fn split_off(&mut self, shares: usize) -> Self {
        let starts = self.starts.iter_mut().map(|starts| starts.split_off(starts.len() - starts.len() / shares));
        Self { starts: starts.collect(), fresh: std::mem::take(&mut self.fresh) }
    }

    pub(super) fn absorb(&mut self, other: Self) {
        self.replace_fresh(other.fresh);
        for (class, starts) in other.starts.into_iter().enumerate() {
            self.class_mut(class).extend(starts);
        }
    }
}
