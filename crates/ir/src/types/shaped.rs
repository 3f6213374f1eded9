//! What vectors, tensors and memrefs have in common.

use super::{DYNAMIC, MemRefType, RankedTensorType, Type, TypeData, VectorType};
use crate::handle::{builtin_handle, wrong_kind};
use crate::{Context, List};

/// The product of `shape`, if every size is known and the product fits.
pub fn element_count(shape: &[i64]) -> Option<i64> {
    match shape {
        _ if shape.contains(&DYNAMIC) => None,
        _ if shape.contains(&0) => Some(0),
        _ => shape.iter().try_fold(1i64, |count, &size| count.checked_mul(size)),
    }
}

/// The row-major position of `coordinates`, if they lie in `shape`.
pub fn row_major_position(shape: &[i64], coordinates: &[i64]) -> Option<usize> {
    let mut pairs = (shape.len() == coordinates.len()).then(|| shape.iter().zip(coordinates))?;
    pairs.try_fold(0usize, |position, (&size, &coordinate)| {
        let coordinate = (0..size).contains(&coordinate).then_some(coordinate as usize)?;
        position.checked_mul(size as usize)?.checked_add(coordinate)
    })
}

/// Whether two sizes, strides or offsets could be equal at run time.
#[inline]
pub fn compatible_sizes(a: i64, b: i64) -> bool {
    a == b || a == DYNAMIC || b == DYNAMIC
}

/// Whether two shapes could be equal at run time.
pub fn compatible_shapes(a: &[i64], b: &[i64]) -> bool {
    a.len() == b.len() && a.iter().zip(b).all(|(&a, &b)| compatible_sizes(a, b))
}

/// Checks that no size is negative. `kind` names the type in the message.
pub(super) fn check_sizes(shape: &[i64], kind: &str) -> Result<(), String> {
    match shape.iter().find(|&&size| size < 0 && size != DYNAMIC) {
        Some(size) => Err(format!("invalid {kind} size: {size}")),
        None => Ok(()),
    }
}

/// Gives a handle the accessors of a shaped type, and its conversions to wider kinds.
macro_rules! shaped {
    (ranked $name:ident $(: $($wider:ident),+)?) => {
        $crate::types::shaped::shaped!(@common $name $(: $($wider),+)?);

        impl $name {
            /// The number of dimensions.
            #[inline]
            pub fn rank(self, cx: &Context) -> usize {
                self.shape(cx).len()
            }

            /// This type with another shape.
            pub fn with_shape(self, cx: &Context, shape: &[i64]) -> Self {
                Self($crate::ShapedType(self.0).with_shape(cx, shape).0)
            }
        }
    };
    (maybe_ranked $name:ident $(: $($wider:ident),+)?) => {
        $crate::types::shaped::shaped!(@common $name $(: $($wider),+)?);

        impl $name {
            /// Whether the number of dimensions is known.
            #[inline]
            pub fn has_rank(self, cx: &Context) -> bool {
                self.0.ranked_shape(cx).is_some()
            }

            /// The number of dimensions, if it is known.
            #[inline]
            pub fn rank(self, cx: &Context) -> Option<usize> {
                self.0.ranked_shape(cx).map(<[i64]>::len)
            }
        }
    };
    (unranked $name:ident $(: $($wider:ident),+)?) => {
        impl $name {
            /// The type of the elements.
            #[inline]
            pub fn element_type(self, cx: &Context) -> Type {
                self.0.element_type_or_self(cx)
            }

            /// This type with other elements.
            pub fn with_element(self, cx: &Context, element: Type) -> Self {
                Self(self.0.with_element_or_self(cx, element))
            }
        }

        $($(impl From<$name> for $crate::$wider {
            #[inline]
            fn from(ty: $name) -> Self {
                Self(ty.0)
            }
        })+)?
    };
    (@common $name:ident $(: $($wider:ident),+)?) => {
        $crate::types::shaped::shaped!(unranked $name $(: $($wider),+)?);

        impl $name {
            /// The size of each known dimension, or [`DYNAMIC`](crate::DYNAMIC).
            #[inline]
            pub fn shape(self, cx: &Context) -> &[i64] {
                self.0.ranked_shape(cx).unwrap_or_default()
            }

            /// Whether the size of dimension `index` is only known at run time.
            #[inline]
            pub fn is_dynamic_dim(self, cx: &Context, index: usize) -> bool {
                self.shape(cx).get(index) == Some(&$crate::DYNAMIC)
            }

            /// How many sizes are only known at run time.
            pub fn dynamic_dim_count(self, cx: &Context) -> usize {
                self.dynamic_dims_before(cx, usize::MAX)
            }

            /// How many of the sizes before dimension `index` are only known at run time.
            pub fn dynamic_dims_before(self, cx: &Context, index: usize) -> usize {
                self.shape(cx).iter().take(index).filter(|&&size| size == $crate::DYNAMIC).count()
            }

            /// Whether the rank and every size are known.
            pub fn has_static_shape(self, cx: &Context) -> bool {
                self.0.ranked_shape(cx).is_some_and(|shape| !shape.contains(&$crate::DYNAMIC))
            }

            /// The number of elements, if it is known and fits.
            pub fn element_count(self, cx: &Context) -> Option<i64> {
                $crate::element_count(self.0.ranked_shape(cx)?)
            }
        }
    };
}
pub(super) use shaped;

