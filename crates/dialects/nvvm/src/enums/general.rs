//! The enums of memory, barriers and warps.

use terrace_ir::prelude::*;

/// An address space.
#[enumeration(i32, summary = "NVVM Memory Space")]
pub enum NvvmMemorySpace {
    Generic = 0,
    Global = 1,
    Shared = 3,
    Constant = 4,
    Local = 5,
    Tensor = 6,
    SharedCluster = 7,
}

/// How long a cache keeps a line.
#[enumeration("nvvm.cache_eviction_priority", summary = "NVVM Cache Eviction Priority")]
#[syntax("$value")]
pub enum CacheEvictionPriority {
    EvictNormal,
    EvictFirst,
    EvictLast,
    EvictUnchanged,
    NoAllocate,
}

/// Which threads an ordering holds for.
#[enumeration("nvvm.mem_scope", summary = "NVVM Memory Scope kind")]
pub enum MemScopeKind {
    Cta,
    Cluster,
    Gpu,
    Sys,
}

/// Whose shared memory is meant.
#[enumeration("nvvm.shared_space", summary = "Shared memory space")]
pub enum SharedSpace {
    #[name("cta")]
    SharedCta,
    #[name("cluster")]
    SharedCluster,
}

/// How an access is ordered.
#[enumeration("nvvm.mem_order", summary = "NVVM Memory Ordering kind")]
pub enum MemOrderKind {
    Weak,
    Relaxed,
    Acquire,
    Release,
    AcqRel,
    Sc,
    Mmio,
    Volatile,
}

/// How the lanes' values are combined.
#[enumeration("nvvm.redux_kind", summary = "NVVM redux kind")]
#[syntax("$value")]
pub enum ReduxKind {
    Add = 1,
    And = 2,
    Max = 3,
    Min = 4,
    Or = 5,
    Umax = 6,
    Umin = 7,
    Xor = 8,
    Fmin = 9,
    Fmax = 10,
}

/// How a barrier combines conditions.
#[enumeration("nvvm.reduction", summary = "NVVM barrier reduction operation")]
pub enum BarrierReduction {
    Popc,
    And,
    Or,
}

/// A way of reaching memory.
#[enumeration("nvvm.proxy_kind", summary = "Proxy kind")]
pub enum ProxyKind {
    Alias,
    Async,
    #[name("async.global")]
    AsyncGlobal,
    #[name("async.shared")]
    AsyncShared,
    Tensormap,
    Generic,
}

/// Whether registers are given up or taken.
#[enumeration("nvvm.action", summary = "NVVM set max register action")]
#[syntax("$value")]
pub enum SetMaxRegisterAction {
    Decrease = 1,
    Increase = 0,
}

/// How the other lane is found.
#[enumeration("nvvm.shfl_kind", summary = "NVVM shuffle kind")]
#[syntax("$value")]
pub enum ShflKind {
    Bfly,
    Up,
    Down,
    Idx,
}

/// How the lanes' conditions are combined.
#[enumeration("nvvm.vote_sync_kind", summary = "NVVM vote sync kind")]
#[syntax("$value")]
pub enum VoteSyncKind {
    Any,
    All,
    Ballot,
    Uni,
}

/// Whether any or all lanes must agree.
#[enumeration("nvvm.match_sync_kind", summary = "NVVM match sync kind")]
#[syntax("$value")]
pub enum MatchSyncKind {
    Any,
    All,
}

/// How a selector picks bytes.
#[enumeration("nvvm.permute_mode", summary = "NVVM permute mode")]
pub enum PermuteMode {
    Default,
    F4e,
    B4e,
    Rc8,
    Ecl,
    Ecr,
    Rc16,
}

/// Which caches a load passes through.
#[enumeration("nvvm.load_cache_modifier", summary = "NVVM load cache modifier kind")]
#[syntax("$value")]
pub enum LoadCacheModifierKind {
    Ca,
    Cg,
    Cs,
    Lu,
    Cv,
}

/// Which way a conversion rounds.
#[enumeration("nvvm.fp_rnd_mode", summary = "NVVM FPRoundingMode kind")]
pub enum FpRoundingMode {
    None,
    Rn,
    Rm,
    Rp,
    Rz,
    Rna,
    Rs,
}

/// Whether a conversion clamps to finite values.
#[enumeration("nvvm.sat_mode", summary = "NVVM SaturationMode kind")]
pub enum SaturationMode {
    None,
    Satfinite,
}

/// How a tile is gathered.
#[enumeration("nvvm.tma_load_mode", summary = "List of Load-Modes supported for TMA Tensor Ops")]
pub enum TmaLoadMode {
    Tile,
    Im2col,
    Im2colW,
    #[name("im2col_w_128")]
    Im2colW128,
    TileGather4,
}

/// How a tile is scattered.
#[enumeration("nvvm.tma_store_mode", summary = "NVVM TMA Store Mode")]
pub enum TmaStoreMode {
    Tile,
    Im2col,
    TileScatter4,
}

/// How a tile is combined into memory.
#[enumeration("nvvm.tma_redux_kind", summary = "NVVM TMA redux kind")]
pub enum TmaReduxKind {
    Add = 0,
    Max = 2,
    Min = 1,
    Inc = 3,
    Dec = 4,
    And = 5,
    Or = 6,
    Xor = 7,
}

/// Whether one block or a pair takes part.
#[enumeration("nvvm.cta_group", summary = "NVVM CTA group kind")]
pub enum CtaGroupKind {
    #[name("cta_1")]
    Cta1,
    #[name("cta_2")]
    Cta2,
}

/// A cache.
#[enumeration("nvvm.prefetch_cache_level", summary = "NVVM Prefetch Cache Level")]
#[syntax("$value")]
pub enum PrefetchCacheLevel {
    #[name("L1")]
    L1,
    #[name("L2")]
    L2,
}

/// Which side of a dependence between grids is meant.
#[enumeration("nvvm.grid_dep_action", summary = "Action kind for grid dependency control")]
#[syntax("$value")]
pub enum GridDepActionKind {
    Wait,
    LaunchDependents,
}

/// Whether a factor is signed.
#[enumeration("nvvm.dot_accumulate_type", summary = "NVVM DotAccumulateType")]
pub enum DotAccumulateType {
    Signed = 1,
    Unsigned = 0,
}

/// Which part of an answer is read. |
#[enumeration("nvvm.cluster_launch_control_query_type", summary = "NVVM ClusterLaunchControlQueryType")]
#[syntax("$value")]
pub enum ClusterLaunchControlQueryType {
    IsCanceled,
    GetFirstCtaIdX,
    GetFirstCtaIdY,
    GetFirstCtaIdZ,
}
