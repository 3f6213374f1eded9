//! The ops that apply passes and patterns to the payload, or look at it as a whole.

use terrace_ir::prelude::*;

use crate::syntax::PassOptions;
use crate::{ChangesPayload, LlvmTypes, Matcher, NamesConversion, NamesPatterns, Param, PayloadOps, Transform, verify};

op_family! {
    #[op(Transform, ChangesPayload)]
    #[syntax("`to` $target attr-dict `:` type($target)")]
    struct _ {
        #[reads]
        target: Operand<PayloadOps>,
    }

    /// Merges the ops inside the targets that compute the same.
    ApplyCse("transform.apply_cse");
    /// Erases the ops inside the targets that nothing needs.
    ApplyDce("transform.apply_dce");
    /// Moves out of loops what is the same in every iteration.
    ApplyLicm("transform.apply_licm");
}

/// Rewrites inside the targets with the patterns that its body names, until none applies.
#[op(
    "transform.apply_patterns",
    Transform,
    ChangesPayload,
    NoTerminator,
    SingleBlock,
    GraphRegions,
    verify = verify::apply_patterns
)]
#[syntax("`to` $target $patterns attr-dict `:` type($target)")]
pub struct ApplyPatterns {
    #[reads]
    target: Operand<PayloadOps>,
    apply_cse: Flag,
    #[default(-1)]
    max_iterations: Defaulted<I64Attr>,
    #[default(-1)]
    max_num_rewrites: Defaulted<I64Attr>,
    patterns: Body<MaxSizedRegion<1>>,
}

/// The canonicalization patterns of all dialects.
#[op("transform.apply_patterns.canonicalization", NamesPatterns)]
#[syntax("attr-dict")]
pub struct Canonicalization;

/// Converts the targets with the patterns that its body names.
#[op(
    "transform.apply_conversion_patterns",
    Transform,
    NoTerminator,
    SingleBlock,
    GraphRegions,
    dyn MemoryEffects,
    verify = verify::apply_conversion_patterns
)]
#[syntax(
    "`to` $target $patterns (`with` `type_converter` $default_type_converter_region^)? attr-dict `:` type($target)"
)]
pub struct ApplyConversionPatterns {
    target: Operand<PayloadOps>,
    legal_ops: OptionalProperty<StrArrayAttr>,
    illegal_ops: OptionalProperty<StrArrayAttr>,
    legal_dialects: OptionalProperty<StrArrayAttr>,
    illegal_dialects: OptionalProperty<StrArrayAttr>,
    partial_conversion: Flag,
    preserve_handles: Flag,
    patterns: Body<MaxSizedRegion<1>>,
    default_type_converter_region: Bodies<MaxSizedRegion<1>>,
}

/// The patterns that lower one dialect to `llvm`.
#[op(
    "transform.apply_conversion_patterns.dialect_to_llvm",
    NamesConversion,
    LlvmTypes,
    verify = verify::dialect_to_llvm
)]
#[syntax("$dialect_name attr-dict")]
pub struct DialectToLlvm {
    dialect_name: Property<StrAttr>,
}

/// Runs a pass or a pipeline on the targets.
#[op("transform.apply_registered_pass", Transform, ChangesPayload, verify = verify::apply_registered_pass)]
#[syntax(
    "$pass_name (`with` `options` `=` custom<PassOptions>($options, $dynamic_options)^)? `to` $target attr-dict",
    "`:` functional-type(operands, results)"
)]
pub struct ApplyRegisteredPass {
    #[frees]
    target: Operand<PayloadOps>,
    pass_name: Property<StrAttr>,
    #[default(|cx| DictAttr::get(cx, &[]))]
    options: Defaulted<DictAttr>,
    #[reads]
    dynamic_options: Operands<Param>,
    #[allocates]
    result: Output<PayloadOps>,
}

/// Sets an attribute on the targets: a parameter's value, or else a unit.
#[op("transform.annotate", Transform, ChangesPayload)]
#[syntax("$target $name attr-dict (`=` $param^)? `:` type($target) (`,` type($param)^)?")]
pub struct Annotate {
    #[reads]
    target: Operand<PayloadOps>,
    name: Property<StrAttr>,
    #[reads]
    param: OptionalOperand<Param>,
}

/// Prints the targets, or the whole payload.
#[op("transform.print", Transform, ChangesPayload, Matcher)]
#[syntax("$target attr-dict (`:` type($target)^)?")]
pub struct Print {
    #[reads]
    target: OptionalOperand<PayloadOps>,
    name: OptionalProperty<StrAttr>,
    assume_verified: Flag,
    use_local_scope: Flag,
    skip_regions: Flag,
}

/// Fails if a target is not valid.
#[op("transform.verify", Transform)]
#[syntax("$target attr-dict `:` type($target)")]
pub struct Verify {
    #[reads]
    target: Operand<PayloadOps>,
}
