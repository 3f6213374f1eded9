//! Ops, types and attributes that are declared with the definition macros, from text and from Rust.

mod builders;
mod combined;
mod defs;
mod dialect;
mod kinds;
mod syntax;

use terrace_ir::prelude::*;
use terrace_ir::{ContextOptions, Registry};

fn new_ir() -> Ir {
    let options = ContextOptions { allow_unregistered_dialects: true, ..Default::default() };
    Ir::new(Context::new(Registry::builtin().with_dialect(&dialect::DIALECT), options))
}
