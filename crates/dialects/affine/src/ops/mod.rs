//! The ops, by family.

mod control;
mod dma;
mod index;
mod memory;

pub use control::*;
pub use dma::*;
pub use index::*;
pub use memory::*;
