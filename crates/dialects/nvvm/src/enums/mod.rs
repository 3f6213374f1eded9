//! The enums.

mod general;
mod matrix;

pub use self::general::*;
pub use self::matrix::*;
