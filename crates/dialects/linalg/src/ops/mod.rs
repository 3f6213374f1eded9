//! The ops, by family.

mod composite;
mod general;
mod named;
mod relayout;

pub use self::composite::*;
pub use self::general::*;
pub use self::named::*;
pub use self::relayout::*;
