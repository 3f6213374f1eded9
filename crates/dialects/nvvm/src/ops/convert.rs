//! Conversions between floats.

use terrace_ir::prelude::*;

use crate::{
    FpRoundingMode, SaturationMode, VectorOfBF16Length2, VectorOfF16Length2, VectorOfF32Length4, VectorOfI8Length2,
    VectorOfI8Length4,
};

/// Rounds an `f32` to `tf32`.
#[op("nvvm.convert.float.to.tf32", verify = ConvertFloatToTf32::verify)]
#[syntax("$src attr-dict")]
pub struct ConvertFloatToTf32 {
    src: Operand<F32>,
    #[default(FpRoundingMode::None)]
    rnd: Defaulted<FpRoundingMode>,
    #[default(SaturationMode::None)]
    sat: Defaulted<SaturationMode>,
    relu: Defaulted<BoolAttr>,
    res: Output<I32>,
}

/// Converts two `f32` to floats of 4 bits.
#[op("nvvm.convert.f32x2.to.f4x2", verify = ConvertF32x2ToF4x2::verify)]
#[syntax("$a `,` $b attr-dict `:` type($dst) `(` $dst_ty `)`")]
pub struct ConvertF32x2ToF4x2 {
    a: Operand<F32>,
    b: Operand<F32>,
    relu: Defaulted<BoolAttr>,
    #[name("dstTy")]
    dst_ty: Property<TypeAttr>,
    dst: Output<I8>,
}

/// Converts two `f32` to floats of 6 bits.
#[op("nvvm.convert.f32x2.to.f6x2", verify = ConvertF32x2ToF6x2::verify)]
#[syntax("$a `,` $b attr-dict `:` type($dst) `(` $dst_ty `)`")]
pub struct ConvertF32x2ToF6x2 {
    a: Operand<F32>,
    b: Operand<F32>,
    relu: Defaulted<BoolAttr>,
    #[name("dstTy")]
    dst_ty: Property<TypeAttr>,
    dst: Output<Either<I16, VectorOfI8Length2>>,
}

/// Converts two `f32` to floats of 8 bits.
#[op("nvvm.convert.f32x2.to.f8x2", verify = ConvertF32x2ToF8x2::verify)]
#[syntax("$a `,` $b attr-dict `:` type($dst) `(` $dst_ty `)`")]
pub struct ConvertF32x2ToF8x2 {
    a: Operand<F32>,
    b: Operand<F32>,
    #[default(FpRoundingMode::None)]
    rnd: Defaulted<FpRoundingMode>,
    #[default(SaturationMode::None)]
    sat: Defaulted<SaturationMode>,
    relu: Defaulted<BoolAttr>,
    #[name("dstTy")]
    dst_ty: Property<TypeAttr>,
    dst: Output<Either<I16, VectorOfI8Length2>>,
}

/// Converts two `f16` to floats of 8 bits.
#[op("nvvm.convert.f16x2.to.f8x2", verify = ConvertF16x2ToF8x2::verify)]
#[syntax("$a attr-dict `:` type($a) `->` type($dst) `(` $dst_ty `)`")]
pub struct ConvertF16x2ToF8x2 {
    a: Operand<VectorOfF16Length2>,
    relu: Defaulted<BoolAttr>,
    #[name("dstTy")]
    dst_ty: Property<TypeAttr>,
    dst: Output<Either<I16, VectorOfI8Length2>>,
}

/// Converts two `bf16` to floats of 8 bits.
#[op("nvvm.convert.bf16x2.to.f8x2", verify = ConvertBf16x2ToF8x2::verify)]
#[syntax("$a attr-dict `:` type($a) `->` type($dst) `(` $dst_ty `)`")]
pub struct ConvertBf16x2ToF8x2 {
    a: Operand<VectorOfBF16Length2>,
    #[default(FpRoundingMode::None)]
    rnd: Defaulted<FpRoundingMode>,
    #[default(SaturationMode::None)]
    sat: Defaulted<SaturationMode>,
    #[name("dstTy")]
    dst_ty: Property<TypeAttr>,
    dst: Output<Either<I16, VectorOfI8Length2>>,
}

