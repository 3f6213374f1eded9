//! The steps for dense and sparse tensors.

use terrace_ir::prelude::*;
use terrace_transform::{
    ChangesPayload, Matcher, NamesPatterns, NamesTypeConverter, PayloadOps, ReadsPayload, Transform, Unary,
};

op_family! {
    #[op(NamesPatterns)]
    #[syntax("attr-dict")]
    struct _ {}

    /// Turns a concatenation into insertions of slices.
    DecomposeConcat("transform.apply_patterns.tensor.decompose_concat");
    /// Drops dimensions of size one that one slice adds and the next removes.
    DropRedundantInsertSliceRankExpansion("transform.apply_patterns.tensor.drop_redundant_insert_slice_rank_expansion");
    /// Merges slices into the ops that read or write them.
    FoldTensorSubsetOps("transform.apply_patterns.tensor.fold_tensor_subset_ops");
    /// Merges slices into vector transfers only.
    FoldTensorSubsetOpsIntoVectorTransfers(
        "transform.apply_patterns.tensor.fold_tensor_subset_ops_into_vector_transfers"
    );
    /// Makes one slice of a slice of a slice.
    MergeConsecutiveInsertExtractSlice("transform.apply_patterns.tensor.merge_consecutive_insert_extract_slice");
    /// Merges expansions and collapses into the slices beside them.
    ReassociativeReshapeFolding("transform.apply_patterns.tensor.reassociative_reshape_folding");
    /// Takes a slice before a reshape instead of after it.
    BubbleUpExtractSlice("transform.apply_patterns.tensor.bubble_up_extract_slice");
}

/// Turns slices and reshapes of an empty tensor into empty tensors.
#[op("transform.apply_patterns.tensor.fold_tensor_empty", NamesPatterns)]
#[syntax("attr-dict")]
pub struct FoldTensorEmpty {
    fold_single_use_only: Defaulted<BoolAttr>,
}

/// Turns tensors whose contents are known into constants.
#[op("transform.apply_patterns.tensor.rewrite_as_constant", NamesPatterns)]
#[syntax("(`aggressive` $aggressive^)? attr-dict")]
pub struct RewriteAsConstant {
    aggressive: Flag,
}

/// Casts between tensors that differ in which sizes are known.
#[op("transform.type_conversion.tensor.cast_shape_dynamic_dims", NamesTypeConverter)]
#[syntax("(`ignore_dynamic_info` $ignore_dynamic_info^)? attr-dict")]
pub struct CastShapeDynamicDims {
    ignore_dynamic_info: Flag,
}

/// Enlarges a tensor to a size that does not depend on some loops.
#[op("transform.tensor.make_loop_independent", Transform, ChangesPayload)]
#[syntax("$target attr-dict `:` functional-type($target, $transformed)")]
pub struct MakeTensorLoopIndependent {
    #[frees]
    target: Operand<PayloadOps>,
    num_loops: Property<I64Attr>,
    #[allocates]
    transformed: Output<PayloadOps>,
}

/// Succeeds if an op has a sparse operand or result.
#[op("transform.sparse_tensor.match.sparse_inout", Transform, ReadsPayload, Matcher)]
#[syntax("$target attr-dict `:` custom<Unary>(type($target), type($result))")]
pub struct MatchSparseInOut {
    #[reads]
    target: Operand<PayloadOps>,
    #[allocates]
    result: Output<PayloadOps>,
}
