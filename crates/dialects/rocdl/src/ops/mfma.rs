//! The matrix instructions of CDNA, which compute `a * b + c` across a wave.

use terrace_ir::prelude::*;
use terrace_llvm::LlvmType;

op_family! {
    #[op()]
    #[syntax("$args attr-dict `:` functional-type($args, $res)")]
    struct _ {
        args: Operands<LlvmType>,
        res: Output<LlvmType>,
    }

    /// A 32x32x1 product of `f32` into `f32`.
    MfmaF3232x32x1f32("rocdl.mfma.f32.32x32x1f32");
    /// A 16x16x1 product of `f32` into `f32`.
    MfmaF3216x16x1f32("rocdl.mfma.f32.16x16x1f32");
    /// A 4x4x1 product of `f32` into `f32`.
    MfmaF324x4x1f32("rocdl.mfma.f32.4x4x1f32");
    /// A 32x32x2 product of `f32` into `f32`.
    MfmaF3232x32x2f32("rocdl.mfma.f32.32x32x2f32");
    /// A 16x16x4 product of `f32` into `f32`.
    MfmaF3216x16x4f32("rocdl.mfma.f32.16x16x4f32");
    /// A 32x32x4 product of `f16` into `f32`.
    MfmaF3232x32x4f16("rocdl.mfma.f32.32x32x4f16");
    /// A 16x16x4 product of `f16` into `f32`.
    MfmaF3216x16x4f16("rocdl.mfma.f32.16x16x4f16");
    /// A 4x4x4 product of `f16` into `f32`.
    MfmaF324x4x4f16("rocdl.mfma.f32.4x4x4f16");
    /// A 32x32x8 product of `f16` into `f32`.
    MfmaF3232x32x8f16("rocdl.mfma.f32.32x32x8f16");
    /// A 16x16x16 product of `f16` into `f32`.
    MfmaF3216x16x16f16("rocdl.mfma.f32.16x16x16f16");
    /// A 32x32x4 product of `i8` into `i32`.
    MfmaI3232x32x4i8("rocdl.mfma.i32.32x32x4i8");
    /// A 16x16x4 product of `i8` into `i32`.
    MfmaI3216x16x4i8("rocdl.mfma.i32.16x16x4i8");
    /// A 4x4x4 product of `i8` into `i32`.
    MfmaI324x4x4i8("rocdl.mfma.i32.4x4x4i8");
    /// A 32x32x8 product of `i8` into `i32`.
    MfmaI3232x32x8i8("rocdl.mfma.i32.32x32x8i8");
    /// A 16x16x16 product of `i8` into `i32`.
    MfmaI3216x16x16i8("rocdl.mfma.i32.16x16x16i8");
    /// A 32x32x2 product of `bf16` into `f32`.
    MfmaF3232x32x2bf16("rocdl.mfma.f32.32x32x2bf16");
    /// A 16x16x2 product of `bf16` into `f32`.
    MfmaF3216x16x2bf16("rocdl.mfma.f32.16x16x2bf16");
    /// A 4x4x2 product of `bf16` into `f32`.
    MfmaF324x4x2bf16("rocdl.mfma.f32.4x4x2bf16");
    /// A 32x32x4 product of `bf16` into `f32`.
    MfmaF3232x32x4bf16("rocdl.mfma.f32.32x32x4bf16");
    /// A 16x16x8 product of `bf16` into `f32`.
    MfmaF3216x16x8bf16("rocdl.mfma.f32.16x16x8bf16");
    /// A 32x32x4 product of `bf16` into `f32`, with four inputs to a lane.
    MfmaF3232x32x4bf161k("rocdl.mfma.f32.32x32x4bf16.1k");
    /// A 16x16x4 product of `bf16` into `f32`, with four inputs to a lane.
    MfmaF3216x16x4bf161k("rocdl.mfma.f32.16x16x4bf16.1k");
    /// A 4x4x4 product of `bf16` into `f32`, with four inputs to a lane.
    MfmaF324x4x4bf161k("rocdl.mfma.f32.4x4x4bf16.1k");
    /// A 32x32x8 product of `bf16` into `f32`, with four inputs to a lane.
    MfmaF3232x32x8bf161k("rocdl.mfma.f32.32x32x8bf16.1k");
    /// A 16x16x16 product of `bf16` into `f32`, with four inputs to a lane.
    MfmaF3216x16x16bf161k("rocdl.mfma.f32.16x16x16bf16.1k");
    /// A 16x16x4 product of `f64` into `f64`.
    MfmaF6416x16x4f64("rocdl.mfma.f64.16x16x4f64");
    /// A 4x4x4 product of `f64` into `f64`.
    MfmaF644x4x4f64("rocdl.mfma.f64.4x4x4f64");
    /// A 16x16x32 product of `i8` into `i32`.
    MfmaI3216x16x32I8("rocdl.mfma.i32.16x16x32.i8");
    /// A 32x32x16 product of `i8` into `i32`.
    MfmaI3232x32x16I8("rocdl.mfma.i32.32x32x16.i8");
    /// A 16x16x8 product of `xf32` into `f32`.
    MfmaF3216x16x8Xf32("rocdl.mfma.f32.16x16x8.xf32");
    /// A 32x32x4 product of `xf32` into `f32`.
    MfmaF3232x32x4Xf32("rocdl.mfma.f32.32x32x4.xf32");
    /// A 16x16x32 product of `bf8` into `f32`.
    MfmaF3216x16x32Bf8Bf8("rocdl.mfma.f32.16x16x32.bf8.bf8");
    /// A 16x16x32 product of `bf8` by `fp8` into `f32`.
    MfmaF3216x16x32Bf8Fp8("rocdl.mfma.f32.16x16x32.bf8.fp8");
    /// A 16x16x32 product of `fp8` by `bf8` into `f32`.
    MfmaF3216x16x32Fp8Bf8("rocdl.mfma.f32.16x16x32.fp8.bf8");
    /// A 16x16x32 product of `fp8` into `f32`.
    MfmaF3216x16x32Fp8Fp8("rocdl.mfma.f32.16x16x32.fp8.fp8");
    /// A 32x32x16 product of `bf8` into `f32`.
    MfmaF3232x32x16Bf8Bf8("rocdl.mfma.f32.32x32x16.bf8.bf8");
    /// A 32x32x16 product of `bf8` by `fp8` into `f32`.
    MfmaF3232x32x16Bf8Fp8("rocdl.mfma.f32.32x32x16.bf8.fp8");
    /// A 32x32x16 product of `fp8` by `bf8` into `f32`.
    MfmaF3232x32x16Fp8Bf8("rocdl.mfma.f32.32x32x16.fp8.bf8");
    /// A 32x32x16 product of `fp8` into `f32`.
    MfmaF3232x32x16Fp8Fp8("rocdl.mfma.f32.32x32x16.fp8.fp8");
    /// A 16x16x32 product of `bf16` into `f32`.
    MfmaF3216x16x32Bf16("rocdl.mfma.f32.16x16x32.bf16");
    /// A 16x16x64 product of `i8` into `i32`.
    MfmaI3216x16x64I8("rocdl.mfma.i32.16x16x64.i8");
    /// A 16x16x32 product of `f16` into `f32`.
    MfmaF3216x16x32F16("rocdl.mfma.f32.16x16x32.f16");
    /// A 32x32x16 product of `bf16` into `f32`.
    MfmaF3232x32x16Bf16("rocdl.mfma.f32.32x32x16.bf16");
    /// A 32x32x32 product of `i8` into `i32`.
    MfmaI3232x32x32I8("rocdl.mfma.i32.32x32x32.i8");
    /// A 32x32x16 product of `f16` into `f32`.
    MfmaF3232x32x16F16("rocdl.mfma.f32.32x32x16.f16");
    /// A 16x16x128 product of floats of 8, 6 or 4 bits into `f32`, with a scale for each block.
    MfmaScaleF3216x16x128F8f6f4("rocdl.mfma.scale.f32.16x16x128.f8f6f4");
    /// A 32x32x64 product of floats of 8, 6 or 4 bits into `f32`, with a scale for each block.
    MfmaScaleF3232x32x64F8f6f4("rocdl.mfma.scale.f32.32x32x64.f8f6f4");
    /// A sparse 16x16x32 product of `f16` into `f32`.
    SmfmacF3216x16x32F16("rocdl.smfmac.f32.16x16x32.f16");
    /// A sparse 32x32x16 product of `f16` into `f32`.
    SmfmacF3232x32x16F16("rocdl.smfmac.f32.32x32x16.f16");
    /// A sparse 16x16x32 product of `bf16` into `f32`.
    SmfmacF3216x16x32Bf16("rocdl.smfmac.f32.16x16x32.bf16");
    /// A sparse 32x32x16 product of `bf16` into `f32`.
    SmfmacF3232x32x16Bf16("rocdl.smfmac.f32.32x32x16.bf16");
    /// A sparse 16x16x64 product of `i8` into `i32`.
    SmfmacI3216x16x64I8("rocdl.smfmac.i32.16x16x64.i8");
    /// A sparse 32x32x32 product of `i8` into `i32`.
    SmfmacI3232x32x32I8("rocdl.smfmac.i32.32x32x32.i8");
    /// A sparse 16x16x64 product of `bf8` into `f32`.
    SmfmacF3216x16x64Bf8Bf8("rocdl.smfmac.f32.16x16x64.bf8.bf8");
    /// A sparse 16x16x64 product of `bf8` by `fp8` into `f32`.
    SmfmacF3216x16x64Bf8Fp8("rocdl.smfmac.f32.16x16x64.bf8.fp8");
    /// A sparse 16x16x64 product of `fp8` by `bf8` into `f32`.
    SmfmacF3216x16x64Fp8Bf8("rocdl.smfmac.f32.16x16x64.fp8.bf8");
    /// A sparse 16x16x64 product of `fp8` into `f32`.
    SmfmacF3216x16x64Fp8Fp8("rocdl.smfmac.f32.16x16x64.fp8.fp8");
    /// A sparse 32x32x32 product of `bf8` into `f32`.
    SmfmacF3232x32x32Bf8Bf8("rocdl.smfmac.f32.32x32x32.bf8.bf8");
    /// A sparse 32x32x32 product of `bf8` by `fp8` into `f32`.
    SmfmacF3232x32x32Bf8Fp8("rocdl.smfmac.f32.32x32x32.bf8.fp8");
    /// A sparse 32x32x32 product of `fp8` by `bf8` into `f32`.
    SmfmacF3232x32x32Fp8Bf8("rocdl.smfmac.f32.32x32x32.fp8.bf8");
    /// A sparse 32x32x32 product of `fp8` into `f32`.
    SmfmacF3232x32x32Fp8Fp8("rocdl.smfmac.f32.32x32x32.fp8.fp8");
    /// A sparse 16x16x64 product of `bf16` into `f32`.
    SmfmacF3216x16x64Bf16("rocdl.smfmac.f32.16x16x64.bf16");
    /// A sparse 16x16x64 product of `f16` into `f32`.
    SmfmacF3216x16x64F16("rocdl.smfmac.f32.16x16x64.f16");
    /// A sparse 16x16x128 product of `i8` into `i32`.
    SmfmacI3216x16x128I8("rocdl.smfmac.i32.16x16x128.i8");
    /// A sparse 16x16x128 product of `bf8` into `f32`.
    SmfmacF3216x16x128Bf8Bf8("rocdl.smfmac.f32.16x16x128.bf8.bf8");
    /// A sparse 16x16x128 product of `bf8` by `fp8` into `f32`.
    SmfmacF3216x16x128Bf8Fp8("rocdl.smfmac.f32.16x16x128.bf8.fp8");
    /// A sparse 16x16x128 product of `fp8` by `bf8` into `f32`.
    SmfmacF3216x16x128Fp8Bf8("rocdl.smfmac.f32.16x16x128.fp8.bf8");
    /// A sparse 16x16x128 product of `fp8` into `f32`.
    SmfmacF3216x16x128Fp8Fp8("rocdl.smfmac.f32.16x16x128.fp8.fp8");
    /// A sparse 32x32x32 product of `bf16` into `f32`.
    SmfmacF3232x32x32Bf16("rocdl.smfmac.f32.32x32x32.bf16");
    /// A sparse 32x32x32 product of `f16` into `f32`.
    SmfmacF3232x32x32F16("rocdl.smfmac.f32.32x32x32.f16");
    /// A sparse 32x32x64 product of `i8` into `i32`.
    SmfmacI3232x32x64I8("rocdl.smfmac.i32.32x32x64.i8");
    /// A sparse 32x32x64 product of `bf8` into `f32`.
    SmfmacF3232x32x64Bf8Bf8("rocdl.smfmac.f32.32x32x64.bf8.bf8");
    /// A sparse 32x32x64 product of `bf8` by `fp8` into `f32`.
    SmfmacF3232x32x64Bf8Fp8("rocdl.smfmac.f32.32x32x64.bf8.fp8");
    /// A sparse 32x32x64 product of `fp8` by `bf8` into `f32`.
    SmfmacF3232x32x64Fp8Bf8("rocdl.smfmac.f32.32x32x64.fp8.bf8");
    /// A sparse 32x32x64 product of `fp8` into `f32`.
    SmfmacF3232x32x64Fp8Fp8("rocdl.smfmac.f32.32x32x64.fp8.fp8");
}
