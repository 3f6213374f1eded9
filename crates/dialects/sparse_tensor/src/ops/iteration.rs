//! Loops over what is stored.

use terrace_ir::prelude::*;

use crate::syntax::LevelRange;
use crate::{IterSpaceType, IteratorType, SparseTensor, Yield, infer, syntax, verify};

/// Runs its body with the coordinates and value of each stored element, and carries values from one to the next.
#[op("sparse_tensor.foreach", ImplicitTerminator<Yield>, verify = verify::foreach)]
#[syntax(
    "`in` $tensor (`init` `(` $inits^ `)`)? attr-dict `:` type($tensor) (`,` type($inits)^)? (`->`",
    "type($outputs)^)? `do` $body"
)]
pub struct Foreach {
    tensor: Operand<AnyRankedTensor>,
    #[name("initArgs")]
    inits: Operands<AnyType>,
    order: OptionalProperty<AffineMap>,
    #[name("results")]
    outputs: Outputs<AnyType>,
    #[name("region")]
    body: Body<SingleBlockRegion>,
}

/// What some levels store under the place that `parent` points to.
#[op("sparse_tensor.extract_iteration_space", Pure, infer = infer::iteration_space, verify = verify::extract_space)]
#[syntax(
    "$tensor (`at` $parent^)? `lvls` `=` custom<LevelRange>($start, $end) attr-dict `:` type($tensor) (`,`",
    "type($parent)^)? `->` qualified(type($space))"
)]
pub struct ExtractIterSpace {
    tensor: Operand<SparseTensor>,
    #[name("parentIter")]
    parent: OptionalOperand<IteratorType>,
    #[name("loLvl")]
    start: Property<IndexAttr>,
    #[name("hiLvl")]
    end: Property<IndexAttr>,
    #[name("extractedSpace")]
    space: Output<IterSpaceType>,
}

/// The element that an iterator over the last level points to.
#[op("sparse_tensor.extract_value", Pure, verify = verify::extract_value)]
#[syntax("$tensor `at` $iterator attr-dict `:` type($tensor) `,` qualified(type($iterator))")]
pub struct ExtractValue {
    tensor: Operand<SparseTensor>,
    iterator: Operand<IteratorType>,
    #[type_from(tensor, type_rule::element)]
    result: Output<AnyType>,
}

/// Runs its body at each place in a space.
///
/// The body takes the carried values, a coordinate for each bit of `used_levels`, and the iterator.
#[op(
    "sparse_tensor.iterate",
    RecursiveEffects,
    RecursivelySpeculatable,
    ImplicitTerminator<Yield>,
    dyn LoopLike,
    dyn RegionBranch,
    parse = syntax::parse_iterate,
    print = syntax::print_iterate,
    verify = verify::iterate
)]
pub struct Iterate {
    #[name("iterSpace")]
    space: Operand<IterSpaceType>,
    #[name("initArgs")]
    inits: Operands<AnyType>,
    #[name("crdUsedLvls")]
    used_levels: Property<I64Attr>,
    #[name("results")]
    outputs: Outputs<AnyType>,
    #[name("region")]
    body: Body<SingleBlockRegion>,
}

/// Runs through several spaces in step. Each case has a bit for each space that must store the coordinate.
///
/// A case takes the carried values, a coordinate for each bit of `used_levels`, and an iterator for each of its bits.
#[op(
    "sparse_tensor.coiterate",
    RecursiveEffects,
    ImplicitTerminator<Yield>,
    parse = syntax::parse_coiterate,
    print = syntax::print_coiterate,
    verify = verify::coiterate
)]
pub struct CoIterate {
    #[name("iterSpaces")]
    spaces: Operands<IterSpaceType>,
    #[name("initArgs")]
    inits: Operands<AnyType>,
    #[name("crdUsedLvls")]
    used_levels: Property<I64Attr>,
    cases: Property<I64ArrayAttr>,
    #[name("results")]
    outputs: Outputs<AnyType>,
    #[name("caseRegions")]
    bodies: Bodies<SingleBlockRegion>,
}
