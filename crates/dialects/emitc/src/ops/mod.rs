//! The ops.

mod control;
mod declarations;
mod operators;
mod places;

pub use self::control::*;
pub use self::declarations::*;
pub use self::operators::*;
pub use self::places::*;
