//! Calls.

use super::FunctionLike;
use crate::{Dyn, Ir, List, Name, Op, OpName, Result, SymbolRefAttr, Type, Value, bail, ensure, interface};

/// What a call calls.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Callee {
    /// A function, by name.
    Symbol(SymbolRefAttr),
    /// Whatever a value holds.
    Value(Value),
}

/// An op that runs a function, and gives that one's results as its own.
pub trait CallLike {
    /// What is called.
    fn target(&self, ir: &Ir) -> Callee;

    /// The operands that become the function's arguments.
    fn passed_arguments(&self, ir: &Ir) -> List<Value>;
}
interface!(dyn CallLike for Op);

impl Dyn<dyn CallLike> {
    /// The op that is called, if the call names it and it exists.
    pub fn resolve(self, ir: &Ir) -> Option<Op> {
        match self.target(ir) {
            Callee::Symbol(name) => Op::from(self).resolve_symbol(ir, name),
            Callee::Value(_) => None,
        }
    }
}

/// Checks a call that passes all its operands to `callee`, which must be a function called `kind`.
pub fn verify_call(call: Op, ir: &Ir, callee: Name, kind: OpName) -> Result<()> {
    let symbol = call.resolve_flat_symbol(ir, callee).filter(|symbol| symbol.name(ir) == kind);
    let Some(function) = symbol.and_then(|symbol| symbol.interface::<dyn FunctionLike>(ir)) else {
        bail!(call, ir, "'{}' does not reference a valid function", callee.text(ir))
    };
    let arguments: List<_> = call.operands(ir).collect();
    verify_call_types(call, ir, &arguments, &function.argument_types(ir), &function.returned_types(ir))
}

/// Checks that a call passes the `inputs` of its function, and gives its `results`.
pub fn verify_call_types(call: Op, ir: &Ir, arguments: &[Value], inputs: &[Type], results: &[Type]) -> Result<()> {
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
