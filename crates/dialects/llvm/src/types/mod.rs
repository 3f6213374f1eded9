//! The types, and which builtin types LLVM shares.

mod compatible;
mod layout;
mod plain;
mod structure;
mod syntax;

pub use self::compatible::*;
pub use self::plain::*;
pub use self::structure::*;
