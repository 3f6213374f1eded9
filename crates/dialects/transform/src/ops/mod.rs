//! The ops.

mod apply;
mod control;
mod handles;
mod navigation;

pub use self::apply::*;
pub use self::control::*;
pub use self::handles::*;
pub use self::navigation::*;
