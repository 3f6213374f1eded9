//! Conversions to narrower floats that round by a random seed.

use terrace_ir::prelude::*;
use terrace_llvm::LlvmType;

use crate::Packed;

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src_a `,` $src_b `->` $old `[` $byte_sel `]` `:` type($res)")]
    struct _ {
        #[name("srcA")]
        src_a: Operand<F32>,
        #[name("srcB")]
        src_b: Operand<I32>,
        old: Operand<I32>,
        #[name("byteSel")]
        byte_sel: Property<I32Attr>,
        res: Output<LlvmType>,
    }

    /// Converts one `f32` to `bf8`.
    CvtSrBf8F32("rocdl.cvt.sr.bf8.f32");
    /// Converts one `f32` to `fp8`.
    CvtSrFp8F32("rocdl.cvt.sr.fp8.f32");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $seed `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<Packed<BF16, 8>>,
        seed: Operand<I32>,
        scale: Operand<F32>,
        #[inferred]
        res: Output<Packed<I32, 2>>,
    }

    /// Scales and converts 8 `bf16` to `bf8`.
    CvtScaleF32SrPk8Bf8Bf16("rocdl.cvt.scalef32.sr.pk8.bf8.bf16");
    /// Scales and converts 8 `bf16` to `fp8`.
    CvtScaleF32SrPk8Fp8Bf16("rocdl.cvt.scalef32.sr.pk8.fp8.bf16");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $seed `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<Packed<F16, 8>>,
        seed: Operand<I32>,
        scale: Operand<F32>,
        #[inferred]
        res: Output<Packed<I32, 2>>,
    }

    /// Scales and converts 8 `f16` to `bf8`.
    CvtScaleF32SrPk8Bf8F16("rocdl.cvt.scalef32.sr.pk8.bf8.f16");
    /// Scales and converts 8 `f16` to `fp8`.
    CvtScaleF32SrPk8Fp8F16("rocdl.cvt.scalef32.sr.pk8.fp8.f16");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $seed `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<Packed<F32, 8>>,
        seed: Operand<I32>,
        scale: Operand<F32>,
        #[inferred]
        res: Output<Packed<I32, 2>>,
    }

    /// Scales and converts 8 `f32` to `bf8`.
    CvtScaleF32SrPk8Bf8F32("rocdl.cvt.scalef32.sr.pk8.bf8.f32");
    /// Scales and converts 8 `f32` to `fp8`.
    CvtScaleF32SrPk8Fp8F32("rocdl.cvt.scalef32.sr.pk8.fp8.f32");
}

/// Scales and converts 8 `bf16` to `fp4`.
#[op("rocdl.cvt.scalef32.sr.pk8.fp4.bf16", Pure)]
#[syntax("attr-dict $src `,` $seed `,` $scale `:` type($res)")]
pub struct CvtScaleF32SrPk8Fp4Bf16 {
    src: Operand<Packed<BF16, 8>>,
    seed: Operand<I32>,
    scale: Operand<F32>,
    res: Output<I32>,
}

/// Scales and converts 8 `f16` to `fp4`.
#[op("rocdl.cvt.scalef32.sr.pk8.fp4.f16", Pure)]
#[syntax("attr-dict $src `,` $seed `,` $scale `:` type($res)")]
pub struct CvtScaleF32SrPk8Fp4F16 {
    src: Operand<Packed<F16, 8>>,
    seed: Operand<I32>,
    scale: Operand<F32>,
    res: Output<I32>,
}

/// Scales and converts 8 `f32` to `fp4`.
#[op("rocdl.cvt.scalef32.sr.pk8.fp4.f32", Pure)]
#[syntax("attr-dict $src `,` $seed `,` $scale `:` type($res)")]
pub struct CvtScaleF32SrPk8Fp4F32 {
    src: Operand<Packed<F32, 8>>,
    seed: Operand<I32>,
    scale: Operand<F32>,
    res: Output<I32>,
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src0 `,` $seed `,` $scale `->` $old_vdst `[` $dst_sel_index `]` `:` type($res)")]
    struct _ {
        #[name("oldVdst")]
        old_vdst: Operand<I32>,
        src0: Operand<F32>,
        seed: Operand<I32>,
        scale: Operand<F32>,
        #[name("dstSelIndex")]
        dst_sel_index: Property<I32Attr>,
        res: Output<I32>,
    }

    /// Scales and converts one `f32` to `bf8`.
    CvtScaleF32SrBf8F32("rocdl.cvt.scalef32.sr.bf8.f32");
    /// Scales and converts one `f32` to `fp8`.
    CvtScaleF32SrFp8F32("rocdl.cvt.scalef32.sr.fp8.f32");
}

/// Scales and converts two `bf16` to `fp4`.
#[op("rocdl.cvt.scalef32.sr.pk.fp4.bf16", Pure)]
#[syntax("attr-dict $src `,` $seed `,` $scale `->` $old_vdst `[` $dst_sel_index `]` `:` type($res)")]
pub struct CvtScaleF32SrPkFp4Bf16 {
    #[name("oldVdst")]
    old_vdst: Operand<I32>,
    src: Operand<Packed<BF16, 2>>,
    seed: Operand<I32>,
    scale: Operand<F32>,
    #[name("dstSelIndex")]
    dst_sel_index: Property<I32Attr>,
    res: Output<I32>,
}

/// Scales and converts two `f16` to `fp4`.
#[op("rocdl.cvt.scalef32.sr.pk.fp4.f16", Pure)]
#[syntax("attr-dict $src `,` $seed `,` $scale `->` $old_vdst `[` $dst_sel_index `]` `:` type($res)")]
pub struct CvtScaleF32SrPkFp4F16 {
    #[name("oldVdst")]
    old_vdst: Operand<I32>,
    src: Operand<Packed<F16, 2>>,
    seed: Operand<I32>,
    scale: Operand<F32>,
    #[name("dstSelIndex")]
    dst_sel_index: Property<I32Attr>,
    res: Output<I32>,
}

/// Scales and converts two `f32` to `fp4`.
#[op("rocdl.cvt.scalef32.sr.pk.fp4.f32", Pure)]
#[syntax("attr-dict $src `,` $seed `,` $scale `->` $old_vdst `[` $dst_sel_index `]` `:` type($res)")]
pub struct CvtScaleF32SrPkFp4F32 {
    #[name("oldVdst")]
    old_vdst: Operand<I32>,
    src: Operand<Packed<F32, 2>>,
    seed: Operand<I32>,
    scale: Operand<F32>,
    #[name("dstSelIndex")]
    dst_sel_index: Property<I32Attr>,
    res: Output<I32>,
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $seed `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<Packed<BF16, 16>>,
        seed: Operand<I32>,
        scale: Operand<F32>,
        #[inferred]
        res: Output<Packed<I32, 3>>,
    }

    /// Scales and converts 16 `bf16` to `bf6`.
    CvtScaleF32SrPk16Bf6Bf16("rocdl.cvt.scalef32.sr.pk16.bf6.bf16");
    /// Scales and converts 16 `bf16` to `fp6`.
    CvtScaleF32SrPk16Fp6Bf16("rocdl.cvt.scalef32.sr.pk16.fp6.bf16");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $seed `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<Packed<F16, 16>>,
        seed: Operand<I32>,
        scale: Operand<F32>,
        #[inferred]
        res: Output<Packed<I32, 3>>,
    }

    /// Scales and converts 16 `f16` to `bf6`.
    CvtScaleF32SrPk16Bf6F16("rocdl.cvt.scalef32.sr.pk16.bf6.f16");
    /// Scales and converts 16 `f16` to `fp6`.
    CvtScaleF32SrPk16Fp6F16("rocdl.cvt.scalef32.sr.pk16.fp6.f16");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $seed `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<Packed<F32, 16>>,
        seed: Operand<I32>,
        scale: Operand<F32>,
        #[inferred]
        res: Output<Packed<I32, 3>>,
    }

    /// Scales and converts 16 `f32` to `bf6`.
    CvtScaleF32SrPk16Bf6F32("rocdl.cvt.scalef32.sr.pk16.bf6.f32");
    /// Scales and converts 16 `f32` to `fp6`.
    CvtScaleF32SrPk16Fp6F32("rocdl.cvt.scalef32.sr.pk16.fp6.f32");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $seed `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<Packed<BF16, 32>>,
        seed: Operand<I32>,
        scale: Operand<F32>,
        #[inferred]
        res: Output<Packed<I32, 6>>,
    }

    /// Scales and converts 32 `bf16` to `bf6`.
    CvtScaleF32SrPk32Bf6Bf16("rocdl.cvt.scalef32.sr.pk32.bf6.bf16");
    /// Scales and converts 32 `bf16` to `fp6`.
    CvtScaleF32SrPk32Fp6Bf16("rocdl.cvt.scalef32.sr.pk32.fp6.bf16");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $seed `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<Packed<F16, 32>>,
        seed: Operand<I32>,
        scale: Operand<F32>,
        #[inferred]
        res: Output<Packed<I32, 6>>,
    }

    /// Scales and converts 32 `f16` to `bf6`.
    CvtScaleF32SrPk32Bf6F16("rocdl.cvt.scalef32.sr.pk32.bf6.f16");
    /// Scales and converts 32 `f16` to `fp6`.
    CvtScaleF32SrPk32Fp6F16("rocdl.cvt.scalef32.sr.pk32.fp6.f16");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src `,` $seed `,` $scale `:` type($res)")]
    struct _ {
        src: Operand<Packed<F32, 32>>,
        seed: Operand<I32>,
        scale: Operand<F32>,
        #[inferred]
        res: Output<Packed<I32, 6>>,
    }

    /// Scales and converts 32 `f32` to `bf6`.
    CvtScaleF32SrPk32Bf6F32("rocdl.cvt.scalef32.sr.pk32.bf6.f32");
    /// Scales and converts 32 `f32` to `fp6`.
    CvtScaleF32SrPk32Fp6F32("rocdl.cvt.scalef32.sr.pk32.fp6.f32");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src0 `,` $seed `,` $scale `->` $old_vdst `[` $dst_sel_index `]` `:` type($res)")]
    struct _ {
        #[name("oldVdst")]
        old_vdst: Operand<I32>,
        src0: Operand<BF16>,
        seed: Operand<I32>,
        scale: Operand<F32>,
        #[name("dstSelIndex")]
        dst_sel_index: Property<I32Attr>,
        res: Output<I32>,
    }

    /// Scales and converts one `bf16` to `bf8`.
    CvtScaleF32SrBf8Bf16("rocdl.cvt.scalef32.sr.bf8.bf16");
    /// Scales and converts one `bf16` to `fp8`.
    CvtScaleF32SrFp8Bf16("rocdl.cvt.scalef32.sr.fp8.bf16");
}

op_family! {
    #[op(Pure)]
    #[syntax("attr-dict $src0 `,` $seed `,` $scale `->` $old_vdst `[` $dst_sel_index `]` `:` type($res)")]
    struct _ {
        #[name("oldVdst")]
        old_vdst: Operand<I32>,
        src0: Operand<F16>,
        seed: Operand<I32>,
        scale: Operand<F32>,
        #[name("dstSelIndex")]
        dst_sel_index: Property<I32Attr>,
        res: Output<I32>,
    }

    /// Scales and converts one `f16` to `bf8`.
    CvtScaleF32SrBf8F16("rocdl.cvt.scalef32.sr.bf8.f16");
    /// Scales and converts one `f16` to `fp8`.
    CvtScaleF32SrFp8F16("rocdl.cvt.scalef32.sr.fp8.f16");
}
