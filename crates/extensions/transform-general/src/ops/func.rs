//! The steps for functions and calls.

use terrace_ir::prelude::*;
use terrace_transform::{ChangesPayload, LlvmTypes, NamesConversion, PayloadOps, PayloadValues, Transform};

use crate::verify;

/// Lowers `func` to `llvm`.
#[op("transform.apply_conversion_patterns.func.func_to_llvm", NamesConversion, LlvmTypes)]
#[syntax("attr-dict")]
pub struct FuncToLlvm;

/// Computes some values from others by a call, with casts where the types differ.
#[op(
    "transform.func.cast_and_call",
    Transform,
    ChangesPayload,
    NoTerminator,
    SingleBlock,
    GraphRegions,
    dyn PartialSyntax,
    verify = verify::cast_and_call
)]
#[syntax(
    "($function_name^)? ($function^)? ( `(` $inputs^ `)` )? ( `->` $outputs^)? (`after`",
    "$insert_after^):(`before`)? $insertion_point ($conversions^)? attr-dict `:` functional-type(operands,",
    "results)"
)]
pub struct CastAndCall {
    #[reads]
    insertion_point: Operand<PayloadOps>,
    insert_after: Flag,
    #[reads]
    inputs: OptionalOperand<PayloadValues>,
    #[reads]
    outputs: OptionalOperand<PayloadValues>,
    function_name: OptionalProperty<SymbolRefAttr>,
    #[reads]
    function: OptionalOperand<PayloadOps>,
    #[allocates]
    result: Output<PayloadOps>,
    conversions: Body<MaxSizedRegion<1>>,
}

/// Reorders the arguments and the results of a function.
#[op("transform.func.replace_func_signature", Transform, ChangesPayload, names = ValueNamer::by_field)]
#[syntax(
    "$function_name `args_interchange` `=` $args_interchange `results_interchange` `=` $results_interchange `at`",
    "$module attr-dict `:` functional-type(operands, results)"
)]
pub struct ReplaceFuncSignature {
    #[frees]
    module: Operand<PayloadOps>,
    function_name: Property<SymbolRefAttr>,
    args_interchange: Property<DenseI32ArrayAttr>,
    results_interchange: Property<DenseI32ArrayAttr>,
    adjust_func_calls: Flag,
    #[allocates]
    transformed_module: Output<PayloadOps>,
    #[allocates]
    transformed_function: Output<PayloadOps>,
}

/// Merges the arguments for which a function's one call passes the same value.
#[op("transform.func.deduplicate_func_args", Transform, ChangesPayload, names = ValueNamer::by_field)]
#[syntax("$function_name `at` $module attr-dict `:` functional-type(operands, results)")]
pub struct DeduplicateFuncArgs {
    #[frees]
    module: Operand<PayloadOps>,
    function_name: Property<SymbolRefAttr>,
    #[allocates]
    transformed_module: Output<PayloadOps>,
    #[allocates]
    transformed_function: Output<PayloadOps>,
}
