//! The roles that ops play in a script.

use terrace_ir::prelude::*;
pub use terrace_ir::traits::{ReadsMemory as ReadsPayload, WritesMemory as ChangesPayload};

use crate::HandleSort;

op_trait! {
    /// The op is a step of a script. It has an effect on each of its operands, and allocates each of its results.
    pub struct Transform { verify: verify_effects }
}

op_trait! {
    /// The op only tests and finds things, so that a matcher may hold it.
    pub struct Matcher;
}

op_trait! {
    /// The op may start a script, and then takes no operands: its first block's argument is the whole payload.
    pub struct PossibleTopLevel { verify: verify_top_level }
}

op_trait! {
    /// The op names rewrite patterns, for [`ApplyPatterns`](crate::ApplyPatterns).
    pub struct NamesPatterns;
}

op_trait! {
    /// The op names patterns for [`ApplyConversionPatterns`](crate::ApplyConversionPatterns).
    pub struct NamesConversion;
}

op_trait! {
    /// The op names a way to convert types.
    pub struct NamesTypeConverter;
}

op_trait! {
    /// The type converter gives LLVM's types, or the conversion needs one that does.
    pub struct LlvmTypes;
}

fn verify_effects(op: Op, ir: &Ir) -> Result<()> {
    let effects = op.own_effects(ir).unwrap_or_default();
    let touched: std::collections::HashSet<Value> = effects.iter().filter_map(|effect| effect.on).collect();
    let problem = if op.operands(ir).any(|operand| !touched.contains(&operand)) {
        "memory effects on operands to be specified"
    } else if op.results(ir).any(|result| !touched.contains(&result)) {
        "'allocate' memory effect to be specified for results"
    } else {
        return Ok(());
    };
    Err(Diagnostic::error(op.location(ir), format!("TransformOpInterface requires {problem}")))
}

fn verify_top_level(op: Op, ir: &Ir) -> Result<()> {
    let Some(region) = op.regions(ir).next() else { bail!(op, ir, "expects at least one region") };
    let Some(body) = region.single_block(ir) else { bail!(op, ir, "expects a single-block region") };
    let mut types = body.argument_types(ir);
    let Some(root) = types.next() else { bail!(op, ir, "expects the entry block to have at least one argument") };
    let holds_ops = HandleSort::of(root, ir) == Some(HandleSort::Ops);
    ensure!(op, ir, holds_ops, "expects the first entry block argument to be a handle to ops");
    let is_passed = op.operand_types(ir).next().is_none_or(|operand| operand == root);
    ensure!(op, ir, is_passed, "expects the type of the block argument to match the type of the operand");
    let are_handles = types.all(|ty| HandleSort::of(ty, ir).is_some());
    ensure!(op, ir, are_handles, "expects trailing entry block arguments to be handles or parameters");
    let is_nested = op.ancestors(ir).any(|outer| outer != op && outer.has::<PossibleTopLevel>(ir));
    let is_bound = !is_nested || op.operand_count(ir) == body.argument_count(ir);
    ensure!(op, ir, is_bound, "expects operands to be provided for a nested op");
    Ok(())
}
