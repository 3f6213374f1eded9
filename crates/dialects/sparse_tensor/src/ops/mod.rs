//! The ops.

mod iteration;
mod scalars;
mod storage;
mod tensors;

pub use self::iteration::*;
pub use self::scalars::*;
pub use self::storage::*;
pub use self::tensors::*;
