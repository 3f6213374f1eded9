//! The matrix instructions of RDNA, which compute `a * b + c` across a wave.

use terrace_ir::prelude::*;
use terrace_llvm::ScalarOrVectorOf;

/// A 16x16x16 product of `f16` into `f32`.
#[op("rocdl.wmma.f32.16x16x16.f16")]
#[syntax("$a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)")]
pub struct WmmaF3216x16x16F16 {
    a: Operand<ScalarOrVectorOf<F16>>,
    b: Operand<ScalarOrVectorOf<F16>>,
    c: Operand<ScalarOrVectorOf<F32>>,
    res: Output<ScalarOrVectorOf<F32>>,
}

op_family! {
    #[op()]
    #[syntax("$a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)")]
    struct _ {
        a: Operand<ScalarOrVectorOf<AnyInteger>>,
        b: Operand<ScalarOrVectorOf<AnyInteger>>,
        c: Operand<ScalarOrVectorOf<F32>>,
        res: Output<ScalarOrVectorOf<F32>>,
    }

    /// A 16x16x16 product of `bf16` into `f32`.
    WmmaF3216x16x16Bf16("rocdl.wmma.f32.16x16x16.bf16");
    /// A 16x16x16 product of `fp8` into `f32`.
    WmmaF3216x16x16Fp8Fp8("rocdl.wmma.f32.16x16x16.fp8_fp8");
    /// A 16x16x16 product of `fp8` by `bf8` into `f32`.
    WmmaF3216x16x16Fp8Bf8("rocdl.wmma.f32.16x16x16.fp8_bf8");
    /// A 16x16x16 product of `bf8` into `f32`.
    WmmaF3216x16x16Bf8Bf8("rocdl.wmma.f32.16x16x16.bf8_bf8");
    /// A 16x16x16 product of `bf8` by `fp8` into `f32`.
    WmmaF3216x16x16Bf8Fp8("rocdl.wmma.f32.16x16x16.bf8_fp8");
}

/// A 16x16x16 product of `f16` into `f16`.
#[op("rocdl.wmma.f16.16x16x16.f16")]
#[syntax("$a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)")]
pub struct WmmaF1616x16x16F16 {
    a: Operand<ScalarOrVectorOf<F16>>,
    b: Operand<ScalarOrVectorOf<F16>>,
    c: Operand<ScalarOrVectorOf<F16>>,
    opsel: Defaulted<I1Attr>,
    res: Output<ScalarOrVectorOf<F16>>,
}

/// A 16x16x16 product of `bf16` into `bf16`.
#[op("rocdl.wmma.bf16.16x16x16.bf16")]
#[syntax("$a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)")]
pub struct WmmaBf1616x16x16Bf16 {
    a: Operand<ScalarOrVectorOf<AnyInteger>>,
    b: Operand<ScalarOrVectorOf<AnyInteger>>,
    c: Operand<ScalarOrVectorOf<AnyInteger>>,
    opsel: Defaulted<I1Attr>,
    res: Output<ScalarOrVectorOf<AnyInteger>>,
}

op_family! {
    #[op()]
    #[syntax("$a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)")]
    struct _ {
        #[name("signA")]
        sign_a: Defaulted<I1Attr>,
        a: Operand<ScalarOrVectorOf<AnyInteger>>,
        #[name("signB")]
        sign_b: Defaulted<I1Attr>,
        b: Operand<ScalarOrVectorOf<AnyInteger>>,
        c: Operand<ScalarOrVectorOf<AnyInteger>>,
        clamp: Defaulted<I1Attr>,
        res: Output<ScalarOrVectorOf<AnyInteger>>,
    }

    /// A 16x16x16 product of `iu8` into `i32`.
    WmmaI3216x16x16Iu8("rocdl.wmma.i32.16x16x16.iu8");
    /// A 16x16x16 product of `iu4` into `i32`.
    WmmaI3216x16x16Iu4("rocdl.wmma.i32.16x16x16.iu4");
    /// A 16x16x32 product of `iu4` into `i32`.
    WmmaI3216x16x32Iu4("rocdl.wmma.i32.16x16x32.iu4");
}

