//! The attributes, and the checks of those that other ops may carry.

use std::collections::HashMap;

use terrace_ir::prelude::*;

/// On a symbol table: it may hold named sequences.
pub const WITH_NAMED_SEQUENCE: &str = "transform.with_named_sequence";
/// On an argument of a named sequence: the sequence consumes it.
pub const CONSUMED: &str = "transform.consumed";
/// On an argument of a named sequence: the sequence only reads it.
pub const READONLY: &str = "transform.readonly";
/// On any op: a string by which the interpreter is told to pick it.
pub const TARGET_TAG: &str = "transform.target_tag";
/// On a transform: it is no error if a replaced op cannot be followed to its replacement.
pub const SILENCE_TRACKING_FAILURES: &str = "transform.silence_tracking_failures";

/// In the options of a pass, stands for one of the op's parameters.
#[attr_def("transform.param_operand")]
#[syntax("`<` `index` `=` $index `>`")]
pub struct ParamOperandAttr {
    index: IntegerAttr,
}

/// What a sequence does when a step fails without having harmed the payload: fail too, or go on.
#[enumeration(i32, summary = "Silenceable error propagation policy")]
pub enum FailurePropagationMode {
    Propagate = 1,
    Suppress = 2,
}

/// How two signed parameters are compared.
#[enumeration(i32)]
pub enum MatchCmpIPredicate {
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
}

pub(crate) fn verify_attr(op: Op, ir: &Ir, attr: NamedAttr) -> Result<()> {
    let name = attr.name.text(ir);
    let problem = match &*name {
        WITH_NAMED_SEQUENCE if op.has::<SymbolTable>(ir) => return verify_no_recursion(op, ir),
        WITH_NAMED_SEQUENCE => "can only be attached to operations with symbol tables",
        TARGET_TAG if attr.value.is::<StringAttr>(ir) => return Ok(()),
        TARGET_TAG => "must be a string",
        CONSUMED | READONLY | SILENCE_TRACKING_FAILURES if attr.value == Attr::UNIT => return Ok(()),
        CONSUMED | READONLY | SILENCE_TRACKING_FAILURES => "must be a unit attribute",
        _ => return Err(Diagnostic::error(op.location(ir), format!("unknown attribute: \"{name}\""))),
    };
    Err(Diagnostic::error(op.location(ir), format!("\"{name}\" attribute {problem}")))
}

fn is_function(op: Op, ir: &Ir) -> bool {
    op.interface::<dyn FunctionLike>(ir).is_some()
}

/// The calls have not been verified yet, so this relies on none of their fields.
fn callees(function: Op, ir: &Ir) -> Vec<Op> {
    let mut callees = Vec::new();
    for call in function.walk(ir).filter(|op| op.interface::<dyn CallLike>(ir).is_some()) {
        let names = call.properties(ir).flatten().filter(|attr| attr.is::<SymbolRefAttr>(ir));
        callees.extend(names.filter_map(|name| call.resolve_symbol(ir, name)).filter(|&it| is_function(it, ir)));
    }
    callees
}

fn verify_no_recursion(table: Op, ir: &Ir) -> Result<()> {
    // For each function that was met, whether it is on the path of calls that is being followed.
    let mut is_on_path = HashMap::new();
    let mut path = Vec::new();
    for root in table.walk(ir).filter(|&op| is_function(op, ir)) {
        let mut next = Some(root);
        loop {
            if let Some(function) = next.filter(|function| !is_on_path.contains_key(function)) {
                is_on_path.insert(function, true);
                path.push((function, callees(function, ir).into_iter()));
            }
            let Some((caller, callees)) = path.last_mut() else { break };
            next = callees.next();
            match next {
                Some(callee) if is_on_path.get(&callee) == Some(&true) => {
                    return Err(Diagnostic::error(caller.location(ir), "recursion not allowed in named sequences"));
                }
                Some(_) => {}
                None => {
                    is_on_path.insert(*caller, false);
                    path.pop();
                }
            }
        }
    }
    Ok(())
}
