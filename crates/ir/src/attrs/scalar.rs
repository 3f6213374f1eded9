//! Attributes that hold one value.

use super::{Attr, AttrData};
use crate::handle::{builtin_handle, fields};
use crate::{ApFloat, ApInt, Context, FloatType, List, Name, Type};

builtin_handle! {
    /// `unit`, which means something by being there. Its only member is [`Attr::UNIT`].
    pub struct UnitAttr(Attr) named "#builtin.unit" for AttrData::Unit
}

builtin_handle! {
    /// An integer or an index: `42 : i32`.
    pub struct IntegerAttr(Attr) named "#builtin.integer" for AttrData::Integer { .. }
}

impl IntegerAttr {
    /// The constant `value` of type `ty`, which must have its width.
    pub fn get(cx: &Context, ty: Type, value: ApInt) -> Self {
        debug_assert_eq!(ty.int_or_index_width(cx), Some(value.width()));
        Self(Attr::intern(cx, AttrData::Integer { value, ty }))
    }

    /// Like [`get`](Self::get), but checks that `ty` suits `value`.
    pub fn try_get(cx: &Context, ty: Type, value: ApInt) -> Result<Self, String> {
        match ty.int_or_index_width(cx) {
            None => Err(format!("expected integer or index type, but got '{}'", ty.display(cx))),
            Some(width) if width != value.width() => {
                Err(format!("a value of {} bits does not suit the type '{}'", value.width(), ty.display(cx)))
            }
            Some(_) => Ok(Self::get(cx, ty, value)),
        }
    }

    /// `value`, sign-extended or truncated to `ty`, which must be an integer type or `index`.
    pub fn from_i64(cx: &Context, ty: Type, value: i64) -> Self {
        let width = ty.int_or_index_width(cx).expect("an integer attribute has an integer or index type");
        Self::get(cx, ty, ApInt::from_i64(width, value))
    }

    /// `value : index`.
    pub fn index(cx: &Context, value: i64) -> Self {
        Self::from_i64(cx, Type::INDEX, value)
    }

    /// `value : i64`.
    pub fn i64(cx: &Context, value: i64) -> Self {
        Self::from_i64(cx, Type::I64, value)
    }

    /// `value : i32`.
    pub fn i32(cx: &Context, value: i32) -> Self {
        Self::from_i64(cx, Type::I32, value.into())
    }

    /// The bits.
    #[inline]
    pub fn value(self, cx: &Context) -> &ApInt {
        fields!(self, cx, AttrData::Integer { value, .. } => value)
    }

    /// The value, if it fits. It is read as signed unless its type is unsigned.
    #[inline]
    pub fn to_i64(self, cx: &Context) -> Option<i64> {
        let value = self.value(cx);
        if self.ty(cx).is_unsigned_integer(cx) { value.to_u64()?.try_into().ok() } else { value.to_i64() }
    }

    /// The type.
    #[inline]
    pub fn ty(self, cx: &Context) -> Type {
        fields!(self, cx, AttrData::Integer { ty, .. } => *ty)
    }
}

crate::handle! {
    /// `true` or `false`: an integer of type `i1`.
    pub struct BoolAttr(Attr) if |attr, _| attr == Attr::TRUE || attr == Attr::FALSE
}

impl BoolAttr {
    /// The constant `value`.
    #[inline]
    pub const fn get(value: bool) -> Self {
        Self(if value { Attr::TRUE } else { Attr::FALSE })
    }

    /// Whether it is `true`.
    #[inline]
    pub fn value(self) -> bool {
        self.0 == Attr::TRUE
    }
}

builtin_handle! {
    /// A floating-point number: `4.2 : f32`.
    pub struct FloatAttr(Attr) named "#builtin.float" for AttrData::Float { .. }
}

impl FloatAttr {
    /// The constant `value`, whose format decides its type.
    pub fn get(cx: &Context, value: ApFloat) -> Self {
        let ty = FloatType::get(cx, value.format()).into();
        Self(Attr::intern(cx, AttrData::Float { value, ty }))
    }

    /// `value`, rounded to `ty`, which must be a float type.
    pub fn from_f64(cx: &Context, ty: Type, value: f64) -> Self {
        let format = ty.float_format(cx).expect("a float attribute has a float type");
        Self::get(cx, ApFloat::from_f64(format, value))
    }

    /// The number.
    #[inline]
    pub fn value(self, cx: &Context) -> &ApFloat {
        fields!(self, cx, AttrData::Float { value, .. } => value)
    }

    /// The type.
    #[inline]
    pub fn ty(self, cx: &Context) -> Type {
        fields!(self, cx, AttrData::Float { ty, .. } => *ty)
    }
}

builtin_handle! {
    /// Any bytes: `"text"`.
    pub struct StringAttr(Attr) named "#builtin.string" for AttrData::String { .. }
}

impl StringAttr {
    /// The string `value`, with no type.
    pub fn get(cx: &Context, value: Name) -> Self {
        Self::get_typed(cx, value, Type::NONE)
    }

    /// The string `text`, with no type.
    pub fn from_text(cx: &Context, text: impl AsRef<[u8]>) -> Self {
        Self::get(cx, Name::get(cx, text))
    }

    /// `"value" : ty`.
    pub fn get_typed(cx: &Context, value: Name, ty: Type) -> Self {
        Self(Attr::intern(cx, AttrData::String { value, ty }))
    }

    /// The string, interned.
    #[inline]
    pub fn value(self, cx: &Context) -> Name {
        fields!(self, cx, AttrData::String { value, .. } => *value)
    }

    /// The bytes of the string.
    #[inline]
    pub fn bytes(self, cx: &Context) -> &[u8] {
        self.value(cx).bytes(cx)
    }
}

builtin_handle! {
    /// A type used as an attribute.
    pub struct TypeAttr(Attr) named "#builtin.type" for AttrData::Type(_)
}

impl TypeAttr {
    /// The attribute that holds `ty`.
    pub fn get(cx: &Context, ty: Type) -> Self {
        Self(Attr::intern(cx, AttrData::Type(ty)))
    }

    /// The type that it holds.
    #[inline]
    pub fn value(self, cx: &Context) -> Type {
        fields!(self, cx, AttrData::Type(ty) => *ty)
    }
}

builtin_handle! {
    /// A reference to a symbol: `@function` or `@module::@function`.
    pub struct SymbolRefAttr(Attr) named "#builtin.symbol_ref" for AttrData::SymbolRef { .. }
}

impl SymbolRefAttr {
    /// The reference that starts at `root`, and looks up each of `nested` in the symbol before it.
    pub fn get(cx: &Context, root: Name, nested: &[Name]) -> Self {
        Self(Attr::intern(cx, AttrData::SymbolRef { root, nested: List::from_slice(nested) }))
    }

    /// `@name`.
    pub fn flat(cx: &Context, name: Name) -> Self {
        Self::get(cx, name, &[])
    }

    /// The first name.
    #[inline]
    pub fn root(self, cx: &Context) -> Name {
        fields!(self, cx, AttrData::SymbolRef { root, .. } => *root)
    }

    /// The names after the first.
    #[inline]
    pub fn nested(self, cx: &Context) -> &[Name] {
        fields!(self, cx, AttrData::SymbolRef { nested, .. } => nested)
    }

    /// The last name.
    pub fn leaf(self, cx: &Context) -> Name {
        self.nested(cx).last().copied().unwrap_or_else(|| self.root(cx))
    }

    /// Whether it has only one name.
    pub fn is_flat(self, cx: &Context) -> bool {
        self.nested(cx).is_empty()
    }
}
