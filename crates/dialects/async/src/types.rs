//! The types, and the kinds that are made of them.

use terrace_ir::prelude::*;

/// Becomes ready when some work is done.
#[type_def("async.token", summary = "async token type")]
pub struct TokenType;

/// A value that some work will give.
#[type_def("async.value", summary = "async value type")]
#[syntax("`<` qualified($payload) `>`")]
pub struct ValueType {
    payload: Type,
}

/// A set of tokens and values that is ready when all of them are.
#[type_def("async.group", summary = "async group type")]
pub struct GroupType;

/// Tells a coroutine from others.
#[type_def("async.coro.id")]
pub struct CoroIdType;

/// Points to a coroutine's frame.
#[type_def("async.coro.handle")]
pub struct CoroHandleType;

/// The point at which a coroutine is ready to be suspended.
#[type_def("async.coro.state")]
pub struct CoroStateType;

type_kind!(
    /// The outcome of one piece of work.
    pub Future: Either<ValueType, TokenType>, "async value type or async token type"
);

type_kind!(
    /// Anything that can be waited for.
    pub Awaitable: Either<Future, GroupType>, "async value type or async token type or async group type"
);

/// What a value of type `ty` gives once it is ready, if that is a [`ValueType`].
pub fn payload_of(ty: Type, cx: &Context) -> Option<Type> {
    Some(ty.cast::<ValueType>(cx)?.payload(cx))
}
