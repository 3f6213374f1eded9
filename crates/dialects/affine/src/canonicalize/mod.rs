//! Canonical forms.

mod control;
mod delinearize;
mod linearize;
mod maps;

pub(crate) use control::*;
pub(crate) use delinearize::*;
pub(crate) use linearize::*;
pub(crate) use maps::*;
