//! What the declarations cannot check.

use terrace_ir::prelude::*;

use crate::{Await, Call, Execute, Func, Future, Return, TokenType, payload_of};

pub(crate) fn execute(op: Execute, ir: &Ir) -> Result<()> {
    let payloads = op.inputs(ir).into_iter().map(|input| payload_of(input.ty(ir), ir));
    let are_taken = payloads.eq(op.body(ir).arguments(ir).into_iter().map(|argument| Some(argument.ty(ir))));
    ensure!(op, ir, are_taken, "async body region argument types do not match the execute operation arguments types");
    Ok(())
}

pub(crate) fn awaited(op: Await, ir: &Ir) -> Result<()> {
    let is_payload = op.payload(ir).map(|payload| payload.ty(ir)) == payload_of(op.future_type(ir), ir);
    ensure!(op, ir, is_payload, "must give the payload of an async value, and nothing for a token");
    Ok(())
}

pub(crate) fn func(op: Func, ir: &Ir) -> Result<()> {
    let results = op.returned_types(ir);
    ensure!(op, ir, !results.is_empty(), "result is expected to be at least of size 1");
    for (position, ty) in results.into_iter().enumerate() {
        ensure!(op, ir, is_of_kind::<Future>(ty, ir), "result type must be async value type or async token type");
        ensure!(op, ir, position == 0 || !ty.is::<TokenType>(ir), "may have a token only as its first result");
    }
    Ok(())
}

pub(crate) fn returned(op: Return, ir: &Ir) -> Result<()> {
    let results = op.enclosing::<Func>(ir).expect("`HasParent` is checked first").returned_types(ir);
    let are_payloads = op.operand_types(ir).eq(results.into_iter().filter_map(|ty| payload_of(ty, ir)));
    ensure!(op, ir, are_payloads, "operand types do not match the payloads of the function's results");
    Ok(())
}

impl SymbolUser for Call {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        verify_call(**self, ir, self.callee(ir), OpName::of::<Func>(ir))
    }
}
