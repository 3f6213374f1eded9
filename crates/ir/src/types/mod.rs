//! Types: interned, so that comparing two is comparing integers.

mod body;
mod layout;
mod memref;
mod scalar;
mod shaped;
mod simple;
mod tensor;
mod vector;

use std::num::NonZeroU32;

pub use self::layout::*;
pub use self::memref::*;
pub use self::scalar::*;
pub use self::shaped::*;
pub use self::simple::*;
pub use self::tensor::*;
pub use self::vector::*;
use crate::handle::entity;
use crate::name::well_known;
use crate::spec::Instance;
use crate::{Attr, Context, FloatFormat, Identified, Identity, List, Name};

/// A size, stride or offset that is only known at run time.
pub const DYNAMIC: i64 = i64::MIN;

/// The type of a value.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Type(pub(crate) NonZeroU32);

entity!(Type, Context);

/// Whether an integer type says how to read its top bit.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Signedness {
    /// `i32`: each op decides.
    Signless,
    /// `si32`.
    Signed,
    /// `ui32`.
    Unsigned,
}

/// What a [`Type`] is made of.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[expect(missing_docs, reason = "the fields are named as in the syntax of each variant")]
pub enum TypeData {
    /// `i32`, `si8`, `ui64`.
    Integer { width: u32, signedness: Signedness },
    /// `index`.
    Index,
    /// `f32`, `bf16` and the other float formats.
    Float(FloatFormat),
    /// `none`.
    None,
    /// `complex<f32>`.
    Complex(Type),
    /// `tuple<i32, f32>`.
    Tuple(List<Type>),
    /// `(i32) -> f32`.
    Function { inputs: List<Type>, results: List<Type> },
    /// `vector<4x[8]xf32>`, with one flag in `scalable` for each dimension.
    Vector { shape: List<i64>, scalable: List<bool>, element: Type },
    /// `tensor<4x?xf32, encoding>`.
    RankedTensor { shape: List<i64>, element: Type, encoding: Option<Attr> },
    /// `tensor<*xf32>`.
    UnrankedTensor { element: Type },
    /// `memref<4x?xf32, layout, space>`. The identity map and the default space are `None`.
    MemRef { shape: List<i64>, element: Type, layout: Option<Attr>, space: Option<Attr> },
    /// `memref<*xf32, space>`.
    UnrankedMemRef { element: Type, space: Option<Attr> },
    /// A type of a dialect that is not registered, kept as text.
    Opaque { dialect: Name, body: Name },
    /// A type that a dialect defines.
    Dialect(Instance),
}

const fn signless(width: u32) -> TypeData {
    TypeData::Integer { width, signedness: Signedness::Signless }
}

well_known!(Type: TypeData {
    /// `i1`.
    I1 = signless(1),
    /// `i8`.
    I8 = signless(8),
    /// `i16`.
    I16 = signless(16),
    /// `i32`.
    I32 = signless(32),
    /// `i64`.
    I64 = signless(64),
    /// `index`.
    INDEX = TypeData::Index,
    /// `f16`.
    F16 = TypeData::Float(FloatFormat::F16),
    /// `bf16`.
    BF16 = TypeData::Float(FloatFormat::BF16),
    /// `f32`.
    F32 = TypeData::Float(FloatFormat::F32),
    /// `f64`.
    F64 = TypeData::Float(FloatFormat::F64),
    /// `none`.
    NONE = TypeData::None,
});

impl Type {
    /// Interns `data` as it is. The typed constructors check and normalise it first.
    pub(crate) fn intern(cx: &Context, data: TypeData) -> Self {
        Self(cx.types.intern(data))
    }

    /// What this type is made of.
    #[inline]
    pub fn data(self, cx: &Context) -> &TypeData {
        cx.types.get(self.0)
    }

    /// The definition and parameters of a type that a dialect defines.
    #[inline]
    pub fn instance(self, cx: &Context) -> Option<&Instance> {
        match self.data(cx) {
            TypeData::Dialect(instance) => Some(instance),
            _ => None,
        }
    }

    /// The identity of this type's kind, by which interfaces are attached to it.
    pub fn identity(self, cx: &Context) -> Identity {
        match self.data(cx) {
            TypeData::Integer { .. } => IntegerType::IDENTITY,
            TypeData::Index => IndexType::IDENTITY,
            TypeData::Float(_) => FloatType::IDENTITY,
            TypeData::None => NoneType::IDENTITY,
            TypeData::Complex(_) => ComplexType::IDENTITY,
            TypeData::Tuple(_) => TupleType::IDENTITY,
            TypeData::Function { .. } => FunctionType::IDENTITY,
            TypeData::Vector { .. } => VectorType::IDENTITY,
            TypeData::RankedTensor { .. } => RankedTensorType::IDENTITY,
            TypeData::UnrankedTensor { .. } => UnrankedTensorType::IDENTITY,
            TypeData::MemRef { .. } => MemRefType::IDENTITY,
            TypeData::UnrankedMemRef { .. } => UnrankedMemRefType::IDENTITY,
            TypeData::Opaque { .. } => OpaqueType::IDENTITY,
            TypeData::Dialect(instance) => instance.def.identity(cx),
        }
    }
}