op_family! {
    #[op()]
    #[syntax("$src attr-dict `:` type($src) `(` $src_format `)` `->` type($dst)")]
    struct _ {
        src: Operand<VectorOfI8Length2>,
        relu: Defaulted<BoolAttr>,
        #[name("srcType")]
        src_format: Property<TypeAttr>,
        dst: Output<VectorOfF16Length2>,
    }

    /// Converts two floats of 8 bits to `f16`.
    ConvertF8x2ToF16x2("nvvm.convert.f8x2.to.f16x2", verify = ConvertF8x2ToF16x2::verify);
    /// Converts two floats of 6 bits to `f16`.
    ConvertF6x2ToF16x2("nvvm.convert.f6x2.to.f16x2", verify = ConvertF6x2ToF16x2::verify);
}

/// Converts two floats of 8 bits to `bf16`.
#[op("nvvm.convert.f8x2.to.bf16x2", verify = ConvertF8x2ToBf16x2::verify)]
#[syntax("$src attr-dict `:` type($src) `(` $src_format `)` `->` type($dst)")]
pub struct ConvertF8x2ToBf16x2 {
    src: Operand<VectorOfI8Length2>,
    #[name("srcType")]
    src_format: Property<TypeAttr>,
    dst: Output<VectorOfBF16Length2>,
}

/// Converts two floats of 4 bits to `f16`.
#[op("nvvm.convert.f4x2.to.f16x2", verify = ConvertF4x2ToF16x2::verify)]
#[syntax("$src attr-dict `:` type($src) `(` $src_format `)` `->` type($dst)")]
pub struct ConvertF4x2ToF16x2 {
    src: Operand<I8>,
    relu: Defaulted<BoolAttr>,
    #[name("srcType")]
    src_format: Property<TypeAttr>,
    dst: Output<VectorOfF16Length2>,
}

/// Converts two `f32` to `f16`.
#[op("nvvm.convert.f32x2.to.f16x2", Pure, verify = ConvertF32x2ToF16x2::verify)]
#[syntax("$src_hi `,` $src_lo (`,` $random_bits^)? attr-dict `:` type($dst)")]
pub struct ConvertF32x2ToF16x2 {
    src_hi: Operand<F32>,
    src_lo: Operand<F32>,
    random_bits: OptionalOperand<I32>,
    #[default(FpRoundingMode::None)]
    rnd: Defaulted<FpRoundingMode>,
    #[default(SaturationMode::None)]
    sat: Defaulted<SaturationMode>,
    relu: Defaulted<BoolAttr>,
    dst: Output<VectorOfF16Length2>,
}

/// Converts two `f32` to `bf16`.
#[op("nvvm.convert.f32x2.to.bf16x2", Pure, verify = ConvertF32x2ToBf16x2::verify)]
#[syntax("$src_hi `,` $src_lo (`,` $random_bits^)? attr-dict `:` type($dst)")]
pub struct ConvertF32x2ToBf16x2 {
    src_hi: Operand<F32>,
    src_lo: Operand<F32>,
    random_bits: OptionalOperand<I32>,
    #[default(FpRoundingMode::None)]
    rnd: Defaulted<FpRoundingMode>,
    #[default(SaturationMode::None)]
    sat: Defaulted<SaturationMode>,
    relu: Defaulted<BoolAttr>,
    dst: Output<VectorOfBF16Length2>,
}

op_family! {
    #[op(Pure)]
    #[syntax("$src `,` $rbits attr-dict `:` type($src) `->` type($dst) `(` $dst_ty `)`")]
    struct _ {
        src: Operand<VectorOfF32Length4>,
        rbits: Operand<I32>,
        relu: Defaulted<BoolAttr>,
        #[name("dstTy")]
        dst_ty: Property<TypeAttr>,
        dst: Output<VectorOfI8Length4>,
    }

    /// Converts four `f32` to floats of 8 bits.
    ConvertF32x4ToF8x4("nvvm.convert.f32x4.to.f8x4", verify = ConvertF32x4ToF8x4::verify);
    /// Converts four `f32` to floats of 6 bits.
    ConvertF32x4ToF6x4("nvvm.convert.f32x4.to.f6x4", verify = ConvertF32x4ToF6x4::verify);
}

/// Converts four `f32` to floats of 4 bits.
#[op("nvvm.convert.f32x4.to.f4x4", Pure, verify = ConvertF32x4ToF4x4::verify)]
#[syntax("$src `,` $rbits attr-dict `:` type($src) `->` type($dst) `(` $dst_ty `)`")]
pub struct ConvertF32x4ToF4x4 {
    src: Operand<VectorOfF32Length4>,
    rbits: Operand<I32>,
    relu: Defaulted<BoolAttr>,
    #[name("dstTy")]
    dst_ty: Property<TypeAttr>,
    dst: Output<I16>,
}
