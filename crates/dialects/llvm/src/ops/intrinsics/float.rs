//! The intrinsics on floats.

use terrace_ir::prelude::*;

use crate::{FastmathFlags, Floats, FpExceptionBehavior, LlvmAnyFloat, LlvmType, ValidRoundingMode, verify};

op_family! {
    #[op(Pure, SameOperandsAndResultType)]
    #[syntax("`(` operands `)` attr-dict `:` functional-type(operands, results)")]
    struct _ {
        #[name("in")]
        input: Operand<Floats>,
        #[name("fastmathFlags")]
        fastmath_flags: Defaulted<FastmathFlags>,
        res: Output<LlvmType>,
    }

    /// The magnitude.
    FAbs("llvm.intr.fabs");
    /// The square root.
    Sqrt("llvm.intr.sqrt");
    /// e to a power.
    Exp("llvm.intr.exp");
    /// 2 to a power.
    Exp2("llvm.intr.exp2");
    /// 10 to a power.
    Exp10("llvm.intr.exp10");
    /// The natural logarithm.
    Log("llvm.intr.log");
    /// The logarithm to base 2.
    Log2("llvm.intr.log2");
    /// The logarithm to base 10.
    Log10("llvm.intr.log10");
    /// Rounds up.
    FCeil("llvm.intr.ceil");
    /// Rounds down.
    FFloor("llvm.intr.floor");
    /// Rounds toward zero.
    FTrunc("llvm.intr.trunc");
    /// Rounds to the nearest integer, and halves away from zero.
    Round("llvm.intr.round");
    /// Rounds to the nearest integer, and halves to the even one.
    RoundEven("llvm.intr.roundeven");
    /// Rounds in the current mode, and may signal that this was inexact.
    Rint("llvm.intr.rint");
    /// Rounds in the current mode, without a signal.
    Nearbyint("llvm.intr.nearbyint");
    /// The sine.
    Sin("llvm.intr.sin");
    /// The cosine.
    Cos("llvm.intr.cos");
    /// The tangent.
    Tan("llvm.intr.tan");
    /// The angle with a given sine.
    ASin("llvm.intr.asin");
    /// The angle with a given cosine.
    ACos("llvm.intr.acos");
    /// The angle with a given tangent.
    ATan("llvm.intr.atan");
    /// The hyperbolic sine.
    Sinh("llvm.intr.sinh");
    /// The hyperbolic cosine.
    Cosh("llvm.intr.cosh");
    /// The hyperbolic tangent.
    Tanh("llvm.intr.tanh");
}

op_family! {
    #[op(Pure, SameOperandsAndResultType)]
    #[syntax("`(` operands `)` attr-dict `:` functional-type(operands, results)")]
    struct _ {
        a: Operand<Floats>,
        b: Operand<Floats>,
        #[name("fastmathFlags")]
        fastmath_flags: Defaulted<FastmathFlags>,
        res: Output<LlvmType>,
    }

    /// The magnitude of `a` with the sign of `b`.
    CopySign("llvm.intr.copysign");
    /// `a` to the power `b`.
    Pow("llvm.intr.pow");
    /// The angle of the point at x = `b`, y = `a`.
    ATan2("llvm.intr.atan2");
    /// The greater operand, or the other one if one is NaN.
    MaxNum("llvm.intr.maxnum");
    /// The lesser operand, or the other one if one is NaN.
    MinNum("llvm.intr.minnum");
    /// The greater operand, or NaN if either is.
    Maximum("llvm.intr.maximum");
    /// The lesser operand, or NaN if either is.
    Minimum("llvm.intr.minimum");
}

op_family! {
    #[op(Pure, SameOperandsAndResultType)]
    #[syntax("`(` operands `)` attr-dict `:` functional-type(operands, results)")]
    struct _ {
        a: Operand<Floats>,
        b: Operand<Floats>,
        c: Operand<Floats>,
        #[name("fastmathFlags")]
        fastmath_flags: Defaulted<FastmathFlags>,
        res: Output<LlvmType>,
    }

    /// `a * b + c`, rounded once.
    Fma("llvm.intr.fma");
    /// `a * b + c`, rounded once or twice, whichever is faster.
    FMulAdd("llvm.intr.fmuladd");
}

