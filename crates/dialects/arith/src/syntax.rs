//! The syntax that declarations cannot give, and the names of results.

use terrace_ir::prelude::*;

use crate::{AddUIExtended, Constant, MulI, Select};

/// `arith.select %c, %a, %b : i32`, or with the type of a condition that has a shape before that of the result.
pub(crate) fn parse_select(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let condition = p.operand()?;
    p.expect(",")?;
    let if_true = p.operand()?;
    p.expect(",")?;
    let if_false = p.operand()?;
    p.attr_dict(state)?;
    p.expect(":")?;
    let first = p.ty()?;
    let (condition_type, ty) = if p.eat(",") { (first, p.ty()?) } else { (Type::I1, first) };
    for (operand, ty) in [(condition, condition_type), (if_true, ty), (if_false, ty)] {
        state.add_operands(&[p.resolve(operand, ty)?]);
    }
    state.add_results(&[ty]);
    Ok(())
}

pub(crate) fn print_select(op: Select, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(" ").values(op.operands(ir)).op_attr_dict(op, &[]).str(" : ");
    if op.condition_type(ir) != Type::I1 {
        p.ty(op.condition_type(ir)).str(", ");
    }
    p.ty(op.result_type(ir));
}

/// `%true`, `%c4` for an index, `%c4_i32`, and otherwise `%cst`.
pub(crate) fn name_constant(op: Constant, ir: &Ir, namer: &mut ValueNamer) {
    let result = op.result(ir);
    let Some(integer) = op.value(ir).cast::<IntegerAttr>(ir) else { return namer.name(result, "cst") };
    if let Some(flag) = integer.cast::<BoolAttr>(ir) {
        return namer.name(result, flag.value());
    }
    let (value, ty) = (integer.value(ir), integer.ty(ir));
    let width = value.width();
    match value.to_i64() {
        Some(number) if ty.is_index() => namer.name(result, format_args!("c{number}")),
        Some(number) => namer.name(result, format_args!("c{number}_i{width}")),
        None => {
            let mut digits = Vec::new();
            value.write_decimal(true, &mut digits);
            namer.name(result, format_args!("c{}_i{width}", digits.escape_ascii()));
        }
    }
}

/// `%c4_vscale` for a constant multiple of `vector.vscale`.
pub(crate) fn name_product(op: MulI, ir: &Ir, namer: &mut ValueNamer) {
    if !op.result_type(ir).is_index() {
        return;
    }
    let multiple = |scale: Value, factor: Value| {
        let factor = factor.constant_i64(ir)?;
        // By name, since the vector dialect depends on this one.
        (scale.defining_op(ir)?.name(ir).text(ir) == "vector.vscale").then_some(factor)
    };
    if let Some(factor) = multiple(op.lhs(ir), op.rhs(ir)).or_else(|| multiple(op.rhs(ir), op.lhs(ir))) {
        namer.name(op.result(ir), format_args!("c{factor}_vscale"));
    }
}

pub(crate) fn name_sum_and_carry(op: AddUIExtended, ir: &Ir, namer: &mut ValueNamer) {
    namer.name(op.sum(ir), "sum");
    namer.name(op.overflow(ir), "overflow");
}

pub(crate) fn name_halves(op: impl Into<Op>, ir: &Ir, namer: &mut ValueNamer) {
    op.into().results(ir).zip(["low", "high"]).for_each(|(half, name)| namer.name(half, name));
}
