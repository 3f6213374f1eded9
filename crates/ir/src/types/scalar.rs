//! Integer, index and float types, and questions that can be asked of any type.

use super::{Signedness, Type, TypeData};
use crate::handle::{builtin_handle, fields};
use crate::{Context, FloatFormat};

builtin_handle! {
    /// An integer of any width: `i32`, `si8`, `ui64`.
    pub struct IntegerType(Type) named "!builtin.integer" for TypeData::Integer { .. }
}

impl IntegerType {
    /// The most bits that an integer type can have.
    pub const MAX_WIDTH: u32 = (1 << 24) - 1;

    /// The signless type of `width` bits.
    #[inline]
    pub fn get(cx: &Context, width: u32) -> Self {
        Self::with_signedness(cx, width, Signedness::Signless)
    }

    /// The type of `width` bits that is read as `signedness` says.
    pub fn with_signedness(cx: &Context, width: u32, signedness: Signedness) -> Self {
        Self(match (signedness, width) {
            (Signedness::Signless, 1) => Type::I1,
            (Signedness::Signless, 8) => Type::I8,
            (Signedness::Signless, 16) => Type::I16,
            (Signedness::Signless, 32) => Type::I32,
            (Signedness::Signless, 64) => Type::I64,
            _ => Type::intern(cx, TypeData::Integer { width, signedness }),
        })
    }

    /// Like [`with_signedness`](Self::with_signedness), but checks the width.
    pub fn try_get(cx: &Context, width: u64, signedness: Signedness) -> Result<Self, String> {
        match u32::try_from(width) {
            Ok(width @ ..=Self::MAX_WIDTH) => Ok(Self::with_signedness(cx, width, signedness)),
            _ => Err(format!("integer bitwidth is limited to {} bits", Self::MAX_WIDTH)),
        }
    }

    /// The number of bits.
    #[inline]
    pub fn width(self, cx: &Context) -> u32 {
        fields!(self, cx, TypeData::Integer { width, .. } => *width)
    }

    /// How the top bit is read.
    #[inline]
    pub fn signedness(self, cx: &Context) -> Signedness {
        fields!(self, cx, TypeData::Integer { signedness, .. } => *signedness)
    }
}

builtin_handle! {
    /// `index`, the integer type of sizes and subscripts. Its only member is [`Type::INDEX`].
    pub struct IndexType(Type) named "!builtin.index" for TypeData::Index
}

impl IndexType {
    /// How many bits an index constant is stored in.
    pub const STORAGE_WIDTH: u32 = 64;
}

builtin_handle! {
    /// A floating-point type: `f32`, `bf16`, `f8E5M2`.
    pub struct FloatType(Type) named "!builtin.float" for TypeData::Float(_)
}

impl FloatType {
    /// The type of floats in `format`.
    pub fn get(cx: &Context, format: FloatFormat) -> Self {
        Self(match format {
            FloatFormat::F32 => Type::F32,
            FloatFormat::F64 => Type::F64,
            _ => Type::intern(cx, TypeData::Float(format)),
        })
    }

    /// How its values are encoded.
    #[inline]
    pub fn format(self, cx: &Context) -> FloatFormat {
        fields!(self, cx, TypeData::Float(format) => *format)
    }

    /// The number of bits.
    #[inline]
    pub fn width(self, cx: &Context) -> u32 {
        self.format(cx).width()
    }
}

impl Type {
    /// Whether this is `index`.
    #[inline]
    pub fn is_index(self) -> bool {
        self == Self::INDEX
    }

    /// Whether this is an integer type of any signedness. `index` is not one.
    #[inline]
    pub fn is_integer(self, cx: &Context) -> bool {
        self.is::<IntegerType>(cx)
    }

    /// Whether this is an integer type such as `i32`.
    #[inline]
    pub fn is_signless_integer(self, cx: &Context) -> bool {
        matches!(self.data(cx), TypeData::Integer { signedness: Signedness::Signless, .. })
    }

    /// Whether this is an integer type such as `si32`.
    #[inline]
    pub fn is_signed_integer(self, cx: &Context) -> bool {
        matches!(self.data(cx), TypeData::Integer { signedness: Signedness::Signed, .. })
    }

    /// Whether this is an integer type such as `ui32`.
    #[inline]
    pub fn is_unsigned_integer(self, cx: &Context) -> bool {
        matches!(self.data(cx), TypeData::Integer { signedness: Signedness::Unsigned, .. })
    }

    /// Whether this is a float type.
    #[inline]
    pub fn is_float(self, cx: &Context) -> bool {
        self.is::<FloatType>(cx)
    }

    /// Whether this is a signless integer type or `index`.
    #[inline]
    pub fn is_signless_int_or_index(self, cx: &Context) -> bool {
        self.is_index() || self.is_signless_integer(cx)
    }

    /// Whether this is an integer type or `index`.
    #[inline]
    pub fn is_int_or_index(self, cx: &Context) -> bool {
        self.is_index() || self.is_integer(cx)
    }

    /// Whether this is an integer or a float type.
    #[inline]
    pub fn is_int_or_float(self, cx: &Context) -> bool {
        matches!(self.data(cx), TypeData::Integer { .. } | TypeData::Float(_))
    }

    /// Whether this is an integer type, `index` or a float type.
    #[inline]
    pub fn is_int_or_index_or_float(self, cx: &Context) -> bool {
        self.is_index() || self.is_int_or_float(cx)
    }

    /// The number of bits of an integer or a float type.
    #[inline]
    pub fn int_or_float_width(self, cx: &Context) -> Option<u32> {
        match self.data(cx) {
            TypeData::Integer { width, .. } => Some(*width),
            TypeData::Float(format) => Some(format.width()),
            _ => None,
        }
    }

    /// The number of bits in a constant of an integer type or `index`.
    #[inline]
    pub fn int_or_index_width(self, cx: &Context) -> Option<u32> {
        match self.data(cx) {
            TypeData::Integer { width, .. } => Some(*width),
            TypeData::Index => Some(IndexType::STORAGE_WIDTH),
            _ => None,
        }
    }

    /// The format of a float type.
    #[inline]
    pub fn float_format(self, cx: &Context) -> Option<FloatFormat> {
        self.cast::<FloatType>(cx).map(|float| float.format(cx))
    }
}
