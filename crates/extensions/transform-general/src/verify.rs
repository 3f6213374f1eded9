//! Verifiers.

use terrace_ir::prelude::*;
use terrace_smt::{BitVectorType, BoolType, IntType};
use terrace_transform::{NamesTypeConverter, ParamType, PossibleTopLevel, verify_children, verify_yields};

use crate::{CastAndCall, ConstrainParams, IrdlCollectMatching, Knob, TuneAlternatives, WithPdlPatterns};

pub(crate) fn with_pdl_patterns(op: WithPdlPatterns, ir: &Ir) -> Result<()> {
    let scripts: List<_> = op.body(ir).ops(ir).filter(|inner| !inner.is::<terrace_pdl::PatternOp>(ir)).collect();
    let are_scripts = scripts.iter().all(|script| script.has::<PossibleTopLevel>(ir));
    ensure!(op, ir, are_scripts, "expects only pattern and top-level transform ops in its body");
    ensure!(op, ir, scripts.len() <= 1, "expects only one non-pattern op in its body");
    ensure!(op, ir, !op.ancestors(ir).any(|outer| outer != *op && outer.is::<WithPdlPatterns>(ir)), "cannot be nested");
    ensure!(op, ir, !scripts.is_empty(), "expects at least one non-pattern op");
    Ok(())
}

pub(crate) fn irdl_collect_matching(op: IrdlCollectMatching, ir: &Ir) -> Result<()> {
    let [dialect] = *op.body(ir).ops(ir).collect::<List<_>>() else {
        bail!(op, ir, "expects a single operation in the body")
    };
    ensure!(op, ir, dialect.is::<terrace_irdl::DialectDef>(ir), "expects the body operation to be 'irdl.dialect'");
    let is_one_op =
        matches!(*dialect.children(ir).collect::<List<_>>(), [only] if only.is::<terrace_irdl::OperationDef>(ir));
    ensure!(op, ir, is_one_op, "expects IRDL to contain exactly one operation, and no types or attributes");
    Ok(())
}

pub(crate) fn knob(op: Knob, ir: &Ir) -> Result<()> {
    if let (Some(selected), Some(options)) = (op.selected(ir), op.options(ir).cast::<ArrayAttr>(ir)) {
        let is_option = options.elements(ir).contains(&selected);
        ensure!(op, ir, is_option, "provided `selected` attribute is not an element of `options` array of attributes");
    }
    Ok(())
}

pub(crate) fn alternatives(op: TuneAlternatives, ir: &Ir) -> Result<()> {
    verify_yields(*op, ir)?;
    let Some(selected) = op.selected_region_attr(ir) else { return Ok(()) };
    let (index, count) = (selected.to_i64(ir).unwrap_or(i64::MAX), op.regions(ir).count());
    ensure!(
        op,
        ir,
        usize::try_from(index).is_ok_and(|index| index < count),
        "'selected_region' attribute specifies region at index {index} while op has only {count} regions"
    );
    Ok(())
}

pub(crate) fn constrain_params(op: ConstrainParams, ir: &Ir) -> Result<()> {
    let body = op.body(ir);
    let Some(last) = body.ops(ir).last().filter(|last| last.is::<terrace_smt::Yield>(ir)) else {
        bail!(op, ir, "expected 'smt.yield' as terminator")
    };
    let variables = body.arguments(ir);
    ensure!(
        op,
        ir,
        variables.len() == op.operand_count(ir),
        "must have the same number of block arguments as operands"
    );
    for (position, (variable, param)) in variables.iter().zip(op.operand_types(ir)).enumerate() {
        ensure!(op, ir, stands_for(variable.ty(ir), param, ir), "the type of block arg #{position} {MISFIT}");
    }
    let is_smt = body.ops(ir).all(|inner| inner.name(ir).bytes(ir).starts_with(b"smt."));
    ensure!(op, ir, is_smt, "ops contained in region should belong to SMT-dialect");
    let yields_all = last.operand_count(ir) == op.result_count(ir);
    ensure!(last, ir, yields_all, "expected terminator to have as many operands as the parent op has results");
    for (position, (term, param)) in last.operand_types(ir).zip(op.result_types(ir)).enumerate() {
        ensure!(last, ir, stands_for(term, param, ir), "the type of terminator operand #{position} {MISFIT}");
    }
    Ok(())
}

const MISFIT: &str = "must be !smt.int, or a !smt.bool or !smt.bv as wide as its parameter";

/// Whether a term of the sort `sort` can stand for a parameter of type `param`.
fn stands_for(sort: Type, param: Type, cx: &Context) -> bool {
    let width = match sort.cast::<BitVectorType>(cx) {
        Some(bits) => Some(bits.width(cx)),
        None if sort.is::<BoolType>(cx) => Some(1),
        None if sort.is::<IntType>(cx) => None,
        None => return false,
    };
    match param.cast::<ParamType>(cx) {
        Some(param) => width.is_none() || width == param.integer_type(cx).int_or_float_width(cx).map(i64::from),
        None => param.is::<terrace_transform::AnyParamType>(cx),
    }
}

pub(crate) fn cast_and_call(op: CastAndCall, ir: &Ir) -> Result<()> {
    verify_children(*op, ir, op.conversions(ir), Op::has::<NamesTypeConverter>, "TypeConverterBuilderOpInterface")?;
    let (has_handle, has_name) = (op.function(ir).is_some(), op.function_name(ir).is_some());
    ensure!(op, ir, has_handle || has_name, "expected a function handle or name to call");
    ensure!(op, ir, !(has_handle && has_name), "function handle and name are mutually exclusive");
    Ok(())
}
