//! The syntax of sequential loops.

use terrace_ir::prelude::*;

use super::{parse_carried, print_carried, with_types};
use crate::{For, While};

/// `scf.for unsigned %i = %a to %b step %c iter_args(%x = %y) -> (f32) : i32 { ... }`
pub(crate) fn parse_for(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    state.properties[For::IS_UNSIGNED.0] = p.eat("unsigned").then_some(Attr::UNIT);
    let variable = p.value_name()?;
    let mut bound = |introduction| p.expect(introduction).and_then(|()| p.operand());
    let bounds = [bound("=")?, bound("to")?, bound("step")?];
    let (mut arguments, inits) = parse_carried(p, state, "iter_args")?;
    let ty = if p.eat(":") { p.ty()? } else { Type::INDEX };
    for bound in bounds {
        state.add_operands(&[p.resolve(bound, ty)?]);
    }
    state.add_operands(&inits);
    arguments.insert(0, Argument::new(variable, ty));
    p.body(state, &arguments)?;
    p.attr_dict(state)
}

pub(crate) fn print_for(op: For, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(if op.is_unsigned(ir) { " unsigned " } else { " " }).value(op.induction_variable(ir));
    p.str(" = ").value(op.lower_bound(ir)).str(" to ").value(op.upper_bound(ir)).str(" step ").value(op.step(ir));
    print_carried(p, op, "iter_args");
    if !op.step_type(ir).is_index() {
        p.str("  : ").ty(op.step_type(ir));
    }
    p.body(op, op.body(ir));
    p.op_attr_dict(op, &[For::IS_UNSIGNED.0]);
}

/// `scf.while (%x = %y) : (i32) -> f32 { ... } do { ... } attributes {...}`
pub(crate) fn parse_while(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let (arguments, inits) = if p.at("(") { p.assignments()? } else { Default::default() };
    p.expect(":")?;
    let (cx, start) = (p.cx(), p.token());
    let ty = p.ty()?.cast::<FunctionType>(cx).ok_or_else(|| p.error_at(start, "expected function type"))?;
    let (types, location) = (ty.inputs(cx), p.location_of(start));
    if types.len() != inits.len() {
        let counts = format_args!("expected {} got {}", inits.len(), types.len());
        return Err(p.error_at(start, format_args!("expected as many input types as operands ({counts})")));
    }
    state.add_operands(&p.resolve_all(&inits, types, location)?).add_results(ty.results(cx));
    p.body(state, &with_types(arguments, types))?;
    p.expect("do")?;
    p.body(state, &[])?;
    p.attr_dict_with_keyword(state)
}

pub(crate) fn print_while(op: While, p: &mut OpPrinter) {
    let ir = p.ir();
    if op.operand_count(ir) > 0 {
        p.str(" ").assignments(op.before_block(ir).arguments(ir).zip(op.operands(ir)));
    }
    p.str(" : ").functional_type(*op).str(" ").region_with(op.before(ir), RegionStyle::BODY);
    p.str(" do ").region(op.after(ir)).op_attr_dict_with_keyword(op, &[]);
}
