//! The steps of a transform script that map work to a GPU.

mod ops;
mod verify;

use terrace_ir::{Extension, ops, register};

pub use self::ops::*;

/// The ops that this crate adds to the `transform` dialect.
#[rustfmt::skip]
pub static EXTENSION: Extension = Extension {
    host: "transform",
    ops: ops![
        MapForallToBlocks, MapNestedForallToThreads, GpuRewrites, EliminateBarriers, UnrollVectorsSubgroupMma,
        GpuShuffleToAmdgpu, GpuToNvvm, GpuWmmaToNvvm, GpuSubgroupReduceToNvvm, GpuToRocdl, NvgpuToNvvm,
        CreateAsyncGroups, PipelineSharedMemoryCopies, RewriteMatmulAsMmaSync, RewriteCopyAsTma, GetDescOp,
        SetDescLayout, SetOpLayoutAttr, SetGpuLaunchThreads, InsertPrefetch, ConvertLayout,
    ],
    ..Extension::EMPTY
};
register!(EXTENSION);
