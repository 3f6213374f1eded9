//! The steps that show, look up, choose and constrain parameters.

use terrace_ir::prelude::*;
use terrace_transform::{AnyHandle, Matcher, OpsOrValues, Param, PayloadOps, ReadsPayload, Transform, Yield};

use crate::syntax::Selection;
use crate::verify;

/// Shows a message at each op or value of a handle.
#[op("transform.debug.emit_remark_at", Transform, ReadsPayload, Matcher)]
#[syntax("$at `,` $message attr-dict `:` type($at)")]
pub struct EmitRemarkAt {
    #[reads]
    at: Operand<OpsOrValues>,
    message: Property<StrAttr>,
}

/// Shows what a parameter holds.
#[op("transform.debug.emit_param_as_remark", Transform, ReadsPayload, Matcher)]
#[syntax("$param (`,` $message^)? (`at` $anchor^)? attr-dict `:` type($param) (`,` type($anchor)^)?")]
pub struct EmitParamAsRemark {
    #[reads]
    param: Operand<Param>,
    #[reads]
    anchor: OptionalOperand<PayloadOps>,
    message: OptionalProperty<StrAttr>,
}

/// Looks up a path of keys in the description of the target that applies at an op.
#[op("transform.dlti.query", Transform, ReadsPayload)]
#[syntax("$keys `at` $target attr-dict `:` functional-type(operands, results)")]
pub struct DltiQuery {
    #[reads]
    target: Operand<PayloadOps>,
    keys: Property<ArrayAttr>,
    #[allocates]
    associated_attr: Output<Param>,
}

/// A parameter for a tuner to choose among options.
#[op("transform.tune.knob", Transform, ReadsPayload, verify = verify::knob)]
#[syntax("`<` $name `>` (`=` $selected^ `from`)? `options` `=` $options attr-dict `->` type(results)")]
pub struct Knob {
    name: Property<StrAttr>,
    options: Property<AnyAttr>,
    selected: OptionalProperty<AnyAttr>,
    #[allocates]
    result: Output<Param>,
}

/// Regions for a tuner to choose one of.
#[op(
    "transform.tune.alternatives",
    Transform,
    NoRegionArguments,
    ImplicitTerminator<Yield>,
    dyn MemoryEffects,
    dyn RegionBranch,
    verify = verify::alternatives
)]
#[syntax(
    "`<` $name `>` (`selected_region` `=` custom<Selection>( $selected_region_attr, $selected_region_param)^)?",
    "attr-dict-with-keyword (`:` type($selected_region_param)^)? (`->` type($outputs)^)? regions"
)]
pub struct TuneAlternatives {
    name: Property<StrAttr>,
    selected_region_attr: OptionalProperty<IntegerAttr>,
    selected_region_param: OptionalOperand<Param>,
    #[name("results")]
    outputs: Outputs<AnyHandle>,
    alternatives: Bodies<SingleBlockRegion>,
}

/// States in `smt` what must hold for some parameters, and derives others.
#[op(
    "transform.smt.constrain_params",
    Transform,
    ImplicitTerminator<terrace_smt::Yield>,
    verify = verify::constrain_params
)]
#[syntax("`(` $params `)` attr-dict `:` functional-type(operands, results) $body")]
pub struct ConstrainParams {
    #[reads]
    params: Operands<Param>,
    #[name("results")]
    #[allocates]
    outputs: Outputs<Param>,
    body: Body<SingleBlockRegion>,
}
