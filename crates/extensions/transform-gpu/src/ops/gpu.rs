//! The steps for any GPU.

use terrace_ir::prelude::*;
use terrace_transform::{ChangesPayload, LlvmTypes, NamesConversion, NamesPatterns, PayloadOps, Transform};

use crate::verify;

/// Spreads the outermost `scf.forall` over the blocks of a launch.
#[op("transform.gpu.map_forall_to_blocks", Transform, ChangesPayload, verify = verify::forall_to_blocks)]
#[syntax(
    "$target (`generate_gpu_launch` $generate_gpu_launch^)? (`grid_dims` `=` $grid_dims^)? attr-dict `:`",
    "functional-type($target, $result)"
)]
pub struct MapForallToBlocks {
    #[frees]
    target: Operand<PayloadOps>,
    #[default(&[])]
    grid_dims: OptionalProperty<DenseI64ArrayAttr>,
    generate_gpu_launch: Flag,
    #[allocates]
    result: Output<PayloadOps>,
}

/// Spreads each `scf.forall` in a launch over its threads.
#[op("transform.gpu.map_nested_forall_to_threads", Transform, ChangesPayload)]
#[syntax(
    "$target `block_dims` `=` $block_dims (`sync_after_distribute` `=` $sync_after_distribute^)? (`warp_size` `=`",
    "$warp_size^)? attr-dict `:` functional-type($target, $result)"
)]
pub struct MapNestedForallToThreads {
    #[frees]
    target: Operand<PayloadOps>,
    block_dims: Defaulted<DenseI64ArrayAttr>,
    #[default(true)]
    sync_after_distribute: Defaulted<BoolAttr>,
    #[default(32)]
    warp_size: Defaulted<I64Attr>,
    #[allocates]
    result: Output<PayloadOps>,
}

op_family! {
    #[op()]
    #[syntax("attr-dict")]
    struct _ {}

    /// Spells out reductions, shuffles and global ids with simpler ops.
    GpuRewrites("transform.apply_patterns.gpu.gpu_rewrite_patterns", NamesPatterns);
    /// Erases barriers that order no conflicting accesses.
    EliminateBarriers("transform.apply_patterns.gpu.eliminate_barriers", NamesPatterns);
    /// Lowers the matrix ops of `gpu` to `nvvm`.
    GpuWmmaToNvvm("transform.apply_conversion_patterns.gpu.gpu_wmma_to_nvvm", NamesConversion, LlvmTypes);
    /// Lowers reductions over a subgroup to `nvvm`.
    GpuSubgroupReduceToNvvm(
        "transform.apply_conversion_patterns.gpu.gpu_subgroup_reduce_to_nvvm", NamesConversion, LlvmTypes
    );
}

/// Unrolls contractions to the size of the matrix unit.
#[op("transform.apply_patterns.gpu.unroll_vectors_subgroup_mma", NamesPatterns)]
#[syntax("`[` $m `,` $n `,` $k `]` attr-dict")]
pub struct UnrollVectorsSubgroupMma {
    m: Property<I64Attr>,
    n: Property<I64Attr>,
    k: Property<I64Attr>,
}

/// Maps shuffles to AMD's own ops.
#[op("transform.apply_patterns.gpu.gpu_shuffle_to_amdgpu", NamesPatterns)]
#[syntax("(`chipset` `=` $chipset^)? attr-dict")]
pub struct GpuShuffleToAmdgpu {
    chipset: OptionalProperty<StrAttr>,
}

/// Lowers `gpu` to `nvvm`.
#[op("transform.apply_conversion_patterns.gpu.gpu_to_nvvm", NamesConversion, LlvmTypes)]
#[syntax("attr-dict")]
pub struct GpuToNvvm {
    #[default(1)]
    benefit: Defaulted<I16Attr>,
}

/// Lowers `gpu` to `rocdl`, for one chipset.
#[op("transform.apply_conversion_patterns.gpu.gpu_to_rocdl", NamesConversion, LlvmTypes)]
#[syntax("`chipset` `=` $chipset attr-dict")]
pub struct GpuToRocdl {
    chipset: Property<StrAttr>,
}
