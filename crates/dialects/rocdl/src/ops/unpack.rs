//! Conversions from floats of 4, 6 or 8 bits to wider ones.

use terrace_ir::prelude::*;
use terrace_llvm::LlvmType;

use crate::Packed;

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src_a `[` $byte_sel `]` `:` type($res)")]
    struct _ {
        #[name("srcA")]
        src_a: Operand<I32>,
        #[name("byteSel")]
        byte_sel: Property<I32Attr>,
        res: Output<LlvmType>,
    }

    /// Converts one `bf8` to `f32`.
    CvtF32Bf8("rocdl.cvt.f32.bf8");
    /// Converts one `fp8` to `f32`.
    CvtF32Fp8("rocdl.cvt.f32.fp8");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `[` $word_sel `]` `:` type($res)")]
    struct _ {
        src: Operand<I32>,
        #[name("wordSel")]
        word_sel: Property<I1Attr>,
        res: Output<LlvmType>,
    }

    /// Converts two `fp8` to `f32`.
    CvtPkF32Fp8("rocdl.cvt.pk.f32.fp8");
    /// Converts two `bf8` to `f32`.
    CvtPkF32Bf8("rocdl.cvt.pk.f32.bf8");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $scale `[` $scale_sel `]` `:` type($res)")]
    struct _ {
        src: Operand<Packed<I32, 2>>,
        scale: Operand<I32>,
        #[name("scaleSel")]
        scale_sel: Property<I32Attr>,
        #[inferred]
        res: Output<Packed<BF16, 8>>,
    }

    /// Scales and converts 8 `bf8` to `bf16`.
    CvtPkScalePk8Bf16Bf8("rocdl.cvt.scale.pk8.bf16.bf8");
    /// Scales and converts 8 `fp8` to `bf16`.
    CvtPkScalePk8Bf16Fp8("rocdl.cvt.scale.pk8.bf16.fp8");
}

/// Scales and converts 8 `fp4` to `bf16`.
#[op("rocdl.cvt.scale.pk8.bf16.fp4", Pure)]
#[syntax("attr-dict $src `,` $scale `[` $scale_sel `]` `:` type($res)")]
pub struct CvtPkScalePk8Bf16Fp4 {
    src: Operand<I32>,
    scale: Operand<I32>,
    #[name("scaleSel")]
    scale_sel: Property<I32Attr>,
    #[inferred]
    res: Output<Packed<BF16, 8>>,
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $scale `[` $scale_sel `]` `:` type($res)")]
    struct _ {
        src: Operand<Packed<I32, 2>>,
        scale: Operand<I32>,
        #[name("scaleSel")]
        scale_sel: Property<I32Attr>,
        #[inferred]
        res: Output<Packed<F16, 8>>,
    }

    /// Scales and converts 8 `bf8` to `f16`.
    CvtPkScalePk8F16Bf8("rocdl.cvt.scale.pk8.f16.bf8");
    /// Scales and converts 8 `fp8` to `f16`.
    CvtPkScalePk8F16Fp8("rocdl.cvt.scale.pk8.f16.fp8");
}

/// Scales and converts 8 `fp4` to `f16`.
#[op("rocdl.cvt.scale.pk8.f16.fp4", Pure)]
#[syntax("attr-dict $src `,` $scale `[` $scale_sel `]` `:` type($res)")]
pub struct CvtPkScalePk8F16Fp4 {
    src: Operand<I32>,
    scale: Operand<I32>,
    #[name("scaleSel")]
    scale_sel: Property<I32Attr>,
    #[inferred]
    res: Output<Packed<F16, 8>>,
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $scale `[` $scale_sel `]` `:` type($res)")]
    struct _ {
        src: Operand<Packed<I32, 2>>,
        scale: Operand<I32>,
        #[name("scaleSel")]
        scale_sel: Property<I32Attr>,
        #[inferred]
        res: Output<Packed<F32, 8>>,
    }

    /// Scales and converts 8 `bf8` to `f32`.
    CvtPkScalePk8F32Bf8("rocdl.cvt.scale.pk8.f32.bf8");
    /// Scales and converts 8 `fp8` to `f32`.
    CvtPkScalePk8F32Fp8("rocdl.cvt.scale.pk8.f32.fp8");
}

