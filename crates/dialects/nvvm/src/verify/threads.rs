//! The checks of registers, barriers, fences and the ops across a warp.

use terrace_ir::prelude::*;
use terrace_llvm::ConstantRangeAttr;

use crate::{
    Barrier, ClusterLaunchControlQueryCancel, ClusterLaunchControlQueryType, FenceProxy, FenceProxyAcquire,
    FenceProxyRelease, FenceProxySyncRestrict, FenceSyncRestrict, MBarrierArrive, MBarrierArriveDrop,
    MBarrierArriveDropExpectTx, MBarrierArriveExpectTx, MBarrierCompleteTx, MBarrierExpectTx, MBarrierTestWait,
    MBarrierTryWait, MatchSync, MatchSyncKind, MemOrderKind, MemScopeKind, Permute, PermuteMode, PmEvent, ProxyKind,
    Redux, ReduxKind, SetMaxRegister, Shfl, VoteSync, VoteSyncKind,
};

use super::{is_in, is_struct_of};
use crate::NvvmMemorySpace::SharedCluster;

/// Checks the `range` of a special register. Equal bounds stand for nothing or everything, and are written one way.
pub(crate) fn register(op: impl Into<Op>, ir: &Ir) -> Result<()> {
    let op = op.into();
    let Some(range) = op.properties(ir).flatten().find_map(|it| it.cast::<ConstantRangeAttr>(ir)) else {
        return Ok(());
    };
    let (lower, upper) = (range.lower(ir).value(ir), range.upper(ir).value(ir));
    ensure!(op, ir, lower != upper || lower.is_zero() || lower.is_all_ones(), "has an invalid range with equal bounds");
    Ok(())
}

fn is_near(scope: MemScopeKind) -> bool {
    matches!(scope, MemScopeKind::Cta | MemScopeKind::Cluster)
}

fn is_one_way(order: MemOrderKind) -> bool {
    matches!(order, MemOrderKind::Acquire | MemOrderKind::Release)
}

const NEAR: &str = "must have the scope cta or cluster";
const REMOTE: &str = "cannot give a value for a barrier in the cluster's memory";
const ONE_WAY: &str = "supports only acquire and release";

rules! {
    |op: Redux, ir| {
        let is_float = op.res_type(ir) == Type::F32;
        [is_float || !op.abs(ir) && !op.nan(ir)] => "supports abs and nan only for f32",
        [is_float == matches!(op.kind(ir), ReduxKind::Fmin | ReduxKind::Fmax)] => "has a kind that its type lacks",
    }
    |op: Shfl, ir| {
        let (value, result) = (op.val_type(ir), op.res_type(ir));
        let has_flag = op.return_value_and_is_valid(ir);
        [!has_flag || is_struct_of(result, ir, &[value, Type::I1])] => "must give a struct of its value and an i1",
        [has_flag || result == value] => "must give its value's type, unless it has return_value_and_is_valid",
    }
    |op: VoteSync, ir| {
        [(op.kind(ir) == VoteSyncKind::Ballot) == (op.res_type(ir) == Type::I32)] => "gives i32 for ballot, else i1",
    }
    |op: MatchSync, ir| {
        let (is_all, result) = (op.kind(ir) == MatchSyncKind::All, op.res_type(ir));
        [!is_all || is_struct_of(result, ir, &[Type::I32, Type::I1])] => "must give a struct of i32 and i1 for 'all'",
        [is_all || result == Type::I32] => "must give an i32 for 'any'",
    }
    |op: Permute, ir| {
        let joins = matches!(op.mode(ir), PermuteMode::Default | PermuteMode::F4e | PermuteMode::B4e);
        [joins == op.hi(ir).is_some()] => "takes 'hi' exactly in the modes default, f4e and b4e",
    }
    |op: PmEvent, ir| {
        [op.event_id(ir).is_some() != op.masked_event_id(ir).is_some()] => "needs exactly one of 'id' and 'mask'",
        [op.event_id(ir).is_none_or(|id| (0..16).contains(&id))] => "needs an id between 0 and 15",
    }
    |op: SetMaxRegister, ir| {
        [op.reg_count(ir) % 8 == 0 && (24..=256).contains(&op.reg_count(ir))] => "needs a multiple of 8 from 24 to 256",
    }
    |op: ClusterLaunchControlQueryCancel, ir| {
        let is_test = op.query_type(ir) == ClusterLaunchControlQueryType::IsCanceled;
        [is_test == (op.res_type(ir) == Type::I1)] => "gives i1 for is_canceled, else i32",
    }
    |op: Barrier, ir| {
        let reduces = op.reduction_op(ir).is_some();
        [op.number_of_threads(ir).is_none() || op.barrier_id(ir).is_some()] => "needs a barrier id with its count",
        [op.barrier_id(ir).is_none() || !reduces] => "can reduce only on barrier 0",
        [reduces == op.reduction_predicate(ir).is_some()] => "needs a reduction and its predicate together",
    }
    |op: FenceSyncRestrict, ir| { [is_one_way(op.order(ir))] => ONE_WAY, }
    |op: FenceProxy, ir| {
        [!matches!(op.kind(ir), ProxyKind::Tensormap | ProxyKind::Generic)] => "does not support this proxy",
        [(op.kind(ir) == ProxyKind::AsyncShared) == op.space(ir).is_some()] => "takes a space exactly for async.shared",
    }
    |op: FenceProxyAcquire | FenceProxyRelease, ir| {
        let proxies = (op.from_proxy(ir), op.to_proxy(ir));
        [proxies == (ProxyKind::Generic, ProxyKind::Tensormap)] => "leads only from generic to tensormap",
    }
    |op: FenceProxySyncRestrict, ir| {
        let proxies = (op.from_proxy(ir), op.to_proxy(ir));
        [is_one_way(op.order(ir))] => ONE_WAY,
        [proxies == (ProxyKind::Generic, ProxyKind::Async)] => "leads only from generic to async",
    }
    |op: MBarrierExpectTx | MBarrierCompleteTx | MBarrierTestWait | MBarrierTryWait, ir| {
        [is_near(op.scope(ir))] => NEAR,
    }
    |op: MBarrierArrive | MBarrierArriveDrop | MBarrierArriveDropExpectTx, ir| {
        [is_near(op.scope(ir))] => NEAR,
        [op.res(ir).is_none() || !is_in(op.addr(ir), ir, &[SharedCluster])] => REMOTE,
    }
    |op: MBarrierArriveExpectTx, ir| {
        let is_remote = is_in(op.addr(ir), ir, &[SharedCluster]);
        let is_plain = op.scope(ir) == MemScopeKind::Cta && !is_remote && op.res(ir).is_none() && !op.relaxed(ir);
        [op.predicate(ir).is_none() || is_plain] => "with a predicate must be local, not relaxed, and give nothing",
        [is_near(op.scope(ir))] => NEAR,
        [op.res(ir).is_none() || !is_remote] => REMOTE,
    }
}
