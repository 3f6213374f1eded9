//! The ops.

mod arithmetic;
mod calls;
mod casts;
mod control;
mod intrinsics;
mod memory;
mod symbols;
mod values;

pub use self::arithmetic::*;
pub use self::calls::*;
pub use self::casts::*;
pub use self::control::*;
pub use self::intrinsics::*;
pub use self::memory::*;
pub use self::symbols::*;
pub use self::values::*;
