//! The services that exist once in a process.

use std::alloc::{self, Layout};
use std::sync::{Mutex, OnceLock};

use super::Registration;
use crate::threads::{lock, run_threads};

/// The main program, as it and its plugins see it.
pub struct Host {
    pub(super) allocate: unsafe fn(Layout) -> *mut u8,
    pub(super) allocate_zeroed: unsafe fn(Layout) -> *mut u8,
    pub(super) reallocate: unsafe fn(*mut u8, Layout, usize) -> *mut u8,
    pub(super) free: unsafe fn(*mut u8, Layout),
    /// Starts a panic. Only the standard library that starts one can catch it, so all are the host's.
    pub(super) panic: fn(&str) -> !,
    /// Threads are the host's for the same reason: each catches the panics of what runs on it.
    pub(crate) run_threads: fn(usize, &(dyn Fn() + Sync)),
    pub(crate) with_stack: fn(&mut dyn FnMut()),
    linked: fn() -> Vec<&'static Registration>,
    loaded: Mutex<Vec<&'static Registration>>,
}

static OWN: Host = Host {
    allocate: alloc::alloc,
    allocate_zeroed: alloc::alloc_zeroed,
    reallocate: alloc::realloc,
    free: alloc::dealloc,
    panic: |message| panic!("{message}"),
    run_threads,
    with_stack,
    linked: Registration::linked,
    loaded: Mutex::new(Vec::new()),
};

/// In a plugin, the program that has loaded it.
pub(super) static HANDED_OVER: OnceLock<&'static Host> = OnceLock::new();

/// The main program, which is this one unless this is a plugin.
#[inline]
pub fn host() -> &'static Host {
    HANDED_OVER.get().copied().unwrap_or(&OWN)
}

impl Host {
    /// All that the program and its plugins have registered.
    pub fn registrations(&self) -> Vec<&'static Registration> {
        let mut all = (self.linked)();
        all.extend(lock(&self.loaded).iter());
        all
    }

    /// Adds what a plugin has registered. Contexts that are created from now on have it.
    pub fn add(&self, registrations: impl IntoIterator<Item = &'static Registration>) {
        lock(&self.loaded).extend(registrations);
    }
}

fn with_stack(level: &mut dyn FnMut()) {
    const HEADROOM: usize = 256 << 10;
    const NEW_STACK: usize = 8 << 20;
    stacker::maybe_grow(HEADROOM, NEW_STACK, level);
}
