//! `dense<[1, 2]> : tensor<2xi32>`: a value for every position of a static shape.

use std::borrow::Cow;
use std::sync::Arc;

use super::element::encode;
use super::{Blob, Element, ElementLayout};
use crate::handle::{builtin_handle, fields};
use crate::{Attr, AttrData, Context, Name, ShapedType, Type, TypeData};

/// The data of a [`DenseElementsAttr`], in row-major order.
///
/// When all elements are equal only one is stored, and the attribute is called a splat.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DenseElements {
    ty: ShapedType,
    is_splat: bool,
    count: usize,
    storage: Storage,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Storage {
    Numbers(Blob),
    Strings(Arc<[Name]>),
}

impl DenseElements {
    /// The number of elements of `ty`, or why it cannot be the type of dense elements.
    pub fn count_of(cx: &Context, ty: ShapedType) -> Result<usize, &'static str> {
        if !ty.has_static_shape(cx) {
            return Err("elements literal type must have static shape");
        }
        let count = ty.element_count(cx).and_then(|count| usize::try_from(count).ok());
        count.ok_or("the number of elements of this type does not fit in 64 bits")
    }

    /// The type.
    #[inline]
    pub fn ty(&self) -> Type {
        self.ty.into()
    }

    /// The number of elements of the type.
    #[inline]
    pub fn count(&self) -> usize {
        self.count
    }

    /// Whether one stored element stands for all.
    #[inline]
    pub fn is_splat(&self) -> bool {
        self.is_splat
    }

    /// The layout and bytes of the stored elements, if they are numbers.
    #[inline]
    pub fn numbers(&self, cx: &Context) -> Option<(ElementLayout, &Blob)> {
        let Storage::Numbers(bytes) = &self.storage else { return None };
        Some((ElementLayout::of(cx, self.ty.element_type(cx))?, bytes))
    }

    /// The stored elements, if they are strings.
    pub fn strings(&self) -> Option<&[Name]> {
        let Storage::Strings(strings) = &self.storage else { return None };
        Some(strings)
    }

    /// The stored numbers as files hold them: like [`numbers`](Self::numbers), but with single
    /// bits packed from the low end of each byte, and a splat of them filling its one byte.
    pub fn packed_bytes(&self, cx: &Context) -> Option<Cow<'_, [u8]>> {
        let (layout, bytes) = self.numbers(cx)?;
        let pack = |bits: &[u8]| bits.iter().rfold(0, |byte, bit| byte << 1 | bit);
        Some(match (layout.is_bit(), self.is_splat) {
            (false, _) => Cow::Borrowed(bytes),
            (true, false) => bytes.chunks(8).map(pack).collect(),
            (true, true) => vec![bytes[0] * u8::MAX].into(),
        })
    }

    /// Where element `index` is among the stored ones.
    #[inline]
    fn stored_index(&self, index: usize) -> usize {
        if self.is_splat { 0 } else { index }
    }
}

/// Cuts `items`, which should be one element of `size` items or `count` of them, down to one
/// element if all are equal. Tells whether one is left, or gives `None` for another length.
fn reduce_to_splat<T: PartialEq>(items: &mut Vec<T>, size: usize, count: usize) -> Option<bool> {
    if items.len() != size && Some(items.len()) != size.checked_mul(count) {
        return None;
    }
    let is_splat = !items.is_empty() && items[size..] == items[..items.len() - size];
    if is_splat {
        items.truncate(size);
    }
    Some(is_splat)
}

builtin_handle! {
    /// `dense<[1, 2]> : tensor<2xi32>`, with elements that are numbers or strings.
    pub struct DenseElementsAttr(Attr) named "#builtin.dense_elements" for AttrData::DenseElements(_)
}

impl DenseElementsAttr {
    /// Elements with the given values: one for each position, or one for all.
    ///
    /// Panics if they do not fit `ty`.
    pub fn get<T: Element>(cx: &Context, ty: ShapedType, values: impl IntoIterator<Item = T>) -> Self {
        let layout = ElementLayout::of(cx, ty.element_type(cx)).expect("the element type is numeric");
        Self::from_bytes(cx, ty, encode(layout, values)).expect("the values fill a static shape")
    }

    /// Elements in the layout of [`DenseElements::numbers`], if `bytes` holds one or all of them.
    pub fn from_bytes(cx: &Context, ty: ShapedType, mut bytes: Vec<u8>) -> Option<Self> {
        let layout = ElementLayout::of(cx, ty.element_type(cx))?;
        let count = DenseElements::count_of(cx, ty).ok()?;
        layout.scalar.clear_spare_bits(&mut bytes);
        let is_splat = reduce_to_splat(&mut bytes, layout.size(), count)?;
        Some(Self::intern(cx, DenseElements { ty, is_splat, count, storage: Storage::Numbers(bytes.into()) }))
    }

