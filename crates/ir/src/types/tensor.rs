//! Tensor types.

use super::shaped::{check_sizes, shaped};
use super::{ShapedType, Type, TypeData};
use crate::handle::{builtin_handle, fields};
use crate::{Attr, Context, List};

/// An encoding that suits only some tensors.
pub trait TensorEncoding {
    /// Checks that a tensor of `shape` and `element` can have this encoding.
    fn verify_encoding(&self, cx: &Context, shape: &[i64], element: Type) -> Result<(), String>;
}
crate::interface!(dyn TensorEncoding for Attr);

builtin_handle! {
    /// A tensor, with or without a rank.
    pub struct TensorType(Type) for TypeData::RankedTensor { .. } | TypeData::UnrankedTensor { .. }
}

shaped!(maybe_ranked TensorType: ShapedType);

impl TensorType {
    /// Whether `element` can be the element type of a tensor.
    pub fn can_hold(cx: &Context, element: Type) -> bool {
        use TypeData::{Complex, Dialect, Opaque, Vector};
        element.is_int_or_index_or_float(cx)
            || matches!(element.data(cx), Complex(_) | Vector { .. } | Opaque { .. } | Dialect(_))
    }

    pub(crate) fn check_element(cx: &Context, element: Type) -> Result<(), String> {
        if Self::can_hold(cx, element) {
            return Ok(());
        }
        Err(format!("invalid tensor element type: '{}'", element.display(cx)))
    }

    /// This type with `shape`.
    pub fn with_shape(self, cx: &Context, shape: &[i64]) -> RankedTensorType {
        RankedTensorType(ShapedType(self.0).with_shape(cx, shape).0)
    }
}

builtin_handle! {
    /// An immutable array of known rank: `tensor<4x?xf32>`.
    pub struct RankedTensorType(Type) named "!builtin.tensor" for TypeData::RankedTensor { .. }
}

shaped!(ranked RankedTensorType: TensorType, ShapedType);

impl RankedTensorType {
    /// The tensor with no encoding.
    pub fn get(cx: &Context, shape: &[i64], element: Type) -> Self {
        Self::get_encoded(cx, shape, element, None)
    }

    /// The tensor with `encoding`.
    pub fn get_encoded(cx: &Context, shape: &[i64], element: Type, encoding: Option<Attr>) -> Self {
        Self(Type::intern(cx, TypeData::RankedTensor { shape: List::from_slice(shape), element, encoding }))
    }

    /// Like [`get_encoded`](Self::get_encoded), but checks its arguments.
    pub fn try_get(cx: &Context, shape: &[i64], element: Type, encoding: Option<Attr>) -> Result<Self, String> {
        check_sizes(shape, "tensor dimension")?;
        if let Some(encoding) = encoding.and_then(|encoding| encoding.interface::<dyn TensorEncoding>(cx)) {
            encoding.verify_encoding(cx, shape, element)?;
        }
        TensorType::check_element(cx, element)?;
        Ok(Self::get_encoded(cx, shape, element, encoding))
    }

    /// How the elements are stored, if the type says.
    #[inline]
    pub fn encoding(self, cx: &Context) -> Option<Attr> {
        fields!(self, cx, TypeData::RankedTensor { encoding, .. } => *encoding)
    }

    /// This type with another encoding.
    pub fn with_encoding(self, cx: &Context, encoding: Option<Attr>) -> Self {
        Self::get_encoded(cx, self.shape(cx), self.element_type(cx), encoding)
    }
}

builtin_handle! {
    /// An immutable array of unknown rank: `tensor<*xf32>`.
    pub struct UnrankedTensorType(Type) named "!builtin.unranked_tensor" for TypeData::UnrankedTensor { .. }
}

shaped!(unranked UnrankedTensorType: TensorType, ShapedType);

impl UnrankedTensorType {
    /// The tensor of `element`s.
    pub fn get(cx: &Context, element: Type) -> Self {
        Self(Type::intern(cx, TypeData::UnrankedTensor { element }))
    }

    /// Like [`get`](Self::get), but checks `element`.
    pub fn try_get(cx: &Context, element: Type) -> Result<Self, String> {
        TensorType::check_element(cx, element)?;
        Ok(Self::get(cx, element))
    }
}
