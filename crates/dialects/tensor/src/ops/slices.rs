//! Ops that read and replace slices, from which dimensions of size 1 may be left out.

use terrace_ir::prelude::*;

use crate::{canonicalize, fold, verify};

/// A slice of a tensor.
#[op(
    "tensor.extract_slice",
    Pure,
    dyn SliceLike,
    dyn ReifyShapes,
    names = "extracted_slice",
    verify = verify::extract_slice,
    fold = fold::extract_slice,
    canonicalize = [canonicalize::extract_slice_with_constants, canonicalize::extract_slice_of_cast]
)]
#[syntax(
    "$source `` custom<IndexList>($offsets, $static_offsets) custom<IndexList>($sizes, $static_sizes)",
    "custom<IndexList>($strides, $static_strides) attr-dict `:` type($source) `to` type($result)"
)]
pub struct ExtractSlice {
    source: Operand<AnyRankedTensor>,
    offsets: Operands<Index>,
    sizes: Operands<Index>,
    strides: Operands<Index>,
    static_offsets: Property<DenseI64ArrayAttr>,
    static_sizes: Property<DenseI64ArrayAttr>,
    static_strides: Property<DenseI64ArrayAttr>,
    result: Output<AnyRankedTensor>,
}

/// A tensor with a slice replaced.
#[op(
    "tensor.insert_slice",
    Pure,
    dyn SliceLike,
    dyn DestinationStyle,
    dyn ReifyShapes,
    names = "inserted_slice",
    verify = verify::insert_slice,
    fold = fold::insert_slice,
    canonicalize = [canonicalize::insert_with_constants, canonicalize::insert_of_casts]
)]
#[syntax(
    "$source `into` $dest `` custom<IndexList>($offsets, $static_offsets) custom<IndexList>($sizes, $static_sizes)",
    "custom<IndexList>($strides, $static_strides) attr-dict `:` type($source) `into` type($dest)"
)]
pub struct InsertSlice {
    source: Operand<AnyRankedTensor>,
    dest: Operand<AnyRankedTensor>,
    offsets: Operands<Index>,
    sizes: Operands<Index>,
    strides: Operands<Index>,
    static_offsets: Property<DenseI64ArrayAttr>,
    static_sizes: Property<DenseI64ArrayAttr>,
    static_strides: Property<DenseI64ArrayAttr>,
    #[same_type(dest)]
    result: Output<AnyRankedTensor>,
}

/// Replaces a slice of a tensor that the iterations of a parallel loop share.
#[op(
    "tensor.parallel_insert_slice",
    dyn SliceLike,
    dyn ParallelCombining,
    verify = verify::parallel_insert_slice,
    canonicalize = [canonicalize::insert_with_constants, canonicalize::insert_of_casts]
)]
#[syntax(
    "$source `into` $dest `` custom<IndexList>($offsets, $static_offsets) custom<IndexList>($sizes, $static_sizes)",
    "custom<IndexList>($strides, $static_strides) attr-dict `:` type($source) `into` type($dest)"
)]
pub struct ParallelInsertSlice {
    source: Operand<AnyRankedTensor>,
    dest: Operand<AnyRankedTensor>,
    offsets: Operands<Index>,
    sizes: Operands<Index>,
    strides: Operands<Index>,
    static_offsets: Property<DenseI64ArrayAttr>,
    static_sizes: Property<DenseI64ArrayAttr>,
    static_strides: Property<DenseI64ArrayAttr>,
}
