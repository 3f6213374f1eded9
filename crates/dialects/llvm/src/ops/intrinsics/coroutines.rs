//! The intrinsics that make a function a coroutine.

use terrace_ir::prelude::*;

use crate::{LlvmType, PointerType, TokenType};

/// The token that identifies a coroutine.
#[op("llvm.intr.coro.id")]
#[syntax("$align `,` $promise `,` $coroaddr `,` $fnaddrs attr-dict `:` functional-type(operands, results)")]
pub struct CoroId {
    align: Operand<I32>,
    promise: Operand<PointerType>,
    coroaddr: Operand<PointerType>,
    fnaddrs: Operand<PointerType>,
    res: Output<LlvmType>,
}

/// Lays out the frame in the given memory, and gives the coroutine's handle.
#[op("llvm.intr.coro.begin")]
#[syntax("$token `,` $mem attr-dict `:` functional-type(operands, results)")]
pub struct CoroBegin {
    token: Operand<TokenType>,
    mem: Operand<PointerType>,
    res: Output<LlvmType>,
}

op_family! {
    #[op()]
    #[syntax("attr-dict `:` type($res)")]
    struct _ {
        res: Output<LlvmType>,
    }

    /// How many bytes the frame needs.
    CoroSize("llvm.intr.coro.size");
    /// How the frame must be aligned.
    CoroAlign("llvm.intr.coro.align");
}

/// Makes the coroutine ready to be resumed, ahead of its suspension.
#[op("llvm.intr.coro.save")]
#[syntax("$handle attr-dict `:` functional-type(operands, results)")]
pub struct CoroSave {
    handle: Operand<PointerType>,
    res: Output<LlvmType>,
}

/// Suspends, and tells whether it is now suspended (-1), resumed (0) or destroyed (1).
#[op("llvm.intr.coro.suspend")]
#[syntax("$save `,` $final_value attr-dict `:` type($res)")]
pub struct CoroSuspend {
    save: Operand<TokenType>,
    #[name("final")]
    final_value: Operand<I1>,
    res: Output<LlvmType>,
}

/// Marks where control goes back to the caller or resumer.
#[op("llvm.intr.coro.end")]
#[syntax("$handle `,` $unwind `,` $retvals attr-dict `:` functional-type(operands, results)")]
pub struct CoroEnd {
    handle: Operand<PointerType>,
    unwind: Operand<I1>,
    retvals: Operand<TokenType>,
    res: Output<LlvmType>,
}

/// The memory of the frame, or null if there is none to free.
#[op("llvm.intr.coro.free")]
#[syntax("$id `,` $handle attr-dict `:` functional-type(operands, results)")]
pub struct CoroFree {
    id: Operand<TokenType>,
    handle: Operand<PointerType>,
    res: Output<LlvmType>,
}

/// Runs a suspended coroutine further.
#[op("llvm.intr.coro.resume")]
#[syntax("$handle attr-dict `:` qualified(type($handle))")]
pub struct CoroResume {
    handle: Operand<PointerType>,
}

/// Finds the promise from the handle, or the other way round.
#[op("llvm.intr.coro.promise")]
#[syntax("$handle `,` $align `,` $from attr-dict `:` functional-type(operands, results)")]
pub struct CoroPromise {
    handle: Operand<PointerType>,
    align: Operand<I32>,
    from: Operand<I1>,
    res: Output<PointerType>,
}
