//! The builtin dialect's ops. Its types and attributes are part of the core.

mod cast;
mod module;

pub use cast::UnrealizedConversionCast;
pub use module::Module;

use crate::{Dialect, ops};

/// The builtin dialect, which every context has.
pub static DIALECT: Dialect =
    Dialect { name: "builtin", ops: ops![Module, UnrealizedConversionCast], ..Dialect::EMPTY };
