//! Calls.

use crate::{Dyn, Ir, List, Op, SymbolRefAttr, Value, interface};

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