    /// Elements in the layout of [`DenseElements::packed_bytes`], if `bytes` holds one or all.
    pub fn from_packed_bytes(cx: &Context, ty: ShapedType, bytes: Vec<u8>) -> Option<Self> {
        if !ElementLayout::of(cx, ty.element_type(cx))?.is_bit() || matches!(bytes[..], [0 | u8::MAX]) {
            return Self::from_bytes(cx, ty, bytes);
        }
        let count = DenseElements::count_of(cx, ty).ok().filter(|count| count.div_ceil(8) == bytes.len())?;
        Self::from_bytes(cx, ty, (0..count).map(|index| bytes[index / 8] >> (index % 8)).collect())
    }

    /// Elements of a type that is not numeric, if there is one string or one for each position.
    pub fn from_strings(cx: &Context, ty: ShapedType, mut strings: Vec<Name>) -> Option<Self> {
        let count = DenseElements::count_of(cx, ty).ok()?;
        let is_splat = reduce_to_splat(&mut strings, 1, count)?;
        let elements = DenseElements { ty, is_splat, count, storage: Storage::Strings(strings.into()) };
        ElementLayout::of(cx, ty.element_type(cx)).is_none().then(|| Self::intern(cx, elements))
    }

    /// The reverse of [`attrs`](Self::attrs), if there is one fitting attribute or one for each position.
    pub fn from_attrs(cx: &Context, ty: ShapedType, attrs: &[Attr]) -> Option<Self> {
        let Some(layout) = ElementLayout::of(cx, ty.element_type(cx)) else {
            let string = |attr: &Attr| match attr.data(cx) {
                AttrData::String { value, .. } => Some(*value),
                _ => None,
            };
            return Self::from_strings(cx, ty, attrs.iter().map(string).collect::<Option<_>>()?);
        };
        let scalar_type = scalar_type(cx, ty);
        let mut bytes = Vec::with_capacity(attrs.len() * layout.size());
        for attr in attrs {
            let parts = match (attr.data(cx), layout.is_complex) {
                (AttrData::Array(parts), true) if parts.len() == 2 => parts,
                (_, true) => return None,
                (_, false) => std::slice::from_ref(attr),
            };
            for part in parts {
                match part.data(cx) {
                    AttrData::Integer { value, ty } if *ty == scalar_type => value.write(layout.scalar, &mut bytes),
                    AttrData::Float { value, ty } if *ty == scalar_type => value.write(layout.scalar, &mut bytes),
                    _ => return None,
                }
            }
        }
        Self::from_bytes(cx, ty, bytes)
    }

    /// Elements that all equal `value`, if that is of the element type.
    pub fn splat(cx: &Context, ty: ShapedType, value: impl Into<Attr>) -> Option<Self> {
        Self::from_attrs(cx, ty, &[value.into()])
    }

    fn intern(cx: &Context, elements: DenseElements) -> Self {
        Self(Attr::intern(cx, AttrData::DenseElements(elements)))
    }

    /// The data.
    #[inline]
    pub fn elements(self, cx: &Context) -> &DenseElements {
        fields!(self, cx, AttrData::DenseElements(elements) => elements)
    }

    /// The type, whose shape is static.
    #[inline]
    pub fn shaped_type(self, cx: &Context) -> ShapedType {
        self.elements(cx).ty
    }

    /// The type of each element.
    pub fn element_type(self, cx: &Context) -> Type {
        self.shaped_type(cx).element_type(cx)
    }

    /// The number of elements.
    pub fn count(self, cx: &Context) -> usize {
        self.elements(cx).count
    }

    /// Whether all elements are equal.
    pub fn is_splat(self, cx: &Context) -> bool {
        self.elements(cx).is_splat
    }

    /// A function from row-major positions to elements, if they can be read as `T`.
    fn reader<T: Element>(self, cx: &Context) -> Option<impl Fn(usize) -> T> {
        let elements = self.elements(cx);
        let (layout, bytes) = elements.numbers(cx).filter(|&(layout, _)| T::fits(layout))?;
        let size = layout.size();
        Some(move |index| T::read(layout.scalar, &bytes[elements.stored_index(index) * size..][..size]))
    }

    /// Every element in row-major order, if they can be read as `T`.
    pub fn values<T: Element>(self, cx: &Context) -> Option<impl ExactSizeIterator<Item = T>> {
        Some((0..self.count(cx)).map(self.reader(cx)?))
    }

