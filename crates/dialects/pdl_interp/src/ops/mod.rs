//! The ops.

mod control;
mod lookups;
mod rewrites;
mod switches;
mod tests;

pub use self::control::*;
pub use self::lookups::*;
pub use self::rewrites::*;
pub use self::switches::*;
pub use self::tests::*;
