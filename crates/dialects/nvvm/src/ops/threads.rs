//! The ops that compute across a warp, or steer threads.

use terrace_ir::prelude::*;
use terrace_llvm::StructType;

use crate::{
    ClusterLaunchControlQueryType, DotAccumulateType, GridDepActionKind, MatchSyncKind, PermuteMode, ReduxKind,
    SetMaxRegisterAction, SharedPointer, ShflKind, VectorOfI8Length4, VectorOfI16Length2, VoteSyncKind,
};

/// Runs a piece of PTX.
#[op("nvvm.inline_ptx")]
#[syntax(
    "$ptx_code ( `ro` `(` $read_only_args^ `:` type($read_only_args) `)` )? ( `rw` `(` $read_write_args^",
    "`:` type($read_write_args) `)` )? (`,` `predicate` `=` $predicate^)? attr-dict ( `->`",
    "type($write_only_args)^ )?"
)]
pub struct InlinePtx {
    #[name("readOnlyArgs")]
    read_only_args: Operands<AnyType>,
    #[name("readWriteArgs")]
    read_write_args: Operands<AnyType>,
    #[name("ptxCode")]
    ptx_code: Property<StrAttr>,
    predicate: OptionalOperand<I1>,
    #[name("writeOnlyArgs")]
    write_only_args: Outputs<AnyType>,
}

/// A fast reciprocal that flushes subnormals.
#[op("nvvm.rcp.approx.ftz.f", Pure)]
#[syntax("$arg attr-dict `:` type($res)")]
pub struct RcpApproxFtzF32 {
    arg: Operand<F32>,
    res: Output<F32>,
}

/// Combines a value from each lane.
#[op("nvvm.redux.sync", verify = Redux::verify)]
#[syntax("$kind $val `,` $mask_and_clamp attr-dict `:` type($val) `->` type($res)")]
pub struct Redux {
    #[same_type(res)]
    val: Operand<Either<I32, F32>>,
    kind: Property<ReduxKind>,
    mask_and_clamp: Operand<I32>,
    abs: Defaulted<BoolAttr>,
    nan: Defaulted<BoolAttr>,
    res: Output<Either<I32, F32>>,
}

/// Sleeps for about so many nanoseconds.
#[op("nvvm.nanosleep")]
#[syntax("attr-dict $duration")]
pub struct Nanosleep {
    duration: Operand<I32>,
}

/// Counts an event for the profiler.
#[op("nvvm.pmevent", verify = PmEvent::verify)]
#[syntax("attr-dict (`id` `=` $event_id^)? (`mask` `=` $masked_event_id^)?")]
pub struct PmEvent {
    #[name("maskedEventId")]
    masked_event_id: OptionalProperty<I16Attr>,
    #[name("eventId")]
    event_id: OptionalProperty<I32Attr>,
}

/// The value of another lane.
#[op("nvvm.shfl.sync", verify = Shfl::verify)]
#[syntax("$kind $thread_mask `,` $val `,` $offset `,` $mask_and_clamp attr-dict `:` type($val) `->` type($res)")]
pub struct Shfl {
    thread_mask: Operand<I32>,
    val: Operand<Either<I32, F32>>,
    offset: Operand<I32>,
    mask_and_clamp: Operand<I32>,
    kind: Property<ShflKind>,
    return_value_and_is_valid: Flag,
    res: Output<OneOf<(I32, F32, StructType)>>,
}

/// Combines a condition from each lane.
#[op("nvvm.vote.sync", verify = VoteSync::verify)]
#[syntax("$kind $mask `,` $pred attr-dict `->` type($res)")]
pub struct VoteSync {
    mask: Operand<I32>,
    pred: Operand<I1>,
    kind: Property<VoteSyncKind>,
    res: Output<Either<I32, I1>>,
}

