//! What fields accept, beyond the stock kinds.

use terrace_ir::prelude::*;

type_kind!(
    /// What a widening multiplication takes.
    pub Factors: VectorOfNonZeroRankOf<OneOf<(I8, I16, I32)>>,
    "vector of i8, i16 or i32 values of length 8/4/2",
    |ty, cx| matches!(ty.known_element_count(cx), Some(8 | 4 | 2))
);

type_kind!(
    /// What a widening multiplication gives.
    pub Products: VectorOfNonZeroRankOf<OneOf<(I16, I32, I64)>>,
    "vector of i16, i32 or i64 values of length 8/4/2",
    |ty, cx| matches!(ty.known_element_count(cx), Some(8 | 4 | 2))
);

type_kind!(
    /// What inner products are added to.
    pub DotSums: VectorOfNonZeroRankOf<I32>,
    "vector of i32 values of length 4/2",
    |ty, cx| matches!(ty.known_element_count(cx), Some(4 | 2))
);

type_kind!(
    /// What inner products are taken of.
    pub DotBytes: VectorOfNonZeroRankOf<I8>,
    "vector of i8 values of length 16/8",
    |ty, cx| matches!(ty.known_element_count(cx), Some(16 | 8))
);

type_kind!(
    /// A register of `i8`.
    pub I8x16: Holding<AnyFixedVector, I8>,
    "vector<16xi8>",
    |ty, cx| ty.ranked_shape(cx) == Some(&[16])
);

type_kind!(
    /// A register of `i32`.
    pub I32x4: Holding<AnyFixedVector, I32>,
    "vector<4xi32>",
    |ty, cx| ty.ranked_shape(cx) == Some(&[4])
);

type_kind!(
    /// A register of `bf16`.
    pub BF16x8: Holding<AnyFixedVector, BF16>,
    "vector<8xbf16>",
    |ty, cx| ty.ranked_shape(cx) == Some(&[8])
);

type_kind!(
    /// A register of `f32`.
    pub F32x4: Holding<AnyFixedVector, F32>,
    "vector<4xf32>",
    |ty, cx| ty.ranked_shape(cx) == Some(&[4])
);
