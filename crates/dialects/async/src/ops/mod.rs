//! The ops.

mod coroutines;
mod runtime;
mod tasks;

pub use self::coroutines::*;
pub use self::runtime::*;
pub use self::tasks::*;
