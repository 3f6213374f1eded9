//! The ops.

mod barriers;
mod convert;
mod matrix;
mod memory;
mod registers;
mod tensor_cores;
mod threads;

pub use self::barriers::*;
pub use self::convert::*;
pub use self::matrix::*;
pub use self::memory::*;
pub use self::registers::*;
pub use self::tensor_cores::*;
pub use self::threads::*;
