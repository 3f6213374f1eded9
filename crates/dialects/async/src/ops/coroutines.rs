//! Ops that turn a function into one that can be suspended and resumed.

use terrace_ir::prelude::*;

use crate::{CoroHandleType, CoroIdType, CoroStateType};

/// Marks its function as a coroutine.
#[op("async.coro.id")]
#[syntax("attr-dict")]
pub struct CoroId {
    #[inferred]
    id: Output<CoroIdType>,
}

/// Allocates a coroutine's frame.
#[op("async.coro.begin")]
#[syntax("$id attr-dict")]
pub struct CoroBegin {
    id: Operand<CoroIdType>,
    #[inferred]
    handle: Output<CoroHandleType>,
}

/// Frees a coroutine's frame.
#[op("async.coro.free")]
#[syntax("$id `,` $handle attr-dict")]
pub struct CoroFree {
    id: Operand<CoroIdType>,
    handle: Operand<CoroHandleType>,
}

/// Marks where a coroutine goes back to whoever called or resumed it.
#[op("async.coro.end")]
#[syntax("$handle attr-dict")]
pub struct CoroEnd {
    handle: Operand<CoroHandleType>,
}

/// From here on, the coroutine may be resumed.
#[op("async.coro.save")]
#[syntax("$handle attr-dict")]
pub struct CoroSave {
    handle: Operand<CoroHandleType>,
    #[inferred]
    state: Output<CoroStateType>,
}

/// Leaves through `suspend`. Later, the coroutine goes on at `resume`, or at `cleanup` if it is destroyed.
#[op("async.coro.suspend", Terminator)]
#[syntax("$state `,` $suspend `,` $resume `,` $cleanup attr-dict")]
pub struct CoroSuspend {
    state: Operand<CoroStateType>,
    #[name("suspendDest")]
    suspend: Successor,
    #[name("resumeDest")]
    resume: Successor,
    #[name("cleanupDest")]
    cleanup: Successor,
}
