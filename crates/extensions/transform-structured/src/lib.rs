//! The steps of a transform script that find, tile, fuse, pack, pad and vectorize `linalg` ops.

mod attrs;
mod effects;
mod ops;
mod syntax;
mod verify;

use terrace_ir::{Extension, ops, register};

pub use self::attrs::*;
pub use self::ops::*;
pub use self::verify::*;

/// The ops that this crate adds to the `transform` dialect.
#[rustfmt::skip]
pub static EXTENSION: Extension = Extension {
    host: "transform",
    ops: ops![
        EraseUnnecessaryInputs, DecomposePackUnpack, DecomposePad, FoldUnitExtentDimsViaReshapes,
        FoldUnitExtentDimsViaSlices, TilingCanonicalization, FoldAddIntoDest, PadVectorization, FoldIntoPackAndUnpack,
        FoldPackUnpackIntoEmpty, TileUsingFor, TileUsingForall, TileReductionUsingFor, TileReductionUsingForall, Fuse,
        FuseIntoContainingOp, MultiTileSizes, ContinuousTileSizes, Split, SplitReduction, Scalarize, MapCopyToThreads,
        Pack, PackGreedily, PackTranspose, LowerPack, LowerUnpack, Pad, PadTilingInterface, HoistPad,
        BuildPackingLoopNest, BufferizeToAllocation, PromoteTensor, Promote, EliminateLinalgOpAnchoredEmptyTensors,
        RewriteInDestinationPassingStyle, LinalgCopyToMemref, InsertSliceToCopy, Match, Replace, Generalize, Specialize,
        Interchange, Decompose, DecomposeInterface, FlattenElementwise, ConvertToLoops, ConvertConv2DToImg2Col,
        TransposeConv2D, TransposeMatmul, WinogradConv2D, DecomposeWinogradOp, Vectorize,
        VectorizeChildrenAndApplyPatterns, HoistRedundantVectorTransfers, HoistRedundantVectorBroadcasts,
        MatchStructured, MatchStructuredYield, MatchStructuredBody, MatchStructuredDim, MatchStructuredInput,
        MatchStructuredInit, MatchStructuredResult, MatchStructuredNumInputs, MatchStructuredNumInits,
        MatchStructuredRank, MatchStructuredClassifyContractionDims, MatchStructuredClassifyConvolutionDims,
        MatchStructuredElementalBitwidth,
    ],
    ..Extension::EMPTY
};
register!(EXTENSION);
