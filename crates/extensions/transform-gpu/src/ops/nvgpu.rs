//! The steps for NVIDIA's GPUs.

use terrace_ir::prelude::*;
use terrace_transform::{ChangesPayload, FailurePropagationMode, LlvmTypes, NamesConversion, PayloadOps, Transform};

/// Lowers `nvgpu` to `nvvm`.
#[op("transform.apply_conversion_patterns.nvgpu.nvgpu_to_nvvm", NamesConversion, LlvmTypes)]
#[syntax("attr-dict")]
pub struct NvgpuToNvvm;

/// Makes copies into shared memory asynchronous, in groups.
#[op("transform.nvgpu.create_async_groups", Transform, ChangesPayload)]
#[syntax("$target attr-dict `:` functional-type(operands, results)")]
pub struct CreateAsyncGroups {
    #[frees]
    target: Operand<PayloadOps>,
    bypass_l1: Flag,
    #[allocates]
    result: Output<PayloadOps>,
}

/// Starts a loop's copies into shared memory some iterations early.
#[op("transform.nvgpu.pipeline_shared_memory_copies", Transform, ChangesPayload)]
#[syntax("`failures` `(` $failure_propagation_mode `)` $for_op attr-dict `:` functional-type(operands, results)")]
pub struct PipelineSharedMemoryCopies {
    #[frees]
    for_op: Operand<PayloadOps>,
    depth: Property<I64Attr>,
    peel_epilogue: Flag,
    #[default(FailurePropagationMode::Suppress)]
    failure_propagation_mode: Defaulted<FailurePropagationMode>,
    #[allocates]
    result: Output<PayloadOps>,
}

op_family! {
    #[op(Transform, ChangesPayload)]
    #[syntax("$target attr-dict `:` functional-type(operands, results)")]
    struct _ {
        #[frees]
        target: Operand<PayloadOps>,
    }

    /// Maps a matrix product to the tensor cores.
    RewriteMatmulAsMmaSync("transform.nvgpu.rewrite_matmul_as_mma_sync");
    /// Maps a copy to the tensor memory accelerator.
    RewriteCopyAsTma("transform.nvgpu.rewrite_copy_as_tma");
}
