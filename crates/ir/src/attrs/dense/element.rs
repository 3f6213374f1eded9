//! How one number is laid out in a dense attribute, and the Rust types that it can be read as.

use crate::{ApFloat, ApInt, Attr, AttrData, Context, FloatFormat, Signedness, Type, TypeData};

/// An integer, index or float type, as far as storing and writing its values goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScalarKind {
    /// An integer of this width. An index counts as `si64`.
    Int(u32, Signedness),
    /// A float.
    Float(FloatFormat),
}

impl ScalarKind {
    /// The kind of `ty`, if it is an integer, index or float type.
    #[inline]
    pub fn of(cx: &Context, ty: Type) -> Option<Self> {
        match *ty.data(cx) {
            TypeData::Integer { width, signedness } => Some(Self::Int(width, signedness)),
            TypeData::Index => Some(Self::Int(i64::BITS, Signedness::Signed)),
            TypeData::Float(format) => Some(Self::Float(format)),
            _ => None,
        }
    }

    /// The number of bits in a value.
    #[inline]
    pub fn width(self) -> u32 {
        match self {
            Self::Int(width, _) => width,
            Self::Float(format) => format.width(),
        }
    }

    /// The number of bytes that hold a value, little-endian and with spare bits clear.
    #[inline]
    pub fn size(self) -> usize {
        self.width().div_ceil(8).max(1) as usize
    }

    /// Clears the spare bits of each value, so that equal values have equal bytes.
    pub(super) fn clear_spare_bits(self, bytes: &mut [u8]) {
        let spare = self.size() as u32 * 8 - self.width();
        if spare > 0 {
            for value in bytes.chunks_exact_mut(self.size()) {
                value[value.len() - 1] &= u8::MAX.unbounded_shr(spare);
            }
        }
    }

    pub(super) fn attr(self, cx: &Context, ty: Type, bytes: &[u8]) -> Attr {
        Attr::intern(
            cx,
            match self {
                Self::Int(width, _) => AttrData::Integer { value: ApInt::from_le_bytes(width, bytes), ty },
                Self::Float(format) => AttrData::Float { value: ApFloat::from_le_bytes(format, bytes), ty },
            },
        )
    }
}

/// A numeric element type: one scalar, or the real and imaginary parts of a complex number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ElementLayout {
    /// The kind of the element, or of each of its parts.
    pub scalar: ScalarKind,
    /// Whether there are two parts.
    pub is_complex: bool,
}

impl ElementLayout {
    /// The layout of `ty`, if it is numeric. Dense elements of any other type are strings.
    #[inline]
    pub fn of(cx: &Context, ty: Type) -> Option<Self> {
        match *ty.data(cx) {
            TypeData::Complex(part) => Some(Self { scalar: ScalarKind::of(cx, part)?, is_complex: true }),
            _ => ScalarKind::of(cx, ty).map(Self::from),
        }
    }

    /// The number of scalars in an element.
    #[inline]
    pub fn parts(self) -> usize {
        1 + usize::from(self.is_complex)
    }

    /// The number of bytes in an element.
    #[inline]
    pub fn size(self) -> usize {
        self.scalar.size() * self.parts()
    }

    /// Whether the elements are single bits, which files pack eight to a byte.
    pub fn is_bit(self) -> bool {
        self.scalar.width() == 1 && !self.is_complex
    }
}

impl From<ScalarKind> for ElementLayout {
    #[inline]
    fn from(scalar: ScalarKind) -> Self {
        Self { scalar, is_complex: false }
    }
}

/// A Rust value that stands for one element: [`ApInt`], [`ApFloat`], a primitive of the same
/// width, or a pair of one of those for a complex number.
pub trait Element: Sized {
    /// Whether elements of this layout can be read as this type.
    fn fits(layout: ElementLayout) -> bool;

    /// Reads an element of a layout that fits.
    fn read(scalar: ScalarKind, bytes: &[u8]) -> Self;

    /// Appends the element. Panics if it does not have the width or format of `scalar`.
    fn write(&self, scalar: ScalarKind, out: &mut Vec<u8>);
}

