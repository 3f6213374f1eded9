//! The syntax that declarations cannot give.

mod products;
mod transfer;

use terrace_ir::prelude::*;

pub(crate) use self::products::*;
pub(crate) use self::transfer::*;
use crate::{FromElements, Mask, Yield};

fn parse_vector_type(p: &mut OpParser) -> Result<VectorType> {
    let start = p.token();
    p.ty()?.cast(p.cx()).ok_or_else(|| p.error_at(start, "expected vector type"))
}

/// `vector.from_elements %a, %b : vector<2xf32>`
pub(crate) fn parse_from_elements(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let elements = p.operands()?;
    p.attr_dict(state)?;
    p.expect(":")?;
    let ty = parse_vector_type(p)?;
    state.add_operands(&p.resolve_each(&elements, ty.element_type(p.cx()))?).add_results(&[ty.into()]);
    Ok(())
}

pub(crate) fn print_from_elements(op: FromElements, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(" ").values(op.elements(ir)).op_attr_dict(op, &[]).str(" : ").ty(op.dest_type(ir));
}

/// `vector.mask %mask, %passthru { vector.gather ... } : vector<4xi1> -> vector<4xf32>`
pub(crate) fn parse_mask(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let mask = p.operand()?;
    let passthru = p.eat(",").then(|| p.operand()).transpose()?;
    let region = p.region(&[])?;
    yield_masked_results(p.rewriter(), region, state.location);
    p.ensure_terminator(state, region);
    state.regions.push(region);
    p.attr_dict(state)?;
    let (mask_type, results) = (p.colon_type()?, p.optional_arrow_types()?);
    state.add_operands(&[p.resolve(mask, mask_type)?]).add_results(&results);
    if let Some(passthru) = passthru {
        let lacks_result = || Diagnostic::error(state.location, "expects a result if passthru operand is provided");
        let ty = *results.first().ok_or_else(lacks_result)?;
        state.add_operands(&[p.resolve(passthru, ty)?]);
    }
    Ok(())
}

/// Ends a region that holds just the masked op.
fn yield_masked_results(rw: &mut Rewriter, region: Region, location: Location) {
    let Some(block) = region.entry(rw).filter(|block| block.op_count(rw) == 1) else { return };
    let Some(masked) = block.first_op(rw).filter(|op| !op.is::<Yield>(rw)) else { return };
    let results: List<_> = masked.results(rw).collect();
    rw.set_location(location);
    rw.at(InsertPoint::End(block), |rw| Yield::build(rw, &results));
}

pub(crate) fn print_mask(op: Mask, p: &mut OpPrinter) {
    let ir = p.ir();
    let region = op.mask_region(ir);
    p.str(" ").values(op.operands(ir)).str(" ");
    // The short form leaves out whatever follows the first op.
    let mut ops = region.ops(ir);
    match ops.next().filter(|_| ops.all(|end| end.discardable_attrs(ir).is_empty())) {
        Some(first) => p.str("{ ").bare_operation(first).str(" }"),
        None => p.region(region),
    };
    p.op_attr_dict(op, &[]).str(" : ").ty(op.mask_type(ir));
    p.optional_arrow_types(&op.result_types(ir).collect::<List<_>>());
}
