//! Conversions to narrower floats.

use terrace_ir::prelude::*;
use terrace_llvm::LlvmType;

use crate::Packed;

/// Packs two `f32` as `f16`, rounding toward zero.
#[op("rocdl.cvt.pkrtz", Pure)]
#[syntax("attr-dict $src_a `,` $src_b `:` type($res)")]
pub struct CvtPkRtz {
    #[name("srcA")]
    src_a: Operand<F32>,
    #[name("srcB")]
    src_b: Operand<F32>,
    res: Output<LlvmType>,
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src_a `,` $src_b `->` $old `[` $word_sel `]` `:` type($res)")]
    struct _ {
        #[name("srcA")]
        src_a: Operand<F32>,
        #[name("srcB")]
        src_b: Operand<F32>,
        old: Operand<I32>,
        #[name("wordSel")]
        word_sel: Property<I1Attr>,
        res: Output<LlvmType>,
    }

    /// Converts two `f32` to `bf8`.
    CvtPkBf8F32("rocdl.cvt.pk.bf8.f32");
    /// Converts two `f32` to `fp8`.
    CvtPkFp8F32("rocdl.cvt.pk.fp8.f32");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<Packed<BF16, 8>>,
        scale: Operand<F32>,
        #[inferred]
        res: Output<Packed<I32, 2>>,
    }

    /// Scales and converts 8 `bf16` to `bf8`.
    CvtScaleF32Pk8Bf8Bf16("rocdl.cvt.scalef32.pk8.bf8.bf16");
    /// Scales and converts 8 `bf16` to `fp8`.
    CvtScaleF32Pk8Fp8Bf16("rocdl.cvt.scalef32.pk8.fp8.bf16");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<Packed<F16, 8>>,
        scale: Operand<F32>,
        #[inferred]
        res: Output<Packed<I32, 2>>,
    }

    /// Scales and converts 8 `f16` to `bf8`.
    CvtScaleF32Pk8Bf8F16("rocdl.cvt.scalef32.pk8.bf8.f16");
    /// Scales and converts 8 `f16` to `fp8`.
    CvtScaleF32Pk8Fp8F16("rocdl.cvt.scalef32.pk8.fp8.f16");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<Packed<F32, 8>>,
        scale: Operand<F32>,
        #[inferred]
        res: Output<Packed<I32, 2>>,
    }

    /// Scales and converts 8 `f32` to `bf8`.
    CvtScaleF32Pk8Bf8F32("rocdl.cvt.scalef32.pk8.bf8.f32");
    /// Scales and converts 8 `f32` to `fp8`.
    CvtScaleF32Pk8Fp8F32("rocdl.cvt.scalef32.pk8.fp8.f32");
}

/// Scales and converts 8 `bf16` to `fp4`.
#[op("rocdl.cvt.scalef32.pk8.fp4.bf16", Pure)]
#[syntax("attr-dict $src `,` $scale `:` type($res)")]
pub struct CvtScaleF32Pk8Fp4Bf16 {
    src: Operand<Packed<BF16, 8>>,
    scale: Operand<F32>,
    res: Output<I32>,
}

/// Scales and converts 8 `f16` to `fp4`.
#[op("rocdl.cvt.scalef32.pk8.fp4.f16", Pure)]
#[syntax("attr-dict $src `,` $scale `:` type($res)")]
pub struct CvtScaleF32Pk8Fp4F16 {
    src: Operand<Packed<F16, 8>>,
    scale: Operand<F32>,
    res: Output<I32>,
}

/// Scales and converts 8 `f32` to `fp4`.
#[op("rocdl.cvt.scalef32.pk8.fp4.f32", Pure)]
#[syntax("attr-dict $src `,` $scale `:` type($res)")]
pub struct CvtScaleF32Pk8Fp4F32 {
    src: Operand<Packed<F32, 8>>,
    scale: Operand<F32>,
    res: Output<I32>,
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<Packed<BF16, 16>>,
        scale: Operand<F32>,
        #[inferred]
        res: Output<Packed<I32, 3>>,
    }

    /// Scales and converts 16 `bf16` to `bf6`.
    CvtScaleF32Pk16Bf6Bf16("rocdl.cvt.scalef32.pk16.bf6.bf16");
    /// Scales and converts 16 `bf16` to `fp6`.
    CvtScaleF32Pk16Fp6Bf16("rocdl.cvt.scalef32.pk16.fp6.bf16");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<Packed<F16, 16>>,
        scale: Operand<F32>,
        #[inferred]
        res: Output<Packed<I32, 3>>,
    }

    /// Scales and converts 16 `f16` to `bf6`.
    CvtScaleF32Pk16Bf6F16("rocdl.cvt.scalef32.pk16.bf6.f16");
    /// Scales and converts 16 `f16` to `fp6`.
    CvtScaleF32Pk16Fp6F16("rocdl.cvt.scalef32.pk16.fp6.f16");
}

/// Scales and converts two `bf16` to `fp4`.
#[op("rocdl.cvt.scalef32.pk.fp4.bf16", Pure)]
#[syntax("attr-dict $src `,` $scale `->` $old_vdst `[` $dst_sel_index `]` `:` type($res)")]
pub struct CvtScaleF32PkFp4Bf16 {
    #[name("oldVdst")]
    old_vdst: Operand<I32>,
    src: Operand<Packed<BF16, 2>>,
    scale: Operand<F32>,
    #[name("dstSelIndex")]
    dst_sel_index: Property<I32Attr>,
    res: Output<I32>,
}

