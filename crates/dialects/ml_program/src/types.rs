//! The type and the attribute.

use terrace_ir::prelude::*;

/// Orders the ops of a graph: one that takes a token runs after the one that gave it.
#[type_def("ml_program.token")]
pub struct TokenType;

/// Stands for a value that is supplied from outside the program.
#[attr_def("ml_program.extern", alias = |_, _| Some("extern".into()))]
pub struct ExternAttr {
    #[name("type")]
    #[self_type]
    ty: Type,
}
