//! Ops that rearrange vectors.

use terrace_ir::prelude::*;

use crate::verify;

/// Repeats a scalar or vector along new leading dimensions, and along its dimensions of size 1.
#[op("vector.broadcast", Pure, verify = verify::broadcast)]
#[syntax("$source attr-dict `:` type($source) `to` type($vector)")]
pub struct Broadcast {
    source: Operand<AnyType>,
    vector: Output<AnyVector>,
}

/// Picks rows, by the numbers in `mask`, from those of `v1` followed by those of `v2`. -1 picks poison.
#[op("vector.shuffle", Pure, verify = verify::shuffle, infer = verify::infer_shuffle)]
#[syntax("operands $mask attr-dict `:` type(operands)")]
pub struct Shuffle {
    v1: Operand<AnyFixedVector>,
    v2: Operand<AnyFixedVector>,
    mask: Property<DenseI64ArrayAttr>,
    vector: Output<AnyVectorOfNonZeroRank>,
}

/// Alternates the elements of two vectors along the last dimension.
#[op("vector.interleave", Pure, verify = verify::interleave)]
#[syntax("$lhs `,` $rhs attr-dict `:` type($lhs) `->` type($result)")]
pub struct Interleave {
    lhs: Operand<AnyVector>,
    #[same_type(lhs)]
    rhs: Operand<AnyVector>,
    result: Output<AnyVectorOfNonZeroRank>,
}

/// Splits the last dimension into its even and its odd elements.
#[op("vector.deinterleave", Pure, names = ValueNamer::by_field, verify = verify::deinterleave)]
#[syntax("$source attr-dict `:` type($source) `->` type($res1)")]
pub struct Deinterleave {
    source: Operand<AnyVectorOfNonZeroRank>,
    res1: Output<AnyVectorOfNonZeroRank>,
    #[same_type(res1)]
    res2: Output<AnyVectorOfNonZeroRank>,
}

/// Reorders the dimensions: dimension `i` of the result is `permutation[i]` of the operand.
#[op("vector.transpose", Pure, verify = verify::transpose)]
#[syntax("$vector `,` $permutation attr-dict `:` type($vector) `to` type($result)")]
pub struct Transpose {
    vector: Operand<AnyVector>,
    permutation: Property<DenseI64ArrayAttr>,
    result: Output<AnyVector>,
}

op_family! {
    #[op(Pure)]
    #[syntax("$source attr-dict `:` type($source) `to` type($result)")]
    struct _ { source: Operand<AnyVector>, result: Output<AnyVector> }

    /// The same elements, in the same order, in another shape.
    ShapeCast("vector.shape_cast", verify = verify::shape_cast);
    /// The same bits as elements of another type, which changes the size of the last dimension.
    BitCast("vector.bitcast", verify = verify::bitcast);
}