builtin_handle! {
    /// A vector, a tensor or a memref, with or without a rank.
    pub struct ShapedType(Type) for TypeData::Vector { .. }
        | TypeData::RankedTensor { .. }
        | TypeData::UnrankedTensor { .. }
        | TypeData::MemRef { .. }
        | TypeData::UnrankedMemRef { .. }
}

shaped!(maybe_ranked ShapedType);

impl ShapedType {
    /// This type with `shape`. A layout or scalable dimensions are kept only if the rank stays the same.
    pub fn with_shape(self, cx: &Context, shape: &[i64]) -> Self {
        let same_rank = self.rank(cx) == Some(shape.len());
        match *self.data(cx) {
            TypeData::Vector { ref scalable, element, .. } if same_rank => {
                VectorType::get_scalable(cx, shape, scalable, element).into()
            }
            TypeData::Vector { element, .. } => VectorType::get(cx, shape, element).into(),
            TypeData::RankedTensor { element, encoding, .. } => {
                RankedTensorType::get_encoded(cx, shape, element, encoding).into()
            }
            TypeData::UnrankedTensor { element } => RankedTensorType::get(cx, shape, element).into(),
            TypeData::MemRef { element, layout, space, .. } => {
                MemRefType::get(cx, shape, element, layout.filter(|_| same_rank), space).into()
            }
            TypeData::UnrankedMemRef { element, space } => MemRefType::get(cx, shape, element, None, space).into(),
            _ => wrong_kind(),
        }
    }
}

impl Type {
    /// The shape of a shaped type that has a rank.
    #[inline]
    pub fn ranked_shape(self, cx: &Context) -> Option<&[i64]> {
        match self.data(cx) {
            TypeData::Vector { shape, .. } | TypeData::RankedTensor { shape, .. } | TypeData::MemRef { shape, .. } => {
                Some(shape)
            }
            _ => None,
        }
    }

    /// The element type of a shaped type; any other type itself.
    #[inline]
    pub fn element_type_or_self(self, cx: &Context) -> Type {
        match self.data(cx) {
            TypeData::Vector { element, .. }
            | TypeData::RankedTensor { element, .. }
            | TypeData::UnrankedTensor { element }
            | TypeData::MemRef { element, .. }
            | TypeData::UnrankedMemRef { element, .. } => *element,
            _ => self,
        }
    }

    /// A shaped type with `new_element` as its elements; for any other type, `new_element` itself.
    pub fn with_element_or_self(self, cx: &Context, new_element: Type) -> Type {
        if !self.is::<ShapedType>(cx) {
            return new_element;
        }
        let mut data = self.data(cx).clone();
        if let TypeData::Vector { element, .. }
        | TypeData::RankedTensor { element, .. }
        | TypeData::UnrankedTensor { element }
        | TypeData::MemRef { element, .. }
        | TypeData::UnrankedMemRef { element, .. } = &mut data
        {
            *element = new_element;
        }
        Type::intern(cx, data)
    }

    /// Whether neither type is shaped, or both are and could have the same shape at run time.
    pub fn has_compatible_shape(self, cx: &Context, other: Type) -> bool {
        match (self.ranked_shape(cx), other.ranked_shape(cx)) {
            (Some(a), Some(b)) => compatible_shapes(a, b),
            _ => self.is::<ShapedType>(cx) == other.is::<ShapedType>(cx),
        }
    }

    /// Whether none of `types` is shaped, or all are and could have one shape at run time.
    pub fn all_shapes_compatible(cx: &Context, types: &[Type]) -> bool {
        let Some((&first, rest)) = types.split_first() else {
            return true;
        };
        let class =
            |ty: Type| (ty.is::<ShapedType>(cx), ty.cast::<VectorType>(cx).is_some_and(|it| it.is_scalable(cx)));
        if rest.iter().any(|&ty| ty != first && class(ty) != class(first)) {
            return false;
        }
        let mut shapes = types.iter().filter_map(|ty| ty.ranked_shape(cx));
        let mut known = List::from_slice(shapes.next().unwrap_or_default());
        shapes.all(|shape| {
            let compatible = compatible_shapes(&known, shape);
            // `DYNAMIC` is below every size, so the larger of the two is the one that says more.
            known.iter_mut().zip(shape).for_each(|(known, &size)| *known = size.max(*known));
            compatible
        })
    }
}
