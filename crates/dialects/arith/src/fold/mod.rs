//! Folds, by family of ops.

pub(crate) mod cast;
pub(crate) mod compare;
pub(crate) mod float;
pub(crate) mod integer;
