//! Spreading work over cores.
//!
//! Threads live only for one parallel section. Starting one takes some tens of microseconds, and in
//! return there is no pool to go stale across `fork` or to exist twice in a plugin.

use std::num::NonZeroUsize;
use std::panic::resume_unwind;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::thread;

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
        let next = AtomicUsize::new(0);
        let work = |state: &mut S| {
            let numbers = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            numbers.take_while(|&n| n < count).map(|n| (n, task(state, n))).collect::<Vec<_>>()
        };
        let (own, others) = states.split_first_mut().expect("a team has members");
        let mut results = thread::scope(|scope| {
            // The tasks of a thread that the system refuses go to those that it allowed.
            let spawn = |state| thread::Builder::new().spawn_scoped(scope, || work(state)).ok();
            let threads: Vec<_> = others.iter_mut().filter_map(spawn).collect();
            let mut results = work(own);
            for thread in threads {
                results.extend(thread.join().unwrap_or_else(|panic| resume_unwind(panic)));
            }
            results
        });
        results.sort_by_key(|(n, _)| *n);
        results.into_iter().map(|(_, result)| result).collect()
    }
}

impl Drop for Team<'_> {
    fn drop(&mut self) {
        self.busy.store(false, Ordering::Release);
    }
}
