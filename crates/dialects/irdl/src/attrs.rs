//! The attributes.

use terrace_ir::prelude::*;

use crate::syntax;

/// How many values a group of operands or results has.
#[enumeration("irdl.variadicity")]
#[syntax("$value")]
pub enum Variadicity {
    /// Exactly one.
    Single,
    /// At most one.
    Optional,
    /// Any number.
    Variadic,
}

/// The variadicity of each group.
#[attr_def("irdl.variadicity_array", parse = syntax::parse_variadicities, print = syntax::print_variadicities)]
pub struct VariadicityArray {
    value: List<Variadicity>,
}
