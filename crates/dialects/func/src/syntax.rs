//! The syntax that declarations cannot give.

use terrace_ir::prelude::*;

use crate::{CallIndirect, Func};

/// `func.func private @name(%a: i32) -> i32 attributes {...} { ... }`
pub(crate) fn parse_func(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let cx = p.cx();
    if let Some(visibility) = p.optional_visibility() {
        state.set(cx, Func::SYM_VISIBILITY, visibility);
    }
    state.set(cx, Func::SYM_NAME, p.symbol_name()?);
    let signature = p.signature(false)?;
    state.set(cx, Func::FUNCTION_TYPE, FunctionType::get(cx, &signature.inputs, &signature.results).into());
    if let Some(attrs) = signature.argument_attrs() {
        state.set(cx, Func::ARG_ATTRS, attrs);
    }
    if let Some(attrs) = signature.result_attrs() {
        state.set(cx, Func::RES_ATTRS, attrs);
    }
    let (start, visibility) = (p.token(), state.get(cx, Func::SYM_VISIBILITY));
    p.attr_dict_with_keyword(state)?;
    if state.get(cx, Func::SYM_VISIBILITY) != visibility {
        return Err(
            p.error_at(start, "'sym_visibility' is an inferred attribute: write it as a keyword before the name")
        );
    }
    state.regions.push(p.function_body(&signature)?);
    Ok(())
}

pub(crate) fn print_func(func: Func, p: &mut OpPrinter) {
    let ir = p.ir();
    if let Some(visibility) = func.sym_visibility(ir) {
        p.str(" ").bytes(visibility.bytes(ir));
    }
    p.str(" ").symbol_name(func.sym_name(ir));
    let written =
        [Func::SYM_NAME.0, Func::FUNCTION_TYPE.0, Func::SYM_VISIBILITY.0, Func::ARG_ATTRS.0, Func::RES_ATTRS.0];
    p.signature(func, false).op_attr_dict_with_keyword(func, &written).function_body(func.body(ir));
}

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
