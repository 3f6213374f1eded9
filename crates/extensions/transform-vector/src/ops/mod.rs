//! The ops.

mod lowering;
mod simplifying;

pub use self::lowering::*;
pub use self::simplifying::*;