/// Scales and converts 8 `fp4` to `f32`.
#[op("rocdl.cvt.scale.pk8.f32.fp4", Pure)]
#[syntax("attr-dict $src `,` $scale `[` $scale_sel `]` `:` type($res)")]
pub struct CvtPkScalePk8F32Fp4 {
    src: Operand<I32>,
    scale: Operand<I32>,
    #[name("scaleSel")]
    scale_sel: Property<I32Attr>,
    #[inferred]
    res: Output<Packed<F32, 8>>,
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $scale `[` $scale_sel `]` `:` type($res)")]
    struct _ {
        src: Operand<Packed<I32, 3>>,
        scale: Operand<I32>,
        #[name("scaleSel")]
        scale_sel: Property<I32Attr>,
        #[inferred]
        res: Output<Packed<BF16, 16>>,
    }

    /// Scales and converts 16 `bf6` to `bf16`.
    CvtPkScalePk16Bf16Bf6("rocdl.cvt.scale.pk16.bf16.bf6");
    /// Scales and converts 16 `fp6` to `bf16`.
    CvtPkScalePk16Bf16Fp6("rocdl.cvt.scale.pk16.bf16.fp6");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $scale `[` $scale_sel `]` `:` type($res)")]
    struct _ {
        src: Operand<Packed<I32, 3>>,
        scale: Operand<I32>,
        #[name("scaleSel")]
        scale_sel: Property<I32Attr>,
        #[inferred]
        res: Output<Packed<F16, 16>>,
    }

    /// Scales and converts 16 `bf6` to `f16`.
    CvtPkScalePk16F16Bf6("rocdl.cvt.scale.pk16.f16.bf6");
    /// Scales and converts 16 `fp6` to `f16`.
    CvtPkScalePk16F16Fp6("rocdl.cvt.scale.pk16.f16.fp6");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $scale `[` $scale_sel `]` `:` type($res)")]
    struct _ {
        src: Operand<Packed<I32, 3>>,
        scale: Operand<I32>,
        #[name("scaleSel")]
        scale_sel: Property<I32Attr>,
        #[inferred]
        res: Output<Packed<F32, 16>>,
    }

    /// Scales and converts 16 `bf6` to `f32`.
    CvtPkScalePk16F32Bf6("rocdl.cvt.scale.pk16.f32.bf6");
    /// Scales and converts 16 `fp6` to `f32`.
    CvtPkScalePk16F32Fp6("rocdl.cvt.scale.pk16.f32.fp6");
}

/// Scales and converts two `fp4` to `bf16`.
#[op("rocdl.cvt.scalef32.pk.bf16.fp4", Pure)]
#[syntax("attr-dict $src `[` $src_sel_index `]` `,` $scale `:` type($res)")]
pub struct CvtScaleF32PkBf16Fp4 {
    src: Operand<I32>,
    scale: Operand<F32>,
    #[name("srcSelIndex")]
    src_sel_index: Property<I32Attr>,
    #[inferred]
    res: Output<Packed<BF16, 2>>,
}

/// Scales and converts two `fp4` to `f16`.
#[op("rocdl.cvt.scalef32.pk.f16.fp4", Pure)]
#[syntax("attr-dict $src `[` $src_sel_index `]` `,` $scale `:` type($res)")]
pub struct CvtScaleF32PkF16Fp4 {
    src: Operand<I32>,
    scale: Operand<F32>,
    #[name("srcSelIndex")]
    src_sel_index: Property<I32Attr>,
    #[inferred]
    res: Output<Packed<F16, 2>>,
}

