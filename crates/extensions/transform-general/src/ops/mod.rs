//! The ops.

mod func;
mod matching;
mod params;

pub use self::func::*;
pub use self::matching::*;
pub use self::params::*;
