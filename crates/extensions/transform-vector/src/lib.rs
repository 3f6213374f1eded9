//! The sets of patterns that a transform script can apply to vectors.

mod attrs;
mod ops;

use terrace_ir::{Extension, ops, register};

pub use self::attrs::*;
pub use self::ops::*;

/// The ops that this crate adds to the `transform` dialect.
#[rustfmt::skip]
pub static EXTENSION: Extension = Extension {
    host: "transform",
    ops: ops![
        VectorToLlvm, LowerBitcast, LowerBroadcast, LowerCreateMask, LowerMasks, LowerMaskedTransfers, MaterializeMasks,
        LowerOuterproduct, LowerGather, UnrollFromElements, UnrollToElements, LowerScan, LowerShapeCast,
        LowerInterleave, InterleaveToShuffle, TransferPermutation, LowerContraction, LowerMultiReduction, LowerTransfer,
        LowerTranspose, SplitTransferFullPartial, TransferToScf, CastAwayVectorLeadingOneDim, RankReducingSubview,
        DropUnitDimsWithShapeCast, DropInnerMostUnitDimsFromXferOps, RewriteNarrowTypes, FoldArithExtension,
        ElementwiseToVector, ReductionToContract, SinkOps, SinkMemOps, ContractToNeonI8mm, ContractToNeonBfmmla,
        ContractToSveI8mm, ContractToSveBfmmla, ContractToFma, ContractToPackedDotProduct, ContractBf16ToFma,
        SinkVectorProducerOps,
    ],
    ..Extension::EMPTY
};
register!(EXTENSION);
