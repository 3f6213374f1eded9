//! The syntax of conditionals.

use terrace_ir::prelude::*;

use super::print_result_types;
use crate::{ExecuteRegion, If};

/// `scf.if %c -> (i32) { ... } else { ... }`
pub(crate) fn parse_if(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let condition = p.operand()?;
    state.add_operands(&[p.resolve(condition, Type::I1)?]);
    state.add_results(&p.optional_arrow_types()?);
    p.then_else(state)?;
    p.attr_dict(state)
}

pub(crate) fn print_if(op: If, p: &mut OpPrinter) {
    let ir = p.ir();
    print_result_types(p.str(" ").value(op.condition(ir)), *op);
    p.body(op, op.then_region(ir));
    if op.else_block(ir).is_some() {
        p.str(" else").body(op, op.else_region(ir));
    }
    p.op_attr_dict(op, &[]);
}

/// `scf.execute_region -> i32 no_inline { ... }`
pub(crate) fn parse_execute_region(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    state.add_results(&p.optional_arrow_types()?);
    state.properties[ExecuteRegion::NO_INLINE.0] = p.eat("no_inline").then_some(Attr::UNIT);
    p.body(state, &[])?;
    p.attr_dict(state)
}

pub(crate) fn print_execute_region(op: ExecuteRegion, p: &mut OpPrinter) {
    let ir = p.ir();
    p.optional_arrow_types(&op.result_types(ir).collect::<List<_>>());
    p.str(if op.no_inline(ir) { " no_inline " } else { " " }).region(op.body(ir));
    p.op_attr_dict(op, &[ExecuteRegion::NO_INLINE.0]);
}

/// The directive for `case 1 { ... } case 2 { ... }`.
pub(crate) struct SwitchCases;

impl SwitchCases {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(List<i64>, List<Region>)> {
        let (mut values, mut regions) = (List::new(), List::new());
        while p.eat("case") {
            values.push(p.integer()?);
            regions.push(p.region(&[])?);
        }
        Ok((values, regions))
    }

    pub(crate) fn print(p: &mut OpPrinter, values: &[i64], regions: &[Region]) {
        for (&value, &region) in values.iter().zip(regions) {
            p.newline().str("case ").int(value);
            p.str(" ").region(region);
        }
    }
}
