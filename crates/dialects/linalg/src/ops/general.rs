//! The structured ops that are not told what to compute by their name, and the ops for their bodies.

use terrace_ir::prelude::*;

use crate::{IncreasingDimensions, IteratorTypeArrayAttr, LoopNest, RankedTensorOrMemRef, syntax, verify};

/// Runs its body at each point of a nest of loops, on the elements that `indexing_maps` pick from the operands.
#[op("linalg.generic", ImplicitTerminator<Yield>, RecursiveEffects, dyn LoopNest, names = syntax::name_generic, parse = syntax::parse_generic, print = syntax::print_generic)]
pub struct Generic {
    inputs: Operands<AnyType>,
    outputs: Operands<AnyShaped>,
    indexing_maps: Property<AffineMapArrayAttr>,
    iterator_types: Property<IteratorTypeArrayAttr>,
    doc: OptionalProperty<StrAttr>,
    library_call: OptionalProperty<StrAttr>,
    result_tensors: Outputs<AnyRankedTensor>,
    region: Body<AnyRegion>,
}

/// Computes each element of `init` from the elements at the same place in the inputs.
#[op("linalg.map", ImplicitTerminator<Yield>, RecursiveEffects, dyn LoopNest, names = syntax::name_map, verify = verify::map, parse = syntax::parse_map, print = syntax::print_map)]
pub struct Map {
    inputs: Operands<RankedTensorOrMemRef>,
    init: Operand<RankedTensorOrMemRef>,
    result: Outputs<AnyTensor>,
    mapper: Body<SingleBlockRegion>,
}

/// Combines the elements of each input, along `dimensions`, into its init.
#[op("linalg.reduce", ImplicitTerminator<Yield>, RecursiveEffects, SameVariadicOperandSize, dyn LoopNest, names = syntax::name_reduce, verify = verify::reduce, parse = syntax::parse_reduce, print = syntax::print_reduce)]
pub struct Reduce {
    inputs: Operands<RankedTensorOrMemRef>,
    inits: Operands<RankedTensorOrMemRef>,
    dimensions: Property<IncreasingDimensions>,
    result: Outputs<AnyTensor>,
    combiner: Body<SingleBlockRegion>,
}

/// Copies `input` so that its dimension `permutation[i]` becomes dimension `i`.
#[op("linalg.transpose", ImplicitTerminator<Yield>, RecursiveEffects, dyn LoopNest, names = "transposed", verify = verify::transpose, parse = syntax::parse_transpose, print = syntax::print_transpose)]
pub struct Transpose {
    input: Operand<RankedTensorOrMemRef>,
    init: Operand<RankedTensorOrMemRef>,
    permutation: Property<DenseI64ArrayAttr>,
    result: Outputs<AnyTensor>,
    region: Body<SingleBlockRegion>,
}

/// Copies `input` to each position along the `dimensions` that only `init` has.
#[op("linalg.broadcast", ImplicitTerminator<Yield>, RecursiveEffects, dyn LoopNest, names = "broadcasted", verify = verify::broadcast, parse = syntax::parse_broadcast, print = syntax::print_broadcast)]
pub struct Broadcast {
    input: Operand<RankedTensorOrMemRef>,
    init: Operand<RankedTensorOrMemRef>,
    dimensions: Property<DenseI64ArrayAttr>,
    result: Outputs<AnyTensor>,
    region: Body<SingleBlockRegion>,
}

/// Ends the body of a structured op, with a new element for each init.
#[op("linalg.yield", Pure, ReturnLike, Terminator, verify = verify::yielded, parse = syntax::parse_yield, print = syntax::print_yield)]
pub struct Yield {
    values: Operands<AnyType>,
}

/// The position along loop number `dim` of the structured op around it.
#[op("linalg.index", Pure, verify = verify::index)]
#[syntax("$dim attr-dict `:` type($result)")]
pub struct IndexOp {
    dim: Property<AtLeast<I64Attr, 0>>,
    result: Output<Index>,
}