/// A 16x16x4 product of `f32` into `f32`.
#[op("rocdl.wmma.f32.16x16x4.f32")]
#[syntax("$a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)")]
pub struct WmmaF3216x16x4F32 {
    #[name("signA")]
    sign_a: Defaulted<I1Attr>,
    a: Operand<ScalarOrVectorOf<F32>>,
    #[name("signB")]
    sign_b: Defaulted<I1Attr>,
    b: Operand<ScalarOrVectorOf<F32>>,
    #[name("modC")]
    mod_c: Defaulted<I16Attr>,
    c: Operand<ScalarOrVectorOf<F32>>,
    #[name("reuseA")]
    reuse_a: Defaulted<I1Attr>,
    #[name("reuseB")]
    reuse_b: Defaulted<I1Attr>,
    res: Output<ScalarOrVectorOf<F32>>,
}

/// A 16x16x32 product of `bf16` into `f32`.
#[op("rocdl.wmma.f32.16x16x32.bf16")]
#[syntax("$a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)")]
pub struct WmmaF3216x16x32Bf16 {
    #[name("signA")]
    sign_a: Defaulted<I1Attr>,
    a: Operand<ScalarOrVectorOf<BF16>>,
    #[name("signB")]
    sign_b: Defaulted<I1Attr>,
    b: Operand<ScalarOrVectorOf<BF16>>,
    #[name("modC")]
    mod_c: Defaulted<I16Attr>,
    c: Operand<ScalarOrVectorOf<F32>>,
    #[name("reuseA")]
    reuse_a: Defaulted<I1Attr>,
    #[name("reuseB")]
    reuse_b: Defaulted<I1Attr>,
    res: Output<ScalarOrVectorOf<F32>>,
}

/// A 16x16x32 product of `f16` into `f32`.
#[op("rocdl.wmma.f32.16x16x32.f16")]
#[syntax("$a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)")]
pub struct WmmaF3216x16x32F16 {
    #[name("signA")]
    sign_a: Defaulted<I1Attr>,
    a: Operand<ScalarOrVectorOf<F16>>,
    #[name("signB")]
    sign_b: Defaulted<I1Attr>,
    b: Operand<ScalarOrVectorOf<F16>>,
    #[name("modC")]
    mod_c: Defaulted<I16Attr>,
    c: Operand<ScalarOrVectorOf<F32>>,
    #[name("reuseA")]
    reuse_a: Defaulted<I1Attr>,
    #[name("reuseB")]
    reuse_b: Defaulted<I1Attr>,
    res: Output<ScalarOrVectorOf<F32>>,
}

/// A 16x16x32 product of `f16` into `f16`.
#[op("rocdl.wmma.f16.16x16x32.f16")]
#[syntax("$a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)")]
pub struct WmmaF1616x16x32F16 {
    #[name("signA")]
    sign_a: Defaulted<I1Attr>,
    a: Operand<ScalarOrVectorOf<F16>>,
    #[name("signB")]
    sign_b: Defaulted<I1Attr>,
    b: Operand<ScalarOrVectorOf<F16>>,
    #[name("modC")]
    mod_c: Defaulted<I16Attr>,
    c: Operand<ScalarOrVectorOf<F16>>,
    #[name("reuseA")]
    reuse_a: Defaulted<I1Attr>,
    #[name("reuseB")]
    reuse_b: Defaulted<I1Attr>,
    res: Output<ScalarOrVectorOf<F16>>,
}

/// A 16x16x32 product of `bf16` into `bf16`.
#[op("rocdl.wmma.bf16.16x16x32.bf16")]
#[syntax("$a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)")]
pub struct WmmaBf1616x16x32Bf16 {
    #[name("signA")]
    sign_a: Defaulted<I1Attr>,
    a: Operand<ScalarOrVectorOf<BF16>>,
    #[name("signB")]
    sign_b: Defaulted<I1Attr>,
    b: Operand<ScalarOrVectorOf<BF16>>,
    #[name("modC")]
    mod_c: Defaulted<I16Attr>,
    c: Operand<ScalarOrVectorOf<BF16>>,
    #[name("reuseA")]
    reuse_a: Defaulted<I1Attr>,
    #[name("reuseB")]
    reuse_b: Defaulted<I1Attr>,
    res: Output<ScalarOrVectorOf<BF16>>,
}

