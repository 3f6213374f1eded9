//! `array<i32: 1, 2>`: a flat list of integers or floats.

use smallvec::SmallVec;

use super::element::encode;
use super::{Element, NativeElement, ScalarKind};
use crate::handle::{builtin_handle, fields};
use crate::{Attr, AttrData, Context, List, Type};

/// The data of a [`DenseArrayAttr`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct DenseArray {
    element_type: Type,
    bytes: SmallVec<[u8; 16]>,
}

impl DenseArray {
    /// The type of each element.
    #[inline]
    pub fn element_type(&self) -> Type {
        self.element_type
    }

    /// The elements, each in [`ScalarKind::size`] bytes.
    #[inline]
    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// The kind of each element.
    #[inline]
    pub fn scalar(&self, cx: &Context) -> ScalarKind {
        ScalarKind::of(cx, self.element_type).expect("arrays hold integers or floats")
    }
}

builtin_handle! {
    /// `array<i32: 1, 2>`.
    pub struct DenseArrayAttr(Attr) named "#builtin.dense_array" for AttrData::DenseArray(_)
}

impl DenseArrayAttr {
    /// An array of the type that goes with `T`.
    pub fn get<T: NativeElement>(cx: &Context, values: &[T]) -> Self {
        let scalar = ScalarKind::of(cx, T::TYPE).expect("primitives are scalars");
        Self::intern(cx, T::TYPE, encode(scalar.into(), values.iter().copied()))
    }

    /// An array of little-endian values, unless `bytes` is no whole number of `element_type`.
    pub fn from_bytes(cx: &Context, element_type: Type, mut bytes: Vec<u8>) -> Option<Self> {
        let scalar = ScalarKind::of(cx, element_type)?;
        scalar.clear_spare_bits(&mut bytes);
        bytes.len().is_multiple_of(scalar.size()).then(|| Self::intern(cx, element_type, bytes))
    }

    fn intern(cx: &Context, element_type: Type, bytes: Vec<u8>) -> Self {
        let mut bytes = SmallVec::from_vec(bytes);
        bytes.shrink_to_fit();
        Self(Attr::intern(cx, AttrData::DenseArray(DenseArray { element_type, bytes })))
    }

    /// The data.
    #[inline]
    pub fn array(self, cx: &Context) -> &DenseArray {
        fields!(self, cx, AttrData::DenseArray(array) => array)
    }

    /// The type of each element.
    #[inline]
    pub fn element_type(self, cx: &Context) -> Type {
        self.array(cx).element_type
    }

    /// The number of elements.
    pub fn len(self, cx: &Context) -> usize {
        let array = self.array(cx);
        array.bytes.len() / array.scalar(cx).size()
    }

    /// Whether there are no elements.
    pub fn is_empty(self, cx: &Context) -> bool {
        self.array(cx).bytes.is_empty()
    }

    /// The elements one by one, if they can be read as `T`.
    #[inline]
    pub fn iter<T: Element>(self, cx: &Context) -> Option<impl ExactSizeIterator<Item = T>> {
        let array = self.array(cx);
        let scalar = array.scalar(cx);
        let values = array.bytes.chunks_exact(scalar.size());
        T::fits(scalar.into()).then(|| values.map(move |bytes| T::read(scalar, bytes)))
    }

    /// The elements, if they can be read as `T`.
    #[inline]
    pub fn values<T: Element>(self, cx: &Context) -> Option<List<T>> {
        self.iter(cx).map(Iterator::collect)
    }
}
