//! Vector types.

use smallvec::smallvec;

use super::shaped::shaped;
use super::{Type, TypeData};
use crate::handle::{builtin_handle, fields};
use crate::{Context, List};

/// Marks a dialect's type as one that vectors can hold.
pub trait VectorElement {}
crate::interface!(dyn VectorElement for Type);

builtin_handle! {
    /// A value of fixed shape that fits in registers: `vector<4x[8]xf32>`.
    pub struct VectorType(Type) named "!builtin.vector" for TypeData::Vector { .. }
}

shaped!(ranked VectorType: ShapedType);

impl VectorType {
    /// The vector with no scalable dimension.
    pub fn get(cx: &Context, shape: &[i64], element: Type) -> Self {
        Self::get_scalable(cx, shape, &[], element)
    }

    /// The vector whose dimensions are scalable as `scalable` says; if it is empty, none is.
    pub fn get_scalable(cx: &Context, shape: &[i64], scalable: &[bool], element: Type) -> Self {
        let scalable = if scalable.is_empty() { smallvec![false; shape.len()] } else { List::from_slice(scalable) };
        Self(Type::intern(cx, TypeData::Vector { shape: List::from_slice(shape), scalable, element }))
    }

    /// Like [`get_scalable`](Self::get_scalable), but checks its arguments.
    pub fn try_get(cx: &Context, shape: &[i64], scalable: &[bool], element: Type) -> Result<Self, String> {
        if !Self::can_hold(cx, element) {
            let element = element.display(cx);
            return Err(format!(
                "failed to verify 'elementType': VectorElementTypeInterface instance, but got '{element}'"
            ));
        }
        if let Some(size) = shape.iter().find(|&&size| size <= 0) {
            return Err(format!("vector types must have positive constant sizes but got {size}"));
        }
        if !scalable.is_empty() && scalable.len() != shape.len() {
            return Err(format!("number of dims must match, got {} and {}", scalable.len(), shape.len()));
        }
        Ok(Self::get_scalable(cx, shape, scalable, element))
    }

    /// Whether `element` can be the element type of a vector.
    pub fn can_hold(cx: &Context, element: Type) -> bool {
        element.is_int_or_index_or_float(cx) || element.interface::<dyn VectorElement>(cx).is_some()
    }

    /// For each dimension, whether its size is multiplied by a factor that the hardware decides.
    #[inline]
    pub fn scalable_dims(self, cx: &Context) -> &[bool] {
        fields!(self, cx, TypeData::Vector { scalable, .. } => scalable)
    }

    /// Whether any dimension is scalable.
    pub fn is_scalable(self, cx: &Context) -> bool {
        self.scalable_dims(cx).contains(&true)
    }
}
