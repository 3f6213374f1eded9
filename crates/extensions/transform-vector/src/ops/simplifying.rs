//! The patterns that tidy vector code, and those for particular processors.

use terrace_ir::prelude::*;
use terrace_transform::NamesPatterns;

op_family! {
    #[op(NamesPatterns)]
    #[syntax("attr-dict")]
    struct _ {}

    /// Drops leading dimensions of size one.
    CastAwayVectorLeadingOneDim("transform.apply_patterns.vector.cast_away_vector_leading_one_dim");
    /// Makes transfers use views without dimensions of size one.
    RankReducingSubview("transform.apply_patterns.vector.rank_reducing_subview_patterns");
    /// Casts away the dimensions of size one around elementwise ops.
    DropUnitDimsWithShapeCast("transform.apply_patterns.vector.drop_unit_dims_with_shape_cast");
    /// Drops trailing dimensions of size one from transfers.
    DropInnerMostUnitDimsFromXferOps("transform.apply_patterns.vector.drop_inner_most_unit_dims_from_xfer_ops");
    /// Handles elements of less than a byte with shuffles and shifts.
    RewriteNarrowTypes("transform.apply_patterns.vector.rewrite_narrow_types");
    /// Merges the widening of its inputs into a contraction.
    FoldArithExtension("transform.apply_patterns.vector.fold_arith_extension");
    /// Finds outer products in products of broadcasts.
    ElementwiseToVector("transform.apply_patterns.vector.elementwise_to_vector");
    /// Finds contractions in sums of products.
    ReductionToContract("transform.apply_patterns.vector.reduction_to_contract");
    /// Does elementwise work before a broadcast or a transpose instead of after.
    SinkOps("transform.apply_patterns.vector.sink_ops");
    /// Narrows loads and stores to the elements that matter.
    SinkMemOps("transform.apply_patterns.vector.sink_mem_ops");
    /// Maps contractions of bytes to Neon's matrix instructions.
    ContractToNeonI8mm("transform.apply_patterns.arm_neon.vector_contract_to_i8mm");
    /// Maps contractions of `bf16` to Neon's matrix instruction.
    ContractToNeonBfmmla("transform.apply_patterns.arm_neon.vector_contract_to_bfmmla");
    /// Maps contractions of bytes to SVE's matrix instructions.
    ContractToSveI8mm("transform.apply_patterns.arm_sve.vector_contract_to_i8mm");
    /// Maps contractions of `bf16` to SVE's matrix instruction.
    ContractToSveBfmmla("transform.apply_patterns.arm_sve.vector_contract_to_bfmmla");
    /// Maps contractions of `f32` to multiply-adds.
    ContractToFma("transform.apply_patterns.x86vector.vector_contract_to_fma");
    /// Maps contractions of packed narrow types to x86's dot products.
    ContractToPackedDotProduct("transform.apply_patterns.x86vector.vector_contract_to_packed_type_dot_product");
    /// Maps contractions of `bf16` to widening loads and multiply-adds.
    ContractBf16ToFma("transform.apply_patterns.x86vector.vector_contract_bf16_to_fma");
    /// Moves reads down to their first use, to spare registers.
    SinkVectorProducerOps("transform.apply_patterns.x86vector.sink_vector_producer_ops");
}
