//! Attributes that hold a map, a set, a layout, a location or text that nothing here can read.

use super::{Attr, AttrData};
use crate::handle::{builtin_handle, fields};
use crate::types::check_opaque_dialect;
use crate::{AffineMap, Context, IntegerSet, Location, Name, Type};

builtin_handle! {
    /// `affine_map<(d0) -> (d0 + 1)>`.
    pub struct AffineMapAttr(Attr) named "#builtin.affine_map" for AttrData::AffineMap(_)
}

impl AffineMapAttr {
    /// The attribute that holds `map`.
    pub fn get(cx: &Context, map: AffineMap) -> Self {
        Self(Attr::intern(cx, AttrData::AffineMap(Box::new(map))))
    }

    /// The map.
    #[inline]
    pub fn value(self, cx: &Context) -> &AffineMap {
        fields!(self, cx, AttrData::AffineMap(map) => map)
    }
}

builtin_handle! {
    /// `affine_set<(d0) : (d0 >= 0)>`.
    pub struct IntegerSetAttr(Attr) named "#builtin.integer_set" for AttrData::IntegerSet(_)
}

impl IntegerSetAttr {
    /// The attribute that holds `set`.
    pub fn get(cx: &Context, set: IntegerSet) -> Self {
        Self(Attr::intern(cx, AttrData::IntegerSet(Box::new(set))))
    }

    /// The set.
    #[inline]
    pub fn value(self, cx: &Context) -> &IntegerSet {
        fields!(self, cx, AttrData::IntegerSet(set) => set)
    }
}

builtin_handle! {
    /// The layout of a memref as strides: `strided<[4, 1], offset: ?>`.
    pub struct StridedLayoutAttr(Attr) named "#builtin.strided_layout" for AttrData::StridedLayout { .. }
}

impl StridedLayoutAttr {
    /// The layout with `offset` and `strides`, any of which may be [`DYNAMIC`](crate::DYNAMIC).
    pub fn get(cx: &Context, offset: i64, strides: &[i64]) -> Self {
        Self(Attr::intern(cx, AttrData::StridedLayout { offset, strides: strides.into() }))
    }

    /// How many elements come before the first.
    #[inline]
    pub fn offset(self, cx: &Context) -> i64 {
        fields!(self, cx, AttrData::StridedLayout { offset, .. } => *offset)
    }

    /// For each dimension, how many elements apart its neighbours are.
    #[inline]
    pub fn strides(self, cx: &Context) -> &[i64] {
        fields!(self, cx, AttrData::StridedLayout { strides, .. } => strides)
    }
}

builtin_handle! {
    /// A location used as an attribute.
    pub struct LocationAttr(Attr) named "#builtin.location" for AttrData::Location(_)
}

impl LocationAttr {
    /// The attribute that holds `location`.
    pub fn get(cx: &Context, location: Location) -> Self {
        Self(Attr::intern(cx, AttrData::Location(location)))
    }

    /// The location.
    pub fn value(self, cx: &Context) -> Location {
        fields!(self, cx, AttrData::Location(location) => *location)
    }
}

builtin_handle! {
    /// An attribute of a dialect that is not registered: `#dialect<body>`.
    pub struct OpaqueAttr(Attr) named "#builtin.opaque" for AttrData::Opaque { .. }
}

impl OpaqueAttr {
    /// The attribute of type `ty` that `dialect` writes as `body`.
    pub fn get(cx: &Context, dialect: Name, body: Name, ty: Type) -> Self {
        Self(Attr::intern(cx, AttrData::Opaque { dialect, body, ty }))
    }

    /// Like [`get`](Self::get), but checks that the context accepts `dialect`.
    pub fn try_get(cx: &Context, dialect: Name, body: Name, ty: Type) -> Result<Self, String> {
        check_opaque_dialect(cx, dialect, "attribute")?;
        Ok(Self::get(cx, dialect, body, ty))
    }

    /// The name of the dialect.
    pub fn dialect(self, cx: &Context) -> Name {
        fields!(self, cx, AttrData::Opaque { dialect, .. } => *dialect)
    }

    /// The text that follows the name of the dialect.
    pub fn body(self, cx: &Context) -> Name {
        fields!(self, cx, AttrData::Opaque { body, .. } => *body)
    }
}
