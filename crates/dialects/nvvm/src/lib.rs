//! The `nvvm` dialect: the instructions of NVIDIA's GPUs.

mod attrs;
mod enums;
mod kinds;
mod ops;
mod syntax;
mod verify;

use terrace_ir::prelude::*;

pub use self::attrs::*;
pub use self::enums::*;
pub use self::kinds::*;
pub use self::ops::*;

/// The `nvvm` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "nvvm",
    ops: ops![
        Barrier0, FenceScCluster, FenceMbarrierInit, Barrier, BarrierArrive, SyncWarp, ClusterArrive,
        ClusterArriveRelaxed, ClusterWait, Membar, FenceSyncRestrict, FenceProxy, FenceProxyAcquire, FenceProxyRelease,
        FenceProxySyncRestrict, MBarrierInit, MBarrierInval, MBarrierExpectTx, MBarrierCompleteTx, MBarrierArrive,
        MBarrierArriveDrop, MBarrierArriveNocomplete, MBarrierArriveDropNocomplete, MBarrierArriveExpectTx,
        MBarrierArriveDropExpectTx, MBarrierTryWaitParity, MBarrierTestWait, MBarrierTryWait, ConvertFloatToTf32,
        ConvertF32x2ToF4x2, ConvertF32x2ToF6x2, ConvertF32x2ToF8x2, ConvertF16x2ToF8x2, ConvertBf16x2ToF8x2,
        ConvertF8x2ToF16x2, ConvertF6x2ToF16x2, ConvertF8x2ToBf16x2, ConvertF4x2ToF16x2, ConvertF32x2ToF16x2,
        ConvertF32x2ToBf16x2, ConvertF32x4ToF8x4, ConvertF32x4ToF6x4, ConvertF32x4ToF4x4, Mma, MmaSp, MmaBlockScale,
        MmaSpBlockScale, WmmaLoad, WmmaStore, WmmaMma, LdMatrix, StMatrix, WgmmaMmaAsync, WgmmaFenceAligned,
        WgmmaGroupSyncAligned, WgmmaWaitGroupSync, CpAsync, CpAsyncCommitGroup, CpAsyncBulkCommitGroup,
        CpAsyncWaitGroup, CpAsyncBulkWaitGroup, CpAsyncMBarrierArrive, CpAsyncBulkTensorGlobalToSharedCluster,
        CpAsyncBulkTensorSharedCtaToGlobal, CpAsyncBulkTensorReduce, CpAsyncBulkTensorPrefetch, CpAsyncBulkPrefetch,
        CpAsyncBulkGlobalToSharedCluster, CpAsyncBulkSharedCtaToSharedCluster, CpAsyncBulkSharedCtaToGlobal, Prefetch,
        BulkStore, Mapa, LaneId, WarpSize, WarpId, WarpDim, SmId, SmDim, GridId, ClusterId, ClusterDim, ThreadIdX,
        ThreadIdY, ThreadIdZ, BlockDimX, BlockDimY, BlockDimZ, BlockIdX, BlockIdY, BlockIdZ, GridDimX, GridDimY,
        GridDimZ, ClusterIdX, ClusterIdY, ClusterIdZ, ClusterDimX, ClusterDimY, ClusterDimZ, BlockInClusterIdX,
        BlockInClusterIdY, BlockInClusterIdZ, ClusterDimBlocksX, ClusterDimBlocksY, ClusterDimBlocksZ, LaneMaskEq,
        LaneMaskLe, LaneMaskLt, LaneMaskGe, LaneMaskGt, EnvReg0, EnvReg1, EnvReg2, EnvReg3, EnvReg4, EnvReg5, EnvReg6,
        EnvReg7, EnvReg8, EnvReg9, EnvReg10, EnvReg11, EnvReg12, EnvReg13, EnvReg14, EnvReg15, EnvReg16, EnvReg17,
        EnvReg18, EnvReg19, EnvReg20, EnvReg21, EnvReg22, EnvReg23, EnvReg24, EnvReg25, EnvReg26, EnvReg27, EnvReg28,
        EnvReg29, EnvReg30, EnvReg31, TotalSmemSize, DynamicSmemSize, AggrSmemSize, Clock, Clock64, GlobalTimer,
        GlobalTimerLo, Tcgen05Alloc, Tcgen05Dealloc, Tcgen05RelinquishAllocPermit, Tcgen05Fence, Tcgen05Wait,
        Tcgen05Commit, Tcgen05Shift, Tcgen05Cp, Tcgen05MmaSmemDesc, Tcgen05Ld, Tcgen05St, Tcgen05Mma, Tcgen05MmaSparse,
        Tcgen05MmaBlockScaleOp, Tcgen05MmaSparseBlockScale, Tcgen05MmaWs, Tcgen05MmaWsSparse, InlinePtx,
        RcpApproxFtzF32, Redux, Nanosleep, PmEvent, Shfl, VoteSync, MatchSync, ElectSync, Permute, SetMaxRegister,
        Griddepcontrol, DotAccumulate4Way, DotAccumulate2Way, ClusterLaunchControlTryCancel,
        ClusterLaunchControlQueryCancel, Exit, Breakpoint,
    ],
    attrs: defs![
        MmaShapeAttr, LdStMatrixShapeAttr, TargetAttr, MemorySpaceAttr, CacheEvictionPriority, MemScopeKind,
        SharedSpace, MemOrderKind, ReduxKind, BarrierReduction, ProxyKind, SetMaxRegisterAction, ShflKind, VoteSyncKind,
        MatchSyncKind, PermuteMode, LoadCacheModifierKind, FpRoundingMode, SaturationMode, TmaLoadMode, TmaStoreMode,
        TmaReduxKind, CtaGroupKind, PrefetchCacheLevel, GridDepActionKind, DotAccumulateType,
        ClusterLaunchControlQueryType, MmaB1Op, MmaIntOverflow, MmaKind, MmaLayout, MmaTypes, MmaFrag,
        LdStMatrixEltType, ScaleVecSize, BlockScaleFormat, MmaBlockScaleKind, WgmmaScaleIn, WgmmaScaleOut, WgmmaTypes,
        Tcgen05FenceKind, Tcgen05WaitKind, Tcgen05CpShape, Tcgen05CpMulticast, Tcgen05CpSrcFormat, Tcgen05LdStShape,
        Tcgen05MmaKind, Tcgen05MmaCollectorOp, Tcgen05MmaBlockScale, Tcgen05MmaCollectorBBuffer,
    ],
    verify_attr: Some(verify::op_attr),
    verify_argument_attr: Some(verify::argument_attr),
    ..Dialect::EMPTY
};
register!(DIALECT);
