//! The dimensions of vectors, each with its size and whether it is scalable.

use std::fmt;

use terrace_ir::prelude::*;

/// The extent of one dimension of a vector.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Lanes {
    /// The size or, if it is scalable, what the machine's factor is multiplied by.
    pub count: i64,
    /// Whether the size depends on the machine.
    pub is_scalable: bool,
}

impl Lanes {
    /// Exactly one lane.
    pub const ONE: Self = Self { count: 1, is_scalable: false };

    /// The dimensions of `ty`, of which there are none unless it is a vector.
    pub fn of(cx: &Context, ty: Type) -> List<Self> {
        let Some(vector) = ty.cast::<VectorType>(cx) else { return List::new() };
        let dims = vector.shape(cx).iter().zip(vector.scalable_dims(cx));
        dims.map(|(&count, &is_scalable)| Self { count, is_scalable }).collect()
    }

    /// The vector type that has `dims`, each of which is positive, and `element`, which a vector can hold.
    pub fn vector(cx: &Context, dims: &[Self], element: Type) -> Type {
        let (shape, scalable): (List<_>, List<_>) = dims.iter().map(|dim| (dim.count, dim.is_scalable)).unzip();
        VectorType::get_scalable(cx, &shape, &scalable, element).into()
    }

    /// Like [`vector`](Self::vector), but `element` itself if there are no `dims`.
    pub fn vector_or_scalar(cx: &Context, dims: &[Self], element: Type) -> Type {
        if dims.is_empty() { element } else { Self::vector(cx, dims, element) }
    }
}

impl fmt::Display for Lanes {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.is_scalable { write!(f, "[{}]", self.count) } else { write!(f, "{}", self.count) }
    }
}
