//! The ops that make handles from others, and parameters.

use terrace_ir::prelude::*;

use crate::{AnyHandle, Matcher, Param, PayloadOps, ReadsPayload, Transform, verify};

/// The same ops under another type of handle.
#[op("transform.cast", Transform, ReadsPayload, CastLike)]
#[syntax("$input attr-dict `:` type($input) `to` type($output)")]
pub struct Cast {
    #[reads]
    input: Operand<PayloadOps>,
    #[allocates]
    output: Output<PayloadOps>,
}

/// Joins handles into one.
#[op("transform.merge_handles", Transform, SameOperandsAndResultType, Matcher)]
#[syntax("(`deduplicate` $deduplicate^)? $handles attr-dict `:` type($result)")]
pub struct MergeHandles {
    #[reads]
    handles: Operands<AnyHandle>,
    deduplicate: Flag,
    #[allocates]
    result: Output<AnyHandle>,
}

/// Gives each element of a handle a handle of its own.
#[op("transform.split_handle", Transform, verify = verify::split_handle)]
#[syntax("$handle attr-dict `:` functional-type(operands, results)")]
pub struct SplitHandle {
    #[reads]
    handle: Operand<AnyHandle>,
    #[default(true)]
    pass_through_empty_handle: Defaulted<BoolAttr>,
    #[default(true)]
    fail_on_payload_too_small: Defaulted<BoolAttr>,
    overflow_result: OptionalProperty<I64Attr>,
    #[name("results")]
    #[allocates]
    outputs: Outputs<AnyHandle>,
}

/// Repeats the contents of handles, once for each op of another.
#[op("transform.replicate", Transform)]
#[syntax("`num` `(` $pattern `)` $handles attr-dict `:` type($pattern) `,` type($handles)")]
pub struct Replicate {
    #[reads]
    pattern: Operand<PayloadOps>,
    #[reads]
    handles: Operands<AnyHandle>,
    #[same_type(handles)]
    #[allocates]
    replicated: Outputs<AnyHandle>,
}

/// The ops of a handle that have a given name.
#[op("transform.select", Transform, ReadsPayload)]
#[syntax("$op_name `in` $target attr-dict `:` functional-type(operands, results)")]
pub struct Select {
    #[reads]
    target: Operand<PayloadOps>,
    op_name: Property<StrAttr>,
    #[allocates]
    result: Output<PayloadOps>,
}

/// How many elements a handle has.
#[op("transform.num_associations", Transform, ReadsPayload, Matcher, verify = verify::num_associations)]
#[syntax("$handle attr-dict `:` functional-type(operands, results)")]
pub struct NumAssociations {
    #[reads]
    handle: Operand<AnyHandle>,
    #[allocates]
    num: Output<Param>,
}

/// A parameter that holds one given attribute.
#[op("transform.param.constant", Transform, ReadsPayload, Matcher)]
#[syntax("$value attr-dict `->` type($param)")]
pub struct ParamConstant {
    value: Property<AnyAttr>,
    #[allocates]
    param: Output<Param>,
}
