//! The syntax that declarations cannot give.

use terrace_ir::prelude::*;

use crate::{Case, Switch, Target};

/// `cf.switch %flag : i32, [default: ^a, 1: ^b(%x : f32)]`
pub(crate) fn parse_switch(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let flag = p.operand()?;
    p.expect(":")?;
    let (start, ty) = (p.token(), p.ty()?);
    let integer = ty.cast::<IntegerType>(p.cx()).ok_or_else(|| p.error_at(start, "expected integer type"))?;
    let flag = p.resolve(flag, ty)?;
    p.expect(",")?;
    p.expect("[")?;
    p.expect("default")?;
    let default = parse_target(p)?;
    let mut cases = Vec::new();
    while p.eat(",") {
        cases.push(Case { value: parse_case_value(p, integer)?, target: parse_target(p)? });
    }
    p.expect("]")?;
    Switch::fill(state, p.ir(), flag, &default, &cases);
    p.attr_dict(state)
}

/// Reads an integer, which wraps around to the width of the flag.
fn parse_case_value(p: &mut OpParser, ty: IntegerType) -> Result<ApInt> {
    let width = ty.width(p.cx());
    if let Some(truth) = ["false", "true"].iter().position(|keyword| p.eat(keyword)) {
        return Ok(ApInt::from_u64(width, truth as u64));
    }
    let is_negative = p.eat("-");
    let magnitude = p.take(TokenKind::Integer).and_then(ApInt::parse_magnitude);
    let magnitude = magnitude.ok_or_else(|| p.expected_here("integer value"))?.resize(width, false);
    Ok(if is_negative { -&magnitude } else { magnitude })
}

fn parse_target(p: &mut OpParser) -> Result<Target> {
    p.expect(":")?;
    let (block, operands) = p.successor_with_operands()?;
    Ok(Target { block, operands })
}

pub(crate) fn print_switch(op: Switch, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(" ").value(op.flag(ir)).str(" : ").ty(op.flag_type(ir)).str(", [").indented(|p| {
        p.newline().str("default: ").successor_with_operands(op.default_dest(ir), &op.default_operands(ir));
        for Case { value, target } in op.cases(ir) {
            p.str(",").newline().ap_int(&value, value.to_u64().is_none());
            p.str(": ").successor_with_operands(target.block, &target.operands);
        }
    });
    if op.case_values(ir).is_some() {
        p.newline();
    }
    p.str("]").op_attr_dict(op, &[Switch::CASE_VALUES.0, Switch::CASE_OPERAND_SEGMENTS.0]);
}