/// The lanes that hold the same value.
#[op("nvvm.match.sync", verify = MatchSync::verify)]
#[syntax("$kind $thread_mask `,` $val attr-dict `:` type($val) `->` type($res)")]
pub struct MatchSync {
    thread_mask: Operand<I32>,
    val: Operand<Either<I32, I64>>,
    kind: Property<MatchSyncKind>,
    res: Output<Either<I32, StructType>>,
}

/// True in exactly one lane.
#[op("nvvm.elect.sync")]
#[syntax("($membermask^)? attr-dict `->` type(results)")]
pub struct ElectSync {
    membermask: OptionalOperand<I32>,
    pred: Output<I1>,
}

/// Picks four bytes from one or two words.
#[op("nvvm.prmt", Pure, verify = Permute::verify)]
#[syntax("$mode $selector `,` $lo (`,` $hi^)? attr-dict `:` type($res)")]
pub struct Permute {
    lo: Operand<I32>,
    hi: OptionalOperand<I32>,
    selector: Operand<I32>,
    mode: Property<PermuteMode>,
    res: Output<I32>,
}

/// Changes how many registers this warp owns.
#[op("nvvm.setmaxregister", verify = SetMaxRegister::verify)]
#[syntax("$action $reg_count attr-dict")]
pub struct SetMaxRegister {
    #[name("regCount")]
    reg_count: Property<I32Attr>,
    action: Property<SetMaxRegisterAction>,
}

/// Waits for the grids before this one, or lets those after it start.
#[op("nvvm.griddepcontrol")]
#[syntax("$kind attr-dict")]
pub struct Griddepcontrol {
    kind: Property<GridDepActionKind>,
}

/// Adds the dot product of four pairs of bytes to `c`.
#[op("nvvm.dot.accumulate.4way")]
#[syntax("$a $a_type_value `,` $b $b_type_value `,` $c attr-dict `:` type($a) `,` type($b)")]
pub struct DotAccumulate4Way {
    a: Operand<VectorOfI8Length4>,
    #[name("a_type")]
    a_type_value: Property<DotAccumulateType>,
    b: Operand<VectorOfI8Length4>,
    #[name("b_type")]
    b_type_value: Property<DotAccumulateType>,
    c: Operand<I32>,
    res: Output<I32>,
}

/// Adds the dot product of two halfwords and two bytes to `c`.
#[op("nvvm.dot.accumulate.2way")]
#[syntax("$a $a_type_value `,` $b $b_type_value `,` $c attr-dict `:` type($a) `,` type($b)")]
pub struct DotAccumulate2Way {
    a: Operand<VectorOfI16Length2>,
    #[name("a_type")]
    a_type_value: Property<DotAccumulateType>,
    b: Operand<VectorOfI8Length4>,
    #[name("b_type")]
    b_type_value: Property<DotAccumulateType>,
    c: Operand<I32>,
    b_hi: Property<BoolAttr>,
    res: Output<I32>,
}

/// Tries to take over a cluster that has not started.
#[op("nvvm.clusterlaunchcontrol.try.cancel")]
#[syntax("(`multicast` $multicast^ `,`)? $smem_address `,` $mbarrier attr-dict")]
pub struct ClusterLaunchControlTryCancel {
    multicast: Flag,
    #[name("smemAddress")]
    smem_address: Operand<SharedPointer>,
    mbarrier: Operand<SharedPointer>,
}

/// Reads the answer to such an attempt.
#[op("nvvm.clusterlaunchcontrol.query.cancel", verify = ClusterLaunchControlQueryCancel::verify)]
#[syntax("`query` `=` $query_type `,` $try_cancel_response attr-dict `:` type($res)")]
pub struct ClusterLaunchControlQueryCancel {
    query_type: Property<ClusterLaunchControlQueryType>,
    try_cancel_response: Operand<Int<128>>,
    res: Output<Either<I1, I32>>,
}

op_family! {
    #[op()]
    #[syntax("attr-dict")]
    struct _ {}

    /// Ends this thread.
    Exit("nvvm.exit");
    /// Stops in the debugger. |
    Breakpoint("nvvm.breakpoint");
}
