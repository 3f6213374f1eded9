//! The patterns that turn vector ops into simpler ones.

use terrace_ir::prelude::*;
use terrace_transform::{LlvmTypes, NamesConversion, NamesPatterns};

use crate::{VectorContractLowering, VectorMultiReductionLowering, VectorTransferSplit, VectorTransposeLowering};

/// Lowers `vector` to `llvm`.
#[op("transform.apply_conversion_patterns.vector.vector_to_llvm", NamesConversion, LlvmTypes)]
#[syntax("attr-dict")]
pub struct VectorToLlvm {
    reassociate_fp_reductions: Defaulted<BoolAttr>,
    #[default(true)]
    force_32bit_vector_indices: Defaulted<BoolAttr>,
    use_vector_alignment: Defaulted<BoolAttr>,
}

op_family! {
    #[op(NamesPatterns)]
    #[syntax("attr-dict")]
    struct _ {}

    /// Unrolls bit casts to one dimension.
    LowerBitcast("transform.apply_patterns.vector.lower_bitcast");
    /// Turns broadcasts into insertions.
    LowerBroadcast("transform.apply_patterns.vector.lower_broadcast");
    /// Unrolls the creation of masks to one dimension.
    LowerCreateMask("transform.apply_patterns.vector.lower_create_mask");
    /// Builds masks from masks of lower rank.
    LowerMasks("transform.apply_patterns.vector.lower_masks");
    /// Makes the mask around a transfer its operand.
    LowerMaskedTransfers("transform.apply_patterns.vector.lower_masked_transfers");
    /// Turns masks into comparisons of indices.
    MaterializeMasks("transform.apply_patterns.vector.materialize_masks");
    /// Turns outer products into broadcasts and multiply-adds.
    LowerOuterproduct("transform.apply_patterns.vector.lower_outerproduct");
    /// Unrolls gathers to one dimension.
    LowerGather("transform.apply_patterns.vector.lower_gather");
    /// Builds vectors from their elements a row at a time.
    UnrollFromElements("transform.apply_patterns.vector.unroll_from_elements");
    /// Takes vectors apart a row at a time.
    UnrollToElements("transform.apply_patterns.vector.unroll_to_elements");
    /// Turns scans into arithmetic on slices.
    LowerScan("transform.apply_patterns.vector.lower_scan");
    /// Turns shape casts into extractions and insertions.
    LowerShapeCast("transform.apply_patterns.vector.lower_shape_cast");
    /// Unrolls interleavings to one dimension.
    LowerInterleave("transform.apply_patterns.vector.lower_interleave");
    /// Turns interleavings of one dimension into shuffles.
    InterleaveToShuffle("transform.apply_patterns.vector.interleave_to_shuffle");
    /// Takes the transposes and broadcasts out of transfers.
    TransferPermutation("transform.apply_patterns.vector.transfer_permutation_patterns");
}

/// Lowers contractions in the given way.
#[op("transform.apply_patterns.vector.lower_contraction", NamesPatterns)]
#[syntax("(`lowering_strategy` `=` $lowering_strategy^)? attr-dict")]
pub struct LowerContraction {
    #[default(VectorContractLowering::OuterProduct)]
    lowering_strategy: Defaulted<VectorContractLowering>,
}

/// Lowers reductions over several dimensions in the given way.
#[op("transform.apply_patterns.vector.lower_multi_reduction", NamesPatterns)]
#[syntax("(`lowering_strategy` `=` $lowering_strategy^)? attr-dict")]
pub struct LowerMultiReduction {
    #[default(VectorMultiReductionLowering::InnerParallel)]
    lowering_strategy: Defaulted<VectorMultiReductionLowering>,
}

/// Turns transfers, up to some rank, into loads and stores.
#[op("transform.apply_patterns.vector.lower_transfer", NamesPatterns)]
#[syntax("(`max_transfer_rank` `=` $max_transfer_rank^)? attr-dict")]
pub struct LowerTransfer {
    #[default(1)]
    max_transfer_rank: Defaulted<I64Attr>,
}

/// Lowers transposes in the given way.
#[op("transform.apply_patterns.vector.lower_transpose", NamesPatterns)]
#[syntax(
    "oilist ( `lowering_strategy` `=` $lowering_strategy | `avx2_lowering_strategy` `=` $avx2_lowering_strategy )",
    "attr-dict"
)]
pub struct LowerTranspose {
    #[default(VectorTransposeLowering::EltWise)]
    lowering_strategy: Defaulted<VectorTransposeLowering>,
    avx2_lowering_strategy: Defaulted<BoolAttr>,
}

/// Gives transfers a fast path for when they are in bounds.
#[op("transform.apply_patterns.vector.split_transfer_full_partial", NamesPatterns)]
#[syntax("(`split_transfer_strategy` `=` $split_transfer_strategy^)? attr-dict")]
pub struct SplitTransferFullPartial {
    #[default(VectorTransferSplit::LinalgCopy)]
    split_transfer_strategy: Defaulted<VectorTransferSplit>,
}

/// Turns transfers into loops over transfers of lower rank.
#[op("transform.apply_patterns.vector.transfer_to_scf", NamesPatterns)]
#[syntax("oilist ( `max_transfer_rank` `=` $max_transfer_rank | `full_unroll` `=` $full_unroll ) attr-dict")]
pub struct TransferToScf {
    #[default(1)]
    max_transfer_rank: Defaulted<I64Attr>,
    full_unroll: Defaulted<BoolAttr>,
}
