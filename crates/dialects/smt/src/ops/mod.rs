//! The ops.

mod array;
mod bit_vector;
mod int;
mod logic;
mod solver;

pub use self::array::*;
pub use self::bit_vector::*;
pub use self::int::*;
pub use self::logic::*;
pub use self::solver::*;
