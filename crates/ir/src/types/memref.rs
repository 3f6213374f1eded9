//! Memref types.

use super::layout::check_layout;
use super::shaped::{check_sizes, shaped};
use super::{ShapedType, Type, TypeData};
use crate::handle::{builtin_handle, fields};
use crate::{AffineMapAttr, Attr, AttrData, Context, IntegerAttr, List};

/// Marks a dialect's type as one that memrefs can hold.
pub trait MemRefElement {}
crate::interface!(dyn MemRefElement for Type);

builtin_handle! {
    /// A memref, with or without a rank.
    pub struct BaseMemRefType(Type) for TypeData::MemRef { .. } | TypeData::UnrankedMemRef { .. }
}

shaped!(maybe_ranked BaseMemRefType: ShapedType);

impl BaseMemRefType {
    /// Whether `element` can be the element type of a memref.
    pub fn can_hold(cx: &Context, element: Type) -> bool {
        use TypeData::{Complex, MemRef, UnrankedMemRef, Vector};
        element.is_int_or_index_or_float(cx)
            || matches!(element.data(cx), Complex(_) | Vector { .. } | MemRef { .. } | UnrankedMemRef { .. })
            || element.interface::<dyn MemRefElement>(cx).is_some()
    }

    pub(crate) fn check_element(cx: &Context, element: Type) -> Result<(), String> {
        if Self::can_hold(cx, element) {
            return Ok(());
        }
        Err(format!("invalid memref element type: '{}'", element.display(cx)))
    }

    /// The memory that it points into, unless that is the default.
    #[inline]
    pub fn memory_space(self, cx: &Context) -> Option<Attr> {
        fields!(self, cx, TypeData::MemRef { space, .. } | TypeData::UnrankedMemRef { space, .. } => *space)
    }

    /// This type with `shape`.
    pub fn with_shape(self, cx: &Context, shape: &[i64]) -> MemRefType {
        MemRefType(ShapedType(self.0).with_shape(cx, shape).0)
    }
}

/// The integer 0 is another way to name the default memory space.
fn without_default(cx: &Context, space: Option<Attr>) -> Option<Attr> {
    space.filter(|space| !space.cast::<IntegerAttr>(cx).is_some_and(|number| number.value(cx).is_zero()))
}

fn check_space(cx: &Context, space: Option<Attr>) -> Result<(), String> {
    use AttrData::{Dialect, Dict, Integer, String};
    match space {
        Some(space) if !matches!(space.data(cx), Integer { .. } | String { .. } | Dict(_) | Dialect(_)) => {
            Err(format!("unsupported memory space Attribute: {}", space.display(cx)))
        }
        _ => Ok(()),
    }
}

builtin_handle! {
    /// A reference to a buffer of known rank: `memref<4x?xf32, layout, space>`.
    pub struct MemRefType(Type) named "!builtin.memref" for TypeData::MemRef { .. }
}

shaped!(ranked MemRefType: BaseMemRefType, ShapedType);

impl MemRefType {
    /// The memref with `layout` in `space`. `None` stands for the identity layout, and for the default space.
    pub fn get(cx: &Context, shape: &[i64], element: Type, layout: Option<Attr>, space: Option<Attr>) -> Self {
        let is_identity =
            |layout: &Attr| layout.cast::<AffineMapAttr>(cx).is_some_and(|map| map.value(cx).is_identity());
        let (layout, space) = (layout.filter(|layout| !is_identity(layout)), without_default(cx, space));
        Self(Type::intern(cx, TypeData::MemRef { shape: List::from_slice(shape), element, layout, space }))
    }

    /// The memref with the identity layout in the default space.
    pub fn contiguous(cx: &Context, shape: &[i64], element: Type) -> Self {
        Self::get(cx, shape, element, None, None)
    }

    /// Like [`get`](Self::get), but checks its arguments.
    pub fn try_get(
        cx: &Context,
        shape: &[i64],
        element: Type,
        layout: Option<Attr>,
        space: Option<Attr>,
    ) -> Result<Self, String> {
        BaseMemRefType::check_element(cx, element)?;
        check_sizes(shape, "memref")?;
        layout.map_or(Ok(()), |layout| check_layout(cx, layout, shape))?;
        check_space(cx, space)?;
        Ok(Self::get(cx, shape, element, layout, space))
    }

    /// How subscripts map to addresses, unless that is the identity map.
    #[inline]
    pub fn layout(self, cx: &Context) -> Option<Attr> {
        fields!(self, cx, TypeData::MemRef { layout, .. } => *layout)
    }

    /// The memory that it points into, unless that is the default.
    #[inline]
    pub fn memory_space(self, cx: &Context) -> Option<Attr> {
        BaseMemRefType(self.0).memory_space(cx)
    }

    /// This type with another layout.
    pub fn with_layout(self, cx: &Context, layout: Option<Attr>) -> Self {
        Self::get(cx, self.shape(cx), self.element_type(cx), layout, self.memory_space(cx))
    }

    /// This type in another memory space.
    pub fn with_memory_space(self, cx: &Context, space: Option<Attr>) -> Self {
        Self::get(cx, self.shape(cx), self.element_type(cx), self.layout(cx), space)
    }
}

builtin_handle! {
    /// A reference to a buffer of unknown rank: `memref<*xf32, space>`.
    pub struct UnrankedMemRefType(Type) named "!builtin.unranked_memref" for TypeData::UnrankedMemRef { .. }
}

shaped!(unranked UnrankedMemRefType: BaseMemRefType, ShapedType);

impl UnrankedMemRefType {
    /// The memref of `element`s in `space`.
    pub fn get(cx: &Context, element: Type, space: Option<Attr>) -> Self {
        Self(Type::intern(cx, TypeData::UnrankedMemRef { element, space: without_default(cx, space) }))
    }

    /// Like [`get`](Self::get), but checks its arguments.
    pub fn try_get(cx: &Context, element: Type, space: Option<Attr>) -> Result<Self, String> {
        BaseMemRefType::check_element(cx, element)?;
        check_space(cx, space)?;
        Ok(Self::get(cx, element, space))
    }

    /// The memory that it points into, unless that is the default.
    #[inline]
    pub fn memory_space(self, cx: &Context) -> Option<Attr> {
        BaseMemRefType(self.0).memory_space(cx)
    }
}
