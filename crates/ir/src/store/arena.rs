//! One thread's checked access to a table.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::num::NonZeroU32;
use std::ops::{Index, IndexMut};
use std::sync::atomic::Ordering::Relaxed;

use super::free_list::{FreeList, capacity_for};
use super::table::{INDEX_BITS, Slot, Table};

/// Generations fit in this many bits. A slot that has used them all is never used again.
const GENERATION_BITS: u32 = 20;

/// What a table holds.
pub(crate) trait Record: Copy + Send + Sync + 'static {
    /// How messages speak of one.
    const NOUN: &'static str;
    /// Whether a worker may have its own copy of one.
    const IS_IN_HEADER: bool = false;
}

/// A link from one record to another. The IR keeps these valid, so they need no generation.
pub(crate) struct Id<T>(NonZeroU32, PhantomData<fn() -> T>);

impl<T> Id<T> {
    #[inline(always)]
    fn new(index: u32) -> Self {
        Self(NonZeroU32::new(index).unwrap_or(NonZeroU32::MAX), PhantomData)
    }

    #[inline(always)]
    pub(crate) fn index(self) -> u32 {
        self.0.get()
    }
}

/// What a public handle holds: an id that knows which of the slot's records it means.
pub(crate) struct Key<T> {
    pub(crate) id: Id<T>,
    pub(crate) generation: u32,
}

impl<T> Key<T> {
    /// The key in the low 48 bits, which leaves a binding 16 for the context.
    pub(crate) fn to_bits(self) -> u64 {
        u64::from(self.generation) << INDEX_BITS | u64::from(self.id.index())
    }

    pub(crate) fn from_bits(bits: u64) -> Self {
        let generation = (bits >> INDEX_BITS) as u32 % (1 << GENERATION_BITS);
        Self { id: Id::new(bits as u32 % (1 << INDEX_BITS)), generation }
    }
}

/// Consecutive records.
pub(crate) struct Run<T> {
    start: u32,
    len: u32,
    of: PhantomData<fn() -> T>,
}

impl<T> Run<T> {
    pub(crate) const EMPTY: Self = Self { start: 0, len: 0, of: PhantomData };

    #[inline(always)]
    pub(crate) fn len(self) -> usize {
        self.len as usize
    }

    #[inline(always)]
    pub(crate) fn get(self, position: usize) -> Option<Id<T>> {
        (position < self.len()).then(|| Id::new(self.start + position as u32))
    }

    #[inline(always)]
    pub(crate) fn position_of(self, id: Id<T>) -> usize {
        (id.index() - self.start) as usize
    }

    #[inline(always)]
    pub(crate) fn ids(self) -> impl DoubleEndedIterator<Item = Id<T>> + ExactSizeIterator + Clone {
        (self.start..self.start + self.len).map(Id::new)
    }
}

// Derives would ask the same of `T`.
macro_rules! plain_value {
    ($name:ident, |$it:ident| $fields:expr) => {
        impl<T> Clone for $name<T> {
            fn clone(&self) -> Self {
                *self
            }
        }

        impl<T> Copy for $name<T> {}

        impl<T> PartialEq for $name<T> {
            #[inline(always)]
            fn eq(&self, other: &Self) -> bool {
                let fields = |$it: &Self| $fields;
                fields(self) == fields(other)
            }
        }

        impl<T> Eq for $name<T> {}

        impl<T> Hash for $name<T> {
            #[inline]
            fn hash<H: Hasher>(&self, state: &mut H) {
                let $it = self;
                $fields.hash(state);
            }
        }

        impl<T> fmt::Debug for $name<T> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let $it = self;
                write!(f, "{:x}", $fields)
            }
        }
    };
}

plain_value!(Id, |id| id.0);
plain_value!(Key, |key| u64::from(key.generation) << 32 | u64::from(key.id.index()));
plain_value!(Run, |run| u64::from(run.len) << 32 | u64::from(run.start));

/// The leases under which an arena may touch records.
#[derive(Clone, Copy)]
pub(super) struct Rights {
    /// It may write records whose lease is in `own..=own + span`, and gives new ones the lease `own`.
    own: u32,
    span: u32,
    /// It may also read records with this lease.
    frozen: u32,
}

impl Rights {
    /// Those of the only thread that is at work.
    const ALL: Self = Self { own: 1, span: u32::MAX - 1, frozen: 1 };

    pub(super) fn of_worker(own: u32, frozen: u32) -> Self {
        assert!(own != 0 && frozen != 0, "lease 0 marks free slots");
        Self { own, span: 0, frozen }
    }

