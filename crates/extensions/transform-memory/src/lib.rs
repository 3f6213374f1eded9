//! The steps of a transform script for tensors, buffers, and the way from the one to the other.

mod attrs;
mod ops;
mod verify;

use terrace_ir::{Extension, ops, register};

pub use self::attrs::*;
pub use self::ops::*;

/// The ops that this crate adds to the `transform` dialect.
#[rustfmt::skip]
pub static EXTENSION: Extension = Extension {
    host: "transform",
    ops: ops![
        DecomposeConcat, DropRedundantInsertSliceRankExpansion, FoldTensorSubsetOps,
        FoldTensorSubsetOpsIntoVectorTransfers, MergeConsecutiveInsertExtractSlice, ReassociativeReshapeFolding,
        BubbleUpExtractSlice, FoldTensorEmpty, RewriteAsConstant, CastShapeDynamicDims, MakeTensorLoopIndependent,
        MatchSparseInOut, MemrefToLlvmTypeConverter, AllocToAlloca, ExpandOps, ExpandStridedMetadata,
        ExtractAddressComputations, FoldMemrefAliasOps, ResolveRankedShapedTypeResultDims, AllocaToGlobal, MultiBuffer,
        EraseDeadAllocAndStores, MakeMemRefLoopIndependent, OneShotBufferize, BufferLoopHoisting, EliminateEmptyTensors,
        EmptyTensorToAllocTensor,
    ],
    ..Extension::EMPTY
};
register!(EXTENSION);
