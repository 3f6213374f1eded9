//! What the declarations cannot check.

use std::collections::HashSet;

use terrace_ir::prelude::*;

use crate::{AssumingAll, CstrBroadcastable, FunctionLibrary, Reduce, ShapeType, SizeType, Yield, can_hold_error};

pub(crate) fn size_keeps_errors(op: impl Into<Op>, ir: &Ir) -> Result<()> {
    keeps_errors(op.into(), ir, "size")
}

pub(crate) fn shape_keeps_errors(op: impl Into<Op>, ir: &Ir) -> Result<()> {
    keeps_errors(op.into(), ir, "shape")
}

fn keeps_errors(op: Op, ir: &Ir, needed: &str) -> Result<()> {
    let may_fail = |ty| can_hold_error(ty, ir);
    let loses = op.operand_types(ir).any(may_fail) && !op.result_types(ir).all(may_fail);
    ensure!(op, ir, !loses, "has an operand that can hold an error, so the result must be of type `{needed}`");
    Ok(())
}

pub(crate) fn assuming_all(op: AssumingAll, ir: &Ir) -> Result<()> {
    ensure!(op, ir, op.operand_count(ir) > 0, "no operands specified");
    Ok(())
}

pub(crate) fn cstr_broadcastable(op: CstrBroadcastable, ir: &Ir) -> Result<()> {
    ensure!(op, ir, op.operand_count(ir) >= 2, "required at least 2 input shapes");
    Ok(())
}

pub(crate) fn reduce(op: Reduce, ir: &Ir) -> Result<()> {
    let extent = if op.shape_type(ir).is::<ShapeType>(ir) { SizeType::get(ir).into() } else { Type::INDEX };
    let expected: List<_> = [Type::INDEX, extent].into_iter().chain(op.operand_types(ir).skip(1)).collect();
    let arguments = op.body(ir).arguments(ir);
    ensure!(op, ir, arguments.len() == expected.len(), "body is expected to have {} arguments", expected.len());
    for (position, (argument, ty)) in arguments.into_iter().zip(expected).enumerate() {
        ensure!(op, ir, argument.ty(ir) == ty, "argument {position} of the body must be '{}'", ty.display(ir));
    }
    Ok(())
}

pub(crate) fn yielded(op: Yield, ir: &Ir) -> Result<()> {
    let parent = op.parent_op(ir).expect("`HasParent` is checked first");
    ensure!(
        op,
        ir,
        op.operand_count(ir) == parent.result_count(ir),
        "number of operands does not match number of results of its parent"
    );
    ensure!(op, ir, op.operand_types(ir).eq(parent.result_types(ir)), "types mismatch between yield op and its parent");
    Ok(())
}

/// `shape.lib` names one library, or several that map different ops.
pub(crate) fn attribute(op: Op, ir: &Ir, attr: NamedAttr) -> Result<()> {
    if attr.name.bytes(ir) != b"shape.lib" {
        return Ok(());
    }
    ensure!(op, ir, op.has::<SymbolTable>(ir), "has 'shape.lib', which may only be on a symbol table");
    let names = attr.value.cast::<ArrayAttr>(ir).map_or(std::slice::from_ref(&attr.value), |names| names.elements(ir));
    let mut mapped = HashSet::new();
    for &name in names {
        let shown = name.display(ir);
        ensure!(op, ir, name.is::<SymbolRefAttr>(ir), "'shape.lib' must hold symbol references, but has {shown}");
        let Some(symbol) = op.resolve_symbol(ir, name) else {
            bail!(op, ir, "shape function library {shown} not found")
        };
        let Some(library) = symbol.cast::<FunctionLibrary>(ir) else {
            bail!(op, ir, "{shown} required to be shape function library")
        };
        for entry in library.mapping(ir).entries(ir) {
            ensure!(op, ir, mapped.insert(entry.name), "has two shape functions for '{}'", entry.name.text(ir));
        }
    }
    Ok(())
}
