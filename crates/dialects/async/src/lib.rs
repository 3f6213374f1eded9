//! The `async` dialect: work that may run at the same time, and the coroutines and runtime that it lowers to.

mod interfaces;
mod ops;
mod syntax;
mod types;
mod verify;

use terrace_ir::{Dialect, defs, ops, register};

pub use self::ops::*;
pub use self::types::*;

/// The `async` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "async",
    ops: ops![
        Execute, Yield, Func, Call, Return, Await, CreateGroup, RuntimeCreateGroup, AddToGroup, AwaitAll, CoroId,
        CoroBegin, CoroFree, CoroEnd, CoroSave, CoroSuspend, RuntimeCreate, RuntimeSetAvailable, RuntimeSetError,
        RuntimeIsError, RuntimeAwait, RuntimeResume, RuntimeAwaitAndResume, RuntimeStore, RuntimeLoad,
        RuntimeAddToGroup, RuntimeAddRef, RuntimeDropRef, RuntimeNumWorkerThreads,
    ],
    types: defs![TokenType, ValueType, GroupType, CoroIdType, CoroHandleType, CoroStateType],
    ..Dialect::EMPTY
};
register!(DIALECT);
