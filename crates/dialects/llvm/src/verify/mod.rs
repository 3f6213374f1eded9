//! The checks that declarations cannot give.

mod calls;
mod constants;
mod control;
mod memory;
mod named_attrs;
mod symbols;
mod values;

pub(crate) use self::calls::*;
pub(crate) use self::constants::*;
pub(crate) use self::control::*;
pub(crate) use self::memory::*;
pub(crate) use self::named_attrs::*;
pub(crate) use self::symbols::*;
pub(crate) use self::values::*;
