//! What fields accept, beyond the stock kinds.

use terrace_ir::prelude::*;

type_kind!(
    /// A mask of AVX-512.
    pub WideMask: VectorOfNonZeroRankOf<I1>,
    "vector of i1 values of length 16/8",
    |ty, cx| matches!(ty.known_element_count(cx), Some(16 | 8))
);

type_kind!(
    /// The numbers that AVX-512 can compress.
    pub WideNumbers: VectorOfNonZeroRankOf<OneOf<(F32, I32, F64, I64)>>,
    "vector of f32, i32, f64 or i64 values of length 16/8",
    |ty, cx| matches!(ty.known_element_count(cx), Some(16 | 8))
);

type_kind!(
    /// The floats of AVX-512.
    pub WideFloats: VectorOfNonZeroRankOf<Either<F32, F64>>,
    "vector of f32 or f64 values of length 16/8",
    |ty, cx| matches!(ty.known_element_count(cx), Some(16 | 8))
);

type_kind!(
    /// The integers of AVX-512.
    pub WideIntegers: VectorOfNonZeroRankOf<Either<I32, I64>>,
    "vector of i32 or i64 values of length 16/8",
    |ty, cx| matches!(ty.known_element_count(cx), Some(16 | 8))
);

type_kind!(
    /// A register of any width, of `f32`.
    pub F32Register: VectorOfNonZeroRankOf<F32>,
    "vector of f32 values of length 4/8/16",
    |ty, cx| matches!(ty.known_element_count(cx), Some(4 | 8 | 16))
);

type_kind!(
    /// A register of any width, of `bf16`.
    pub BF16Register: VectorOfNonZeroRankOf<BF16>,
    "vector of bf16 values of length 8/16/32",
    |ty, cx| matches!(ty.known_element_count(cx), Some(8 | 16 | 32))
);

type_kind!(
    /// 256 or 512 bits of `f32`.
    pub F32x8Or16: VectorOfNonZeroRankOf<F32>,
    "vector of f32 values of length 8/16",
    |ty, cx| matches!(ty.known_element_count(cx), Some(8 | 16))
);

type_kind!(
    /// 128 or 256 bits of `bf16`.
    pub BF16x8Or16: VectorOfNonZeroRankOf<BF16>,
    "vector of bf16 values of length 8/16",
    |ty, cx| matches!(ty.known_element_count(cx), Some(8 | 16))
);

type_kind!(
    /// 256 bits of `f32`.
    pub F32x8: VectorOfNonZeroRankOf<F32>,
    "vector of f32 values of length 8",
    |ty, cx| matches!(ty.known_element_count(cx), Some(8))
);

type_kind!(
    /// 128 or 256 bits of `f32`.
    pub F32x4Or8: VectorOfNonZeroRankOf<F32>,
    "vector of f32 values of length 4/8",
    |ty, cx| matches!(ty.known_element_count(cx), Some(4 | 8))
);

type_kind!(
    /// 128 or 256 bits of `i32`.
    pub I32x4Or8: VectorOfNonZeroRankOf<I32>,
    "vector of i32 values of length 4/8",
    |ty, cx| matches!(ty.known_element_count(cx), Some(4 | 8))
);

type_kind!(
    /// 128 or 256 bits of `i8`.
    pub I8x16Or32: VectorOfNonZeroRankOf<I8>,
    "vector of i8 values of length 16/32",
    |ty, cx| matches!(ty.known_element_count(cx), Some(16 | 32))
);
