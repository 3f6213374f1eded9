//! The syntax of the terminators with many successors, and of landing pads.

use terrace_ir::prelude::*;

use crate::{ArrayType, IndirectBr, Landingpad, PointerType, Switch};

/// Adds `targets` as successors, and their operands as one group. Gives how many operands each has.
fn add_targets(state: &mut OpState, targets: &[(Block, List<Value>)]) -> List<i32> {
    state.successors.extend(targets.iter().map(|(block, _)| *block));
    state.add_operands(&targets.iter().flat_map(|(_, operands)| operands).copied().collect::<List<_>>());
    targets.iter().map(|(_, operands)| operands.len() as i32).collect()
}

/// `llvm.switch %x : i32, ^default [1: ^a(%y : f32), 2: ^b]`
pub(crate) fn parse_switch(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let (cx, value) = (p.cx(), p.operand()?);
    p.expect(":")?;
    let (start, ty) = (p.token(), p.ty()?);
    let width = ty.cast::<IntegerType>(cx).ok_or_else(|| p.error_at(start, "expected integer type"))?.width(cx);
    p.expect(",")?;
    let default = p.successor_with_operands()?;
    let mut values = Vec::new();
    let cases = p.delimited(Delimiter::Square, |p| {
        values.push(parse_signed(p)?.resize(width, true));
        p.expect(":")?;
        p.successor_with_operands()
    })?;
    add_targets(state.add_operands(&[p.resolve(value, ty)?]), &[default]);
    let sizes = add_targets(state, &cases);
    state.set(cx, Switch::CASE_OPERAND_SEGMENTS, &sizes);
    if !cases.is_empty() {
        let shape = ShapedType::assume(VectorType::get(cx, &[values.len() as i64], ty).into());
        state.properties[Switch::CASE_VALUES.0] = Some(DenseElementsAttr::get(cx, shape, values).into());
    }
    p.attr_dict(state)
}

/// Reads an integer of any size, with a bit to spare for its sign.
pub(crate) fn parse_signed(p: &mut Parser) -> Result<ApInt> {
    if let Some(truth) = ["false", "true"].iter().position(|keyword| p.eat(keyword)) {
        return Ok(ApInt::from_u64(2, truth as u64));
    }
    let is_negative = p.eat("-");
    let magnitude = p.take(TokenKind::Integer).and_then(ApInt::parse_magnitude);
    let magnitude = magnitude.ok_or_else(|| p.expected_here("integer value"))?;
    let magnitude = magnitude.zext(magnitude.width() + 1);
    Ok(if is_negative { -&magnitude } else { magnitude })
}

pub(crate) fn print_switch(op: Switch, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(" ").value(op.value(ir)).str(" : ").ty(op.value_type(ir)).str(", ");
    p.successor_with_operands(op.default_destination(ir), &op.default_operands(ir)).str(" [");
    let cases = op.values(ir).into_iter().zip(op.case_destinations(ir)).zip(op.case_operands(ir));
    p.indented(|p| {
        for (position, ((value, block), operands)) in cases.enumerate() {
            p.str(if position == 0 { "" } else { "," }).newline().ap_int(&value, true);
            p.str(": ").successor_with_operands(block, &operands);
        }
    });
    p.newline().str("]").op_attr_dict(op, &[Switch::CASE_VALUES.0, Switch::CASE_OPERAND_SEGMENTS.0]);
}

/// `llvm.indirectbr %address : !llvm.ptr, [^a(%y : f32), ^b]`
pub(crate) fn parse_indirect_br(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let (address, ty) = (p.operand()?, p.expect(":").and_then(|()| POINTER.parse(p))?);
    state.add_operands(&[p.resolve(address, ty)?]);
    p.expect(",")?;
    let sizes = add_targets(state, &p.delimited(Delimiter::Square, OpParser::successor_with_operands)?);
    state.set(p.cx(), IndirectBr::INDBR_OPERAND_SEGMENTS, &sizes);
    p.attr_dict(state)
}

const POINTER: &terrace_ir::spec::TypeConstraint = <PointerType as terrace_ir::spec::TypeKind>::CONSTRAINT;

pub(crate) fn print_indirect_br(op: IndirectBr, p: &mut OpPrinter) {
    let ir = p.ir();
    POINTER.print(op.addr_type(ir), p.str(" ").value(op.addr(ir)).str(" : "));
    p.str(", [");
    let targets = op.destinations(ir);
    for (position, (&block, operands)) in targets.iter().zip(op.succ_operands(ir)).enumerate() {
        p.str(if position == 0 { "" } else { "," }).newline().successor_with_operands(block, &operands);
    }
    if !targets.is_empty() {
        p.newline();
    }
    p.str("]").op_attr_dict(op, &[IndirectBr::INDBR_OPERAND_SEGMENTS.0]);
}

/// `llvm.landingpad cleanup (catch %a : !llvm.ptr) (filter %b : !llvm.array<1 x i8>) : i32`
pub(crate) fn parse_landingpad(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    if p.eat("cleanup") {
        state.properties[Landingpad::CLEANUP.0] = Some(Attr::UNIT);
    }
    let mut clauses = List::new();
    while p.eat("(") {
        if !p.eat("filter") {
            p.expect("catch")?;
        }
        let (clause, ty) = (p.operand()?, p.colon_type()?);
        clauses.push(p.resolve(clause, ty)?);
        p.expect(")")?;
    }
    p.attr_dict(state)?;
    state.add_operands(&clauses).add_results(&[p.colon_type()?]);
    Ok(())
}

pub(crate) fn print_landingpad(op: Landingpad, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(if op.cleanup(ir) { " cleanup " } else { " " });
    for clause in op.clauses(ir) {
        let ty = clause.ty(ir);
        p.str(if ty.is::<ArrayType>(ir) { "(filter " } else { "(catch " }).value(clause).str(" : ").ty(ty).str(") ");
    }
    p.op_attr_dict(op, &[Landingpad::CLEANUP.0]).str(": ").ty(op.res_type(ir));
}
