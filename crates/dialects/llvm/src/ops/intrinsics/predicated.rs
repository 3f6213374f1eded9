//! The predicated intrinsics. A lane is active if it is below `evl` and its mask is set.

use terrace_ir::prelude::*;

use crate::{LlvmAnyVector, LlvmType, LlvmVectorOf, PointerType};

op_family! {
    #[op(Pure)]
    struct _ {
        lhs: Operand<LlvmVectorOf<AnySignlessInteger>>,
        rhs: Operand<LlvmVectorOf<AnySignlessInteger>>,
        mask: Operand<LlvmVectorOf<I1>>,
        evl: Operand<I32>,
        res: Output<LlvmType>,
    }

    /// `llvm.add` on the active lanes.
    VpAdd("llvm.intr.vp.add");
    /// `llvm.sub` on the active lanes.
    VpSub("llvm.intr.vp.sub");
    /// `llvm.mul` on the active lanes.
    VpMul("llvm.intr.vp.mul");
    /// `llvm.sdiv` on the active lanes.
    VpSDiv("llvm.intr.vp.sdiv");
    /// `llvm.udiv` on the active lanes.
    VpUDiv("llvm.intr.vp.udiv");
    /// `llvm.srem` on the active lanes.
    VpSRem("llvm.intr.vp.srem");
    /// `llvm.urem` on the active lanes.
    VpURem("llvm.intr.vp.urem");
    /// `llvm.ashr` on the active lanes.
    VpAShr("llvm.intr.vp.ashr");
    /// `llvm.lshr` on the active lanes.
    VpLShr("llvm.intr.vp.lshr");
    /// `llvm.shl` on the active lanes.
    VpShl("llvm.intr.vp.shl");
    /// `llvm.or` on the active lanes.
    VpOr("llvm.intr.vp.or");
    /// `llvm.and` on the active lanes.
    VpAnd("llvm.intr.vp.and");
    /// `llvm.xor` on the active lanes.
    VpXor("llvm.intr.vp.xor");
    /// `llvm.intr.smax` on the active lanes.
    VpSMax("llvm.intr.vp.smax");
    /// `llvm.intr.smin` on the active lanes.
    VpSMin("llvm.intr.vp.smin");
    /// `llvm.intr.umax` on the active lanes.
    VpUMax("llvm.intr.vp.umax");
    /// `llvm.intr.umin` on the active lanes.
    VpUMin("llvm.intr.vp.umin");
}

op_family! {
    #[op(Pure)]
    struct _ {
        lhs: Operand<LlvmVectorOf<AnyFloat>>,
        rhs: Operand<LlvmVectorOf<AnyFloat>>,
        mask: Operand<LlvmVectorOf<I1>>,
        evl: Operand<I32>,
        res: Output<LlvmType>,
    }

    /// `llvm.fadd` on the active lanes.
    VpFAdd("llvm.intr.vp.fadd");
    /// `llvm.fsub` on the active lanes.
    VpFSub("llvm.intr.vp.fsub");
    /// `llvm.fmul` on the active lanes.
    VpFMul("llvm.intr.vp.fmul");
    /// `llvm.fdiv` on the active lanes.
    VpFDiv("llvm.intr.vp.fdiv");
    /// `llvm.frem` on the active lanes.
    VpFRem("llvm.intr.vp.frem");
}

/// `llvm.fneg` on the active lanes.
#[op("llvm.intr.vp.fneg", Pure)]
pub struct VpFNeg {
    op: Operand<LlvmVectorOf<AnyFloat>>,
    mask: Operand<LlvmVectorOf<I1>>,
    evl: Operand<I32>,
    res: Output<LlvmType>,
}

op_family! {
    #[op(Pure)]
    struct _ {
        op1: Operand<LlvmVectorOf<AnyFloat>>,
        op2: Operand<LlvmVectorOf<AnyFloat>>,
        op3: Operand<LlvmVectorOf<AnyFloat>>,
        mask: Operand<LlvmVectorOf<I1>>,
        evl: Operand<I32>,
        res: Output<LlvmType>,
    }

    /// `llvm.intr.fmuladd` on the active lanes.
    VpFMulAdd("llvm.intr.vp.fmuladd");
    /// `llvm.intr.fma` on the active lanes.
    VpFma("llvm.intr.vp.fma");
}

op_family! {
    #[op(Pure)]
    struct _ {
        src: Operand<LlvmVectorOf<AnySignlessInteger>>,
        mask: Operand<LlvmVectorOf<I1>>,
        evl: Operand<I32>,
        res: Output<LlvmType>,
    }

    /// `llvm.trunc` on the active lanes.
    VpTrunc("llvm.intr.vp.trunc");
    /// `llvm.zext` on the active lanes.
    VpZExt("llvm.intr.vp.zext");
    /// `llvm.sext` on the active lanes.
    VpSExt("llvm.intr.vp.sext");
    /// `llvm.uitofp` on the active lanes.
    VpUiToFp("llvm.intr.vp.uitofp");
    /// `llvm.sitofp` on the active lanes.
    VpSiToFp("llvm.intr.vp.sitofp");
    /// `llvm.inttoptr` on the active lanes.
    VpIntToPtr("llvm.intr.vp.inttoptr");
}

