//! The attributes.

mod aliasing;
mod debug_scopes;
mod debug_types;
mod debug_values;
mod dwarf;
mod general;
mod loops;
mod module_flags;
mod params;

use terrace_ir::{Attr, Context};

pub use self::aliasing::*;
pub use self::debug_scopes::*;
pub use self::debug_types::*;
pub use self::debug_values::*;
pub use self::dwarf::*;
pub use self::general::*;
pub use self::loops::*;
pub use self::module_flags::*;
pub use self::params::*;

/// Metadata is shared widely, so each node is printed once, under an alias that is its name without `llvm.`.
fn mnemonic(attr: impl Into<Attr>, cx: &Context) -> Option<String> {
    attr.into().instance(cx)?.def.spec(cx).name.strip_prefix("llvm.").map(String::from)
}
