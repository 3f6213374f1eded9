//! Kinds of vectors, tensors and memrefs.

use std::marker::PhantomData;

use super::scalars::{handle_kinds, summary};
use super::{AnyFloat, AnySignlessInteger, AnyType, Either, I1, SignlessIntegerOrIndex, is_of_kind};
use crate::spec::{TypeConstraint, TypeKind};
use crate::{
    BaseMemRefType, MemRefType, RankedTensorType, ShapedType, TensorType, TypeData, UnrankedMemRefType,
    UnrankedTensorType, VectorType, type_kind,
};

handle_kinds! {
    ShapedType: None, "shaped of any type values";
    VectorType: Some("builtin.vector"), "vector of any type values";
    TensorType: None, "tensor of any type values";
    RankedTensorType: Some("builtin.tensor"), "ranked tensor of any type values";
    UnrankedTensorType: Some("builtin.unranked_tensor"), "unranked tensor of any type values";
    BaseMemRefType: None, "ranked or unranked memref of any type values";
    MemRefType: Some("builtin.memref"), "memref of any type values";
    UnrankedMemRefType: Some("builtin.unranked_memref"), "unranked.memref of any type values";
}

/// A vector, tensor or memref.
pub type AnyShaped = ShapedType;
/// A vector of any rank.
pub type AnyVector = VectorType;
/// A vector with at least one dimension.
pub type AnyVectorOfNonZeroRank = VectorOfNonZeroRankOf<AnyType>;
/// A tensor, ranked or not.
pub type AnyTensor = TensorType;
/// A ranked tensor.
pub type AnyRankedTensor = RankedTensorType;
/// A tensor whose sizes are all known.
pub type AnyStaticShapeTensor = StaticShape<TensorOf<AnyType>, RankedTensorType>;
/// A ranked memref.
pub type AnyMemRef = MemRefType;
/// A memref, ranked or not.
pub type AnyRankedOrUnrankedMemRef = BaseMemRefType;
/// A memref whose sizes are all known.
pub type AnyStaticShapeMemRef = StaticShape<MemRefType>;
/// A memref that is unranked or has at least one dimension.
pub type AnyNon0RankedOrUnrankedMemRef = Either<UnrankedMemRefType, AnyNon0RankedMemRef>;

