//! The syntax of the ops that compute indices.

use terrace_ir::prelude::*;

use super::maps::{parse_attr, parse_operands, print_operands};
use crate::{Apply, LinearizeIndex, MapApplication};

/// `affine.apply #map(%i)[%n]`
pub(crate) fn parse_apply(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let (map, dim_count) = parse_application(p, state)?;
    let map = map.value(p.cx());
    if (map.dim_count(), map.input_count()) != (dim_count, state.operands.len()) {
        return Err(Diagnostic::error(state.location, format!("dimension or symbol index mismatch: the map is {map}")));
    }
    Ok(())
}

/// `affine.min #map(%i)[%n]`
pub(crate) fn parse_extremum(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    parse_application(p, state).map(drop)
}

/// Reads an op with the fields of an [`Apply`], and gives its map and how many operands were written as dimensions.
fn parse_application(p: &mut OpParser, state: &mut OpState) -> Result<(AffineMapAttr, usize)> {
    let map = parse_attr(p, "an affine map")?;
    let (operands, dim_count) = parse_operands(p)?;
    state.set(p.cx(), Apply::MAP, map).add_operands(&operands).add_results(&[Type::INDEX]);
    p.attr_dict(state)?;
    Ok((map, dim_count))
}

pub(crate) fn print_application(op: impl MapApplication + Into<Op>, p: &mut OpPrinter) {
    let ir = p.ir();
    let (map, op) = (op.applied_map(ir), op.into());
    p.str(" ").attr(map);
    print_operands(p, &op.operands(ir).collect::<List<_>>(), map.value(ir).dim_count());
    p.op_attr_dict(op, &[Apply::MAP.0]);
}

/// `affine.linearize_index disjoint [%i, %j] by (4, %n) : index`
pub(crate) fn parse_linearize(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let cx = p.cx();
    if p.eat("disjoint") {
        state.set(cx, LinearizeIndex::DISJOINT, Attr::UNIT);
    }
    let indices = p.delimited(Delimiter::Square, OpParser::operand)?;
    p.expect("by")?;
    let (values, numbers) = ParenIndexList::parse(p)?;
    state.set(cx, LinearizeIndex::STATIC_BASIS, &numbers);
    p.attr_dict(state)?;
    state.add_results(&[p.colon_type()?]);
    state.add_operands(&p.resolve_each(&indices, Type::INDEX)?).add_operands(&p.resolve_each(&values, Type::INDEX)?);
    Ok(())
}

pub(crate) fn print_linearize(op: LinearizeIndex, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(if op.is_disjoint(ir) { " disjoint [" } else { " [" }).values(op.multi_index(ir)).str("] by ");
    ParenIndexList::print(p, &op.dynamic_basis(ir), &op.static_basis(ir));
    p.op_attr_dict(op, &[LinearizeIndex::STATIC_BASIS.0, LinearizeIndex::DISJOINT.0]).str(" : index");
}