/// A 16x16x32 product of `bf16` into `f32`, rounded to `bf16`.
#[op("rocdl.wmma.bf16f32.16x16x32.bf16")]
#[syntax("$a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)")]
pub struct WmmaBf16f3216x16x32Bf16 {
    #[name("signA")]
    sign_a: Defaulted<I1Attr>,
    a: Operand<ScalarOrVectorOf<BF16>>,
    #[name("signB")]
    sign_b: Defaulted<I1Attr>,
    b: Operand<ScalarOrVectorOf<BF16>>,
    #[name("modC")]
    mod_c: Defaulted<I16Attr>,
    c: Operand<ScalarOrVectorOf<F32>>,
    #[name("reuseA")]
    reuse_a: Defaulted<I1Attr>,
    #[name("reuseB")]
    reuse_b: Defaulted<I1Attr>,
    res: Output<ScalarOrVectorOf<BF16>>,
}

op_family! {
    #[op()]
    #[syntax("$a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)")]
    struct _ {
        a: Operand<ScalarOrVectorOf<AnyInteger>>,
        b: Operand<ScalarOrVectorOf<AnyInteger>>,
        #[name("modC")]
        mod_c: Defaulted<I16Attr>,
        c: Operand<ScalarOrVectorOf<F32>>,
        #[name("reuseA")]
        reuse_a: Defaulted<I1Attr>,
        #[name("reuseB")]
        reuse_b: Defaulted<I1Attr>,
        res: Output<ScalarOrVectorOf<F32>>,
    }

    /// A 16x16x64 product of `fp8` into `f32`.
    WmmaF3216x16x64Fp8Fp8("rocdl.wmma.f32.16x16x64.fp8_fp8");
    /// A 16x16x64 product of `fp8` by `bf8` into `f32`.
    WmmaF3216x16x64Fp8Bf8("rocdl.wmma.f32.16x16x64.fp8_bf8");
    /// A 16x16x64 product of `bf8` by `fp8` into `f32`.
    WmmaF3216x16x64Bf8Fp8("rocdl.wmma.f32.16x16x64.bf8_fp8");
    /// A 16x16x64 product of `bf8` into `f32`.
    WmmaF3216x16x64Bf8Bf8("rocdl.wmma.f32.16x16x64.bf8_bf8");
    /// A 16x16x128 product of `fp8` into `f32`.
    WmmaF3216x16x128Fp8Fp8("rocdl.wmma.f32.16x16x128.fp8_fp8");
    /// A 16x16x128 product of `fp8` by `bf8` into `f32`.
    WmmaF3216x16x128Fp8Bf8("rocdl.wmma.f32.16x16x128.fp8_bf8");
    /// A 16x16x128 product of `bf8` by `fp8` into `f32`.
    WmmaF3216x16x128Bf8Fp8("rocdl.wmma.f32.16x16x128.bf8_fp8");
    /// A 16x16x128 product of `bf8` into `f32`.
    WmmaF3216x16x128Bf8Bf8("rocdl.wmma.f32.16x16x128.bf8_bf8");
}