op_family! {
    #[op(Pure)]
    #[syntax("`(` operands `)` attr-dict `:` functional-type(operands, results)")]
    struct _ {
        val: Operand<Floats>,
        power: Operand<AnySignlessInteger>,
        #[name("fastmathFlags")]
        fastmath_flags: Defaulted<FastmathFlags>,
        res: Output<LlvmType>,
    }

    /// A float times 2 to an integer power.
    LoadExp("llvm.intr.ldexp");
    /// A float to an integer power.
    PowI("llvm.intr.powi");
}

op_family! {
    #[op(Pure)]
    #[syntax("`(` operands `)` attr-dict `:` functional-type(operands, results)")]
    struct _ {
        val: Operand<Floats>,
        #[name("fastmathFlags")]
        fastmath_flags: Defaulted<FastmathFlags>,
        res: Output<LlvmType>,
    }

    /// Splits a float into a fraction and a power of 2.
    FractionExp("llvm.intr.frexp");
    /// The sine and the cosine together.
    Sincos("llvm.intr.sincos", verify = verify::sincos);
}

op_family! {
    #[op(Pure)]
    #[syntax("`(` operands `)` attr-dict `:` functional-type(operands, results)")]
    struct _ {
        val: Operand<Floats>,
        res: Output<LlvmType>,
    }

    /// The nearest `long`, with halves away from zero.
    Lround("llvm.intr.lround");
    /// Rounds to a `long` in the current mode.
    Lrint("llvm.intr.lrint");
    /// Rounds to a `long long` in the current mode.
    Llrint("llvm.intr.llrint");
}

/// The nearest `long long`, with halves away from zero.
#[op("llvm.intr.llround", Pure)]
#[syntax("`(` operands `)` attr-dict `:` functional-type(operands, results)")]
pub struct Llround {
    val: Operand<LlvmAnyFloat>,
    res: Output<LlvmType>,
}

/// Whether a float is in one of the classes, such as NaN or subnormal, that `bit` selects.
#[op("llvm.intr.is.fpclass", Pure)]
pub struct IsFpClass {
    #[name("in")]
    input: Operand<Floats>,
    bit: Property<I32Attr>,
    res: Output<LlvmType>,
}

op_family! {
    #[op(Pure)]
    #[syntax("$arg $roundingmode $fp_exception_behavior attr-dict `:` type($arg) `to` type(results)")]
    struct _ {
        arg: Operand<LlvmType>,
        roundingmode: Property<ValidRoundingMode>,
        #[name("fpExceptionBehavior")]
        fp_exception_behavior: Property<FpExceptionBehavior>,
        res: Output<LlvmType>,
    }

    /// `llvm.uitofp` under a given rounding mode and exception behaviour.
    ConstrainedUiToFp("llvm.intr.experimental.constrained.uitofp");
    /// `llvm.sitofp` under a given rounding mode and exception behaviour.
    ConstrainedSiToFp("llvm.intr.experimental.constrained.sitofp");
    /// `llvm.fptrunc` under a given rounding mode and exception behaviour.
    ConstrainedFpTrunc("llvm.intr.experimental.constrained.fptrunc");
}

/// `llvm.fpext` under a given exception behaviour.
#[op("llvm.intr.experimental.constrained.fpext", Pure)]
#[syntax("$arg $fp_exception_behavior attr-dict `:` type($arg) `to` type(results)")]
pub struct ConstrainedFpExt {
    arg: Operand<LlvmType>,
    #[name("fpExceptionBehavior")]
    fp_exception_behavior: Property<FpExceptionBehavior>,
    res: Output<LlvmType>,
}
