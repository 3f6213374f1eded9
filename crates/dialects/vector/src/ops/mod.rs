//! The ops, by family.

mod arithmetic;
mod elements;
mod general;
mod masks;
mod memory;
mod shapes;
mod transfer;

pub use self::arithmetic::*;
pub use self::elements::*;
pub use self::general::*;
pub use self::masks::*;
pub use self::memory::*;
pub use self::shapes::*;
pub use self::transfer::*;