/// Declares kinds of containers whose elements are of a kind `K`.
macro_rules! containers_of {
    ($($(#[$doc:meta])* $name:ident: $container:ty, $noun:literal;)*) => {$(
        $(#[$doc])*
        pub struct $name<K>(PhantomData<K>);
        type_kind!(
            impl[K: TypeKind] $name<K>: $container,
            format!("{} of {} values", $noun, summary::<K>()),
            |ty, cx| is_of_kind::<K>(ty.element_type_or_self(cx), cx)
        );
    )*};
}

containers_of! {
    /// A vector, tensor or memref of `K`.
    ShapedOf: ShapedType, "shaped";
    /// A vector of `K`, of any rank.
    VectorOf: VectorType, "vector";
    /// A vector of `K` with at least one dimension.
    VectorOfNonZeroRankOf: NonZeroRankVector, "vector";
    /// A tensor of `K`, ranked or not.
    TensorOf: TensorType, "tensor";
    /// A ranked tensor of `K`.
    RankedTensorOf: RankedTensorType, "ranked tensor";
    /// A ranked memref of `K`.
    MemRefOf: MemRefType, "memref";
    /// A memref of `K`, ranked or not.
    RankedOrUnrankedMemRefOf: BaseMemRefType, "ranked or unranked memref";
}

type_kind!(NonZeroRankVector: VectorType, "vector", |ty, cx| ty.known_rank(cx) != Some(0));

/// A tensor of `K` with `RANK` dimensions.
pub struct TensorRankOf<K, const RANK: usize>(PhantomData<K>);
type_kind!(
    impl[K: TypeKind, const RANK: usize] TensorRankOf<K, RANK>: RankedTensorOf<K>,
    format!("{RANK}D {}", summary::<TensorOf<K>>()),
    |ty, cx| ty.known_rank(cx) == Some(RANK)
);

/// A memref of `K` with `RANK` dimensions.
pub struct MemRefRankOf<K, const RANK: usize>(PhantomData<K>);
type_kind!(
    impl[K: TypeKind, const RANK: usize] MemRefRankOf<K, RANK>: MemRefOf<K>,
    format!("{RANK}D {}", summary::<MemRefOf<K>>()),
    |ty, cx| ty.known_rank(cx) == Some(RANK)
);

/// A container of the kind `K` whose sizes are all known. Custom syntax asks for a `Class`.
pub struct StaticShape<K, Class = K>(PhantomData<(K, Class)>);
type_kind!(
    impl[K: TypeKind, Class: TypeKind] StaticShape<K, Class>: Class,
    format!("statically shaped {}", summary::<K>()),
    |ty, cx| is_of_kind::<K>(ty, cx) && ty.cast::<ShapedType>(cx).is_some_and(|ty| ty.has_static_shape(cx))
);

type_kind!(
    /// A tensor that is unranked or has at least one dimension.
    pub AnyNon0RankedOrUnrankedTensor: TensorType, "non-0-ranked or unranked tensor", |ty, cx| ty.known_rank(cx) != Some(0)
);
type_kind!(
    /// A ranked memref with at least one dimension.
    pub AnyNon0RankedMemRef: MemRefType, "non-0-ranked.memref of any type values", |ty, cx| ty.known_rank(cx) != Some(0)
);
type_kind!(
    /// A memref whose layout can be given as strides.
    pub AnyStridedMemRef: MemRefType, "strided memref of any type values", |ty, cx| MemRefType(ty).is_strided(cx)
);

/// A strided memref with `RANK` dimensions.
pub struct AnyStridedMemRefOfRank<const RANK: usize>;
type_kind!(
    impl[const RANK: usize] AnyStridedMemRefOfRank<RANK>: AnyType,
    format!("{} of rank {RANK}", summary::<AnyStridedMemRef>()),
    |ty, cx| ty.known_rank(cx) == Some(RANK) && is_of_kind::<AnyStridedMemRef>(ty, cx)
);

/// A `K`, or a vector or tensor of `K`.
pub struct Like<K>(PhantomData<K>);
type_kind!(impl[K: TypeKind] Like<K>: AnyType, format!("{}-like", summary::<K>()), |ty, cx| {
    let scalar = match ty.data(cx) {
        TypeData::Vector { element, .. }
        | TypeData::RankedTensor { element, .. }
        | TypeData::UnrankedTensor { element } => *element,
        _ => ty,
    };
    is_of_kind::<K>(scalar, cx)
});

/// A float, or a vector or tensor of floats.
pub type FloatLike = Like<AnyFloat>;

type_kind!(
    /// `i1`, or a vector or tensor of it.
    pub BoolLike: Like<I1>, "bool-like"
);
type_kind!(
    /// A signless integer, or a vector or tensor of them.
    pub SignlessIntegerLike: Like<AnySignlessInteger>, "signless-integer"
);
type_kind!(
    /// The same types as [`SignlessIntegerLike`], where a message should stress that `index` is not one.
    pub SignlessFixedWidthIntegerLike: SignlessIntegerLike, "signless-fixed-width-integer-like"
);
type_kind!(
    /// A signless integer or `index`, or a vector or tensor of them.
    pub SignlessIntegerOrIndexLike: Like<SignlessIntegerOrIndex>, "signless-integer-like"
);
type_kind!(
    /// A signless integer or a float, or a vector or tensor of them.
    pub SignlessIntegerOrFloatLike: Either<SignlessIntegerLike, FloatLike>,
    "signless-integer-like or floating-point-like"
);
type_kind!(
    /// A signless integer, `index` or a float, or a vector or tensor of them.
    pub SignlessIntegerOrIndexOrFloatLike: Either<SignlessIntegerOrIndexLike, FloatLike>,
    "signless-integer-or-index-like or floating-point-like"
);
