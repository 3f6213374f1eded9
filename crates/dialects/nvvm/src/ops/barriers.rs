//! Barriers and fences.

use terrace_ir::prelude::*;

use crate::{
    AnySharedPointer, BarrierReduction, GenericPointer, MBarrierArriveAddr, MemOrderKind, MemScopeKind, ProxyKind,
    SharedPointer, SharedSpace,
};

op_family! {
    #[op()]
    #[syntax("attr-dict")]
    struct _ {}

    /// Waits for the whole block.
    Barrier0("nvvm.barrier0");
    /// A sequentially consistent fence for the cluster.
    FenceScCluster("nvvm.fence.sc.cluster");
    /// Makes new barriers visible to the cluster.
    FenceMbarrierInit("nvvm.fence.mbarrier.init");
}

/// Waits at a numbered barrier, and may combine a condition.
#[op("nvvm.barrier", verify = Barrier::verify)]
#[syntax(
    "(`id` `=` $barrier_id^)? (`number_of_threads` `=` $number_of_threads^)? (qualified($reduction_op)^",
    "$reduction_predicate)? (`->` type($res)^)? attr-dict"
)]
pub struct Barrier {
    #[name("barrierId")]
    barrier_id: OptionalOperand<I32>,
    #[name("numberOfThreads")]
    number_of_threads: OptionalOperand<I32>,
    #[name("reductionOp")]
    reduction_op: OptionalProperty<BarrierReduction>,
    #[name("reductionPredicate")]
    reduction_predicate: OptionalOperand<I32>,
    res: OptionalOutput<I32>,
}

/// Arrives at a numbered barrier without waiting.
#[op("nvvm.barrier.arrive")]
#[syntax("(`id` `=` $barrier_id^)? `number_of_threads` `=` $number_of_threads attr-dict")]
pub struct BarrierArrive {
    #[name("barrierId")]
    barrier_id: OptionalOperand<I32>,
    #[name("numberOfThreads")]
    number_of_threads: Operand<I32>,
}

/// Waits for some lanes of this warp.
#[op("nvvm.bar.warp.sync")]
#[syntax("$mask attr-dict `:` type($mask)")]
pub struct SyncWarp {
    mask: Operand<I32>,
}

op_family! {
    #[op()]
    #[syntax("attr-dict")]
    struct _ {
        aligned: Flag,
    }

    /// Arrives at the cluster's barrier.
    ClusterArrive("nvvm.cluster.arrive");
    /// The same, without ordering memory.
    ClusterArriveRelaxed("nvvm.cluster.arrive.relaxed");
    /// Waits at the cluster's barrier.
    ClusterWait("nvvm.cluster.wait");
}

/// Orders accesses within a scope.
#[op("nvvm.memory.barrier")]
#[syntax("$scope attr-dict")]
pub struct Membar {
    scope: Property<MemScopeKind>,
}

/// Orders only accesses to shared memory.
#[op("nvvm.fence.sync_restrict", verify = FenceSyncRestrict::verify)]
#[syntax("attr-dict")]
pub struct FenceSyncRestrict {
    order: Property<MemOrderKind>,
}

/// Orders accesses made in two different ways.
#[op("nvvm.fence.proxy", verify = FenceProxy::verify)]
#[syntax("attr-dict")]
pub struct FenceProxy {
    kind: Property<ProxyKind>,
    space: OptionalProperty<SharedSpace>,
}

/// Takes in changes to a tensor map.
#[op("nvvm.fence.proxy.acquire", verify = FenceProxyAcquire::verify)]
#[syntax("$scope $addr `,` $size (`from_proxy` `=` $from_proxy^)? (`to_proxy` `=` $to_proxy^)? attr-dict")]
pub struct FenceProxyAcquire {
    scope: Property<MemScopeKind>,
    addr: Operand<GenericPointer>,
    size: Operand<I32>,
    #[name("fromProxy")]
    #[default(ProxyKind::Generic)]
    from_proxy: Defaulted<ProxyKind>,
    #[name("toProxy")]
    #[default(ProxyKind::Tensormap)]
    to_proxy: Defaulted<ProxyKind>,
}

/// Publishes changes to a tensor map.
#[op("nvvm.fence.proxy.release", verify = FenceProxyRelease::verify)]
#[syntax("$scope (`from_proxy` `=` $from_proxy^)? (`to_proxy` `=` $to_proxy^)? attr-dict")]
pub struct FenceProxyRelease {
    scope: Property<MemScopeKind>,
    #[name("fromProxy")]
    #[default(ProxyKind::Generic)]
    from_proxy: Defaulted<ProxyKind>,
    #[name("toProxy")]
    #[default(ProxyKind::Tensormap)]
    to_proxy: Defaulted<ProxyKind>,
}

/// Orders plain against asynchronous accesses to shared memory.
#[op("nvvm.fence.proxy.sync_restrict", verify = FenceProxySyncRestrict::verify)]
#[syntax("attr-dict")]
pub struct FenceProxySyncRestrict {
    order: Property<MemOrderKind>,
    #[name("fromProxy")]
    #[default(ProxyKind::Generic)]
    from_proxy: Defaulted<ProxyKind>,
    #[name("toProxy")]
    #[default(ProxyKind::Async)]
    to_proxy: Defaulted<ProxyKind>,
}

/// Makes a barrier in memory for `count` arrivals.
#[op("nvvm.mbarrier.init")]
#[syntax("$addr `,` $count (`,` `predicate` `=` $predicate^)? attr-dict `:` type(operands)")]
pub struct MBarrierInit {
    addr: Operand<Either<GenericPointer, SharedPointer>>,
    count: Operand<I32>,
    predicate: OptionalOperand<I1>,
}