    #[inline(always)]
    fn owns(self, lease: u32) -> bool {
        lease.wrapping_sub(self.own) <= self.span
    }
}

/// A table of records, of which this arena may touch those that its rights cover.
pub(crate) struct Arena<T> {
    table: Table<T>,
    rights: Rights,
    free: FreeList,
    /// A worker's own versions of frozen records.
    copies: Vec<(Id<T>, T)>,
}

impl<T: Record> Default for Arena<T> {
    fn default() -> Self {
        Self { table: Table::new(), rights: Rights::ALL, free: FreeList::default(), copies: Vec::new() }
    }
}

impl<T: Record> Arena<T> {
    #[inline(always)]
    fn slot(&self, id: Id<T>) -> &Slot<T> {
        self.table.slot(id.index()).unwrap_or_else(|| erased::<T>())
    }

    /// The handle of a live record.
    #[inline(always)]
    pub(crate) fn key(&self, id: Id<T>) -> Key<T> {
        Key { id, generation: self.slot(id).generation.load(Relaxed) }
    }

    /// A live record with its handle.
    #[inline(always)]
    pub(crate) fn entry(&self, id: Id<T>) -> (Key<T>, &T) {
        let slot = self.slot(id);
        (Key { id, generation: slot.generation.load(Relaxed) }, self.read(id, slot))
    }

    /// The handles of the records that `link` leads through, starting at `next`.
    #[inline(always)]
    pub(crate) fn chain(
        &self,
        mut next: Option<Id<T>>,
        link: impl Fn(&T) -> Option<Id<T>> + Clone,
    ) -> impl Iterator<Item = Key<T>> + Clone {
        std::iter::from_fn(move || {
            let (key, record) = self.entry(next?);
            next = link(record);
            Some(key)
        })
    }

    /// Whether `key` still names a record.
    #[inline(always)]
    pub(crate) fn is_live(&self, key: Key<T>) -> bool {
        let is_current =
            |slot: &Slot<T>| slot.generation.load(Relaxed) == key.generation && slot.lease.load(Relaxed) != 0;
        self.table.slot(key.id.index()).is_some_and(is_current)
    }

    /// The id of a handle, which must not be stale.
    #[inline(always)]
    pub(crate) fn id(&self, key: Key<T>) -> Id<T> {
        if !self.is_live(key) {
            erased::<T>();
        }
        key.id
    }

    /// Whether this arena may change the record itself, not just read it or a copy of it.
    #[inline]
    pub(crate) fn owns(&self, id: Id<T>) -> bool {
        self.rights.owns(self.slot(id).lease.load(Relaxed))
    }

    #[inline(always)]
    fn read<'a>(&'a self, id: Id<T>, slot: &'a Slot<T>) -> &'a T {
        let lease = slot.lease.load(Relaxed);
        // The rare cases are in line, since a call that returns would cost every access its registers.
        if !self.rights.owns(lease) {
            std::hint::cold_path();
            if T::IS_IN_HEADER
                && let Some((_, copy)) = self.copies.iter().find(|(copied, _)| *copied == id)
            {
                return copy;
            }
            if lease != self.rights.frozen {
                refuse(slot);
            }
        }
        // SAFETY: a leased slot is initialised. If it is this arena's, only that writes it, through `&mut self`;
        // if it is frozen, no one does until all workers are gone.
        unsafe { (*slot.record.get()).assume_init_ref() }
    }

    #[cold]
    fn copy_mut(&mut self, id: Id<T>) -> &mut T {
        match self.copies.iter().position(|(copied, _)| *copied == id) {
            Some(position) => &mut self.copies[position].1,
            None => refuse(self.slot(id)),
        }
    }

    /// Stores a record.
    #[inline]
    pub(crate) fn add(&mut self, record: T) -> Id<T> {
        let index = self.take_slots(1);
        self.fill(index, record);
        Id::new(index)
    }

    /// Stores `len` records side by side.
    #[inline]
    pub(crate) fn add_run(&mut self, len: usize, mut record: impl FnMut(usize) -> T) -> Run<T> {
        if len == 0 {
            return Run::EMPTY;
        }
        let len = u32::try_from(len).expect("fewer than 2^32 operands, results or arguments");
        let start = self.take_slots(capacity_for(len));
        (0..len).for_each(|position| self.fill(start + position, record(position as usize)));
        Run { start, len, of: PhantomData }
    }

    /// `run` with one more record. It moves if it must, so no link may point into it.
    pub(crate) fn extend_run(&mut self, run: Run<T>, record: T) -> Run<T> {
        if run.len < capacity_for(run.len) && self.owns(Id::new(run.start)) {
            self.fill(run.start + run.len, record);
            return Run { len: run.len + 1, ..run };
        }
        let records: crate::List<T> = run.ids().map(|id| self[id]).chain([record]).collect();
        self.remove_run(run);
        self.add_run(records.len(), |position| records[position])
    }

