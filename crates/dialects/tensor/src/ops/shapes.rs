//! Ops that ask for the shape of a tensor, or give its elements another shape or type.

use terrace_ir::prelude::*;

use crate::{Tensors, canonicalize, fold, verify};

type Number = Either<AnyInteger, AnyFloat>;

/// The size of one dimension.
#[op(
    "tensor.dim",
    NoMemoryEffect,
    dyn ConditionallySpeculatable,
    dyn DimLike,
    names = "dim",
    fold = fold::dim,
    canonicalize = [
        canonicalize::dim_of_cast,
        canonicalize::dim_of_destination,
        canonicalize::dim_of_reshape,
        canonicalize::dim_of_empty
    ]
)]
#[syntax("attr-dict $source `,` $index `:` type($source)")]
pub struct Dim {
    source: Operand<AnyNon0RankedOrUnrankedTensor>,
    index: Operand<Index>,
    result: Output<Index>,
}

/// The number of dimensions.
#[op("tensor.rank", Pure, names = "rank", fold = fold::rank)]
#[syntax("$tensor attr-dict `:` type($tensor)")]
pub struct Rank {
    tensor: Operand<AnyTensor>,
    result: Output<Index>,
}

/// The same tensor, with a type that knows more or less of its shape.
#[op(
    "tensor.cast",
    Pure,
    CastLike,
    names = "cast",
    verify = verify::cast,
    canonicalize = [canonicalize::cast_of_cast, canonicalize::cast_of_extract_slice, canonicalize::cast_of_empty]
)]
#[syntax("$source attr-dict `:` type($source) `to` type($dest)")]
pub struct Cast {
    source: Operand<AnyTensor>,
    dest: Output<AnyTensor>,
}

/// The same bits, as elements of another type of the same width.
#[op("tensor.bitcast", Pure, CastLike, verify = verify::bitcast, canonicalize = [canonicalize::bitcast_of_bitcast])]
#[syntax("$source attr-dict `:` type($source) `to` type($dest)")]
pub struct Bitcast {
    source: Operand<TensorOf<Number>>,
    dest: Output<TensorOf<Number>>,
}

/// The same elements, in the shape that another tensor holds.
#[op("tensor.reshape", Pure, names = "reshape", verify = verify::reshape, fold = fold::reshape)]
#[syntax("$source `(` $shape `)` attr-dict `:` functional-type(operands, results)")]
pub struct Reshape {
    source: Operand<AnyTensor>,
    shape: Operand<TensorRankOf<Either<AnySignlessInteger, Index>, 1>>,
    result: Output<AnyTensor>,
}

/// A tensor with each dimension split into a group of them.
#[op(
    "tensor.expand_shape",
    Pure,
    dyn ReifyShapes,
    names = "expanded",
    verify = verify::expand_shape,
    fold = reshapes::fold_expand::<Tensors>,
    canonicalize = [
        reshapes::expand_of_expand::<Tensors>,
        reshapes::expand_of_collapse::<Tensors>,
        canonicalize::expand_of_cast,
        canonicalize::reshape_of_listed
    ]
)]
#[syntax(
    "$source $reassociation `output_shape` custom<IndexList>($output_shape, $static_output_shape)",
    "attr-dict `:` type($source) `into` type($result)"
)]
pub struct ExpandShape {
    #[name("src")]
    source: Operand<AnyRankedTensor>,
    reassociation: Property<IndexListArrayAttr>,
    output_shape: Operands<Index>,
    static_output_shape: Property<DenseI64ArrayAttr>,
    result: Output<AnyRankedTensor>,
}

/// A tensor with each group of dimensions merged into one.
#[op(
    "tensor.collapse_shape",
    Pure,
    dyn ReifyShapes,
    names = "collapsed",
    verify = verify::collapse_shape,
    fold = reshapes::fold_collapse::<Tensors>,
    canonicalize = [
        reshapes::collapse_of_collapse::<Tensors>,
        reshapes::collapse_of_expand::<Tensors>,
        canonicalize::reshape_of_listed,
        canonicalize::collapse_of_cast
    ]
)]
#[syntax("$source $reassociation attr-dict `:` type($source) `into` type($result)")]
pub struct CollapseShape {
    #[name("src")]
    source: Operand<AnyRankedTensor>,
    reassociation: Property<IndexListArrayAttr>,
    result: Output<AnyRankedTensor>,
}