op_family! {
    #[op(Pure)]
    struct _ {
        src: Operand<LlvmVectorOf<AnyFloat>>,
        mask: Operand<LlvmVectorOf<I1>>,
        evl: Operand<I32>,
        res: Output<LlvmType>,
    }

    /// `llvm.fptrunc` on the active lanes.
    VpFpTrunc("llvm.intr.vp.fptrunc");
    /// `llvm.fpext` on the active lanes.
    VpFpExt("llvm.intr.vp.fpext");
    /// `llvm.fptoui` on the active lanes.
    VpFpToUi("llvm.intr.vp.fptoui");
    /// `llvm.fptosi` on the active lanes.
    VpFpToSi("llvm.intr.vp.fptosi");
}

/// `llvm.ptrtoint` on the active lanes.
#[op("llvm.intr.vp.ptrtoint", Pure)]
pub struct VpPtrToInt {
    src: Operand<LlvmVectorOf<PointerType>>,
    mask: Operand<LlvmVectorOf<I1>>,
    evl: Operand<I32>,
    res: Output<LlvmType>,
}

op_family! {
    #[op(Pure)]
    struct _ {
        start_value: Operand<AnySignlessInteger>,
        val: Operand<LlvmVectorOf<AnySignlessInteger>>,
        mask: Operand<LlvmVectorOf<I1>>,
        evl: Operand<I32>,
        res: Output<LlvmType>,
    }

    /// The sum of the start value and the active lanes.
    VpReduceAdd("llvm.intr.vp.reduce.add");
    /// The product of the start value and the active lanes.
    VpReduceMul("llvm.intr.vp.reduce.mul");
    /// The bitwise and of the start value and the active lanes.
    VpReduceAnd("llvm.intr.vp.reduce.and");
    /// The bitwise or of the start value and the active lanes.
    VpReduceOr("llvm.intr.vp.reduce.or");
    /// The bitwise exclusive or of the start value and the active lanes.
    VpReduceXor("llvm.intr.vp.reduce.xor");
    /// The signed maximum of the start value and the active lanes.
    VpReduceSMax("llvm.intr.vp.reduce.smax");
    /// The signed minimum of the start value and the active lanes.
    VpReduceSMin("llvm.intr.vp.reduce.smin");
    /// The unsigned maximum of the start value and the active lanes.
    VpReduceUMax("llvm.intr.vp.reduce.umax");
    /// The unsigned minimum of the start value and the active lanes.
    VpReduceUMin("llvm.intr.vp.reduce.umin");
}

op_family! {
    #[op(Pure)]
    struct _ {
        start_value: Operand<AnyFloat>,
        val: Operand<LlvmVectorOf<AnyFloat>>,
        mask: Operand<LlvmVectorOf<I1>>,
        evl: Operand<I32>,
        res: Output<LlvmType>,
    }

    /// The sum of the start value and the active lanes.
    VpReduceFAdd("llvm.intr.vp.reduce.fadd");
    /// The product of the start value and the active lanes.
    VpReduceFMul("llvm.intr.vp.reduce.fmul");
    /// The maximum of the start value and the active lanes.
    VpReduceFMax("llvm.intr.vp.reduce.fmax");
    /// The minimum of the start value and the active lanes.
    VpReduceFMin("llvm.intr.vp.reduce.fmin");
}

op_family! {
    #[op(Pure)]
    struct _ {
        cond: Operand<LlvmVectorOf<I1>>,
        true_val: Operand<LlvmAnyVector>,
        false_val: Operand<LlvmAnyVector>,
        evl: Operand<I32>,
        res: Output<LlvmType>,
    }

    /// Picks from two vectors by lane. The lanes from `evl` on are poison.
    VpSelect("llvm.intr.vp.select");
    /// Picks from two vectors by lane. The lanes from `evl` on come from `false_val`.
    VpMerge("llvm.intr.vp.merge");
}

/// Reads the active lanes from consecutive memory.
#[op("llvm.intr.vp.load")]
pub struct VpLoad {
    ptr: Operand<PointerType>,
    mask: Operand<LlvmVectorOf<I1>>,
    evl: Operand<I32>,
    res: Output<LlvmType>,
}

/// Writes the active lanes to consecutive memory.
#[op("llvm.intr.vp.store")]
pub struct VpStore {
    val: Operand<LlvmAnyVector>,
    ptr: Operand<PointerType>,
    mask: Operand<LlvmVectorOf<I1>>,
    evl: Operand<I32>,
}

/// Reads the active lanes from addresses `stride` bytes apart.
#[op("llvm.intr.experimental.vp.strided.load")]
pub struct VpStridedLoad {
    ptr: Operand<PointerType>,
    stride: Operand<AnySignlessInteger>,
    mask: Operand<LlvmVectorOf<I1>>,
    evl: Operand<I32>,
    res: Output<LlvmType>,
}

/// Writes the active lanes to addresses `stride` bytes apart.
#[op("llvm.intr.experimental.vp.strided.store")]
pub struct VpStridedStore {
    val: Operand<LlvmAnyVector>,
    ptr: Operand<PointerType>,
    stride: Operand<AnySignlessInteger>,
    mask: Operand<LlvmVectorOf<I1>>,
    evl: Operand<I32>,
}
