//! Ops that give sizes.

use terrace_ir::prelude::*;

use crate::{AnyShape, AnySize, SizeType, infer, syntax, verify};

op_family! {
    #[op(Pure, dyn CompatibleResults, infer = infer::size, verify = verify::size_keeps_errors)]
    #[syntax("$lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)")]
    struct _ { lhs: Operand<AnySize>, rhs: Operand<AnySize>, result: Output<AnySize> }

    /// The sum of two sizes.
    Add("shape.add", Commutative);
    /// The product of two sizes.
    Mul("shape.mul", Commutative);
    /// The quotient of two sizes, rounded down.
    Div("shape.div");
}

/// A size that is known.
#[op("shape.const_size", Pure, ConstantLike, names = syntax::name_size)]
#[syntax("$value attr-dict")]
pub struct ConstSize {
    value: Property<IndexAttr>,
    #[inferred]
    result: Output<SizeType>,
}

/// How many dimensions a shape has.
#[op("shape.rank", Pure, dyn CompatibleResults, infer = infer::size, verify = verify::size_keeps_errors)]
#[syntax("$shape attr-dict `:` type($shape) `->` type($rank)")]
pub struct Rank {
    shape: Operand<AnyShape>,
    rank: Output<AnySize>,
}

/// The product of a shape's sizes.
#[op("shape.num_elements", Pure, dyn CompatibleResults, infer = infer::size, verify = verify::size_keeps_errors)]
#[syntax("$shape attr-dict `:` type($shape) `->` type($result)")]
pub struct NumElements {
    shape: Operand<AnyShape>,
    result: Output<AnySize>,
}

/// One size of a shape.
#[op("shape.get_extent", Pure, dyn CompatibleResults, infer = infer::size, verify = verify::size_keeps_errors)]
#[syntax("$shape `,` $dim attr-dict `:` type($shape) `,` type($dim) `->` type($extent)")]
pub struct GetExtent {
    shape: Operand<AnyShape>,
    dim: Operand<AnySize>,
    extent: Output<AnySize>,
}

/// One size of a shaped value.
#[op("shape.dim", Pure, dyn CompatibleResults, infer = infer::size)]
#[syntax("$value `,` $index attr-dict `:` type($value) `,` type($index) `->` type($extent)")]
pub struct Dim {
    value: Operand<AnyShaped>,
    index: Operand<AnySize>,
    extent: Output<AnySize>,
}

/// An index as a size.
#[op("shape.index_to_size", Pure)]
#[syntax("$arg attr-dict")]
pub struct IndexToSize {
    arg: Operand<Index>,
    #[inferred]
    result: Output<SizeType>,
}

/// A size as an index. It must be neither unknown nor an error.
#[op("shape.size_to_index", Pure, CastLike)]
#[syntax("$arg attr-dict `:` type($arg)")]
pub struct SizeToIndex {
    arg: Operand<AnySize>,
    result: Output<Index>,
}