op_family! {
    #[op()]
    #[syntax("$a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)")]
    struct _ {
        a: Operand<ScalarOrVectorOf<AnyInteger>>,
        b: Operand<ScalarOrVectorOf<AnyInteger>>,
        #[name("modC")]
        mod_c: Defaulted<I16Attr>,
        c: Operand<ScalarOrVectorOf<F16>>,
        #[name("reuseA")]
        reuse_a: Defaulted<I1Attr>,
        #[name("reuseB")]
        reuse_b: Defaulted<I1Attr>,
        res: Output<ScalarOrVectorOf<F16>>,
    }

    /// A 16x16x64 product of `fp8` into `f16`.
    WmmaF1616x16x64Fp8Fp8("rocdl.wmma.f16.16x16x64.fp8_fp8");
    /// A 16x16x64 product of `fp8` by `bf8` into `f16`.
    WmmaF1616x16x64Fp8Bf8("rocdl.wmma.f16.16x16x64.fp8_bf8");
    /// A 16x16x64 product of `bf8` by `fp8` into `f16`.
    WmmaF1616x16x64Bf8Fp8("rocdl.wmma.f16.16x16x64.bf8_fp8");
    /// A 16x16x64 product of `bf8` into `f16`.
    WmmaF1616x16x64Bf8Bf8("rocdl.wmma.f16.16x16x64.bf8_bf8");
    /// A 16x16x128 product of `fp8` into `f16`.
    WmmaF1616x16x128Fp8Fp8("rocdl.wmma.f16.16x16x128.fp8_fp8");
    /// A 16x16x128 product of `fp8` by `bf8` into `f16`.
    WmmaF1616x16x128Fp8Bf8("rocdl.wmma.f16.16x16x128.fp8_bf8");
    /// A 16x16x128 product of `bf8` by `fp8` into `f16`.
    WmmaF1616x16x128Bf8Fp8("rocdl.wmma.f16.16x16x128.bf8_fp8");
    /// A 16x16x128 product of `bf8` into `f16`.
    WmmaF1616x16x128Bf8Bf8("rocdl.wmma.f16.16x16x128.bf8_bf8");
}

/// A 16x16x64 product of `iu8` into `i32`.
#[op("rocdl.wmma.i32.16x16x64.iu8")]
#[syntax("$a `,` $b `,` $c attr-dict `:` functional-type(operands, $res)")]
pub struct WmmaI3216x16x64Iu8 {
    #[name("signA")]
    sign_a: Defaulted<I1Attr>,
    a: Operand<ScalarOrVectorOf<AnyInteger>>,
    #[name("signB")]
    sign_b: Defaulted<I1Attr>,
    b: Operand<ScalarOrVectorOf<AnyInteger>>,
    c: Operand<ScalarOrVectorOf<AnyInteger>>,
    #[name("reuseA")]
    reuse_a: Defaulted<I1Attr>,
    #[name("reuseB")]
    reuse_b: Defaulted<I1Attr>,
    clamp: Defaulted<I1Attr>,
    res: Output<ScalarOrVectorOf<AnyInteger>>,
}

/// A 16x16x128 product of floats of 8, 6 or 4 bits into `f32`, with a scale for each block.
#[op("rocdl.wmma.scale.f32.16x16x128.f8f6f4")]
#[syntax("$a `,` $b `,` $c `,` $scale_a_value `,` $scale_b_value attr-dict `:` functional-type(operands, $res)")]
pub struct WmmaScaleF3216x16x128F8f6f4 {
    #[name("fmtA")]
    fmt_a: Defaulted<I32Attr>,
    a: Operand<ScalarOrVectorOf<AnyInteger>>,
    #[name("fmtB")]
    fmt_b: Defaulted<I32Attr>,
    b: Operand<ScalarOrVectorOf<AnyInteger>>,
    #[name("modC")]
    mod_c: Defaulted<I16Attr>,
    c: Operand<ScalarOrVectorOf<F32>>,
    #[name("scaleAType")]
    scale_a_type: Defaulted<I32Attr>,
    #[name("fmtScaleA")]
    fmt_scale_a: Defaulted<I32Attr>,
    #[name("scaleA")]
    scale_a_value: Operand<I32>,
    #[name("scaleBType")]
    scale_b_type: Defaulted<I32Attr>,
    #[name("fmtScaleB")]
    fmt_scale_b: Defaulted<I32Attr>,
    #[name("scaleB")]
    scale_b_value: Operand<I32>,
    #[name("reuseA")]
    reuse_a: Defaulted<I1Attr>,
    #[name("reuseB")]
    reuse_b: Defaulted<I1Attr>,
    res: Output<ScalarOrVectorOf<F32>>,
}

