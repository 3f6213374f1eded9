//! The commands to a solver.

use terrace_ir::prelude::*;

use crate::{AnyNonSmtType, AnySmtType, BoolType, syntax, verify};

/// Runs its body with a solver of its own. No term enters or leaves it.
#[op("smt.solver", IsolatedFromAbove, ImplicitTerminator<Yield>, verify_regions = verify::solver)]
#[syntax("`(` $inputs `)` attr-dict `:` functional-type($inputs, $outputs) $body")]
pub struct Solver {
    inputs: Operands<AnyNonSmtType>,
    #[name("results")]
    outputs: Outputs<AnyNonSmtType>,
    #[name("bodyRegion")]
    body: Body<SingleBlockRegion>,
}

/// Tells the solver which theories the problem needs.
#[op("smt.set_logic", HasParent<Solver>)]
#[syntax("$logic attr-dict")]
pub struct SetLogic {
    logic: Property<StrAttr>,
}

/// A new unknown: a constant or a function.
#[op("smt.declare_fun", names = syntax::name_declared)]
#[syntax("($name_prefix^)? attr-dict `:` qualified(type($result))")]
pub struct DeclareFun {
    #[name("namePrefix")]
    name_prefix: OptionalProperty<StrAttr>,
    #[allocates]
    result: Output<AnySmtType>,
}

/// Adds a claim to the problem.
#[op("smt.assert")]
#[syntax("$input attr-dict")]
pub struct Assert {
    input: Operand<BoolType>,
}

/// Forgets all claims.
#[op("smt.reset")]
#[syntax("attr-dict")]
pub struct Reset;

op_family! {
    #[op()]
    #[syntax("$count attr-dict")]
    struct _ {
        count: Property<NonNegative<I32Attr>>,
    }

    /// Opens levels of claims that can be taken back.
    Push("smt.push");
    /// Takes back the claims of the innermost levels.
    Pop("smt.pop");
}

/// Solves the problem, and runs the region that goes with the answer.
#[op("smt.check", NoRegionArguments, ImplicitTerminator<Yield>, verify_regions = verify::check)]
#[syntax(
    "attr-dict `sat` $sat_region `unknown` $unknown_region `unsat` $unsat_region (`->`",
    "qualified(type($outputs))^)?"
)]
pub struct Check {
    #[name("results")]
    outputs: Outputs<AnyType>,
    #[name("satRegion")]
    sat_region: Body<SingleBlockRegion>,
    #[name("unknownRegion")]
    unknown_region: Body<SingleBlockRegion>,
    #[name("unsatRegion")]
    unsat_region: Body<SingleBlockRegion>,
}

/// Ends a region, and hands its operands to the op around it.
#[op("smt.yield", Pure, Terminator, ReturnLike)]
#[syntax("($values^ `:` qualified(type($values)))? attr-dict")]
pub struct Yield {
    values: Operands<AnyType>,
}
