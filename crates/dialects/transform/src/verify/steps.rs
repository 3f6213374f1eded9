//! Checks of single steps.

use terrace_ir::prelude::*;

use super::other_sort;
use crate::{
    ApplyConversionPatterns, ApplyPatterns, ApplyRegisteredPass, DialectToLlvm, GetOperand, GetResult, HandleType,
    LlvmTypes, NamesConversion, NamesPatterns, NamesTypeConverter, NumAssociations, ParamOperandAttr, Positions,
    SplitHandle,
};

/// The dialects whose lowering to LLVM can be asked for by their name.
const LOWERED_TO_LLVM: [&str; 16] = [
    "amx", "arith", "cf", "complex", "func", "gpu", "index", "math", "memref", "mpi", "nvvm", "omp", "ptr", "ub",
    "vector", "xevm",
];

/// Checks that each op in `region` of `op` plays the role that messages call `role`.
pub fn verify_children(op: Op, ir: &Ir, region: Region, plays: fn(Op, &Ir) -> bool, role: &str) -> Result<()> {
    let Some(stranger) = region.ops(ir).find(|&child| !plays(child, ir)) else { return Ok(()) };
    let error = op.error(ir, format_args!("expected children ops to implement {role}"));
    Err(error.with_note(stranger.location(ir), "this op does not"))
}

pub(crate) fn apply_patterns(op: ApplyPatterns, ir: &Ir) -> Result<()> {
    verify_children(*op, ir, op.patterns(ir), Op::has::<NamesPatterns>, "PatternDescriptorOpInterface")
}

pub(crate) fn apply_conversion_patterns(op: ApplyConversionPatterns, ir: &Ir) -> Result<()> {
    let patterns = op.patterns(ir);
    verify_children(*op, ir, patterns, Op::has::<NamesConversion>, "ConversionPatternDescriptorOpInterface")?;
    let region = match *op.default_type_converter_region(ir) {
        [] => return Ok(()),
        [region] => region,
        _ => bail!(op, ir, "expected 1 or 2 regions"),
    };
    let [converter] = *region.ops(ir).collect::<List<_>>() else {
        bail!(op, ir, "expected exactly one op in default type converter region")
    };
    verify_children(*op, ir, region, Op::has::<NamesTypeConverter>, "TypeConverterBuilderOpInterface")?;
    match patterns.ops(ir).find(|conversion| conversion.has::<LlvmTypes>(ir)) {
        Some(conversion) if !converter.has::<LlvmTypes>(ir) => bail!(conversion, ir, "expected LLVMTypeConverter"),
        _ => Ok(()),
    }
}

pub(crate) fn dialect_to_llvm(op: DialectToLlvm, ir: &Ir) -> Result<()> {
    let name = op.dialect_name(ir).text(ir);
    ensure!(op, ir, ir.registry().dialect(&*name).is_some(), "unknown dialect or dialect not loaded: {name}");
    ensure!(
        op,
        ir,
        LOWERED_TO_LLVM.contains(&&*name),
        "dialect does not implement ConvertToLLVMPatternInterface: {name}"
    );
    Ok(())
}

pub(crate) fn apply_registered_pass(op: ApplyRegisteredPass, ir: &Ir) -> Result<()> {
    let mut is_used = vec![false; op.dynamic_options(ir).len()];
    let mut pending: Vec<Attr> = op.options(ir).entries(ir).iter().map(|option| option.value).collect();
    while let Some(value) = pending.pop() {
        pending.extend(value.cast::<ArrayAttr>(ir).iter().flat_map(|list| list.elements(ir)));
        let Some(marker) = value.cast::<ParamOperandAttr>(ir) else { continue };
        let index = marker.index(ir).to_i64(ir).unwrap_or(i64::MAX);
        let Some(is_used) = usize::try_from(index).ok().and_then(|index| is_used.get_mut(index)) else {
            bail!(op, ir, "dynamic option index {index} is out of bounds for the number of dynamic options")
        };
        ensure!(op, ir, !std::mem::replace(is_used, true), "dynamic option index {index} is already used in options");
    }
    ensure!(op, ir, !is_used.contains(&false), "a param operand does not have a corresponding param_operand attr");
    Ok(())
}

pub(crate) fn num_associations(op: NumAssociations, ir: &Ir) -> Result<()> {
    let count = IntegerAttr::i64(ir, 0).into();
    let fits = op.num_type(ir).interface::<dyn HandleType>(ir).is_some_and(|ty| ty.accepts_param(ir, count));
    ensure!(op, ir, fits, "expected the type of the parameter attribute ('i64') to match the parameter type");
    Ok(())
}

pub(crate) fn split_handle(op: SplitHandle, ir: &Ir) -> Result<()> {
    let exists = |position| usize::try_from(position).is_ok_and(|position| position < op.result_count(ir));
    ensure!(op, ir, op.overflow_result(ir).is_none_or(exists), "overflow_result is not a valid result index");
    let agree = other_sort(ir, op.result_types(ir), std::iter::repeat(op.handle_type(ir))).is_none();
    ensure!(op, ir, agree, "expects result types to implement the same transform interface as the operand type");
    Ok(())
}

pub(crate) fn get_operand(op: GetOperand, ir: &Ir) -> Result<()> {
    Positions::verify(*op, ir, &op.raw_position_list(ir), op.is_inverted(ir), op.is_all(ir))
}

pub(crate) fn get_result(op: GetResult, ir: &Ir) -> Result<()> {
    Positions::verify(*op, ir, &op.raw_position_list(ir), op.is_inverted(ir), op.is_all(ir))
}
