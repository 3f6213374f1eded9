//! The ops that have a syntax of their own.

use terrace_ir::prelude::*;

use crate::kinds::*;

op_family! {
    #[op(Pure)]
    #[syntax("$acc `,` $src1 `,` $src2 attr-dict `:` type($src1) `to` type($dst)")]
    struct _ {
        acc: Operand<DotSums>,
        src1: Operand<DotFactors>,
        #[same_type(src1)]
        src2: Operand<DotFactors>,
        #[same_type(acc)]
        dst: Output<DotSums>,
    }

    /// Adds to each lane of `acc` the signed inner product of the four elements that the sources have in its place.
    Sdot("arm_sve.sdot");
    /// An [`Sdot`] of unsigned integers.
    Udot("arm_sve.udot");
}

op_family! {
    #[op(Pure)]
    #[syntax("$acc `,` $src1 `,` $src2 attr-dict `:` type($src1) `to` type($dst)")]
    struct _ {
        acc: Operand<I32x4>,
        src1: Operand<I8x16>,
        #[same_type(src1)]
        src2: Operand<I8x16>,
        #[same_type(acc)]
        dst: Output<I32x4>,
    }

    /// In each 128 bits, adds to a 2x2 matrix the product of a 2x8 and an 8x2 matrix of signed bytes.
    Smmla("arm_sve.smmla");
    /// An [`Smmla`] of unsigned bytes.
    Ummla("arm_sve.ummla");
    /// An [`Smmla`] whose first factor is unsigned.
    Usmmla("arm_sve.usmmla");
}

/// In each 128 bits, adds to a 2x2 matrix of `f32` the product of a 2x4 and a 4x2 matrix of `bf16`.
#[op("arm_sve.intr.bfmmla", Pure)]
#[syntax("$acc `,` $src1 `,` $src2 attr-dict `:` type($src1) `to` type($res)")]
pub struct Bfmmla {
    acc: Operand<F32x4>,
    src1: Operand<BF16x8>,
    #[same_type(src1)]
    src2: Operand<BF16x8>,
    #[same_type(acc)]
    res: Output<F32x4>,
}

/// Reads whole predicate registers as predicates for wider elements.
#[op("arm_sve.convert_from_svbool", Pure)]
#[syntax("$source attr-dict `:` type($result)")]
pub struct ConvertFromSvbool {
    #[type_from(result, svbools_for)]
    source: Operand<SvBools>,
    result: Output<Predicates>,
}

/// Widens predicates to whole registers, which is how memory holds them.
#[op("arm_sve.convert_to_svbool", Pure)]
#[syntax("$source attr-dict `:` type($source)")]
pub struct ConvertToSvbool {
    source: Operand<Predicates>,
    #[type_from(source, svbools_for)]
    result: Output<SvBools>,
}

/// Interleaves the lanes of two vectors, over two results.
#[op("arm_sve.zip.x2", Pure, names = ValueNamer::by_field)]
#[syntax("$source_v1 `,` $source_v2 attr-dict `:` type($source_v1)")]
pub struct ZipX2 {
    #[name("sourceV1")]
    source_v1: Operand<Register>,
    #[name("sourceV2")]
    #[same_type(source_v1)]
    source_v2: Operand<Register>,
    #[name("resultV1")]
    #[same_type(source_v1)]
    result_v1: Output<Register>,
    #[name("resultV2")]
    #[same_type(source_v1)]
    result_v2: Output<Register>,
}

/// Interleaves the lanes of four vectors, over four results.
#[op("arm_sve.zip.x4", Pure, names = ValueNamer::by_field)]
#[syntax("$source_v1 `,` $source_v2 `,` $source_v3 `,` $source_v4 attr-dict `:` type($source_v1)")]
pub struct ZipX4 {
    #[name("sourceV1")]
    source_v1: Operand<Register>,
    #[name("sourceV2")]
    #[same_type(source_v1)]
    source_v2: Operand<Register>,
    #[name("sourceV3")]
    #[same_type(source_v1)]
    source_v3: Operand<Register>,
    #[name("sourceV4")]
    #[same_type(source_v1)]
    source_v4: Operand<Register>,
    #[name("resultV1")]
    #[same_type(source_v1)]
    result_v1: Output<Register>,
    #[name("resultV2")]
    #[same_type(source_v1)]
    result_v2: Output<Register>,
    #[name("resultV3")]
    #[same_type(source_v1)]
    result_v3: Output<Register>,
    #[name("resultV4")]
    #[same_type(source_v1)]
    result_v4: Output<Register>,
}

/// `p1` if lane `index` of `p2` is set, and else a predicate with no lane set.
#[op("arm_sve.psel", Pure)]
#[syntax("$p1 `,` $p2 `[` $index `]` attr-dict `:` type($p1) `,` type($p2)")]
pub struct Psel {
    p1: Operand<Predicate>,
    p2: Operand<Predicate>,
    index: Operand<Index>,
    #[same_type(p1)]
    result: Output<Predicate>,
}

op_family! {
    #[op()]
    #[syntax("$mask `,` $src1 `,` $src2 attr-dict `:` type($mask) `,` type($res)")]
    struct _ {
        #[type_from(src1, type_rule::mask)]
        mask: Operand<Holding<AnyScalableVector, I1>>,
        src1: Operand<ScalableIntegers>,
        #[same_type(src1)]
        src2: Operand<ScalableIntegers>,
        #[same_type(src1)]
        res: Output<ScalableIntegers>,
    }

    /// The sum of the integers in each lane that `mask` selects.
    MaskedAddI("arm_sve.masked.addi", Commutative);
    /// The difference of the integers in each lane that `mask` selects.
    MaskedSubI("arm_sve.masked.subi");
    /// The product of the integers in each lane that `mask` selects.
    MaskedMulI("arm_sve.masked.muli", Commutative);
    /// The signed quotient of the integers in each lane that `mask` selects.
    MaskedSDivI("arm_sve.masked.divi_signed");
    /// The unsigned quotient of the integers in each lane that `mask` selects.
    MaskedUDivI("arm_sve.masked.divi_unsigned");
}

op_family! {
    #[op()]
    #[syntax("$mask `,` $src1 `,` $src2 attr-dict `:` type($mask) `,` type($res)")]
    struct _ {
        #[type_from(src1, type_rule::mask)]
        mask: Operand<Holding<AnyScalableVector, I1>>,
        src1: Operand<Holding<AnyScalableVector, AnyFloat>>,
        #[same_type(src1)]
        src2: Operand<Holding<AnyScalableVector, AnyFloat>>,
        #[same_type(src1)]
        res: Output<Holding<AnyScalableVector, AnyFloat>>,
    }

    /// The sum of the floats in each lane that `mask` selects.
    MaskedAddF("arm_sve.masked.addf", Commutative);
    /// The difference of the floats in each lane that `mask` selects.
    MaskedSubF("arm_sve.masked.subf");
    /// The product of the floats in each lane that `mask` selects.
    MaskedMulF("arm_sve.masked.mulf", Commutative);
    /// The quotient of the floats in each lane that `mask` selects.
    MaskedDivF("arm_sve.masked.divf");
}

/// Repeats the 128 bits that have the number `lane` over the whole vector.
#[op("arm_sve.dupq_lane", Pure)]
#[syntax("$src `[` $lane `]` attr-dict `:` type($dst)")]
pub struct DupQLane {
    src: Operand<Register>,
    lane: Property<I64Attr>,
    #[same_type(src)]
    dst: Output<Register>,
}
