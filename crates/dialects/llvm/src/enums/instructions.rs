//! The enums that instructions take.

use terrace_ir::prelude::*;

/// How two integers or pointers are compared.
#[enumeration(i64, summary = "llvm.icmp comparison predicate")]
pub enum ICmpPredicate {
    Eq,
    Ne,
    Slt,
    Sle,
    Sgt,
    Sge,
    Ult,
    Ule,
    Ugt,
    Uge,
}

/// How two floats are compared: with `o` a NaN gives false, with `u` true.
#[enumeration(i64, summary = "llvm.fcmp comparison predicate")]
pub enum FCmpPredicate {
    #[name("_false")]
    False,
    Oeq,
    Ogt,
    Oge,
    Olt,
    Ole,
    One,
    Ord,
    Ueq,
    Ugt,
    Uge,
    Ult,
    Ule,
    Une,
    Uno,
    #[name("_true")]
    True,
}

/// The ways in which an integer op promises not to wrap.
#[enumeration("llvm.overflow", flags, separator = ", ", summary = "LLVM integer overflow flags")]
pub enum IntegerOverflowFlags {
    None = 0,
    Nsw = 1,
    Nuw = 1 << 1,
}

/// What a float op may assume, and how freely it may be rewritten.
#[enumeration("llvm.fastmath", flags, separator = ", ", summary = "LLVM fastmath flags")]
pub enum FastmathFlags {
    None = 0,
    Nnan = 1,
    Ninf = 1 << 1,
    Nsz = 1 << 2,
    Arcp = 1 << 3,
    Contract = 1 << 4,
    Afn = 1 << 5,
    Reassoc = 1 << 6,
    Fast = 0x7f,
}

/// What an address computation promises about its result.
#[enumeration(i32, flags, summary = "LLVM getelementptr no-wrap flags")]
pub enum GepNoWrapFlags {
    None = 0,
    InboundsFlag = 1,
    Nusw = 1 << 1,
    Nuw = 1 << 2,
    Inbounds = InboundsFlag | Nusw,
}

/// How `llvm.atomicrmw` combines the old value with its operand.
#[enumeration(i64, summary = "llvm.atomicrmw binary operations")]
pub enum AtomicBinOp {
    Xchg,
    Add,
    Sub,
    #[name("_and")]
    And,
    Nand,
    #[name("_or")]
    Or,
    #[name("_xor")]
    Xor,
    Max,
    Min,
    Umax,
    Umin,
    Fadd,
    Fsub,
    Fmax,
    Fmin,
    UincWrap,
    UdecWrap,
    UsubCond,
    UsubSat,
    Fmaximum,
    Fminimum,
}

/// How an access is ordered against those of other threads.
#[enumeration(i64, summary = "Atomic ordering for LLVM's memory model")]
pub enum AtomicOrdering {
    NotAtomic = 0,
    Unordered = 1,
    Monotonic = 2,
    Acquire = 4,
    Release = 5,
    AcqRel = 6,
    SeqCst = 7,
}

/// Whether a call may, must or must not reuse its caller's frame.
#[enumeration("llvm.tailcallkind", summary = "Tail Call Kind")]
pub enum TailCallKind {
    None = 0,
    #[name("notail")]
    NoTail = 3,
    #[name("musttail")]
    MustTail = 2,
    Tail = 1,
}

/// The notation of inline assembly.
#[enumeration(i64, summary = "ATT (0) or Intel (1) asm dialect")]
pub enum AsmDialect {
    Att,
    Intel,
}

/// Which way an inexact result is rounded.
#[enumeration(i64, summary = "LLVM Rounding Mode")]
pub enum RoundingMode {
    #[name("towardzero")]
    TowardZero = 0,
    #[name("tonearest")]
    NearestTiesToEven = 1,
    #[name("upward")]
    TowardPositive = 2,
    #[name("downward")]
    TowardNegative = 3,
    #[name("tonearestaway")]
    NearestTiesToAway = 4,
    Dynamic = 7,
    Invalid = 0xffff_ffff_ffff_ffff,
}

/// How faithfully floating-point exceptions are kept.
#[enumeration(i64, summary = "LLVM Exception Behavior")]
pub enum FpExceptionBehavior {
    Ignore,
    #[name("maytrap")]
    MayTrap,
    Strict,
}
