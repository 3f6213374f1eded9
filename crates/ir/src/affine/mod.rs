//! Affine expressions, maps and integer sets. All are plain values that need no context.

mod expr;
mod flatten;
mod map;
mod operators;
mod permutation;
mod set;
mod simplify;
mod spelling;
#[cfg(test)]
mod tests;

pub use expr::{AffineBinary, AffineExpr, AffineOperator, Unevaluated};
pub use flatten::{Flattener, LinearForm, LinearTerm};
pub use map::AffineMap;
pub use set::{AffineConstraint, IntegerSet};
pub(crate) use spelling::Piece;
