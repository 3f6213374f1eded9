//! The ops, by family.

mod access;
mod allocation;
mod metadata;
mod views;

pub use self::access::*;
pub use self::allocation::*;
pub use self::metadata::*;
pub use self::views::*;
