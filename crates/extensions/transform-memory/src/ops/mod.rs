//! The ops.

mod bufferization;
mod memref;
mod tensor;

pub use self::bufferization::*;
pub use self::memref::*;
pub use self::tensor::*;
