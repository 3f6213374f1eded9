//! What fields accept, beyond the stock kinds.

use std::marker::PhantomData;

use terrace_ir::prelude::*;
use terrace_ir::spec::TypeKind;

/// The least number of bits in a register, and in a row of a tile.
const REGISTER_BITS: u32 = 128;

/// Whether `ty` has `rank` dimensions, each of which is scalable and as long as a register.
fn fills_registers(ty: Type, cx: &Context, rank: usize) -> bool {
    let vector = VectorType::assume(ty);
    let lanes = vector.element_type(cx).int_or_float_width(cx).map(|width| i64::from(REGISTER_BITS / width));
    vector.rank(cx) == rank
        && !vector.scalable_dims(cx).contains(&false)
        && vector.shape(cx).iter().all(|&size| Some(size) == lanes)
}

/// What a tile can hold.
pub type TileElement = OneOf<(I8, I16, I32, I64, Int<128>, F16, BF16, F32, F64)>;

/// A tile of `K`.
pub struct TileOf<K>(PhantomData<K>);
type_kind!(
    impl[K: TypeKind] TileOf<K>: Holding<AnyScalableVector, K>,
    format!("a vector type that fits into a SME tile, of {} values", (K::CONSTRAINT.summary)()),
    |ty, cx| fills_registers(ty, cx, 2)
);

/// A whole register of `K`.
pub struct RegisterOf<K>(PhantomData<K>);
type_kind!(
    impl[K: TypeKind] RegisterOf<K>: Holding<AnyScalableVector, K>,
    format!("a whole SVE vector of {} values", (K::CONSTRAINT.summary)()),
    |ty, cx| fills_registers(ty, cx, 1)
);

type_kind!(
    /// A tile of any elements.
    pub SmeTile: TileOf<TileElement>,
    "a vector type that fits into a SME tile"
);

type_kind!(
    /// As many numbers as some tile has in a slice.
    pub SveVector: Holding<AnyScalableVector, TileElement>,
    "a vector type that matches the size of a SVE vector",
    |ty, cx| matches!(ty.ranked_shape(cx), Some([16 | 8 | 4 | 2 | 1]))
);

type_kind!(
    /// One bit for each lane of a register.
    pub Predicate: Holding<AnyScalableVector, I1>,
    "a vector type that matches the size of a SVE predicate",
    |ty, cx| matches!(ty.ranked_shape(cx), Some([16 | 8 | 4 | 2 | 1]))
);

type_kind!(
    /// A factor of an outer product.
    pub MopVector: Holding<AnyScalableVector, OneOf<(I8, I16, BF16, F16, F32, F64)>>,
    "a supported input for the SME MOP instructions",
    |ty, cx| matches!(ty.ranked_shape(cx), Some([16 | 8 | 4 | 2]))
);

type_kind!(
    /// The lanes of a [`MopVector`] that take part.
    pub MopPredicate: Holding<AnyScalableVector, I1>,
    "a supported predicate for the SME MOP instructions",
    |ty, cx| matches!(ty.ranked_shape(cx), Some([16 | 8 | 4 | 2]))
);
