//! Ops that stand for single calls into the runtime.

use terrace_ir::prelude::*;

use crate::{Awaitable, CoroHandleType, Future, GroupType, ValueType, payload_of};

/// A token or value that is not ready.
#[op("async.runtime.create")]
#[syntax("attr-dict `:` type($result)")]
pub struct RuntimeCreate {
    result: Output<Future>,
}

op_family! {
    #[op()]
    #[syntax("$future attr-dict `:` type($future)")]
    struct _ {
        #[name("operand")]
        future: Operand<Future>,
    }

    /// Makes a token or value ready.
    RuntimeSetAvailable("async.runtime.set_available");
    /// Makes a token or value ready, as one that has failed.
    RuntimeSetError("async.runtime.set_error");
}

/// Whether its operand has failed.
#[op("async.runtime.is_error")]
#[syntax("$awaited attr-dict `:` type($awaited)")]
pub struct RuntimeIsError {
    #[name("operand")]
    awaited: Operand<Awaitable>,
    is_error: Output<I1>,
}

/// Blocks the thread until its operand is ready.
#[op("async.runtime.await")]
#[syntax("$awaited attr-dict `:` type($awaited)")]
pub struct RuntimeAwait {
    #[name("operand")]
    awaited: Operand<Awaitable>,
}

/// Resumes a coroutine on one of the runtime's threads.
#[op("async.runtime.resume")]
#[syntax("$handle attr-dict")]
pub struct RuntimeResume {
    handle: Operand<CoroHandleType>,
}

/// Has a coroutine resumed once something is ready.
#[op("async.runtime.await_and_resume")]
#[syntax("$awaited `,` $handle attr-dict `:` type($awaited)")]
pub struct RuntimeAwaitAndResume {
    #[name("operand")]
    awaited: Operand<Awaitable>,
    handle: Operand<CoroHandleType>,
}

/// Sets a value's payload.
#[op("async.runtime.store")]
#[syntax("$value `,` $storage attr-dict `:` type($storage)")]
pub struct RuntimeStore {
    #[type_from(storage, payload_of)]
    value: Operand<AnyType>,
    storage: Operand<ValueType>,
}

/// A ready value's payload.
#[op("async.runtime.load")]
#[syntax("$storage attr-dict `:` type($storage)")]
pub struct RuntimeLoad {
    storage: Operand<ValueType>,
    #[type_from(storage, payload_of)]
    result: Output<AnyType>,
}

/// Has the runtime put a token or value in a group, and gives its position there.
#[op("async.runtime.add_to_group")]
#[syntax("$member `,` $group attr-dict `:` type($member)")]
pub struct RuntimeAddToGroup {
    #[name("operand")]
    member: Operand<Future>,
    group: Operand<GroupType>,
    rank: Output<Index>,
}

op_family! {
    #[op()]
    #[syntax("$counted attr-dict `:` type($counted)")]
    struct _ {
        #[name("operand")]
        counted: Operand<Awaitable>,
        count: Property<Positive<I64Attr>>,
    }

    /// Raises a reference count.
    RuntimeAddRef("async.runtime.add_ref");
    /// Lowers a reference count. At zero, the runtime frees the object.
    RuntimeDropRef("async.runtime.drop_ref");
}

/// How many threads the runtime has.
#[op("async.runtime.num_worker_threads")]
#[syntax("attr-dict `:` type($result)")]
pub struct RuntimeNumWorkerThreads {
    result: Output<Index>,
}
