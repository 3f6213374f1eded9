//! The math functions that the hardware has.

use terrace_ir::prelude::*;
use terrace_llvm::{Floats, LlvmAnyFloat};

/// The middle one of three floats.
#[op("rocdl.fmed3", Pure)]
#[syntax("$src0 `,` $src1 `,` $src2 attr-dict `:` type($res)")]
pub struct FMed3 {
    #[same_type(res)]
    src0: Operand<Floats>,
    #[same_type(res)]
    src1: Operand<Floats>,
    #[same_type(res)]
    src2: Operand<Floats>,
    res: Output<Floats>,
}

op_family! {
    #[op(Pure)]
    #[syntax("$arg qualified(type($arg)) attr-dict `->` qualified(type($res))")]
    struct _ {
        arg: Operand<LlvmAnyFloat>,
        res: Output<LlvmAnyFloat>,
    }

    /// The hyperbolic tangent.
    Tanh("rocdl.tanh");
    /// The sine.
    Sin("rocdl.sin");
    /// The cosine.
    Cos("rocdl.cos");
    /// The reciprocal.
    Rcp("rocdl.rcp");
    /// e to a power.
    Exp("rocdl.exp");
    /// 2 to a power.
    Exp2("rocdl.exp2");
    /// The logarithm.
    Log("rocdl.log");
    /// The square root.
    Sqrt("rocdl.sqrt");
}
