//! Kinds that are made of several others, and the usual ways for one type to follow from another.

use std::marker::PhantomData;

use super::scalars::summary;
use super::{AnyType, is_of_kind};
use crate::spec::TypeKind;
use crate::{Context, ShapedType, Type, VectorType, type_kind};

/// A type of any kind in the tuple `T`, which has two to sixteen.
pub struct OneOf<T>(PhantomData<T>);

macro_rules! one_of_tuples {
    ($only:ident) => {};
    ($first:ident $($rest:ident)+) => {
        type_kind!(
            impl[$first: TypeKind, $($rest: TypeKind),+] OneOf<($first, $($rest),+)>: AnyType,
            [summary::<$first>(), $(summary::<$rest>()),+].join(" or "),
            |ty, cx| is_of_kind::<$first>(ty, cx) $(|| is_of_kind::<$rest>(ty, cx))+
        );
        one_of_tuples!($($rest)+);
    };
}
one_of_tuples!(A B C D E F G H I J K L M N O P);

/// A container of the kind `C` whose elements are of the kind `K`.
pub struct Holding<C, K>(PhantomData<(C, K)>);
type_kind!(
    impl[C: TypeKind, K: TypeKind] Holding<C, K>: C,
    format!("{} of {} values", summary::<C>(), summary::<K>()),
    |ty, cx| is_of_kind::<K>(ty.element_type_or_self(cx), cx)
);

type_kind!(
    /// A vector with no scalable dimension.
    pub AnyFixedVector: VectorType, "fixed-length vector", |ty, cx| !VectorType(ty).is_scalable(cx)
);
type_kind!(
    /// A vector with a scalable dimension.
    pub AnyScalableVector: VectorType, "scalable vector", |ty, cx| VectorType(ty).is_scalable(cx)
);

impl Type {
    /// The rank of a ranked vector, tensor or memref.
    pub fn known_rank(self, cx: &Context) -> Option<usize> {
        self.ranked_shape(cx).map(<[i64]>::len)
    }

    /// How many elements a vector, tensor or memref has, if its sizes are all known.
    pub fn known_element_count(self, cx: &Context) -> Option<i64> {
        self.cast::<ShapedType>(cx)?.element_count(cx)
    }
}

/// Functions for `#[type_from]`.
pub mod type_rule {
    use crate::{Context, Type};

    /// The element type of a vector, tensor or memref. Any other type gives itself.
    pub fn element(ty: Type, cx: &Context) -> Option<Type> {
        Some(ty.element_type_or_self(cx))
    }

    /// The same shape with elements of `i1`. A scalar gives `i1`.
    pub fn mask(ty: Type, cx: &Context) -> Option<Type> {
        Some(ty.with_element_or_self(cx, Type::I1))
    }
}