/// Scales and converts two `fp4` to `f32`.
#[op("rocdl.cvt.scalef32.pk.f32.fp4", Pure)]
#[syntax("attr-dict $src `[` $src_sel_index `]` `,` $scale `:` type($res)")]
pub struct CvtScaleF32PkF32Fp4 {
    src: Operand<I32>,
    scale: Operand<F32>,
    #[name("srcSelIndex")]
    src_sel_index: Property<I32Attr>,
    #[inferred]
    res: Output<Packed<F32, 2>>,
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<Packed<I32, 6>>,
        scale: Operand<F32>,
        #[inferred]
        res: Output<Packed<BF16, 32>>,
    }

    /// Scales and converts 32 `bf6` to `bf16`.
    CvtScaleF32Pk32Bf16Bf6("rocdl.cvt.scalef32.pk32.bf16.bf6");
    /// Scales and converts 32 `fp6` to `bf16`.
    CvtScaleF32Pk32Bf16Fp6("rocdl.cvt.scalef32.pk32.bf16.fp6");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<Packed<I32, 6>>,
        scale: Operand<F32>,
        #[inferred]
        res: Output<Packed<F16, 32>>,
    }

    /// Scales and converts 32 `bf6` to `f16`.
    CvtScaleF32Pk32F16Bf6("rocdl.cvt.scalef32.pk32.f16.bf6");
    /// Scales and converts 32 `fp6` to `f16`.
    CvtScaleF32Pk32F16Fp6("rocdl.cvt.scalef32.pk32.f16.fp6");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<Packed<I32, 6>>,
        scale: Operand<F32>,
        #[inferred]
        res: Output<Packed<F32, 32>>,
    }

    /// Scales and converts 32 `bf6` to `f32`.
    CvtScaleF32Pk32F32Bf6("rocdl.cvt.scalef32.pk32.f32.bf6");
    /// Scales and converts 32 `fp6` to `f32`.
    CvtScaleF32Pk32F32Fp6("rocdl.cvt.scalef32.pk32.f32.fp6");
}

op_family! {
    #[op(Pure)]
    #[syntax(
        "attr-dict $src `[` $src_sel_index `]` `,` $scale `->` $old_vdst `[` $dst_lo_hi_sel `]` `:`",
        "type($res)"
    )]
    struct _ {
        #[name("oldVdst")]
        old_vdst: Operand<Packed<F16, 2>>,
        src: Operand<I32>,
        scale: Operand<F32>,
        #[name("srcSelIndex")]
        src_sel_index: Property<I32Attr>,
        #[name("dstLoHiSel")]
        dst_lo_hi_sel: Property<I1Attr>,
        #[inferred]
        res: Output<Packed<F16, 2>>,
    }

    /// Scales and converts one `bf8` to `f16`.
    CvtScaleF32f16Bf8("rocdl.cvt.scalef32.f16.bf8");
    /// Scales and converts one `fp8` to `f16`.
    CvtScaleF32f16Fp8("rocdl.cvt.scalef32.f16.fp8");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `[` $src_sel_index `]` `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<I32>,
        scale: Operand<F32>,
        #[name("srcSelIndex")]
        src_sel_index: Property<I32Attr>,
        res: Output<F32>,
    }

    /// Scales and converts one `bf8` to `f32`.
    CvtScaleF32f32Bf8("rocdl.cvt.scalef32.f32.bf8");
    /// Scales and converts one `fp8` to `f32`.
    CvtScaleF32f32Fp8("rocdl.cvt.scalef32.f32.fp8");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `[` $src_lo_hi_sel `]` `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<I32>,
        scale: Operand<F32>,
        #[name("srcLoHiSel")]
        src_lo_hi_sel: Property<I1Attr>,
        #[inferred]
        res: Output<Packed<BF16, 2>>,
    }

    /// Scales and converts two `bf8` to `bf16`.
    CvtScaleF32PkBf16Bf8("rocdl.cvt.scalef32.pk.bf16.bf8");
    /// Scales and converts two `fp8` to `bf16`.
    CvtScaleF32PkBf16Fp8("rocdl.cvt.scalef32.pk.bf16.fp8");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `[` $src_lo_hi_sel `]` `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<I32>,
        scale: Operand<F32>,
        #[name("srcLoHiSel")]
        src_lo_hi_sel: Property<I1Attr>,
        #[inferred]
        res: Output<Packed<F16, 2>>,
    }

    /// Scales and converts two `bf8` to `f16`.
    CvtScaleF32PkF16Bf8("rocdl.cvt.scalef32.pk.f16.bf8");
    /// Scales and converts two `fp8` to `f16`.
    CvtScaleF32PkF16Fp8("rocdl.cvt.scalef32.pk.f16.fp8");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `[` $src_lo_hi_sel `]` `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<I32>,
        scale: Operand<F32>,
        #[name("srcLoHiSel")]
        src_lo_hi_sel: Property<I1Attr>,
        #[inferred]
        res: Output<Packed<F32, 2>>,
    }

    /// Scales and converts two `bf8` to `f32`.
    CvtScaleF32PkF32Bf8("rocdl.cvt.scalef32.pk.f32.bf8");
    /// Scales and converts two `fp8` to `f32`.
    CvtScaleF32PkF32Fp8("rocdl.cvt.scalef32.pk.f32.fp8");
}
