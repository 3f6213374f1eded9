//! The enums.

mod debug;
mod instructions;
mod symbols;

pub use self::debug::*;
pub use self::instructions::*;
pub use self::symbols::*;
