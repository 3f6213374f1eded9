//! Verifiers, and the inference of result types.

use terrace_ir::prelude::*;

use crate::syntax::width;
use crate::types::is_plain;
use crate::{ApplyFunc, BitVectorType, BoolType, Check, Exists, Extract, Forall, FuncType, Repeat, Solver};

fn yielded_types(region: Region, ir: &Ir) -> List<Type> {
    region.entry(ir).and_then(|block| block.last_op(ir)).iter().flat_map(|last| last.operand_types(ir)).collect()
}

fn argument_types(region: Region, ir: &Ir) -> List<Type> {
    region.arguments(ir).iter().map(|argument| argument.ty(ir)).collect()
}

pub(crate) fn solver(op: Solver, ir: &Ir) -> Result<()> {
    let body = op.body(ir);
    ensure!(
        op,
        ir,
        op.result_types(ir).eq(yielded_types(body, ir)),
        "types of yielded values must match return values"
    );
    let takes_inputs = op.operand_types(ir).eq(argument_types(body, ir));
    ensure!(op, ir, takes_inputs, "block argument types must match the types of the 'inputs'");
    Ok(())
}

pub(crate) fn check(op: Check, ir: &Ir) -> Result<()> {
    for (name, region) in ["sat", "unknown", "unsat"].into_iter().zip(op.regions(ir)) {
        let agrees = op.result_types(ir).eq(yielded_types(region, ir));
        ensure!(op, ir, agrees, "types of yielded values in '{name}' region must match return values");
    }
    Ok(())
}

pub(crate) fn two_or_more(op: impl Into<Op>, ir: &Ir) -> Result<()> {
    let op = op.into();
    let count = op.operand_count(ir);
    ensure!(op, ir, count >= 2, "'inputs' must have at least size 2, but got {count}");
    Ok(())
}

pub(crate) fn apply_func(op: ApplyFunc, ir: &Ir) -> Result<()> {
    let domain = FuncType::assume(op.func_type(ir)).domain_types(ir);
    ensure!(
        op,
        ir,
        op.args(ir).iter().map(|arg| arg.ty(ir)).eq(domain),
        "arguments must have the function's domain types"
    );
    Ok(())
}

pub(crate) fn extract(op: Extract, ir: &Ir) -> Result<()> {
    let (low, available) = (op.low_bit(ir).cast_unsigned(), width(op.input_type(ir), ir));
    let fits = width(op.result_type(ir), ir) <= available - i64::from(low);
    ensure!(op, ir, fits, "range to be extracted is too big: it starts at bit {low} of {available}");
    Ok(())
}

pub(crate) fn repeat(op: Repeat, ir: &Ir) -> Result<()> {
    let is_multiple = width(op.result_type(ir), ir) % width(op.input_type(ir), ir) == 0;
    ensure!(op, ir, is_multiple, "result bit-vector width must be a multiple of the input bit-vector width");
    Ok(())
}

pub(crate) fn concatenated(state: &OpState, ir: &Ir) -> Result<List<Type>, String> {
    let add = |sum: i64, part: &Value| sum.checked_add(part.ty(ir).cast::<BitVectorType>(ir)?.width(ir));
    let width = state.operands.iter().try_fold(0, add).ok_or("expected bit-vectors whose total width fits 63 bits")?;
    Ok(list![BitVectorType::try_get(ir, width)?.into()])
}

pub(crate) fn forall(op: Forall, ir: &Ir) -> Result<()> {
    quantifier(*op, ir, op.bound_var_names(ir).as_deref(), op.no_pattern(ir))
}

pub(crate) fn exists(op: Exists, ir: &Ir) -> Result<()> {
    quantifier(*op, ir, op.bound_var_names(ir).as_deref(), op.no_pattern(ir))
}

fn quantifier(op: Op, ir: &Ir, names: Option<&[Name]>, forbids_patterns: bool) -> Result<()> {
    let body = op.region(ir, 0);
    let variables = argument_types(body, ir);
    let are_named = names.is_none_or(|names| names.len() == variables.len());
    ensure!(op, ir, are_named, "number of bound variable names must match number of block arguments");
    ensure!(op, ir, variables.iter().all(|&ty| is_plain(ty, ir)), "bound variables must be of non-function SMT types");
    let [claim] = *yielded_types(body, ir) else { bail!(op, ir, "must have exactly one yielded value") };
    ensure!(op, ir, claim.is::<BoolType>(ir), "yielded value must be of '!smt.bool' type");

    for (position, pattern) in op.regions(ir).skip(1).enumerate() {
        ensure!(
            op,
            ir,
            !forbids_patterns,
            "patterns and the no_pattern attribute must not be specified at the same time"
        );
        let region = format_args!("'patterns' region #{position}");
        let has_variables = argument_types(pattern, ir) == variables;
        ensure!(op, ir, has_variables, "block argument number and types of the 'body' and {region} must match");
        ensure!(op, ir, !yielded_types(pattern, ir).is_empty(), "{region} must have at least one yielded value");
        for inner in pattern.walk(ir) {
            let is_smt = inner.name(ir).bytes(ir).starts_with(b"smt.");
            ensure!(op, ir, is_smt, "the {region} may only contain SMT dialect operations");
            let binds = inner.is::<Forall>(ir) || inner.is::<Exists>(ir);
            ensure!(op, ir, !binds, "the {region} must not contain any variable binding operations");
        }
    }
    Ok(())
}
