//! Calls, branches and loops.

use terrace_ir::prelude::*;

use crate::syntax::SwitchCases;
use crate::{CExpression, CInteger, CType, Expression, Func, syntax, verify};

/// Calls a [`Func`](crate::Func).
#[op("emitc.call", dyn CallLike, dyn SymbolUser, dyn CExpression)]
#[syntax("$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, results)")]
pub struct Call {
    callee: Property<FlatSymbolRefAttr>,
    #[name("operands")]
    arguments: Operands<CType>,
    arg_attrs: OptionalProperty<DictArrayAttr>,
    res_attrs: OptionalProperty<DictArrayAttr>,
    outputs: Outputs<CType>,
}

/// `return;` or `return value;`.
#[op("emitc.return", Pure, Terminator, ReturnLike, HasParent<Func>, verify = verify_return)]
#[syntax("attr-dict ($value^ `:` type($value))?")]
pub struct Return {
    #[name("operand")]
    value: OptionalOperand<CType>,
}

/// Ends a region, with the value of an expression or a condition.
#[op("emitc.yield", Pure, Terminator, HasParent<(Do, Expression, For, If, Switch)>, verify = verify::yielded)]
#[syntax("attr-dict ($value^ `:` type($value))?")]
pub struct Yield {
    #[name("result")]
    value: OptionalOperand<CType>,
}

/// `if (condition) { ... } else { ... }`.
#[op(
    "emitc.if",
    ImplicitTerminator<Yield>,
    RecursiveEffects,
    NoRegionArguments,
    dyn RegionBranch,
    default_dialect = "emitc",
    parse = syntax::parse_if,
    print = syntax::print_if
)]
pub struct If {
    condition: Operand<I1>,
    #[name("thenRegion")]
    then_region: Body<SingleBlockRegion>,
    #[name("elseRegion")]
    else_region: Body<MaxSizedRegion<1>>,
}

/// `switch (arg) { ... }`, in which no case falls through.
#[op(
    "emitc.switch",
    ImplicitTerminator<Yield>,
    RecursiveEffects,
    dyn RegionBranch,
    default_dialect = "emitc",
    verify = verify::switch
)]
#[syntax("$arg `:` type($arg) attr-dict custom<SwitchCases>($cases, $case_regions) `\\n` `` `default` $default_region")]
pub struct Switch {
    arg: Operand<CInteger>,
    cases: Property<DenseI64ArrayAttr>,
    #[name("defaultRegion")]
    default_region: Body<SingleBlockRegion>,
    #[name("caseRegions")]
    case_regions: Bodies<SingleBlockRegion>,
}

/// `for (T i = lower; i < upper; i += step) { ... }`.
#[op(
    "emitc.for",
    ImplicitTerminator<Yield>,
    RecursiveEffects,
    default_dialect = "emitc",
    parse = syntax::parse_for,
    print = syntax::print_for,
    verify_regions = verify::for_loop
)]
pub struct For {
    #[name("lowerBound")]
    lower: Operand<CInteger>,
    #[name("upperBound")]
    #[same_type(lower)]
    upper: Operand<CInteger>,
    #[same_type(lower)]
    step: Operand<CInteger>,
    #[name("region")]
    body: Body<SingleBlockRegion>,
}

/// `do { ... } while (condition);`.
#[op(
    "emitc.do",
    NoTerminator,
    RecursiveEffects,
    default_dialect = "emitc",
    parse = syntax::parse_do,
    print = syntax::print_do,
    verify = verify::do_loop
)]
pub struct Do {
    #[name("bodyRegion")]
    body: Body<SingleBlockRegion>,
    #[name("conditionRegion")]
    condition: Body<SingleBlockRegion>,
}
