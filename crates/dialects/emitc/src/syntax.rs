//! The syntax that declarations cannot give.

use terrace_ir::prelude::*;

use crate::{ArrayType, Do, Expression, For, If, Include};

/// `<2x3xi32>`
pub(crate) fn parse_array(p: &mut Parser) -> Result<ArrayType> {
    p.expect("<")?;
    let (shape, start, element) = (p.dimensions(false, true)?, p.token(), p.ty()?);
    p.expect(">")?;
    ArrayType::try_get(p, &shape, element).map_err(|problem| p.error_at(start, problem))
}

pub(crate) fn print_array(array: ArrayType, p: &mut Printer) {
    let cx = p.cx();
    p.str("<").separated_by("x", array.shape(cx), |p, size| _ = p.int(size)).str("x").ty(array.element(cx)).str(">");
}

/// The type that a variable's initial value has: for an array, a tensor.
pub(crate) fn initializer_type(ty: Type, cx: &Context) -> Type {
    let tensor = |array: ArrayType| RankedTensorType::try_get(cx, &array.shape(cx), array.element(cx), None).ok();
    ty.cast(cx).and_then(tensor).map_or(ty, Type::from)
}

/// `i32` or `i32 = 3`
pub(crate) struct TypeAndInitializer;

impl TypeAndInitializer {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(Type, Option<Attr>)> {
        let (cx, ty) = (p.cx(), p.ty()?);
        Ok((ty, if p.eat("=") { Some(p.attr_of_type(initializer_type(ty, cx))?) } else { None }))
    }

    pub(crate) fn print(p: &mut OpPrinter, ty: Type, value: Option<Attr>) {
        p.ty(ty);
        if let Some(value) = value {
            p.str(" = ").attr_without_type(value);
        }
    }
}

/// `case 1 { ... } case 2 { ... }`
pub(crate) struct SwitchCases;

impl SwitchCases {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(List<i64>, List<Region>)> {
        let (mut cases, mut regions) = (List::new(), List::new());
        while p.eat("case") {
            cases.push(p.integer()?);
            regions.push(p.region(&[])?);
        }
        Ok((cases, regions))
    }

    pub(crate) fn print(p: &mut OpPrinter, cases: &[i64], regions: &[Region]) {
        for (&case, &region) in cases.iter().zip(regions) {
            p.newline().str("case ").int(case);
            p.str(" ").region_with(region, RegionStyle::BODY);
        }
    }
}

/// `emitc.include "local.h"` or `emitc.include <"standard.h">`
pub(crate) fn parse_include(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let (cx, is_standard) = (p.cx(), p.eat("<"));
    state.set(cx, Include::INCLUDE, p.string()?);
    if is_standard {
        p.expect(">")?;
        state.properties[Include::IS_STANDARD_INCLUDE.0] = Some(Attr::UNIT);
    }
    p.attr_dict(state)
}

pub(crate) fn print_include(op: Include, p: &mut OpPrinter) {
    let ir = p.ir();
    let (open, close) = if op.is_standard_include(ir) { (" <", ">") } else { (" ", "") };
    p.str(open).string(op.include(ir).bytes(ir)).str(close);
    p.op_attr_dict(op, &[Include::INCLUDE.0, Include::IS_STANDARD_INCLUDE.0]);
}

/// `emitc.expression %a, %b noinline : (i32, i32) -> i32 { ... }`
pub(crate) fn parse_expression(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let operands = p.operands()?;
    if p.eat("noinline") {
        state.properties[Expression::DO_NOT_INLINE.0] = Some(Attr::UNIT);
    }
    p.attr_dict(state)?;
    p.expect(":")?;
    let (location, (inputs, results)) = (p.location(), p.function_type()?);
    state.add_operands(&p.resolve_all(&operands, &inputs, location)?).add_results(&results);
    let arguments: List<_> = operands.into_iter().zip(inputs).map(|(name, ty)| Argument::new(name, ty)).collect();
    state.regions.push(p.shadowing_region(&arguments)?);
    Ok(())
}

pub(crate) fn print_expression(op: Expression, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(" ").values(op.operands(ir)).str(if op.do_not_inline(ir) { " noinline" } else { "" });
    p.op_attr_dict(op, &[Expression::DO_NOT_INLINE.0]).str(" : (").types(op.operand_types(ir)).str(")");
    p.arrow_types(&[op.result_type(ir)]);
    p.shadow_arguments(op.body(ir), &op.defs(ir)).str(" ").region_with(op.body(ir), RegionStyle::BODY);
}

/// `emitc.for %i = %lower to %upper step %step : i32 { ... }`
pub(crate) fn parse_for(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let variable = p.argument_of_type(Type::INDEX)?;
    let mut bounds = List::new();
    for keyword in ["=", "to", "step"] {
        p.expect(keyword)?;
        bounds.push(p.operand()?);
    }
    let ty = p.optional_colon_type()?.unwrap_or(Type::INDEX);
    state.add_operands(&p.resolve_each(&bounds, ty)?);
    p.body(state, &[variable.with_type(ty)])?;
    p.attr_dict(state)
}

pub(crate) fn print_for(op: For, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(" ").values(op.body(ir).arguments(ir)).str(" = ").value(op.lower(ir)).str(" to ").value(op.upper(ir));
    p.str(" step ").value(op.step(ir));
    if !op.step_type(ir).is_index() {
        p.str("  : ").ty(op.step_type(ir));
    }
    p.body(op, op.body(ir)).op_attr_dict(op, &[]);
}

/// `emitc.if %condition { ... } else { ... }`
pub(crate) fn parse_if(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let condition = p.operand()?;
    state.add_operands(&[p.resolve(condition, Type::I1)?]);
    p.then_else(state)?;
    p.attr_dict(state)
}

pub(crate) fn print_if(op: If, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(" ").value(op.condition(ir)).body(op, op.then_region(ir));
    if !op.else_region(ir).is_empty(ir) {
        p.str(" else").body(op, op.else_region(ir));
    }
    p.op_attr_dict(op, &[]);
}

/// `emitc.do { ... } while { ... }`
pub(crate) fn parse_do(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let body = p.region(&[])?;
    p.ensure_block(body);
    p.expect("while")?;
    state.regions.extend([body, p.region(&[])?]);
    p.attr_dict_with_keyword(state)
}

pub(crate) fn print_do(op: Do, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(" ").region(op.body(ir)).str(" while ").region(op.condition(ir)).op_attr_dict_with_keyword(op, &[]);
}
