//! What the ops accept.

use std::marker::PhantomData;

use terrace_ir::prelude::*;
use terrace_ir::spec::TypeKind;
use terrace_quant::Storage;

use crate::{Mxint8Type, ShapeType, shape_length};

type_kind!(
    /// An integer that is not marked as signed.
    pub Integer: Either<AnySignlessInteger, AnyUnsignedInteger>, "unsigned integer or signless integer"
);

type_kind!(
    /// A quantized type of a width that TOSA has.
    pub QuantizedInteger: AnyType, "quantized integer",
    |ty, cx| Storage::of(ty, cx).is_some_and(|storage| matches!(storage.width(cx), 4 | 8 | 16 | 32))
);

type_kind!(
    /// Any element of a tensor.
    pub Number: OneOf<(AnyFloat, Integer, QuantizedInteger, Mxint8Type)>, "number"
);

type_kind!(
    /// An element of a block-scaled tensor.
    pub BlockElement: OneOf<(F8E4M3FN, F8E5M2, F4E2M1FN, F6E2M3FN, F6E3M2FN, Mxint8Type)>, "micro-scaling format number"
);

type_kind!(
    /// What sums may be gathered in.
    pub Accumulator: OneOf<(I32, Int<48>, F16, F32)>,
    "32-bit signless integer or 48-bit signless integer or 16-bit float or 32-bit float"
);

/// A tensor of `K` with no size of zero.
pub struct Tensor<K = Number>(PhantomData<K>);
type_kind!(
    impl[K: TypeKind] Tensor<K>: TensorOf<K>,
    format!("tosa-conformant tensor of {} values", (K::CONSTRAINT.summary)()),
    |ty, cx| ty.ranked_shape(cx).is_none_or(|shape| !shape.contains(&0))
);

/// A [`Tensor`] with `RANK` dimensions, or without a rank.
pub struct Ranked<const RANK: usize, K = Number>(PhantomData<K>);
type_kind!(
    impl[const RANK: usize, K: TypeKind] Ranked<RANK, K>: Tensor<K>,
    format!("{RANK}-d {}", (Tensor::<K>::CONSTRAINT.summary)()),
    |ty, cx| ty.known_rank(cx).is_none_or(|rank| rank == RANK)
);

/// A [`Tensor`] that is not known to have no dimensions.
pub struct WithAxes<K = Number>(PhantomData<K>);
type_kind!(
    impl[K: TypeKind] WithAxes<K>: Tensor<K>,
    "tosa-conformant tensor of at least rank 1",
    |ty, cx| ty.known_rank(cx) != Some(0)
);

/// A tensor of one `K`, or without a rank.
pub struct Scalar<K>(PhantomData<K>);
type_kind!(
    impl[K: TypeKind] Scalar<K>: TensorOf<K>,
    format!("tosa-conformant scalar tensor of {} values", (K::CONSTRAINT.summary)()),
    |ty, cx| matches!(ty.ranked_shape(cx), None | Some([1]))
);

/// The stored number that stands for zero.
pub type ZeroPoint = Scalar<Either<AnyFloat, Integer>>;

type_kind!(
    /// Positions to gather from or scatter to, for each batch.
    pub Indices: Either<Ranked<2, Either<I32, I64>>, Holding<UnrankedTensorType, Number>>,
    "2D tensor of 32-bit signless integer or 64-bit signless integer values"
);

/// One `K`, or a vector or tensor of them.
pub type Lanes<K> = OneOf<(K, VectorOfNonZeroRankOf<K>, Tensor<K>)>;

/// A [`ShapeType`] of `LENGTH` sizes.
pub struct ShapeOfLength<const LENGTH: usize>;
type_kind!(
    impl[const LENGTH: usize] ShapeOfLength<LENGTH>: ShapeType,
    format!("Tosa shape type of rank {LENGTH}"),
    |ty, cx| shape_length(ty, cx) == Some(LENGTH)
);

/// An array of `LENGTH` integers.
pub struct Ints<const LENGTH: usize>;
attr_kind!(
    impl[const LENGTH: usize] Ints<LENGTH>: DenseI64ArrayAttr,
    format!("i64 dense array attribute with exactly {LENGTH} elements"),
    |values, _| values.len() == LENGTH
);
