//! The plugin's side of loading.

use std::alloc::{GlobalAlloc, Layout, System};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use super::host::HANDED_OVER;
use super::{Host, Registration};

/// The name under which a plugin exports its [`Entry`].
pub const ENTRY_SYMBOL: &str = "terrace_plugin_entry";

/// Hands a plugin its host, and gives what is registered in it, its dependencies' items included.
pub type Entry = fn(&'static Host) -> Result<Vec<&'static Registration>, Refusal>;

/// Why a plugin cannot serve a host.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Refusal {
    /// It has memory from before the handover, which the host's allocator could not free.
    AllocatedEarly,
    /// Another copy of Terrace in this process has loaded it.
    HasOtherHost,
}

/// Makes the crate a plugin when it is compiled with `--cfg terrace_plugin`.
///
/// A Cargo feature would not do, since Cargo turns one on for every user of a crate if any asks.
#[doc(hidden)]
#[macro_export]
macro_rules! export_plugin {
    () => {
        #[allow(unexpected_cfgs)]
        const _: () = {
            #[cfg(terrace_plugin)]
            const _: () = {
                use $crate::program::{BUILD, Entry, ForwardingAllocator, Host, Refusal, Registration, enter};

                $crate::register_record!("plugin", BUILD[0], BUILD[1], BUILD[2], BUILD[3], BUILD[4]);

                #[global_allocator]
                static ALLOCATOR: ForwardingAllocator = ForwardingAllocator;

                #[unsafe(no_mangle)]
                fn terrace_plugin_entry(host: &'static Host) -> Result<Vec<&'static Registration>, Refusal> {
                    enter(host, env!("CARGO_PKG_NAME"))
                }
                const _: Entry = terrace_plugin_entry;
            };
        };
    };
}

/// The body of a plugin's [`Entry`].
#[doc(hidden)]
pub fn enter(host: &'static Host, plugin: &'static str) -> Result<Vec<&'static Registration>, Refusal> {
    if ALLOCATED_EARLY.load(Ordering::Relaxed) {
        return Err(Refusal::AllocatedEarly);
    }
    if !std::ptr::eq(*HANDED_OVER.get_or_init(|| host), host) {
        return Err(Refusal::HasOtherHost);
    }
    // The hook never returns: the host's panic takes the place of the plugin's before that starts to unwind.
    panic::set_hook(Box::new(move |info| {
        let message = format!("the plugin '{plugin}' {info}");
        // Catching a panic of its own is the only way to tell the standard library that it has left the hook.
        _ = panic::catch_unwind(|| panic::resume_unwind(Box::new(())));
        (host.panic)(&message)
    }));
    Ok(Registration::linked())
}

static ALLOCATED_EARLY: AtomicBool = AtomicBool::new(false);

/// A plugin's allocator: its host's, so that either side can free what the other has allocated.
#[doc(hidden)]
pub struct ForwardingAllocator;

impl ForwardingAllocator {
    /// The host, unless something allocates before the handover, which rules that out.
    #[inline]
    fn host() -> Option<&'static Host> {
        let host = HANDED_OVER.get().copied();
        if host.is_none() {
            ALLOCATED_EARLY.store(true, Ordering::Relaxed);
        }
        host
    }
}

// SAFETY: every call goes to the same allocator, since `enter` takes no host once `System` has been used.
unsafe impl GlobalAlloc for ForwardingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        unsafe { Self::host().map_or_else(|| System.alloc(layout), |host| (host.allocate)(layout)) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's promise.
        unsafe { Self::host().map_or_else(|| System.alloc_zeroed(layout), |host| (host.allocate_zeroed)(layout)) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller's promise.
        unsafe {
            Self::host()
                .map_or_else(|| System.realloc(block, layout, size), |host| (host.reallocate)(block, layout, size))
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller's promise.
        unsafe { Self::host().map_or_else(|| System.dealloc(block, layout), |host| (host.free)(block, layout)) }
    }
}
