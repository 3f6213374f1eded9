//! The syntax that declarations cannot give.

use terrace_ir::prelude::*;

use crate::CallIndirect;

/// `func.call_indirect %f(%a) : (i32) -> i32`
pub(crate) fn parse_call_indirect(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let (cx, callee) = (p.cx(), p.operand()?);
    let arguments = p.delimited(Delimiter::Paren, OpParser::operand)?;
    p.attr_dict(state)?;
    p.expect(":")?;
    let start = p.token();
    let ty = p.ty()?.cast::<FunctionType>(cx).ok_or_else(|| p.error_at(start, "expected function type"))?;
    state.add_operands(&[p.resolve(callee, ty.into())?]);
    state.add_operands(&p.resolve_all(&arguments, ty.inputs(cx), callee.location)?);
    state.add_results(ty.results(cx));
    Ok(())
}

pub(crate) fn print_call_indirect(call: CallIndirect, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(" ").value(call.callee(ir)).str("(").values(call.callee_operands(ir)).str(")");
    p.op_attr_dict(call, &[]).str(" : ").ty(call.callee(ir).ty(ir));
}
