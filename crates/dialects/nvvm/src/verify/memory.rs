//! The checks of copies, prefetches and tensor memory.

use terrace_ir::prelude::*;

use crate::{
    BulkStore, CpAsync, CpAsyncBulkGlobalToSharedCluster, CpAsyncBulkTensorGlobalToSharedCluster,
    CpAsyncBulkTensorPrefetch, CpAsyncBulkTensorReduce, CpAsyncBulkTensorSharedCtaToGlobal, CtaGroupKind,
    LoadCacheModifierKind, Mapa, MmaBlockScaleKind, NvvmMemorySpace, Prefetch, PrefetchCacheLevel, Tcgen05Cp,
    Tcgen05CpMulticast, Tcgen05CpShape, Tcgen05Ld, Tcgen05LdStShape, Tcgen05Mma, Tcgen05MmaBlockScale,
    Tcgen05MmaBlockScaleOp, Tcgen05MmaCollectorOp, Tcgen05MmaSparse, Tcgen05MmaSparseBlockScale, Tcgen05St,
    TmaLoadMode, TmaStoreMode,
};

use super::is_in;
use crate::CacheEvictionPriority::{EvictLast, EvictNormal};
use crate::NvvmMemorySpace::{Constant, Generic, Global, Local, Shared, SharedCluster};

/// Whether a load of a tensor's tile has the coordinates and offsets that its mode takes.
fn fits_load(mode: TmaLoadMode, rank: usize, offsets: usize) -> bool {
    match mode {
        TmaLoadMode::Tile => (1..=5).contains(&rank) && offsets == 0,
        TmaLoadMode::Im2col => (3..=5).contains(&rank) && offsets == rank - 2,
        TmaLoadMode::Im2colW | TmaLoadMode::Im2colW128 => (3..=5).contains(&rank) && offsets == 2,
        TmaLoadMode::TileGather4 => rank == 5 && offsets == 0,
    }
}

fn fits_store(mode: TmaStoreMode, rank: usize) -> bool {
    let least = match mode {
        TmaStoreMode::Tile => 1,
        TmaStoreMode::Im2col => 3,
        TmaStoreMode::TileScatter4 => 5,
    };
    (least..=5).contains(&rank)
}

const MISFIT: &str = "has the wrong number of coordinates or offsets for its mode";
const OFFSET: &str = "takes an offset exactly for the shape 16x32bx2";