/// A primitive that has a builtin type of its own.
pub trait NativeElement: Element + Copy {
    /// That type.
    const TYPE: Type;
}

impl Element for ApInt {
    fn fits(layout: ElementLayout) -> bool {
        !layout.is_complex && matches!(layout.scalar, ScalarKind::Int(..))
    }

    #[inline]
    fn read(scalar: ScalarKind, bytes: &[u8]) -> Self {
        Self::from_le_bytes(scalar.width(), bytes)
    }

    #[inline]
    fn write(&self, scalar: ScalarKind, out: &mut Vec<u8>) {
        assert_eq!(self.width(), scalar.width(), "the element has the wrong width");
        if self.width() == 0 { out.push(0) } else { self.write_le_bytes(out) }
    }
}

impl Element for ApFloat {
    fn fits(layout: ElementLayout) -> bool {
        !layout.is_complex && matches!(layout.scalar, ScalarKind::Float(_))
    }

    #[inline]
    fn read(scalar: ScalarKind, bytes: &[u8]) -> Self {
        let ScalarKind::Float(format) = scalar else { panic!("the elements are not floats") };
        Self::from_le_bytes(format, bytes)
    }

    #[inline]
    fn write(&self, scalar: ScalarKind, out: &mut Vec<u8>) {
        assert_eq!(ScalarKind::Float(self.format()), scalar, "the element has the wrong format");
        self.write_le_bytes(out);
    }
}

impl<T: Element> Element for (T, T) {
    fn fits(layout: ElementLayout) -> bool {
        layout.is_complex && T::fits(layout.scalar.into())
    }

    fn read(scalar: ScalarKind, bytes: &[u8]) -> Self {
        let (real, imaginary) = bytes.split_at(scalar.size());
        (T::read(scalar, real), T::read(scalar, imaginary))
    }

    fn write(&self, scalar: ScalarKind, out: &mut Vec<u8>) {
        self.0.write(scalar, out);
        self.1.write(scalar, out);
    }
}

impl Element for bool {
    fn fits(layout: ElementLayout) -> bool {
        layout.is_bit()
    }

    #[inline]
    fn read(_: ScalarKind, bytes: &[u8]) -> Self {
        bytes[0] != 0
    }

    #[inline]
    fn write(&self, _: ScalarKind, out: &mut Vec<u8>) {
        out.push((*self).into());
    }
}

impl NativeElement for bool {
    const TYPE: Type = Type::I1;
}

macro_rules! native_elements {
    ($($native:ty: $ty:ident = $kind:pat,)*) => {$(
        impl Element for $native {
            #[inline]
            fn fits(layout: ElementLayout) -> bool {
                !layout.is_complex && matches!(layout.scalar, $kind)
            }

            #[inline]
            fn read(_: ScalarKind, bytes: &[u8]) -> Self {
                Self::from_le_bytes(bytes.try_into().expect("the layout fits"))
            }

            #[inline]
            fn write(&self, _: ScalarKind, out: &mut Vec<u8>) {
                out.extend_from_slice(&self.to_le_bytes());
            }
        }

        impl NativeElement for $native {
            const TYPE: Type = Type::$ty;
        }
    )*};
}

native_elements! {
    i8: I8 = ScalarKind::Int(8, _),
    i16: I16 = ScalarKind::Int(16, _),
    i32: I32 = ScalarKind::Int(32, _),
    i64: I64 = ScalarKind::Int(64, _),
    f32: F32 = ScalarKind::Float(FloatFormat::F32),
    f64: F64 = ScalarKind::Float(FloatFormat::F64),
}

/// The bytes of `values`. Panics unless they fit `layout`.
pub(super) fn encode<T: Element>(layout: ElementLayout, values: impl IntoIterator<Item = T>) -> Vec<u8> {
    assert!(T::fits(layout), "the values do not fit the element type");
    let values = values.into_iter();
    let mut bytes = Vec::with_capacity(values.size_hint().0 * layout.size());
    values.for_each(|value| value.write(layout.scalar, &mut bytes));
    bytes
}
