//! Passes that work on any dialect, through its traits and interfaces.

mod canonicalize;
mod cse;

pub use canonicalize::Canonicalize;
pub use cse::{Cse, Eliminated, eliminate_common_subexpressions};