rules! {
    |op: CpAsync, ir| {
        let bypasses = op.modifier(ir) == LoadCacheModifierKind::Cg;
        [bypasses || op.modifier(ir) == LoadCacheModifierKind::Ca] => "supports only the cache modifiers ca and cg",
        [op.size(ir) == 16 || !bypasses && matches!(op.size(ir), 4 | 8)] => "copies 16 bytes, or with ca also 4 or 8",
    }
    |op: CpAsyncBulkTensorGlobalToSharedCluster, ir| {
        let (mode, is_local) = (op.mode(ir), op.is_cta_only(ir));
        let is_guarded = op.predicate(ir).is_some();
        let is_plain = !is_local && matches!(mode, TmaLoadMode::Tile | TmaLoadMode::Im2col);
        let space = if is_local { Shared } else { SharedCluster };
        [!is_guarded || is_plain] => "takes a predicate only for tile and im2col copies to the cluster",
        [is_guarded || is_in(op.dst_mem(ir), ir, &[space])] => "has a destination in the wrong address space",
        [!is_local || op.multicast_mask(ir).is_none() && op.group(ir).is_none()] => "cannot multicast within one block",
        [fits_load(mode, op.coordinates(ir).len(), op.im2col_offsets(ir).len())] => MISFIT,
    }
    |op: CpAsyncBulkTensorPrefetch, ir| {
        [fits_load(op.mode(ir), op.coordinates(ir).len(), op.im2col_offsets(ir).len())] => MISFIT,
    }
    |op: CpAsyncBulkTensorSharedCtaToGlobal, ir| {
        let is_plain = op.mode(ir) == TmaStoreMode::Tile && op.l2_cache_hint(ir).is_none();
        [op.predicate(ir).is_none() || is_plain] => "takes a predicate only for a tile without a cache hint",
        [fits_store(op.mode(ir), op.coordinates(ir).len())] => MISFIT,
    }
    |op: CpAsyncBulkTensorReduce, ir| {
        [op.mode(ir) != TmaStoreMode::TileScatter4] => "cannot scatter",
        [fits_store(op.mode(ir), op.coordinates(ir).len())] => MISFIT,
    }
    |op: CpAsyncBulkGlobalToSharedCluster, ir| {
        [op.multicast_mask(ir).is_none() || !is_in(op.dst_mem(ir), ir, &[Shared])] => "cannot multicast within one block",
    }
    |op: BulkStore, ir| { [op.init_val(ir) == 0] => "can only store 0", }
    |op: Mapa, ir| {
        [is_in(op.a(ir), ir, &[Generic]) == is_in(op.res(ir), ir, &[Generic])] => "gives a generic pointer exactly for one",
    }
    |op: Prefetch, ir| {
        let (level, priority, is_map) = (op.cache_level(ir), op.evict_priority(ir), op.tensormap(ir));
        let within = |spaces: &[NvvmMemorySpace]| is_in(op.addr(ir), ir, spaces);
        let may_evict = level == Some(PrefetchCacheLevel::L2) && within(&[Global]);
        let may_be_uniform = is_map || level == Some(PrefetchCacheLevel::L1) && within(&[Generic]);
        [is_map != level.is_some()] => "needs either a cache level or tensormap",
        [within(if is_map { &[Generic, Constant] } else { &[Generic, Global, Local] })] => "cannot use this address space",
        [!is_map || !op.in_param_space(ir) || within(&[Generic])] => "needs a generic pointer for in_param_space",
        [!op.uniform(ir) || may_be_uniform] => "can be uniform only for L1 and a generic pointer",
        [priority.is_none() || may_evict] => "takes an eviction priority only for L2 and a global pointer",
        [matches!(priority, None | Some(EvictLast | EvictNormal))] => "supports only evict_last and evict_normal",
        [is_map || op.predicate(ir).is_none()] => "takes a predicate only for a tensormap",
    }
    |op: Tcgen05Cp, ir| {
        let fits = match op.multicast(ir) {
            Tcgen05CpMulticast::None => !matches!(op.shape(ir), Tcgen05CpShape::Shape64x128b | Tcgen05CpShape::Shape32x128b),
            Tcgen05CpMulticast::Warpx4 => op.shape(ir) == Tcgen05CpShape::Shape32x128b,
            _ => op.shape(ir) == Tcgen05CpShape::Shape64x128b,
        };
        [fits] => "has a multicast that does not go with its shape",
    }
    |op: Tcgen05Ld, ir| {
        [(op.shape(ir) == Tcgen05LdStShape::Shape16x32bx2) == op.offset(ir).is_some()] => OFFSET,
        [fills(op.shape(ir), op.res_type(ir), ir)] => "has too few registers for its shape",
    }
    |op: Tcgen05St, ir| {
        [op.shape(ir) != Tcgen05LdStShape::Shape16x32bx2 || op.offset(ir).is_some()] => OFFSET,
        [fills(op.shape(ir), op.val_type(ir), ir)] => "has too few registers for its shape",
    }
    |op: Tcgen05Mma | Tcgen05MmaSparse, ir| {
        let words = if op.cta_group(ir) == CtaGroupKind::Cta1 { 4 } else { 8 };
        let keeps = matches!(op.collector_op(ir), Tcgen05MmaCollectorOp::Fill | Tcgen05MmaCollectorOp::Use);
        let mask = op.disable_output_lane(ir).and_then(|mask| mask.ty(ir).known_element_count(ir));
        [mask.is_none_or(|count| count == words)] => "needs four words of lane mask for each block of its group",
        [!op.a_shift(ir) || op.matrix_a_type(ir) != Type::I64] => "can shift A only in tensor memory",
        [!op.a_shift(ir) || !keeps] => "cannot shift A while it fills or uses the collector",
    }
    |op: Tcgen05MmaBlockScaleOp | Tcgen05MmaSparseBlockScale, ir| {
        let scaling = (op.kind(ir), op.block_scale(ir));
        [scaling != (MmaBlockScaleKind::Mxf4nvf4, Tcgen05MmaBlockScale::Default)] => "needs a block size for mxf4nvf4",
        [scaling.1 != Tcgen05MmaBlockScale::Block16 || scaling.0 == MmaBlockScaleKind::Mxf4nvf4] => "cannot use block16",
    }
}

fn fills(shape: Tcgen05LdStShape, registers: Type, cx: &Context) -> bool {
    let least = match shape {
        Tcgen05LdStShape::Shape16x128b => 2,
        Tcgen05LdStShape::Shape16x256b => 4,
        _ => 1,
    };
    registers.known_element_count(cx).unwrap_or(1) >= least
}
