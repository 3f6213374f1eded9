//! What the ops accept.

use std::marker::PhantomData;

use terrace_ir::prelude::*;
use terrace_ir::spec::TypeKind;

use crate::EncodingAttr;

type_kind!(
    /// A tensor with an [`EncodingAttr`].
    pub SparseTensor: RankedTensorType, "sparse tensor of any type values", |ty, cx| EncodingAttr::of(ty, cx).is_some()
);

type_kind!(
    /// A view of part of a sparse tensor.
    pub SparseSlice: RankedTensorType, "sparse tensor slice of any type values",
    |ty, cx| EncodingAttr::of(ty, cx).is_some_and(|encoding| encoding.is_slice(cx))
);

type_kind!(
    /// A number of elements, bare or in a tensor.
    pub Length: Either<TensorRankOf<SignlessIntegerOrIndex, 0>, SignlessIntegerOrIndex>, "scalar like"
);

/// The positions or the coordinates of a level.
pub type LevelTensor = RankedTensorOf<SignlessIntegerOrIndex>;

/// A strided memref of `K` with one dimension.
pub struct Buffer<K = AnyType>(PhantomData<K>);
type_kind!(
    impl[K: TypeKind] Buffer<K>: MemRefRankOf<K, 1>,
    format!("1D strided memref of {} values", (K::CONSTRAINT.summary)()),
    |ty, cx| is_of_kind::<AnyStridedMemRef>(ty, cx)
);
