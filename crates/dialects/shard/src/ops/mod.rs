//! The ops.

mod collectives;
mod grids;

pub use self::collectives::*;
pub use self::grids::*;
