//! Ops that compare shapes, and that let code rely on the outcome.

use terrace_ir::prelude::*;

use crate::{AnyShape, WitnessType, syntax, verify};

op_family! {
    #[op(Commutative)]
    #[syntax("$shapes attr-dict `:` type($shapes)")]
    struct _ { shapes: Operands<AnyShape>, result: Output<I1> }

    /// Whether all the shapes are the same.
    ShapeEq("shape.shape_eq", Pure);
    /// Whether all the shapes stretch to a common one.
    IsBroadcastable("shape.is_broadcastable");
}

op_family! {
    #[op(Commutative)]
    #[syntax("$shapes attr-dict `:` type($shapes)")]
    struct _ {
        shapes: Operands<AnyShape>,
        #[inferred]
        result: Output<WitnessType>,
    }

    /// Requires all the shapes to be the same.
    CstrEq("shape.cstr_eq");
    /// Requires all the shapes to stretch to a common one.
    CstrBroadcastable("shape.cstr_broadcastable", verify = verify::cstr_broadcastable);
}

/// Requires a condition to hold.
#[op("shape.cstr_require")]
#[syntax("$pred `,` $msg attr-dict")]
pub struct CstrRequire {
    pred: Operand<I1>,
    msg: Property<StrAttr>,
    #[inferred]
    result: Output<WitnessType>,
}

/// A constraint that is known to pass, or to fail.
#[op("shape.const_witness", Pure, ConstantLike)]
#[syntax("$passing attr-dict")]
pub struct ConstWitness {
    passing: Property<BoolAttr>,
    #[inferred]
    result: Output<WitnessType>,
}

/// One witness for several.
#[op("shape.assuming_all", Pure, Commutative, verify = verify::assuming_all)]
#[syntax("$inputs attr-dict")]
pub struct AssumingAll {
    inputs: Operands<WitnessType>,
    #[inferred]
    result: Output<WitnessType>,
}

/// Runs its body once, after the constraints behind a witness have been checked.
#[op(
    "shape.assuming",
    ImplicitTerminator<AssumingYield>,
    RecursiveEffects,
    dyn RegionBranch,
    parse = syntax::parse_assuming,
    print = syntax::print_assuming
)]
pub struct Assuming {
    witness: Operand<WitnessType>,
    #[name("results")]
    outputs: Outputs<AnyType>,
    #[name("doRegion")]
    body: Body<SingleBlockRegion>,
}

/// Gives the results of an [`Assuming`].
#[op("shape.assuming_yield", Pure, Terminator, ReturnLike, HasParent<Assuming>)]
#[syntax("attr-dict ($values^ `:` type($values))?")]
pub struct AssumingYield {
    #[name("operands")]
    values: Operands<AnyType>,
}
