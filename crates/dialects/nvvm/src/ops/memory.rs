//! Copies and prefetches.

use terrace_ir::prelude::*;
use terrace_llvm::PointerType;

use crate::{
    AnySharedPointer, CacheEvictionPriority, CtaGroupKind, GenericOrClusterPointer, GenericPointer, GlobalPointer,
    LoadCacheModifierKind, PrefetchAddr, PrefetchCacheLevel, SharedClusterPointer, SharedPointer, TmaLoadMode,
    TmaReduxKind, TmaStoreMode,
};

/// Starts a small copy to shared memory.
#[op("nvvm.cp.async.shared.global", verify = CpAsync::verify)]
#[syntax("$dst `,` $src `,` $size `,` `cache` `=` $modifier (`,` $cp_size^)? attr-dict `:` type(operands)")]
pub struct CpAsync {
    dst: Operand<SharedPointer>,
    src: Operand<GlobalPointer>,
    size: Property<I32Attr>,
    modifier: Property<LoadCacheModifierKind>,
    #[name("cpSize")]
    cp_size: OptionalOperand<I32>,
}

op_family! {
    #[op()]
    #[syntax("attr-dict")]
    struct _ {}

    /// Closes a group of small copies.
    CpAsyncCommitGroup("nvvm.cp.async.commit.group");
    /// Closes a group of bulk copies.
    CpAsyncBulkCommitGroup("nvvm.cp.async.bulk.commit.group");
}

/// Waits until at most `n` groups of small copies are pending.
#[op("nvvm.cp.async.wait.group")]
#[syntax("$n attr-dict")]
pub struct CpAsyncWaitGroup {
    n: Property<I32Attr>,
}

/// Waits until at most so many groups of bulk copies are pending.
#[op("nvvm.cp.async.bulk.wait_group")]
#[syntax("$group attr-dict")]
pub struct CpAsyncBulkWaitGroup {
    group: Property<AtLeast<I32Attr, 0>>,
    read: Flag,
}

/// Arrives at a barrier once the earlier small copies are done.
#[op("nvvm.cp.async.mbarrier.arrive")]
#[syntax("$addr attr-dict `:` type(operands)")]
pub struct CpAsyncMBarrierArrive {
    addr: Operand<Either<GenericPointer, SharedPointer>>,
    noinc: Defaulted<I1Attr>,
}

/// Starts to copy a tile to shared memory.
#[op("nvvm.cp.async.bulk.tensor.shared.cluster.global", verify = CpAsyncBulkTensorGlobalToSharedCluster::verify)]
#[syntax(
    "$dst_mem `,` $tma_descriptor `,` $mbar `,` `box` `[`$coordinates `]` (`im2col` `[` $im2col_offsets^",
    "`]` )? (`multicast_mask` `=` $multicast_mask^ )? (`l2_cache_hint` `=` $l2_cache_hint^ )?",
    "(`predicate` `=` $predicate^)? attr-dict `:` type($dst_mem) `,` type($tma_descriptor)"
)]
pub struct CpAsyncBulkTensorGlobalToSharedCluster {
    #[name("dstMem")]
    dst_mem: Operand<AnySharedPointer>,
    #[name("tmaDescriptor")]
    tma_descriptor: Operand<GenericPointer>,
    coordinates: Operands<I32>,
    mbar: Operand<SharedPointer>,
    #[name("im2colOffsets")]
    im2col_offsets: Operands<I16>,
    #[name("multicastMask")]
    multicast_mask: OptionalOperand<I16>,
    #[name("l2CacheHint")]
    l2_cache_hint: OptionalOperand<I64>,
    #[default(TmaLoadMode::Tile)]
    mode: Defaulted<TmaLoadMode>,
    #[name("isCTAOnly")]
    is_cta_only: Defaulted<BoolAttr>,
    group: OptionalProperty<CtaGroupKind>,
    predicate: OptionalOperand<I1>,
}

/// Starts to copy a tile from shared memory.
#[op("nvvm.cp.async.bulk.tensor.global.shared.cta", verify = CpAsyncBulkTensorSharedCtaToGlobal::verify)]
#[syntax(
    "$tma_descriptor `,` $src_mem `,` `box` `[`$coordinates `]` (`l2_cache_hint` `=` $l2_cache_hint^ )?",
    "(`,` `predicate` `=` $predicate^)? attr-dict `:` type($tma_descriptor) `,` type($src_mem)"
)]
pub struct CpAsyncBulkTensorSharedCtaToGlobal {
    #[name("tmaDescriptor")]
    tma_descriptor: Operand<GenericPointer>,
    #[name("srcMem")]
    src_mem: Operand<SharedPointer>,
    coordinates: Operands<I32>,
    #[name("l2CacheHint")]
    l2_cache_hint: OptionalOperand<I64>,
    #[default(TmaStoreMode::Tile)]
    mode: Defaulted<TmaStoreMode>,
    predicate: OptionalOperand<I1>,
}

/// Starts to combine a tile into global memory.
#[op("nvvm.cp.async.bulk.tensor.reduce", verify = CpAsyncBulkTensorReduce::verify)]
#[syntax(
    "$tma_descriptor `,` $src_mem `,` `box` `[`$coordinates `]` (`l2_cache_hint` `=` $l2_cache_hint^ )?",
    "attr-dict `:` type($tma_descriptor) `,` type($src_mem)"
)]
pub struct CpAsyncBulkTensorReduce {
    #[name("tmaDescriptor")]
    tma_descriptor: Operand<PointerType>,
    #[name("srcMem")]
    src_mem: Operand<SharedPointer>,
    #[name("redKind")]
    red_kind: Property<TmaReduxKind>,
    #[default(TmaStoreMode::Tile)]
    mode: Defaulted<TmaStoreMode>,
    coordinates: Operands<I32>,
    #[name("l2CacheHint")]
    l2_cache_hint: OptionalOperand<I64>,
}

