//! Spreading work over cores.
//!
//! Threads live only for one parallel section. Starting one takes some tens of microseconds, and in
//! return there is no pool to go stale across `fork` or to exist twice in a plugin.

use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;

use crate::program::host;

/// A context's allowance of threads.
pub(crate) struct Threads {
    limit: Option<NonZeroUsize>,
    cores: OnceLock<usize>,
    busy: AtomicBool,
}

/// The right to run on several threads. Work nested inside it stays on the thread it is on.
pub(crate) struct Team<'a> {
    size: usize,
    busy: &'a AtomicBool,
}

impl Threads {
    pub(crate) fn new(limit: Option<NonZeroUsize>) -> Self {
        Self { limit, cores: OnceLock::new(), busy: AtomicBool::new(false) }
    }

    /// Whether it is worth working out how to split some work.
    #[inline]
    pub(crate) fn may_be_free(&self) -> bool {
        let known = self.limit.map(NonZeroUsize::get).or_else(|| self.cores.get().copied());
        known != Some(1) && !self.busy.load(Ordering::Relaxed)
    }

    /// A team for `tasks` tasks, unless they would run as fast on this thread.
    pub(crate) fn team(&self, tasks: usize) -> Option<Team<'_>> {
        let cores = || *self.cores.get_or_init(|| thread::available_parallelism().map_or(1, NonZeroUsize::get));
        let size = if tasks < 2 { 1 } else { tasks.min(self.limit.map_or_else(cores, NonZeroUsize::get)) };
        (size > 1 && !self.busy.swap(true, Ordering::Acquire)).then(|| Team { size, busy: &self.busy })
    }
}

impl Team<'_> {
    pub(crate) fn size(&self) -> usize {
        self.size
    }

    /// Runs `task` on each of `items`, and gives the results in order.
    pub(crate) fn map<T: Sync, R: Send>(self, items: &[T], task: impl Fn(usize, &T) -> R + Sync) -> Vec<R> {
        let mut states = vec![(); self.size];
        self.run(&mut states, items.len(), |(), n| task(n, &items[n]))
    }

    /// Runs tasks `0..count`, each with the state of the thread that takes it, and gives their results in order.
    pub(crate) fn run<S: Send, R: Send>(
        self,
        states: &mut [S],
        count: usize,
        task: impl Fn(&mut S, usize) -> R + Sync,
    ) -> Vec<R> {
        let (next, states, results) = (AtomicUsize::new(0), Mutex::new(states.iter_mut()), Mutex::new(Vec::new()));
        (host().run_threads)(self.size, &|| {
            let Some(state) = lock(&states).next() else { return };
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let done: Vec<_> = numbers.take_while(|&n| n < count).map(|n| (n, task(state, n))).collect();
            lock(&results).extend(done);
        });
        let mut results = std::mem::take(&mut *lock(&results));
        results.sort_by_key(|(n, _)| *n);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

impl Drop for Team<'_> {
    fn drop(&mut self) {
        self.busy.store(false, Ordering::Release);
    }
}

/// Runs `work` on this thread and on `count - 1` new ones, or on as many as the system allows.
pub(crate) fn run_threads(count: usize, work: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        let threads: Vec<_> = (1..count).map_while(|_| thread::Builder::new().spawn_scoped(scope, work).ok()).collect();
        work();
        threads.into_iter().for_each(|thread| thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
    });
}

/// Takes a lock even after a panic. No lock in this crate guards something that one can leave half done.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
