//! The ops.

use terrace_ir::prelude::*;

use crate::kinds::*;
use crate::verify;

/// Moves the lanes of `a` that `k` selects to the front. The rest come from `src` or `constant_src`, or are 0.
#[op("x86vector.avx512.mask.compress", Pure, verify = verify::compress)]
#[syntax("$k `,` $a (`,` $src^)? attr-dict `:` type($dst) (`,` type($src)^)?")]
pub struct MaskCompress {
    #[type_from(dst, verify::lane_mask)]
    k: Operand<WideMask>,
    a: Operand<WideNumbers>,
    src: OptionalOperand<WideNumbers>,
    constant_src: OptionalProperty<AnyElementsAttr>,
    #[same_type(a)]
    dst: Output<WideNumbers>,
}

/// Rounds the lanes of `src` to the number of fraction bits in `k`. Those that `imm` leaves out come from `a`.
#[op("x86vector.avx512.mask.rndscale", Pure)]
#[syntax("$src `,` $k `,` $a `,` $imm `,` $rounding attr-dict `:` type($dst)")]
pub struct MaskRndScale {
    src: Operand<WideFloats>,
    k: Operand<I32>,
    #[same_type(src)]
    a: Operand<WideFloats>,
    #[type_from(dst, verify::bit_mask)]
    imm: Operand<Either<I16, I8>>,
    rounding: Operand<I32>,
    #[same_type(src)]
    dst: Output<WideFloats>,
}

/// `a * 2^floor(b)` in the lanes that `k` selects, and `src` in the others.
#[op("x86vector.avx512.mask.scalef", Pure)]
#[syntax("$src `,` $a `,` $b `,` $k `,` $rounding attr-dict `:` type($dst)")]
pub struct MaskScaleF {
    src: Operand<WideFloats>,
    #[same_type(src)]
    a: Operand<WideFloats>,
    #[same_type(src)]
    b: Operand<WideFloats>,
    #[type_from(dst, verify::bit_mask)]
    k: Operand<Either<I16, I8>>,
    rounding: Operand<I32>,
    #[same_type(src)]
    dst: Output<WideFloats>,
}

/// For each of two vectors, the mask of its lanes whose values the other has too.
#[op("x86vector.avx512.vp2intersect", Pure, names = ValueNamer::by_field)]
#[syntax("$a `,` $b attr-dict `:` type($a)")]
pub struct Vp2Intersect {
    a: Operand<WideIntegers>,
    #[same_type(a)]
    b: Operand<WideIntegers>,
    #[type_from(a, verify::lane_mask)]
    k1: Output<WideMask>,
    #[type_from(a, verify::lane_mask)]
    k2: Output<WideMask>,
}

/// Adds to each lane of `src` the inner product of the two `bf16` that `a` and `b` have in its place.
#[op("x86vector.avx512.dot", Pure)]
#[syntax("$src `,` $a `,` $b attr-dict `:` type($a) `->` type($src)")]
pub struct DotBf16 {
    src: Operand<F32Register>,
    #[type_from(src, |ty, cx| verify::spread(ty, cx, 2, Type::BF16))]
    a: Operand<BF16Register>,
    #[same_type(a)]
    b: Operand<BF16Register>,
    #[same_type(src)]
    dst: Output<F32Register>,
}

/// Rounds each lane to `bf16`.
#[op("x86vector.avx512.cvt.packed.f32_to_bf16", Pure, verify = verify::same_length)]
#[syntax("$a attr-dict `:` type($a) `->` type($dst)")]
pub struct CvtPackedF32ToBf16 {
    a: Operand<F32x8Or16>,
    dst: Output<BF16x8Or16>,
}

/// Estimates 1 divided by the square root of each lane.
#[op("x86vector.avx.rsqrt", Pure, SameOperandsAndResultType)]
#[syntax("$a attr-dict `:` type($a)")]
pub struct Rsqrt {
    a: Operand<F32x8>,
    b: Output<F32x8>,
}

/// Fills each half of the result with the inner product of those halves of `a` and `b`.
#[op("x86vector.avx.intr.dot", Pure, SameOperandsAndResultType)]
#[syntax("$a `,` $b attr-dict `:` type($res)")]
pub struct Dot {
    a: Operand<F32x8>,
    b: Operand<F32x8>,
    res: Output<F32x8>,
}

/// Adds to each lane of `w` the signed inner product of the four bytes that `a` and `b` have in its place.
#[op("x86vector.avx.dot.i8", Pure)]
#[syntax("$w `,` $a `,` $b attr-dict `:` type($a) `->` type($w)")]
pub struct DotInt8 {
    w: Operand<I32x4Or8>,
    #[type_from(w, |ty, cx| verify::spread(ty, cx, 4, Type::I8))]
    a: Operand<I8x16Or32>,
    #[same_type(a)]
    b: Operand<I8x16Or32>,
    #[same_type(w)]
    dst: Output<I32x4Or8>,
}

op_family! {
    #[op(ReadsMemory)]
    #[syntax("$a attr-dict `:` type($a) `->` type($dst)")]
    struct _ {
        a: Operand<MemRefOf<Either<BF16, F16>>>,
        dst: Output<F32x4Or8>,
    }

    /// Reads one 16-bit float, and puts it in every lane as an `f32`.
    BcstToPackedF32("x86vector.avx.bcst_to_f32.packed");
    /// Reads the 16-bit floats at even positions, as `f32`.
    CvtPackedEvenIndexedToF32("x86vector.avx.cvt.packed.even.indexed_to_f32");
    /// Reads the 16-bit floats at odd positions, as `f32`.
    CvtPackedOddIndexedToF32("x86vector.avx.cvt.packed.odd.indexed_to_f32");
}
