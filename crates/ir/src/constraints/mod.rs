//! The stock kinds: what the operands, results, properties, parameters and regions of a definition accept.
//!
//! The builtin handles, such as [`MemRefType`](crate::MemRefType) and [`ArrayAttr`](crate::ArrayAttr), are
//! kinds too, and so is every type, attribute and enum that a dialect defines. [`type_kind!`](crate::type_kind!)
//! and [`attr_kind!`](crate::attr_kind!) declare more.

mod arrays;
mod attrs;
mod combined;
mod containers;
mod declare;
mod numbers;
mod params;
mod regions;
mod scalars;
mod widths;

pub use self::arrays::*;
pub use self::attrs::*;
pub use self::combined::*;
pub use self::containers::*;
pub use self::numbers::*;
pub use self::params::*;
pub use self::regions::*;
pub use self::scalars::*;
pub use self::widths::*;