/// A 16x16x128 product of floats of 8, 6 or 4 bits into `f32`, with a scale for each 16 values.
#[op("rocdl.wmma.scale16.f32.16x16x128.f8f6f4")]
#[syntax("$a `,` $b `,` $c `,` $scale_a_value `,` $scale_b_value attr-dict `:` functional-type(operands, $res)")]
pub struct WmmaScale16F3216x16x128F8f6f4 {
    #[name("fmtA")]
    fmt_a: Defaulted<I32Attr>,
    a: Operand<ScalarOrVectorOf<AnyInteger>>,
    #[name("fmtB")]
    fmt_b: Defaulted<I32Attr>,
    b: Operand<ScalarOrVectorOf<AnyInteger>>,
    #[name("modC")]
    mod_c: Defaulted<I16Attr>,
    c: Operand<ScalarOrVectorOf<F32>>,
    #[name("scaleAType")]
    scale_a_type: Defaulted<I32Attr>,
    #[name("fmtScaleA")]
    fmt_scale_a: Defaulted<I32Attr>,
    #[name("scaleA")]
    scale_a_value: Operand<I64>,
    #[name("scaleBType")]
    scale_b_type: Defaulted<I32Attr>,
    #[name("fmtScaleB")]
    fmt_scale_b: Defaulted<I32Attr>,
    #[name("scaleB")]
    scale_b_value: Operand<I64>,
    #[name("reuseA")]
    reuse_a: Defaulted<I1Attr>,
    #[name("reuseB")]
    reuse_b: Defaulted<I1Attr>,
    res: Output<ScalarOrVectorOf<F32>>,
}

/// A 32x16x128 product of `f4` into `f32`, with a scale for each block.
#[op("rocdl.wmma.scale.f32.32x16x128.f4")]
#[syntax("$a `,` $b `,` $c `,` $scale_a_value `,` $scale_b_value attr-dict `:` functional-type(operands, $res)")]
pub struct WmmaScaleF3232x16x128F4 {
    a: Operand<ScalarOrVectorOf<AnyInteger>>,
    b: Operand<ScalarOrVectorOf<AnyInteger>>,
    #[name("modC")]
    mod_c: Defaulted<I16Attr>,
    c: Operand<ScalarOrVectorOf<F32>>,
    #[name("scaleAType")]
    scale_a_type: Defaulted<I32Attr>,
    #[name("fmtScaleA")]
    fmt_scale_a: Defaulted<I32Attr>,
    #[name("scaleA")]
    scale_a_value: Operand<I32>,
    #[name("scaleBType")]
    scale_b_type: Defaulted<I32Attr>,
    #[name("fmtScaleB")]
    fmt_scale_b: Defaulted<I32Attr>,
    #[name("scaleB")]
    scale_b_value: Operand<I32>,
    #[name("reuseA")]
    reuse_a: Defaulted<I1Attr>,
    #[name("reuseB")]
    reuse_b: Defaulted<I1Attr>,
    res: Output<ScalarOrVectorOf<F32>>,
}

/// A 32x16x128 product of `f4` into `f32`, with a scale for each 16 values.
#[op("rocdl.wmma.scale16.f32.32x16x128.f4")]
#[syntax("$a `,` $b `,` $c `,` $scale_a_value `,` $scale_b_value attr-dict `:` functional-type(operands, $res)")]
pub struct WmmaScale16F3232x16x128F4 {
    a: Operand<ScalarOrVectorOf<AnyInteger>>,
    b: Operand<ScalarOrVectorOf<AnyInteger>>,
    #[name("modC")]
    mod_c: Defaulted<I16Attr>,
    c: Operand<ScalarOrVectorOf<F32>>,
    #[name("scaleAType")]
    scale_a_type: Defaulted<I32Attr>,
    #[name("fmtScaleA")]
    fmt_scale_a: Defaulted<I32Attr>,
    #[name("scaleA")]
    scale_a_value: Operand<I64>,
    #[name("scaleBType")]
    scale_b_type: Defaulted<I32Attr>,
    #[name("fmtScaleB")]
    fmt_scale_b: Defaulted<I32Attr>,
    #[name("scaleB")]
    scale_b_value: Operand<I64>,
    #[name("reuseA")]
    reuse_a: Defaulted<I1Attr>,
    #[name("reuseB")]
    reuse_b: Defaulted<I1Attr>,
    res: Output<ScalarOrVectorOf<F32>>,
}
