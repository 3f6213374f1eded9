//! The ops.

mod constraints;
mod functions;
mod shapes;
mod sizes;

pub use self::constraints::*;
pub use self::functions::*;
pub use self::shapes::*;
pub use self::sizes::*;
