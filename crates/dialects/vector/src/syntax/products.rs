//! The syntax of contractions and outer products.

use terrace_ir::prelude::*;

use super::parse_vector_type;
use crate::{Contraction, IteratorType, Lanes, OuterProduct};

/// `vector.contract {indexing_maps = [...], iterator_types = ["reduction"]} %a, %b, %c : A, B into C`
pub(crate) fn parse_contraction(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    p.iteration_traits::<IteratorType>(state, Contraction::ITERATOR_TYPES.0)?;
    let (location, operands) = (p.location(), p.operands()?);
    p.attr_dict(state)?;
    p.expect(":")?;
    let mut types = p.types()?;
    p.expect("into")?;
    let result = p.ty()?;
    // The accumulator has the type of the result, whether or not that is also written in the list.
    types.truncate(2);
    types.push(result);
    state.operands = p.resolve_all(&operands, &types, location)?;
    state.add_results(&[result]);
    Ok(())
}

pub(crate) fn print_contraction(op: Contraction, p: &mut OpPrinter) {
    let ir = p.ir();
    p.iteration_traits::<IteratorType>(*op, Contraction::ITERATOR_TYPES.0);
    p.str(" ").values(op.operands(ir)).attr_dict(op.discardable_attrs(ir));
    p.str(" : ").types_of([op.lhs(ir), op.rhs(ir)]).str(" into ").ty(op.result_type(ir));
}

/// `vector.outerproduct %a, %b, %acc : vector<4xf32>, vector<8xf32>`
pub(crate) fn parse_outer_product(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let (cx, location, operands) = (p.cx(), p.location(), p.operands()?);
    p.attr_dict(state)?;
    p.expect(":")?;
    let lhs = parse_vector_type(p)?;
    p.expect(",")?;
    let rhs = p.ty()?;
    if operands.len() < 2 {
        return Err(Diagnostic::error(state.location, "expected at least 2 operands"));
    }
    let dims: List<_> = [lhs.into(), rhs].iter().filter_map(|&ty| Lanes::of(cx, ty).first().copied()).collect();
    let result = Lanes::vector(cx, &dims, lhs.element_type(cx));
    state.operands = p.resolve_all(&operands, &[lhs.into(), rhs, result][..operands.len().min(3)], location)?;
    state.add_results(&[result]);
    Ok(())
}

pub(crate) fn print_outer_product(op: OuterProduct, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(" ").values(op.operands(ir));
    if op.acc(ir).is_some() {
        p.full_attr_dict(*op, &[]);
    } else {
        p.op_attr_dict(op, &[]);
    }
    p.str(" : ").types_of([op.lhs(ir), op.rhs(ir)]);
}
