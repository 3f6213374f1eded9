//! The syntax that declarations cannot give.

mod control;
mod index;
mod maps;
mod memory;

pub(crate) use control::*;
pub(crate) use index::*;
pub(crate) use memory::*;
