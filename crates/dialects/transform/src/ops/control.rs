//! The ops that run other steps.

use terrace_ir::prelude::*;

use crate::syntax::{Bindings, MatchArms};
use crate::{
    AnyHandle, ChangesPayload, FailurePropagationMode, Matcher, PayloadOps, PossibleTopLevel, ReadsPayload, Transform,
    syntax, verify,
};

/// Runs the steps of its body in order.
#[op(
    "transform.sequence",
    Transform,
    PossibleTopLevel,
    ImplicitTerminator<Yield>,
    Matcher,
    dyn MemoryEffects,
    dyn RegionBranch,
    default_dialect = "transform",
    verify = verify::sequence
)]
#[syntax(
    "custom<Bindings>($root, type($root), $extra_bindings, type($extra_bindings)) (`->` type($outputs)^)?",
    "`failures` `(` $failure_propagation_mode `)` attr-dict-with-keyword regions"
)]
pub struct Sequence {
    failure_propagation_mode: Property<FailurePropagationMode>,
    root: OptionalOperand<PayloadOps>,
    extra_bindings: Operands<AnyHandle>,
    #[name("results")]
    outputs: Outputs<PayloadOps>,
    body: Body<SingleBlockRegion>,
}

/// Tries its regions in turn, each on a fresh copy of the scope, until one succeeds.
#[op(
    "transform.alternatives",
    Transform,
    ChangesPayload,
    IsolatedFromAbove,
    PossibleTopLevel,
    ImplicitTerminator<Yield>,
    dyn RegionBranch,
    verify = verify::alternatives
)]
#[syntax("($scope^ `:` type($scope))? (`->` type($outputs)^)? attr-dict-with-keyword regions")]
pub struct Alternatives {
    #[frees]
    scope: OptionalOperand<PayloadOps>,
    #[name("results")]
    #[allocates]
    outputs: Outputs<PayloadOps>,
    alternatives: Bodies<SingleBlockRegion>,
}

/// Runs its body once for each position in its handles.
#[op(
    "transform.foreach",
    Transform,
    ImplicitTerminator<Yield>,
    dyn MemoryEffects,
    dyn RegionBranch,
    verify = verify::foreach
)]
#[syntax(
    "$targets oilist(`with_zip_shortest` $with_zip_shortest) `:` type($targets) (`->` type($outputs)^)? $body",
    "attr-dict"
)]
pub struct Foreach {
    targets: Operands<AnyHandle>,
    with_zip_shortest: Flag,
    #[name("results")]
    outputs: Outputs<AnyHandle>,
    body: Body<SingleBlockRegion>,
}

/// Ends a region, and hands its operands to the op around it.
#[op("transform.yield", Terminator)]
#[syntax("operands attr-dict (`:` type($inputs)^)?")]
pub struct Yield {
    #[name("operands")]
    #[reads]
    inputs: Operands<AnyHandle>,
}

/// A sequence that can be called. Without a body, it declares one from a library.
#[op(
    "transform.named_sequence",
    IsolatedFromAbove,
    Transform,
    Symbol,
    NoMemoryEffect,
    dyn FunctionLike,
    parse = parse_function,
    print = print_function,
    verify = verify::named_sequence
)]
pub struct NamedSequence {
    sym_name: Property<SymbolNameAttr>,
    function_type: Property<TypeAttrOf<FunctionType>>,
    sym_visibility: OptionalProperty<StrAttr>,
    arg_attrs: OptionalProperty<DictArrayAttr>,
    res_attrs: OptionalProperty<DictArrayAttr>,
    body: Body<MaxSizedRegion<1>>,
}

/// Calls a named sequence.
#[op("transform.include", Transform, Matcher, dyn MemoryEffects, dyn CallLike, dyn SymbolUser)]
#[syntax(
    "$callee `failures` `(` $failure_propagation_mode `)` `(` $inputs `)` attr-dict `:` functional-type($inputs,",
    "$outputs)"
)]
pub struct Include {
    #[name("target")]
    callee: Property<SymbolRefAttr>,
    failure_propagation_mode: Property<FailurePropagationMode>,
    #[name("operands")]
    inputs: Operands<AnyHandle>,
    arg_attrs: OptionalProperty<DictArrayAttr>,
    res_attrs: OptionalProperty<DictArrayAttr>,
    #[name("results")]
    outputs: Outputs<AnyHandle>,
}

/// Runs a matcher on every op under a root, and joins what it yields where it succeeds.
#[op("transform.collect_matching", Transform, ReadsPayload, dyn SymbolUser)]
#[syntax("$matcher `in` $root attr-dict `:` functional-type($root, $outputs)")]
pub struct CollectMatching {
    #[reads]
    root: Operand<PayloadOps>,
    matcher: Property<SymbolRefAttr>,
    #[name("results")]
    #[allocates]
    outputs: Outputs<AnyHandle>,
}

/// For every op under a root, runs the action of the first matcher that succeeds.
#[op(
    "transform.foreach_match",
    Transform,
    ChangesPayload,
    dyn SymbolUser,
    verify = verify::foreach_match,
    names = syntax::name_matches
)]
#[syntax(
    "oilist( `restrict_root` $restrict_root | `flatten_results` $flatten_results ) `in` $root (`,`",
    "$forwarded_inputs^)? custom<MatchArms>($matchers, $actions) attr-dict `:` functional-type(operands, results)"
)]
pub struct ForeachMatch {
    #[frees]
    root: Operand<PayloadOps>,
    #[reads]
    forwarded_inputs: Operands<AnyHandle>,
    restrict_root: Flag,
    flatten_results: Flag,
    matchers: Property<SymbolRefArrayAttr>,
    actions: Property<SymbolRefArrayAttr>,
    #[allocates]
    updated: Output<PayloadOps>,
    #[allocates]
    forwarded_outputs: Outputs<AnyHandle>,
}
