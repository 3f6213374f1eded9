//! The ops that stand for intrinsic functions.

mod coroutines;
mod float;
mod hints;
mod integer;
mod memory;
mod predicated;
mod vector;

pub use self::coroutines::*;
pub use self::float::*;
pub use self::hints::*;
pub use self::integer::*;
pub use self::memory::*;
pub use self::predicated::*;
pub use self::vector::*;
