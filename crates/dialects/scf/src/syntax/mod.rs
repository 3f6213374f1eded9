//! The syntax that declarations cannot give.

pub(crate) mod choice;
pub(crate) mod loops;
pub(crate) mod parallel;

use terrace_ir::prelude::*;

fn print_result_types(p: &mut OpPrinter, op: Op) {
    let ir = p.ir();
    if op.result_count(ir) > 0 {
        p.str(" -> (").types(op.result_types(ir)).str(")");
    }
}

/// Reads `keyword(%a = %x) -> (type)` if it is next: values that enter a loop's body, and come out as its results.
fn parse_carried(p: &mut OpParser, state: &mut OpState, keyword: &str) -> Result<(List<Argument>, List<Value>)> {
    if !p.eat(keyword) {
        return Ok(Default::default());
    }
    let (arguments, inits) = p.assignments()?;
    let types = if arguments.is_empty() { p.optional_arrow_types()? } else { p.arrow_types()? };
    if types.len() != inits.len() {
        return Err(Diagnostic::error(state.location, "mismatch in number of loop-carried values and defined values"));
    }
    state.add_results(&types);
    Ok((with_types(arguments, &types), p.resolve_all(&inits, &types, state.location)?))
}

fn print_carried(p: &mut OpPrinter, op: impl LoopLike + Into<Op> + Copy, keyword: &str) {
    let ir = p.ir();
    let inits = op.init_operands(ir).map(|position| op.into().operand(ir, position));
    if inits.len() > 0 {
        p.str(" ").str(keyword).assignments(op.carried_arguments(ir).into_iter().zip(inits));
        print_result_types(p, op.into());
    }
}

fn with_types(arguments: List<Argument>, types: &[Type]) -> List<Argument> {
    arguments.into_iter().zip(types).map(|(argument, &ty)| argument.with_type(ty)).collect()
}
