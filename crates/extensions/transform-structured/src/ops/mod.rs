//! The ops.

mod buffers;
mod matchers;
mod packing;
mod patterns;
mod rewriting;
mod tiling;

pub use self::buffers::*;
pub use self::matchers::*;
pub use self::packing::*;
pub use self::patterns::*;
pub use self::rewriting::*;
pub use self::tiling::*;
