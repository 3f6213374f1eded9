//! The syntax that declarations cannot give.

mod branches;
mod calls;
mod symbols;
mod values;

use terrace_ir::prelude::*;
use terrace_ir::spec::Enumeration;

pub(crate) use self::branches::*;
pub(crate) use self::calls::*;
pub(crate) use self::symbols::*;
pub(crate) use self::values::*;

/// Reads a case of `E` if one is next, and otherwise gives `default`.
fn keyword_or<E: Enumeration>(p: &mut Parser, default: E) -> E {
    let bits = (p.peek() == TokenKind::BareId).then(|| E::SPEC.case(p.spelling())).flatten();
    bits.and_then(E::from_bits).inspect(|_| p.advance()).unwrap_or(default)
}

/// Writes `value` after a space, unless it is `default`.
fn print_unless<E: Enumeration + PartialEq>(p: &mut OpPrinter, value: E, default: E) {
    if value != default {
        p.str(" ").str(&value.keyword());
    }
}
