//! The tests of a structured op.

use terrace_ir::prelude::*;
use terrace_transform::{
    AnyHandle, FailurePropagationMode, Matcher, OpsOrValues, Param, PayloadOps, PayloadValues, Positions, ReadsPayload,
    Transform, Unary,
};

use crate::syntax::{OptionalResult, OptionalResults};
use crate::{HandleOrMap, StructuredPredicate, verify};

/// Succeeds if an op is structured and passes the tests in the body.
#[op(
    "transform.match.structured",
    Transform,
    ReadsPayload,
    ImplicitTerminator<MatchStructuredYield>,
    Matcher,
    verify = verify::match_structured
)]
#[syntax(
    "(`failures` `(` $failure_propagation_mode^ `)`)? $current `:` custom<OptionalResults>(type($current),",
    "type($outputs)) attr-dict-with-keyword regions"
)]
pub struct MatchStructured {
    #[reads]
    current: Operand<PayloadOps>,
    failure_propagation_mode: OptionalProperty<FailurePropagationMode>,
    #[allocates]
    outputs: Outputs<AnyHandle>,
    #[name("body_region")]
    body: Body<SingleBlockRegion>,
}

/// Ends the tests, and hands on what they found.
#[op("transform.match.structured.yield", Terminator, ReadsPayload, Matcher)]
#[syntax("$handles attr-dict (`:` type($handles)^)?")]
pub struct MatchStructuredYield {
    #[reads]
    handles: Operands<AnyHandle>,
}

/// Tests what the op's body computes.
#[op(
    "transform.match.structured.body",
    Transform,
    ReadsPayload,
    Matcher,
    StructuredPredicate,
    verify = verify::match_body
)]
#[syntax("$operand_handle attr-dict `:` type($operand_handle)")]
pub struct MatchStructuredBody {
    #[reads]
    operand_handle: Operand<PayloadOps>,
    reduction_position: OptionalProperty<I64Attr>,
    passthrough: Flag,
    elementwise: Flag,
    contraction: OptionalProperty<StrArrayAttr>,
}

/// Tests the iterators of some dimensions, and gives their sizes.
#[op(
    "transform.match.structured.dim",
    Transform,
    ReadsPayload,
    Matcher,
    StructuredPredicate,
    verify = verify::match_dim
)]
#[syntax(
    "$operand_handle `[` custom<Positions>($raw_dim_list, $is_inverted, $is_all) `]` attr-dict `:`",
    "custom<OptionalResult>(type($operand_handle), type($result))"
)]
pub struct MatchStructuredDim {
    #[reads]
    operand_handle: Operand<PayloadOps>,
    raw_dim_list: Property<DenseI64ArrayAttr>,
    is_inverted: Flag,
    is_all: Flag,
    parallel: Flag,
    reduction: Flag,
    #[allocates]
    result: OptionalOutput<Param>,
}

op_family! {
    #[op(Transform, ReadsPayload, Matcher, StructuredPredicate)]
    #[syntax(
        "$operand_handle `[` custom<Positions>($raw_position_list, $is_inverted, $is_all) `]` attr-dict `:`",
        "custom<OptionalResult>(type($operand_handle), type($result))"
    )]
    struct _ {
        #[reads]
        operand_handle: Operand<PayloadOps>,
        raw_position_list: Property<DenseI64ArrayAttr>,
        is_inverted: Flag,
        is_all: Flag,
        permutation: Flag,
        projected_permutation: Flag,
        #[allocates]
        result: OptionalOutput<HandleOrMap>,
    }

    /// Tests the indexing maps of some inputs, and gives an input, its producer or its map.
    MatchStructuredInput("transform.match.structured.input", verify = verify::match_input);
    /// The same for the operands that the op writes to.
    MatchStructuredInit("transform.match.structured.init", verify = verify::match_init);
}

/// One result of the op, or a user of it.
#[op(
    "transform.match.structured.result",
    Transform,
    ReadsPayload,
    Matcher,
    StructuredPredicate,
    verify = verify::match_result
)]
#[syntax(
    "$operand_handle `[` $position `]` (`any` $any^)? (`single` $single^)? attr-dict `:` functional-type(operands,",
    "results)"
)]
pub struct MatchStructuredResult {
    #[reads]
    operand_handle: Operand<PayloadOps>,
    position: Property<I64Attr>,
    any: Flag,
    single: Flag,
    #[allocates]
    result: Output<OpsOrValues>,
}

op_family! {
    #[op(Transform, ReadsPayload, Matcher, StructuredPredicate)]
    #[syntax("$operand_handle attr-dict `:` functional-type(operands, results)")]
    struct _ {
        #[reads]
        operand_handle: Operand<PayloadOps>,
        #[allocates]
        result: Output<Param>,
    }

    /// How many inputs the op has.
    MatchStructuredNumInputs("transform.match.structured.num_inputs");
    /// How many operands the op writes to.
    MatchStructuredNumInits("transform.match.structured.num_inits");
}

/// How many iterators the op has.
#[op("transform.match.structured.rank", Transform, ReadsPayload, Matcher, StructuredPredicate)]
#[syntax("$operand_handle attr-dict `:` custom<Unary>(type($operand_handle), type($rank))")]
pub struct MatchStructuredRank {
    #[reads]
    operand_handle: Operand<PayloadOps>,
    #[allocates]
    rank: Output<Param>,
}

/// Sorts the dimensions by their part in a matrix product.
#[op(
    "transform.match.structured.classify_contraction_dims",
    Transform,
    ReadsPayload,
    Matcher,
    StructuredPredicate,
    names = ValueNamer::by_field
)]
#[syntax("$operand_handle attr-dict `:` functional-type(operands, results)")]
pub struct MatchStructuredClassifyContractionDims {
    #[reads]
    operand_handle: Operand<PayloadOps>,
    #[allocates]
    batch: Output<Param>,
    #[allocates]
    m: Output<Param>,
    #[allocates]
    n: Output<Param>,
    #[allocates]
    k: Output<Param>,
}

/// Sorts the dimensions by their part in a convolution.
#[op(
    "transform.match.structured.classify_convolution_dims",
    Transform,
    ReadsPayload,
    Matcher,
    StructuredPredicate,
    names = ValueNamer::by_field
)]
#[syntax("$operand_handle attr-dict `:` functional-type(operands, results)")]
pub struct MatchStructuredClassifyConvolutionDims {
    #[reads]
    operand_handle: Operand<PayloadOps>,
    #[allocates]
    batch: Output<Param>,
    #[allocates]
    output_image: Output<Param>,
    #[allocates]
    output_channel: Output<Param>,
    #[allocates]
    filter_loop: Output<Param>,
    #[allocates]
    input_channel: Output<Param>,
    #[allocates]
    depth: Output<Param>,
    #[allocates]
    strides: Output<Param>,
    #[allocates]
    dilations: Output<Param>,
}

/// The width of a value's elements.
#[op("transform.match.structured.elemental_bitwidth", Transform, ReadsPayload, Matcher)]
#[syntax("$operand_handle attr-dict `:` functional-type(operands, results)")]
pub struct MatchStructuredElementalBitwidth {
    #[reads]
    operand_handle: Operand<PayloadValues>,
    #[allocates]
    result: Output<Param>,
}
