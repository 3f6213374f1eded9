//! What fields accept, beyond the stock kinds.

use terrace_ir::prelude::*;

use crate::IteratorType;

attr_kind!(
    /// One iterator type for each dimension of an iteration space.
    pub IteratorTypeArrayAttr: ArrayOf<IteratorType>, "array of iterator types"
);

type_kind!(
    /// A vector of one dimension.
    pub Vector1D: AnyVector, "vector of ranks 1", |ty, cx| ty.known_rank(cx) == Some(1)
);

type_kind!(
    /// A scalable vector of one dimension.
    pub ScalableVector1D: AnyScalableVector, "scalable vector of ranks 1", |ty, cx| ty.known_rank(cx) == Some(1)
);

type_kind!(
    /// A vector of indices, of one dimension.
    pub IndexVector1D: VectorOf<Index>, "vector of index values of ranks 1", |ty, cx| ty.known_rank(cx) == Some(1)
);

/// One bit for each lane of a vector.
pub type AnyMask = VectorOfNonZeroRankOf<I1>;

type_kind!(
    /// A mask that is not scalable.
    pub FixedMask: Holding<AnyFixedVector, I1>,
    "fixed-length vector of 1-bit signless integer values",
    |ty, cx| ty.known_rank(cx) > Some(0)
);

type_kind!(
    /// Any tensor, or a ranked memref.
    pub TensorOrMemRef: Either<TensorType, MemRefType>, "Tensor or MemRef of any type values"
);

type_kind!(
    /// What `vector.print` can write.
    pub Printable: OneOf<(AnyVector, AnyInteger, Index, AnyFloat)>, "vector, integer, index or float"
);
