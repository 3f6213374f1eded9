//! Canonical forms, by what they work on.

mod algebra;
mod cast;
mod compare;
mod constants;
mod select;

pub(crate) use algebra::*;
pub(crate) use cast::*;
pub(crate) use compare::*;
pub(crate) use constants::*;
pub(crate) use select::*;