    /// The element at a row-major position, if there is one and it can be read as `T`.
    pub fn value<T: Element>(self, cx: &Context, index: usize) -> Option<T> {
        self.reader(cx).filter(|_| index < self.count(cx)).map(|read| read(index))
    }

    /// The one value of a splat, if it can be read as `T`.
    pub fn splat_value<T: Element>(self, cx: &Context) -> Option<T> {
        self.reader(cx).filter(|_| self.is_splat(cx)).map(|read| read(0))
    }

    /// The row-major position of the element with these coordinates, if they lie in the shape.
    pub fn position(self, cx: &Context, coordinates: &[i64]) -> Option<usize> {
        crate::row_major_position(self.shaped_type(cx).shape(cx), coordinates)
    }

    /// Every element as an integer, float or string attribute, or an array of two for a complex.
    pub fn attrs(self, cx: &Context) -> impl ExactSizeIterator<Item = Attr> {
        (0..self.count(cx)).map(move |index| self.attr(cx, index))
    }

    /// The one value of a splat, as an attribute.
    pub fn splat_attr(self, cx: &Context) -> Option<Attr> {
        self.is_splat(cx).then(|| self.attr(cx, 0))
    }

    /// The element at a row-major position, which must exist, as an attribute.
    pub fn attr(self, cx: &Context, index: usize) -> Attr {
        let elements = self.elements(cx);
        let index = elements.stored_index(index);
        let ty = scalar_type(cx, elements.ty);
        if let Some(strings) = elements.strings() {
            return Attr::intern(cx, AttrData::String { value: strings[index], ty });
        }
        let (layout, bytes) = elements.numbers(cx).expect("what is no string is a number");
        let bytes = &bytes[index * layout.size()..][..layout.size()];
        if !layout.is_complex {
            return layout.scalar.attr(cx, ty, bytes);
        }
        let parts = bytes.chunks_exact(layout.scalar.size()).map(|part| layout.scalar.attr(cx, ty, part));
        Attr::intern(cx, AttrData::Array(parts.collect()))
    }

    /// The same bits as elements of `ty`, without copying them.
    ///
    /// The elements must be as wide as before and as many, though a splat takes any static shape.
    pub fn reshape(self, cx: &Context, ty: ShapedType) -> Option<Self> {
        let old = self.elements(cx);
        let count = DenseElements::count_of(cx, ty).ok()?;
        let bits = |ty: ShapedType| {
            ElementLayout::of(cx, ty.element_type(cx)).map(|layout| (layout.scalar.width(), layout.is_complex))
        };
        ((old.is_splat || count == old.count) && bits(ty) == bits(old.ty))
            .then(|| Self::intern(cx, DenseElements { ty, count, ..old.clone() }))
    }

    /// Applies `compute` to each element, or once to a splat, to give elements of `ty`.
    ///
    /// Gives `None` if the elements cannot be read as `T`, or if `compute` ever does.
    pub fn map<T: Element, R: Element>(
        self,
        cx: &Context,
        ty: ShapedType,
        mut compute: impl FnMut(T) -> Option<R>,
    ) -> Option<Self> {
        let read = self.reader(cx)?;
        Self::generate(cx, ty, &[self], |index| compute(read(index)))
    }

    /// Like [`map`](Self::map), on the elements at each position of two attributes.
    pub fn zip<T: Element, U: Element, R: Element>(
        self,
        cx: &Context,
        other: Self,
        ty: ShapedType,
        mut compute: impl FnMut(T, U) -> Option<R>,
    ) -> Option<Self> {
        let (left, right) = (self.reader(cx)?, other.reader(cx)?);
        Self::generate(cx, ty, &[self, other], |index| compute(left(index), right(index)))
    }

    fn generate<R: Element>(
        cx: &Context,
        ty: ShapedType,
        sources: &[Self],
        mut compute: impl FnMut(usize) -> Option<R>,
    ) -> Option<Self> {
        let layout = ElementLayout::of(cx, ty.element_type(cx)).filter(|&layout| R::fits(layout))?;
        let count = DenseElements::count_of(cx, ty).ok()?;
        if sources.iter().any(|source| source.count(cx) != count) {
            return None;
        }
        let stored = if sources.iter().all(|source| source.is_splat(cx)) { 1 } else { count };
        let mut bytes = Vec::with_capacity(stored * layout.size());
        for index in 0..stored {
            compute(index)?.write(layout.scalar, &mut bytes);
        }
        Self::from_bytes(cx, ty, bytes)
    }
}

/// The element type of `ty`, or that of each part if it is complex.
fn scalar_type(cx: &Context, ty: ShapedType) -> Type {
    let element = ty.element_type(cx);
    match element.data(cx) {
        TypeData::Complex(part) => *part,
        _ => element,
    }
}