/// Frees a barrier's memory for other uses.
#[op("nvvm.mbarrier.inval")]
#[syntax("$addr attr-dict `:` type(operands)")]
pub struct MBarrierInval {
    addr: Operand<Either<GenericPointer, SharedPointer>>,
}

op_family! {
    #[op()]
    #[syntax("$addr `,` $txcount attr-dict `:` type(operands)")]
    struct _ {
        addr: Operand<AnySharedPointer>,
        txcount: Operand<I32>,
        #[default(MemScopeKind::Cta)]
        scope: Defaulted<MemScopeKind>,
    }

    /// Makes a barrier wait for more bytes.
    MBarrierExpectTx("nvvm.mbarrier.expect_tx", verify = MBarrierExpectTx::verify);
    /// Tells a barrier that bytes have come.
    MBarrierCompleteTx("nvvm.mbarrier.complete_tx", verify = MBarrierCompleteTx::verify);
}

op_family! {
    #[op()]
    #[syntax("$addr (`,` $count^)? attr-dict `:` type($addr) (`->` type($res)^)?")]
    struct _ {
        addr: Operand<MBarrierArriveAddr>,
        count: OptionalOperand<I32>,
        #[default(MemScopeKind::Cta)]
        scope: Defaulted<MemScopeKind>,
        relaxed: Defaulted<BoolAttr>,
        res: OptionalOutput<I64>,
    }

    /// Arrives at a barrier in memory.
    MBarrierArrive("nvvm.mbarrier.arrive", verify = MBarrierArrive::verify);
    /// Arrives, and leaves all later phases.
    MBarrierArriveDrop("nvvm.mbarrier.arrive_drop", verify = MBarrierArriveDrop::verify);
}

op_family! {
    #[op()]
    #[syntax("$addr `,` $count attr-dict `:` type(operands) `->` type($res)")]
    struct _ {
        addr: Operand<Either<GenericPointer, SharedPointer>>,
        count: Operand<I32>,
        res: Output<I64>,
    }

    /// Arrives, with a promise not to end the phase.
    MBarrierArriveNocomplete("nvvm.mbarrier.arrive.nocomplete");
    /// The same, and leaves all later phases.
    MBarrierArriveDropNocomplete("nvvm.mbarrier.arrive_drop.nocomplete");
}

/// Announces bytes, and arrives.
#[op("nvvm.mbarrier.arrive.expect_tx", verify = MBarrierArriveExpectTx::verify)]
#[syntax("$addr `,` $txcount (`,` `predicate` `=` $predicate^)? attr-dict `:` type(operands) (`->`", "type($res)^)?")]
pub struct MBarrierArriveExpectTx {
    addr: Operand<MBarrierArriveAddr>,
    txcount: Operand<I32>,
    #[default(MemScopeKind::Cta)]
    scope: Defaulted<MemScopeKind>,
    relaxed: Defaulted<BoolAttr>,
    predicate: OptionalOperand<I1>,
    res: OptionalOutput<I64>,
}

/// Announces bytes, arrives, and leaves all later phases.
#[op("nvvm.mbarrier.arrive_drop.expect_tx", verify = MBarrierArriveDropExpectTx::verify)]
#[syntax("$addr `,` $txcount attr-dict `:` type(operands) (`->` type($res)^)?")]
pub struct MBarrierArriveDropExpectTx {
    addr: Operand<MBarrierArriveAddr>,
    txcount: Operand<I32>,
    #[default(MemScopeKind::Cta)]
    scope: Defaulted<MemScopeKind>,
    relaxed: Defaulted<BoolAttr>,
    res: OptionalOutput<I64>,
}

/// Waits until a phase has ended.
#[op("nvvm.mbarrier.try_wait.parity")]
#[syntax("$addr `,` $phase `,` $ticks attr-dict `:` type(operands)")]
pub struct MBarrierTryWaitParity {
    addr: Operand<Either<GenericPointer, SharedPointer>>,
    phase: Operand<I32>,
    ticks: Operand<I32>,
}

/// Whether a phase has ended.
#[op("nvvm.mbarrier.test.wait", verify = MBarrierTestWait::verify)]
#[syntax("$addr `,` $state_or_phase attr-dict `:` type(operands) `->` type($res)")]
pub struct MBarrierTestWait {
    addr: Operand<Either<GenericPointer, SharedPointer>>,
    #[name("stateOrPhase")]
    state_or_phase: Operand<Either<I64, I32>>,
    #[default(MemScopeKind::Cta)]
    scope: Defaulted<MemScopeKind>,
    relaxed: Defaulted<BoolAttr>,
    res: Output<I1>,
}

/// Whether a phase ends within a short wait.
#[op("nvvm.mbarrier.try_wait", verify = MBarrierTryWait::verify)]
#[syntax("$addr `,` $state_or_phase (`,` $ticks^)? attr-dict `:` type(operands) `->` type($res)")]
pub struct MBarrierTryWait {
    addr: Operand<Either<GenericPointer, SharedPointer>>,
    #[name("stateOrPhase")]
    state_or_phase: Operand<Either<I64, I32>>,
    ticks: OptionalOperand<I32>,
    #[default(MemScopeKind::Cta)]
    scope: Defaulted<MemScopeKind>,
    relaxed: Defaulted<BoolAttr>,
    res: Output<I1>,
}