/// Brings a tile into L2.
#[op("nvvm.cp.async.bulk.tensor.prefetch", verify = CpAsyncBulkTensorPrefetch::verify)]
#[syntax(
    "$tma_descriptor `,` `box` `[`$coordinates `]` (`im2col` `[` $im2col_offsets^ `]` )? (`l2_cache_hint`",
    "`=` $l2_cache_hint^ )? attr-dict `:` type($tma_descriptor)"
)]
pub struct CpAsyncBulkTensorPrefetch {
    #[name("tmaDescriptor")]
    tma_descriptor: Operand<GenericPointer>,
    coordinates: Operands<I32>,
    #[name("im2colOffsets")]
    im2col_offsets: Operands<I16>,
    #[default(TmaLoadMode::Tile)]
    mode: Defaulted<TmaLoadMode>,
    #[name("l2CacheHint")]
    l2_cache_hint: OptionalOperand<I64>,
}

/// Brings a range of bytes into L2.
#[op("nvvm.cp.async.bulk.prefetch")]
#[syntax("$src_mem `,` $size (`l2_cache_hint` `=` $l2_cache_hint^ )? attr-dict `:` type($src_mem)")]
pub struct CpAsyncBulkPrefetch {
    #[name("srcMem")]
    src_mem: Operand<GlobalPointer>,
    size: Operand<I32>,
    #[name("l2CacheHint")]
    l2_cache_hint: OptionalOperand<I64>,
}

/// Starts to copy bytes to shared memory.
#[op("nvvm.cp.async.bulk.shared.cluster.global", verify = CpAsyncBulkGlobalToSharedCluster::verify)]
#[syntax(
    "$dst_mem `,` $src_mem `,` $mbar `,` $size (`multicast_mask` `=` $multicast_mask^ )? (`l2_cache_hint`",
    "`=` $l2_cache_hint^ )? attr-dict `:` type($dst_mem) `,` type($src_mem)"
)]
pub struct CpAsyncBulkGlobalToSharedCluster {
    #[name("dstMem")]
    dst_mem: Operand<AnySharedPointer>,
    #[name("srcMem")]
    src_mem: Operand<GlobalPointer>,
    mbar: Operand<SharedPointer>,
    size: Operand<I32>,
    #[name("multicastMask")]
    multicast_mask: OptionalOperand<I16>,
    #[name("l2CacheHint")]
    l2_cache_hint: OptionalOperand<I64>,
}

/// Starts to copy bytes to another block.
#[op("nvvm.cp.async.bulk.shared.cluster.shared.cta")]
#[syntax("$dst_mem `,` $src_mem `,` $mbar `,` $size attr-dict `:` type($dst_mem) `,` type($src_mem)")]
pub struct CpAsyncBulkSharedCtaToSharedCluster {
    #[name("dstMem")]
    dst_mem: Operand<SharedClusterPointer>,
    #[name("srcMem")]
    src_mem: Operand<SharedPointer>,
    mbar: Operand<SharedPointer>,
    size: Operand<I32>,
}

/// Starts to copy bytes to global memory.
#[op("nvvm.cp.async.bulk.global.shared.cta")]
#[syntax(
    "$dst_mem `,` $src_mem `,` $size (`l2_cache_hint` `=` $l2_cache_hint^ )? (`byte_mask` `=` $byte_mask^",
    ")? attr-dict `:` type($dst_mem) `,` type($src_mem)"
)]
pub struct CpAsyncBulkSharedCtaToGlobal {
    #[name("dstMem")]
    dst_mem: Operand<GlobalPointer>,
    #[name("srcMem")]
    src_mem: Operand<SharedPointer>,
    size: Operand<I32>,
    #[name("l2CacheHint")]
    l2_cache_hint: OptionalOperand<I64>,
    #[name("byteMask")]
    byte_mask: OptionalOperand<I16>,
}

/// Brings an address or a tensor map into a cache.
#[op("nvvm.prefetch", verify = Prefetch::verify)]
#[syntax(
    "(`level` `=` $cache_level^ (`uniform` $uniform^)? `,`)? (`tensormap` $tensormap^ (`in_param_space`",
    "$in_param_space^)? `,`)? (`evict_priority` `=` $evict_priority^ `,`)? $addr (`,` `predicate` `=`",
    "$predicate^)? attr-dict `:` type(operands)"
)]
pub struct Prefetch {
    #[name("cacheLevel")]
    cache_level: OptionalProperty<PrefetchCacheLevel>,
    #[name("evictPriority")]
    evict_priority: OptionalProperty<CacheEvictionPriority>,
    addr: Operand<PrefetchAddr>,
    predicate: OptionalOperand<I1>,
    tensormap: Flag,
    uniform: Flag,
    in_param_space: Flag,
}

/// Clears a range of shared memory.
#[op("nvvm.st.bulk", verify = BulkStore::verify)]
#[syntax("$addr `,` `size` `=` $size (`,` `init` `=` $init_val^)? attr-dict `:` type($addr)")]
pub struct BulkStore {
    addr: Operand<Either<GenericPointer, SharedPointer>>,
    size: Operand<I64>,
    #[name("initVal")]
    init_val: Defaulted<I64Attr>,
}

/// The same place in another block's shared memory.
#[op("nvvm.mapa", verify = Mapa::verify)]
#[syntax("$a`,` $b attr-dict `:` type($a) `->` type($res)")]
pub struct Mapa {
    a: Operand<Either<GenericPointer, SharedPointer>>,
    b: Operand<I32>,
    res: Output<GenericOrClusterPointer>,
}
