//! Checks that calls agree with their functions.

use terrace_ir::prelude::*;

use crate::{Call, CallIndirect, Constant, Func};

pub(crate) fn call_indirect(op: CallIndirect, ir: &Ir) -> Result<()> {
    call_matches(*op, ir, &op.callee_operands(ir), FunctionType::assume(op.callee(ir).ty(ir)))
}

impl SymbolUser for Call {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        call_matches(**self, ir, &self.arguments(ir), signature_of(**self, ir, self.callee(ir))?)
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

fn call_matches(call: Op, ir: &Ir, arguments: &[Value], callee: FunctionType) -> Result<()> {
    let (inputs, results) = (callee.inputs(ir), callee.results(ir));
    ensure!(
        call,
        ir,
        arguments.len() == inputs.len(),
        "incorrect number of operands for callee: it takes {}",
        inputs.len()
    );
    types_match(call, ir, "operand", arguments.iter().map(|argument| argument.ty(ir)), inputs)?;
    ensure!(
        call,
        ir,
        call.result_count(ir) == results.len(),
        "incorrect number of results for callee: it has {}",
        results.len()
    );
    types_match(call, ir, "result", call.result_types(ir), results)
}

fn types_match(op: Op, ir: &Ir, what: &str, found: impl Iterator<Item = Type>, expected: &[Type]) -> Result<()> {
    match found.zip(expected).enumerate().find(|(_, (found, expected))| found != *expected) {
        Some((position, (found, expected))) => {
            let (found, expected) = (found.display(ir), expected.display(ir));
            bail!(op, ir, "{what} type mismatch: #{position} is '{found}', but the function's is '{expected}'")
        }
        None => Ok(()),
    }
}
