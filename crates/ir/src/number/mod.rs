//! Integers of any width and floats of any builtin format.
//!
//! This is the one arithmetic that folds, range analysis and the interpreter share.

mod float;
mod int;

pub use float::{ApFloat, FloatFormat, Rounded, Rounding};
pub use int::ApInt;
