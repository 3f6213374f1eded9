//! Attributes: interned constant data.

mod aggregate;
mod dense;
mod scalar;
mod special;

use std::num::NonZeroU32;

use smallvec::SmallVec;

pub use self::aggregate::*;
pub use self::dense::*;
pub use self::scalar::*;
pub use self::special::*;
use crate::handle::entity;
use crate::name::well_known;
use crate::spec::Instance;
use crate::{AffineMap, ApFloat, ApInt, Context, Identified, Identity, IntegerSet, List, Location, Name, Type};

/// A piece of constant data.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Attr(pub(crate) NonZeroU32);

entity!(Attr, Context);

/// An entry of a dictionary.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct NamedAttr {
    /// The key.
    pub name: Name,
    /// The value.
    pub value: Attr,
}

/// What an [`Attr`] is made of.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[expect(missing_docs, reason = "the fields are named as in the syntax of each variant")]
pub enum AttrData {
    /// `unit`.
    Unit,
    /// `42 : i32`, `true`. An index is 64 bits wide.
    Integer { value: ApInt, ty: Type },
    /// `4.2 : f32`.
    Float { value: ApFloat, ty: Type },
    /// `"text"`, whose type is `none` unless it gives one.
    String { value: Name, ty: Type },
    /// A type used as an attribute.
    Type(Type),
    /// `[1, "two"]`.
    Array(List<Attr>),
    /// `{a = 1, b}`, sorted by the bytes of the names.
    Dict(SmallVec<[NamedAttr; 2]>),
    /// `@root::@nested`.
    SymbolRef { root: Name, nested: List<Name> },
    /// `affine_map<(d0) -> (d0)>`.
    AffineMap(Box<AffineMap>),
    /// `affine_set<(d0) : (d0 >= 0)>`.
    IntegerSet(Box<IntegerSet>),
    /// `strided<[4, 1], offset: ?>`.
    StridedLayout { offset: i64, strides: Box<[i64]> },
    /// `array<i32: 1, 2>`.
    DenseArray(DenseArray),
    /// `dense<[1, 2]> : tensor<2xi32>`.
    DenseElements(DenseElements),
    /// `sparse<[[0]], [1]> : tensor<2xi32>`.
    SparseElements(SparseElements),
    /// `dense_resource<weights> : tensor<2xi32>`.
    DenseResource(DenseResource),
    /// `distinct[0]<42>`: equal only to itself.
    Distinct { id: u64, referenced: Attr },
    /// `loc(...)`.
    Location(Location),
    /// An attribute of a dialect that is not registered, kept as text.
    Opaque { dialect: Name, body: Name, ty: Type },
    /// An attribute that a dialect defines.
    Dialect(Instance),
}

well_known!(Attr: AttrData {
    /// `unit`.
    UNIT = AttrData::Unit,
    /// `false`.
    FALSE = AttrData::Integer { value: ApInt::from_i64(1, 0), ty: Type::I1 },
    /// `true`.
    TRUE = AttrData::Integer { value: ApInt::from_i64(1, -1), ty: Type::I1 },
    /// `{}`.
    EMPTY_DICT = AttrData::Dict(SmallVec::new()),
});

impl Attr {
    /// Interns `data` as it is. The typed constructors check and normalise it first.
    pub(crate) fn intern(cx: &Context, data: AttrData) -> Self {
        Self(cx.attrs.intern(data))
    }

    /// What this attribute is made of.
    #[inline]
    pub fn data(self, cx: &Context) -> &AttrData {
        cx.attrs.get(self.0)
    }

    /// The definition and parameters of an attribute that a dialect defines.
    #[inline]
    pub fn instance(self, cx: &Context) -> Option<&Instance> {
        match self.data(cx) {
            AttrData::Dialect(instance) => Some(instance),
            _ => None,
        }
    }

    /// The type of this attribute's value, if it has one.
    pub fn ty(self, cx: &Context) -> Option<Type> {
        match self.data(cx) {
            AttrData::Integer { ty, .. }
            | AttrData::Float { ty, .. }
            | AttrData::String { ty, .. }
            | AttrData::Opaque { ty, .. } => Some(*ty),
            AttrData::DenseElements(elements) => Some(elements.ty()),
            AttrData::SparseElements(elements) => Some(elements.ty()),
            AttrData::DenseResource(elements) => Some(elements.ty()),
            AttrData::Dialect(instance) => {
                let param = instance.params[instance.def.spec(cx).self_type?]?;
                Some(param.cast::<TypeAttr>(cx)?.value(cx))
            }
            _ => None,
        }
    }

    /// The identity of this attribute's kind, by which interfaces are attached to it.
    pub fn identity(self, cx: &Context) -> Identity {
        match self.data(cx) {
            AttrData::Unit => UnitAttr::IDENTITY,
            AttrData::Integer { .. } => IntegerAttr::IDENTITY,
            AttrData::Float { .. } => FloatAttr::IDENTITY,
            AttrData::String { .. } => StringAttr::IDENTITY,
            AttrData::Type(_) => TypeAttr::IDENTITY,
            AttrData::Array(_) => ArrayAttr::IDENTITY,
            AttrData::Dict(_) => DictAttr::IDENTITY,
            AttrData::SymbolRef { .. } => SymbolRefAttr::IDENTITY,
            AttrData::AffineMap(_) => AffineMapAttr::IDENTITY,
            AttrData::IntegerSet(_) => IntegerSetAttr::IDENTITY,
            AttrData::StridedLayout { .. } => StridedLayoutAttr::IDENTITY,
            AttrData::DenseArray(_) => const { Identity::of("#builtin.dense_array") },
            AttrData::DenseElements(_) => const { Identity::of("#builtin.dense_elements") },
            AttrData::SparseElements(_) => const { Identity::of("#builtin.sparse_elements") },
            AttrData::DenseResource(_) => const { Identity::of("#builtin.dense_resource_elements") },
            AttrData::Distinct { .. } => DistinctAttr::IDENTITY,
            AttrData::Location(_) => LocationAttr::IDENTITY,
            AttrData::Opaque { .. } => OpaqueAttr::IDENTITY,
            AttrData::Dialect(instance) => instance.def.identity(cx),
        }
    }
}
