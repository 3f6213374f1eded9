//! The ops.

mod control;
mod conversion;
mod elementwise;
mod layout;
mod linear;
mod reduction;
mod shape;

pub use self::control::*;
pub use self::conversion::*;
pub use self::elementwise::*;
pub use self::layout::*;
pub use self::linear::*;
pub use self::reduction::*;
pub use self::shape::*;
