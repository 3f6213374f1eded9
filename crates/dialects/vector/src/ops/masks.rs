//! Ops that make masks and apply them.

use terrace_ir::prelude::*;

use crate::{AnyMask, syntax, verify};

/// The mask that is set in a leading block of constant sizes.
#[op("vector.constant_mask", Pure, verify = verify::constant_mask)]
#[syntax("$mask_dim_sizes attr-dict `:` type(results)")]
pub struct ConstantMask {
    mask_dim_sizes: Property<DenseI64ArrayAttr>,
    result: Output<VectorOf<I1>>,
}

/// The mask that is set in a leading block whose sizes are the operands.
#[op("vector.create_mask", Pure, verify = verify::create_mask)]
#[syntax("$sizes attr-dict `:` type(results)")]
pub struct CreateMask {
    #[name("operands")]
    sizes: Operands<Index>,
    result: Output<VectorOf<I1>>,
}

/// Runs the one op inside it on the lanes that `mask` selects. The others come from any `passthru`.
#[op("vector.mask", ImplicitTerminator<Yield>, RecursiveEffects, NoRegionArguments, verify = verify::mask, verify_regions = verify::mask_type, parse = syntax::parse_mask, print = syntax::print_mask)]
pub struct Mask {
    mask: Operand<AnyMask>,
    passthru: OptionalOperand<AnyType>,
    #[name("results")]
    outputs: Outputs<AnyType>,
    #[name("maskRegion")]
    mask_region: Body<SingleBlockRegion>,
}

/// Gives the results of a [`Mask`].
#[op("vector.yield", Pure, ReturnLike, Terminator)]
#[syntax("attr-dict ($inputs^ `:` type($inputs))?")]
pub struct Yield {
    #[name("operands")]
    inputs: Operands<AnyType>,
}
