//! Checks that calls agree with their functions.

use terrace_ir::prelude::*;

use crate::{Call, CallIndirect, Constant, Func};

pub(crate) fn call_indirect(op: CallIndirect, ir: &Ir) -> Result<()> {
    let callee = FunctionType::assume(op.callee(ir).ty(ir));
    verify_call_types(*op, ir, &op.callee_operands(ir), callee.inputs(ir), callee.results(ir))
}

impl SymbolUser for Call {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        verify_call(**self, ir, self.callee(ir), OpName::of::<Func>(ir))
    }
}

impl SymbolUser for Constant {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        let signature = signature_of(**self, ir, self.value(ir))?;
        let is_same = self.result_type(ir) == signature.into();
        ensure!(self, ir, is_same, "reference to function with mismatched type: it has '{}'", signature.display(ir));
        Ok(())
    }
}

fn signature_of(user: Op, ir: &Ir, name: Name) -> Result<FunctionType> {
    match user.resolve_flat_symbol(ir, name).and_then(|symbol| symbol.cast::<Func>(ir)) {
        Some(func) => Ok(func.signature(ir)),
        None => bail!(user, ir, "'{}' does not reference a valid function", name.text(ir)),
    }
}
