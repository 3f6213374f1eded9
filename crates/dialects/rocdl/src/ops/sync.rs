//! Barriers, waits and hints for the scheduler.

use terrace_ir::prelude::*;
use terrace_llvm::{AliasScopeArrayAttr, TbaaTagArrayAttr};

use crate::LocalPointer;

/// Waits until the counters of pending accesses are down to the packed limits.
#[op("rocdl.s.waitcnt")]
#[syntax("attr-dict $bitfield")]
pub struct SWaitcnt {
    bitfield: Property<I32Attr>,
}

/// Lets the wave sleep for a while.
#[op("rocdl.s.sleep")]
#[syntax("attr-dict $count")]
pub struct SSleep {
    count: Property<I32Attr>,
}

/// Does nothing for some cycles.
#[op("rocdl.s.nop")]
#[syntax("attr-dict $count")]
pub struct SNop {
    count: Property<I16Attr>,
}

op_family! {
    #[op()]
    #[syntax("attr-dict")]
    struct _ {}

    /// Waits for all waves of the workgroup.
    SBarrier("rocdl.s.barrier");
    /// Waits for the whole workgroup, and orders its memory accesses.
    Barrier("rocdl.barrier");
}

op_family! {
    #[op()]
    #[syntax("$ptr `member_cnt` `=` $member_cnt attr-dict `:` qualified(type($ptr))")]
    struct _ {
        ptr: Operand<LocalPointer>,
        #[name("memberCnt")]
        member_cnt: Property<I32Attr>,
    }

    /// Sets how many members a named barrier has.
    BarrierInit("rocdl.s.barrier.init");
    /// Arrives at a named barrier.
    BarrierSignalVar("rocdl.s.barrier.signal.var");
}

/// Arrives at a barrier without waiting.
#[op("rocdl.s.barrier.signal")]
#[syntax("`id` `=` $id attr-dict")]
pub struct BarrierSignal {
    id: Property<I32Attr>,
}

op_family! {
    #[op()]
    #[syntax("$ptr attr-dict `:` qualified(type($ptr))")]
    struct _ {
        ptr: Operand<LocalPointer>,
    }

    /// Makes this wave a member of a named barrier.
    BarrierJoin("rocdl.s.barrier.join");
    /// Wakes the sleeping members of a named barrier.
    WakeupBarrier("rocdl.s.wakeup.barrier");
}

op_family! {
    #[op()]
    #[syntax("`id` `=` $id attr-dict")]
    struct _ {
        id: Property<I16Attr>,
    }

    /// Takes this wave out of its named barrier.
    BarrierLeave("rocdl.s.barrier.leave");
    /// Waits until all members have arrived at a barrier.
    BarrierWait("rocdl.s.barrier.wait");
}

/// Arrives at a barrier, and tells whether this wave was the first.
#[op("rocdl.s.barrier.signal.isfirst")]
#[syntax("`id` `=` $id attr-dict `->` type($res)")]
pub struct BarrierSignalIsfirst {
    id: Property<I32Attr>,
    res: Output<I1>,
}

/// The packed state of a barrier.
#[op("rocdl.s.get.barrier.state")]
#[syntax("`id` `=` $id attr-dict `->` type($res)")]
pub struct GetBarrierState {
    id: Property<I32Attr>,
    res: Output<I32>,
}

/// The packed state of a named barrier.
#[op("rocdl.s.get.named.barrier.state")]
#[syntax("$ptr attr-dict `:` qualified(type($ptr)) `->` type($res)")]
pub struct GetNamedBarrierState {
    ptr: Operand<LocalPointer>,
    res: Output<I32>,
}

/// Sets how much the scheduler favours this wave.
#[op("rocdl.s.setprio")]
#[syntax("$priority attr-dict")]
pub struct SetPrio {
    priority: Property<I16Attr>,
}

/// Lets only the masked kinds of instruction move across it.
#[op("rocdl.sched.barrier")]
#[syntax("$mask attr-dict")]
pub struct SchedBarrier {
    mask: Property<I32Attr>,
}

/// Asks for a group of so many instructions of the masked kinds here.
#[op("rocdl.sched.group.barrier")]
#[syntax("$mask `,` $size `,` $group_id attr-dict")]
pub struct SchedGroupBarrier {
    mask: Property<I32Attr>,
    size: Property<I32Attr>,
    #[name("groupId")]
    group_id: Property<I32Attr>,
}

/// Picks a strategy for interleaving instructions.
#[op("rocdl.iglp.opt")]
#[syntax("$variant attr-dict")]
pub struct IglpOpt {
    variant: Property<I32Attr>,
}

/// Arrives at a barrier in local memory, and gives its earlier state.
#[op("rocdl.ds.atomic.barrier.arrive.rtn.b64")]
#[syntax("$barrier_ptr `,` $val attr-dict `:` qualified(type($barrier_ptr)) `,` type($val) `->` type($res)")]
pub struct DsAtomicBarrierArriveRtn {
    #[name("barrierPtr")]
    #[reads]
    #[writes]
    barrier_ptr: Operand<LocalPointer>,
    val: Operand<I64>,
    alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    tbaa: OptionalProperty<TbaaTagArrayAttr>,
    res: Output<I64>,
}

/// Arrives at a barrier in local memory once earlier asynchronous copies are done.
#[op("rocdl.ds.atomic.async.barrier.arrive.b64")]
#[syntax("$barrier_ptr attr-dict `:` qualified(type($barrier_ptr))")]
pub struct DsAtomicAsyncBarrierArrive {
    #[name("barrierPtr")]
    #[writes]
    barrier_ptr: Operand<LocalPointer>,
    alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    tbaa: OptionalProperty<TbaaTagArrayAttr>,
}

op_family! {
    #[op()]
    #[syntax("$count attr-dict")]
    struct _ {
        count: Property<I16Attr>,
    }

    /// Waits until at most `count` accesses to local memory are pending.
    WaitDscnt("rocdl.s.wait.dscnt");
    /// Waits until at most `count` loads are pending.
    WaitLoadcnt("rocdl.s.wait.loadcnt");
    /// Waits until at most `count` stores are pending.
    WaitStorecnt("rocdl.s.wait.storecnt");
    /// Waits until at most `count` exports are pending.
    WaitExpcnt("rocdl.s.wait.expcnt");
    /// Waits until at most `count` asynchronous copies are pending.
    WaitAsynccnt("rocdl.s.wait.asynccnt");
    /// Waits until at most `count` tensor copies are pending.
    WaitTensorcnt("rocdl.s.wait.tensorcnt");
}