/// Scales and converts two `f16` to `fp4`.
#[op("rocdl.cvt.scalef32.pk.fp4.f16", Pure)]
#[syntax("attr-dict $src `,` $scale `->` $old_vdst `[` $dst_sel_index `]` `:` type($res)")]
pub struct CvtScaleF32PkFp4F16 {
    #[name("oldVdst")]
    old_vdst: Operand<I32>,
    src: Operand<Packed<F16, 2>>,
    scale: Operand<F32>,
    #[name("dstSelIndex")]
    dst_sel_index: Property<I32Attr>,
    res: Output<I32>,
}

/// Scales and converts two `f32` to `fp4`.
#[op("rocdl.cvt.scalef32.pk.fp4.f32", Pure)]
#[syntax("attr-dict $src0 `,` $src1 `,` $scale `->` $old_vdst `[` $dst_sel_index `]` `:` type($res)")]
pub struct CvtScaleF32PkFp4F32 {
    #[name("oldVdst")]
    old_vdst: Operand<I32>,
    src0: Operand<F32>,
    src1: Operand<F32>,
    scale: Operand<F32>,
    #[name("dstSelIndex")]
    dst_sel_index: Property<I32Attr>,
    res: Output<I32>,
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<Packed<F32, 16>>,
        scale: Operand<F32>,
        #[inferred]
        res: Output<Packed<I32, 3>>,
    }

    /// Scales and converts 16 `f32` to `bf6`.
    CvtScaleF32Pk16Bf6F32("rocdl.cvt.scalef32.pk16.bf6.f32");
    /// Scales and converts 16 `f32` to `fp6`.
    CvtScaleF32Pk16Fp6F32("rocdl.cvt.scalef32.pk16.fp6.f32");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<Packed<BF16, 32>>,
        scale: Operand<F32>,
        #[inferred]
        res: Output<Packed<I32, 6>>,
    }

    /// Scales and converts 32 `bf16` to `bf6`.
    CvtScaleF32Pk32Bf6Bf16("rocdl.cvt.scalef32.pk32.bf6.bf16");
    /// Scales and converts 32 `bf16` to `fp6`.
    CvtScaleF32Pk32Fp6Bf16("rocdl.cvt.scalef32.pk32.fp6.bf16");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<Packed<F16, 32>>,
        scale: Operand<F32>,
        #[inferred]
        res: Output<Packed<I32, 6>>,
    }

    /// Scales and converts 32 `f16` to `bf6`.
    CvtScaleF32Pk32Bf6F16("rocdl.cvt.scalef32.pk32.bf6.f16");
    /// Scales and converts 32 `f16` to `fp6`.
    CvtScaleF32Pk32Fp6F16("rocdl.cvt.scalef32.pk32.fp6.f16");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src0 `,` $src1 `,` $scale `:` type($res)")]
    struct _ {
        src0: Operand<Packed<F32, 16>>,
        src1: Operand<Packed<F32, 16>>,
        scale: Operand<F32>,
        #[inferred]
        res: Output<Packed<I32, 6>>,
    }

    /// Scales and converts 32 `f32` to `bf6`.
    CvtScaleF322xPk16Bf6F32("rocdl.cvt.scalef32.2xpk16.bf6.f32");
    /// Scales and converts 32 `f32` to `fp6`.
    CvtScaleF322xPk16Fp6F32("rocdl.cvt.scalef32.2xpk16.fp6.f32");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src0 `,` $src1 `,` $scale `->` $old_vdst `[` $dst_lo_hi_sel `]` `:` type($res)")]
    struct _ {
        #[name("oldVdst")]
        old_vdst: Operand<Packed<I16, 2>>,
        src0: Operand<F32>,
        src1: Operand<F32>,
        scale: Operand<F32>,
        #[name("dstLoHiSel")]
        dst_lo_hi_sel: Property<I1Attr>,
        #[inferred]
        res: Output<Packed<I16, 2>>,
    }

    /// Scales and converts two `f32` to `bf8`.
    CvtScaleF32PkBf8F32("rocdl.cvt.scalef32.pk.bf8.f32");
    /// Scales and converts two `f32` to `fp8`.
    CvtScaleF32PkFp8F32("rocdl.cvt.scalef32.pk.fp8.f32");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src0 `,` $scale `->` $old_vdst `[` $dst_lo_hi_sel `]` `:` type($res)")]
    struct _ {
        #[name("oldVdst")]
        old_vdst: Operand<Packed<I16, 2>>,
        src0: Operand<Packed<BF16, 2>>,
        scale: Operand<F32>,
        #[name("dstLoHiSel")]
        dst_lo_hi_sel: Property<I1Attr>,
        #[inferred]
        res: Output<Packed<I16, 2>>,
    }

    /// Scales and converts two `bf16` to `bf8`.
    CvtScaleF32PkBf8Bf16("rocdl.cvt.scalef32.pk.bf8.bf16");
    /// Scales and converts two `bf16` to `fp8`.
    CvtScaleF32PkFp8Bf16("rocdl.cvt.scalef32.pk.fp8.bf16");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src0 `,` $scale `->` $old_vdst `[` $dst_lo_hi_sel `]` `:` type($res)")]
    struct _ {
        #[name("oldVdst")]
        old_vdst: Operand<Packed<I16, 2>>,
        src0: Operand<Packed<F16, 2>>,
        scale: Operand<F32>,
        #[name("dstLoHiSel")]
        dst_lo_hi_sel: Property<I1Attr>,
        #[inferred]
        res: Output<Packed<I16, 2>>,
    }

    /// Scales and converts two `f16` to `bf8`.
    CvtScaleF32PkBf8F16("rocdl.cvt.scalef32.pk.bf8.f16");
    /// Scales and converts two `f16` to `fp8`.
    CvtScaleF32PkFp8F16("rocdl.cvt.scalef32.pk.fp8.f16");
}
