//! What fields accept, beyond the stock kinds.

use terrace_ir::prelude::*;
use terrace_ir::spec::TypeKind;

type_kind!(
    /// What inner products are added to.
    pub DotSums: Holding<AnyScalableVector, Either<I32, I64>>,
    "scalable vector of i32 or i64 values of length 4/2",
    |ty, cx| matches!(ty.known_element_count(cx), Some(4 | 2))
);

type_kind!(
    /// What inner products are taken of.
    pub DotFactors: Holding<AnyScalableVector, Either<I8, I16>>,
    "scalable vector of i8 or i16 values of length 16/8",
    |ty, cx| matches!(ty.known_element_count(cx), Some(16 | 8))
);

type_kind!(
    /// A register of `i8`.
    pub I8x16: Holding<AnyScalableVector, I8>,
    "scalable vector of i8 values of length 16",
    |ty, cx| ty.known_element_count(cx) == Some(16)
);

type_kind!(
    /// A register of `i32`.
    pub I32x4: Holding<AnyScalableVector, I32>,
    "scalable vector of i32 values of length 4",
    |ty, cx| ty.known_element_count(cx) == Some(4)
);

type_kind!(
    /// A register of `bf16`.
    pub BF16x8: Holding<AnyScalableVector, BF16>,
    "scalable vector of bf16 values of length 8",
    |ty, cx| ty.known_element_count(cx) == Some(8)
);

type_kind!(
    /// A register of `f32`.
    pub F32x4: Holding<AnyScalableVector, F32>,
    "scalable vector of f32 values of length 4",
    |ty, cx| ty.known_element_count(cx) == Some(4)
);

type_kind!(
    /// Integers that SVE has arithmetic on.
    pub ScalableIntegers: Holding<AnyScalableVector, OneOf<(I8, I16, I32, I64)>>,
    "scalable vector of i8, i16, i32 or i64 values"
);

type_kind!(
    /// A scalable vector of one dimension.
    pub ScalableVector1D: AnyScalableVector,
    "scalable vector of ranks 1",
    |ty, cx| ty.known_rank(cx) == Some(1)
);

type_kind!(
    /// Numbers that fill a register exactly.
    pub Register: Holding<AnyScalableVector, OneOf<(I8, I16, I32, I64, F16, BF16, F32, F64)>>,
    "an SVE vector with element size <= 64-bit",
    |ty, cx| fills_register(ty, cx)
);

type_kind!(
    /// One predicate, or a fixed array of them.
    pub Predicates: Holding<AnyScalableVector, I1>,
    "trailing scalable vector of i1 values whose last dimension is 16, 8, 4, 2 or 1",
    |ty, cx| matches!(trailing_lanes(ty, cx), Some(16 | 8 | 4 | 2 | 1))
);

type_kind!(
    /// One whole predicate register, or a fixed array of them.
    pub SvBools: Holding<AnyScalableVector, I1>,
    "trailing scalable vector of i1 values whose last dimension is 16",
    |ty, cx| trailing_lanes(ty, cx) == Some(16)
);

type_kind!(
    /// One bit for each lane of a register.
    pub Predicate: Predicates,
    "vector<[1]xi1>, vector<[2]xi1>, vector<[4]xi1>, vector<[8]xi1>, or vector<[16]xi1>",
    |ty, cx| ty.known_rank(cx) == Some(1)
);

type_kind!(
    /// A whole predicate register.
    pub SvBool: SvBools,
    "vector<[16]xi1>",
    |ty, cx| ty.known_rank(cx) == Some(1)
);

/// The least number of bits in a register.
const REGISTER_BITS: u32 = 128;

fn fills_register(ty: Type, cx: &Context) -> bool {
    let width = ty.element_type_or_self(cx).int_or_float_width(cx);
    width.is_some_and(|width| ty.ranked_shape(cx) == Some(&[(REGISTER_BITS / width).into()]))
}

/// The size of the last dimension, if that alone is scalable.
fn trailing_lanes(ty: Type, cx: &Context) -> Option<i64> {
    let vector = ty.cast::<VectorType>(cx)?;
    let last = vector.scalable_dims(cx).iter().position(|&is_scalable| is_scalable)?;
    (last + 1 == vector.rank(cx)).then(|| vector.shape(cx)[last])
}

/// The whole registers that hold `predicates`.
pub(crate) fn svbools_for(predicates: Type, cx: &Context) -> Option<Type> {
    let vector = predicates.cast::<VectorType>(cx).filter(|_| (Predicates::CONSTRAINT.accepts)(predicates, cx))?;
    let mut shape = List::from_slice(vector.shape(cx));
    *shape.last_mut()? = 16;
    Some(VectorType::get_scalable(cx, &shape, vector.scalable_dims(cx), vector.element_type(cx)).into())
}
