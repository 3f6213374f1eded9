//! Verifiers.

mod calls;
mod control;
mod steps;

pub(crate) use self::calls::*;
pub use self::control::verify_yields;
pub(crate) use self::control::{alternatives, foreach, sequence};
pub use self::steps::verify_children;
pub(crate) use self::steps::{
    apply_conversion_patterns, apply_patterns, apply_registered_pass, dialect_to_llvm, get_operand, get_result,
    num_associations, split_handle,
};

use terrace_ir::prelude::*;

use crate::HandleSort;

/// The first position at which two lists of types are not of the same sort of handle.
fn other_sort(ir: &Ir, left: impl IntoIterator<Item = Type>, right: impl IntoIterator<Item = Type>) -> Option<usize> {
    let is_same = |left, right| HandleSort::of(left, ir).is_some_and(|sort| HandleSort::of(right, ir) == Some(sort));
    left.into_iter().zip(right).position(|(left, right)| !is_same(left, right))
}
