//! The syntax that declarations cannot give.

mod general;
mod named;
mod short_body;

use terrace_ir::prelude::*;

pub(crate) use self::general::*;
pub(crate) use self::named::*;
use crate::{StructuredOp, Yield};

/// Reads `{...} ins(%a : A) outs(%b : B)`, all of which is optional, and gives the inputs and the inits.
fn parse_operands(p: &mut OpParser, state: &mut OpState) -> Result<[List<Value>; 2]> {
    p.prop_dict(state)?;
    p.checked_attr_dict(state)?;
    Ok([parse_group(p, "ins")?, parse_group(p, "outs")?])
}

fn parse_group(p: &mut OpParser, keyword: &str) -> Result<List<Value>> {
    if !p.eat(keyword) {
        return Ok(List::new());
    }
    p.expect("(")?;
    let (location, operands) = (p.location(), p.operands()?);
    p.expect(":")?;
    let types = p.types()?;
    p.expect(")")?;
    p.resolve_all(&operands, &types, location)
}

fn print_operands(p: &mut OpPrinter, op: Op) {
    let ir = p.ir();
    let inits = StructuredOp::assume(op).init_operands(ir);
    for (opening, group) in [(" ins(", 0..inits.start), (" outs(", inits)] {
        if !group.is_empty() {
            let values = group.map(|at| op.operand(ir, at));
            p.str(opening).values(values.clone()).str(" : ").types_of(values).str(")");
        }
    }
}

fn print_results(p: &mut OpPrinter, op: Op) {
    let types: List<_> = op.result_types(p.ir()).collect();
    p.optional_arrow_types(&types);
}

/// `linalg.yield %a, %b : f32, f32`
pub(crate) fn parse_yield(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let (location, values) = (p.location(), p.operands()?);
    p.attr_dict(state)?;
    if !values.is_empty() {
        p.expect(":")?;
        let types = p.types()?;
        state.operands = p.resolve_all(&values, &types, location)?;
    }
    Ok(())
}

pub(crate) fn print_yield(op: Yield, p: &mut OpPrinter) {
    let values = op.operands(p.ir());
    if values.len() == 0 {
        p.op_attr_dict(op, &[]);
    } else {
        p.str(" ").values(values.clone()).op_attr_dict(op, &[]).str(" : ").types_of(values);
    }
}