    #[inline(always)]
    fn take_slots(&mut self, count: u32) -> u32 {
        self.free.take(count, |count| self.table.reserve(count))
    }

    /// Puts a record into a free slot that this arena has taken.
    #[inline(always)]
    fn fill(&mut self, index: u32, record: T) {
        let slot = self.slot(Id::new(index));
        assert!(slot.lease.load(Relaxed) == 0, "a slot is filled only once");
        slot.generation.store(slot.generation.load(Relaxed) + 1, Relaxed);
        // SAFETY: no arena may read a free slot, and only this one has been given it.
        unsafe { (*slot.record.get()).write(record) };
        slot.lease.store(self.rights.own, Relaxed);
    }

    /// Frees a record. Every handle to it is stale from now on.
    #[inline]
    pub(crate) fn remove(&mut self, id: Id<T>) {
        self.remove_run(Run { start: id.index(), len: 1, of: PhantomData });
    }

    #[inline]
    pub(crate) fn remove_run(&mut self, run: Run<T>) {
        let mut is_reusable = run.len != 0;
        for id in run.ids() {
            let slot = self.slot(id);
            if !self.rights.owns(slot.lease.load(Relaxed)) {
                refuse(slot);
            }
            slot.lease.store(0, Relaxed);
            is_reusable &= slot.generation.load(Relaxed) < (1 << GENERATION_BITS) - 1;
        }
        if is_reusable {
            self.free.give(run.start, capacity_for(run.len));
        }
    }

    /// An arena for one of `workers` threads, with no rights yet, and its share of the free slots.
    pub(super) fn worker(&mut self, workers: usize) -> Self {
        let rights = Rights::of_worker(u32::MAX, u32::MAX);
        Self { table: self.table.clone(), rights, free: self.free.split_off(workers), copies: Vec::new() }
    }

    /// Takes back what a worker has left.
    pub(super) fn join(&mut self, worker: &mut Self) {
        self.table.refresh();
        self.free.absorb(std::mem::take(&mut worker.free));
    }

    /// Starts a task.
    ///
    /// # Safety
    /// No other arena may have the same own lease, nor be able to write frozen records.
    pub(super) unsafe fn grant(&mut self, rights: Rights) {
        self.rights = rights;
    }

    /// Gives a live record the lease `lease`, and returns the one that it had.
    ///
    /// # Safety
    /// No other thread may be able to touch the record under its old lease.
    #[inline(always)]
    pub(super) unsafe fn transfer(&mut self, id: Id<T>, lease: u32) -> u32 {
        let slot = self.slot(id);
        let old = slot.lease.load(Relaxed);
        if old == 0 {
            erased::<T>();
        }
        slot.lease.store(lease, Relaxed);
        old
    }

    /// Lets this worker change its own version of a frozen record.
    pub(super) fn copy(&mut self, id: Id<T>) {
        self.copies.push((id, self[id]));
    }

    pub(super) fn take_copies(&mut self) -> Vec<(Id<T>, T)> {
        std::mem::take(&mut self.copies)
    }
}

impl<T: Record> Index<Id<T>> for Arena<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, id: Id<T>) -> &T {
        self.read(id, self.slot(id))
    }
}

impl<T: Record> IndexMut<Id<T>> for Arena<T> {
    #[inline(always)]
    fn index_mut(&mut self, id: Id<T>) -> &mut T {
        let slot = self.slot(id);
        let record = slot.record.get();
        if !self.rights.owns(slot.lease.load(Relaxed)) {
            if !T::IS_IN_HEADER {
                refuse(slot);
            }
            return self.copy_mut(id);
        }
        // SAFETY: a leased slot is initialised, only this arena may touch it, and `self` is borrowed mutably.
        unsafe { (*record).assume_init_mut() }
    }
}

impl<T: Record> Index<Key<T>> for Arena<T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, key: Key<T>) -> &T {
        let slot = self.slot(key.id);
        if slot.generation.load(Relaxed) != key.generation {
            erased::<T>();
        }
        self.read(key.id, slot)
    }
}

#[cold]
fn erased<T: Record>() -> ! {
    panic!("use of {} that has been erased", T::NOUN)
}

#[cold]
fn refuse<T: Record>(slot: &Slot<T>) -> ! {
    if slot.lease.load(Relaxed) == 0 {
        erased::<T>();
    }
    panic!("work on one isolated op touched {} outside it", T::NOUN)
}
