//! The rules that declarations cannot give.

mod arithmetic;
mod elements;
mod masks;
mod memory;
mod shapes;
mod transfer;

use terrace_ir::prelude::*;

pub(crate) use self::arithmetic::*;
pub(crate) use self::elements::*;
pub(crate) use self::masks::*;
pub(crate) use self::memory::*;
pub(crate) use self::shapes::*;
pub(crate) use self::transfer::*;
use crate::{Lanes, Print, PrintPunctuation};

/// The index that stands for a poison element.
const POISON: i64 = -1;

fn lanes(value: Value, ir: &Ir) -> List<Lanes> {
    Lanes::of(ir, value.ty(ir))
}

fn element(value: Value, ir: &Ir) -> Type {
    value.ty(ir).element_type_or_self(ir)
}

/// Checks that `values`, which `what` names, hold one type of element.
fn same_elements(op: Op, ir: &Ir, what: &str, values: &[Value]) -> Result<()> {
    let are_same = values.iter().all(|&value| element(value, ir) == element(values[0], ir));
    ensure!(op, ir, are_same, "failed to verify that {what} have same element type");
    Ok(())
}

/// Checks that `value`, which `what` names, has the type `expected`.
fn has_type(op: Op, ir: &Ir, what: &str, value: Value, expected: Type) -> Result<()> {
    let found = value.ty(ir);
    ensure!(
        op,
        ir,
        found == expected,
        "expected {what} type to be '{}', not '{}'",
        expected.display(ir),
        found.display(ir)
    );
    Ok(())
}

pub(crate) fn print(op: Print, ir: &Ir) -> Result<()> {
    let is_bare = op.source(ir).is_none() && op.punctuation(ir) == PrintPunctuation::NewLine;
    ensure!(op, ir, is_bare || op.string_literal(ir).is_none(), "prints a string without a source or punctuation");
    Ok(())
}
