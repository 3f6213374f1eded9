//! The attribute and the enum.

use terrace_ir::prelude::*;

/// A value, as its source text.
#[attr_def("emitc.opaque")]
#[syntax("`<` $text `>`")]
pub struct VerbatimAttr {
    text: Name,
}

/// One of `==`, `!=`, `<`, `<=`, `>`, `>=` and `<=>`.
#[enumeration(i64)]
pub enum Predicate {
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
    ThreeWay,
}
