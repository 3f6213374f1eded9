//! The enums.

use terrace_ir::prelude::*;

/// How an access is ordered against those of other threads.
#[enumeration(i32, summary = "Atomic ordering for LLVM's memory model")]
pub enum AtomicOrdering {
    NotAtomic,
    Unordered,
    Monotonic,
    Acquire,
    Release,
    AcqRel,
    SeqCst,
}

/// What an addition to a pointer promises about its result.
#[enumeration(i32, summary = "Pointer add flags")]
pub enum PtrAddFlags {
    None,
    Nusw,
    Nuw,
    Inbounds,
}

/// The ways in which a difference of pointers promises not to wrap.
#[enumeration(i8, flags, summary = "Pointer difference flags")]
pub enum PtrDiffFlags {
    None = 0,
    Nuw = 1,
    Nsw = 1 << 1,
}
