//! `sparse<[[0, 1]], [5]> : tensor<2x2xi32>`: the elements that are not zero, with their places.

use super::{DenseElements, DenseElementsAttr, ElementLayout};
use crate::handle::{builtin_handle, fields};
use crate::row_major_position;
use crate::{Attr, AttrData, Context, List, Name, ShapedType, Type};

/// The data of a [`SparseElementsAttr`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SparseElements {
    ty: ShapedType,
    indices: DenseElementsAttr,
    values: DenseElementsAttr,
}

impl SparseElements {
    /// The type.
    pub fn ty(&self) -> Type {
        self.ty.into()
    }

    /// The coordinates of the listed elements: a row of `i64` for each.
    pub fn indices(&self) -> DenseElementsAttr {
        self.indices
    }

    /// The values of the listed elements.
    pub fn values(&self) -> DenseElementsAttr {
        self.values
    }

    /// The coordinates of each listed element in turn.
    fn coordinates(&self, cx: &Context) -> impl Iterator<Item = List<i64>> {
        let rank = self.ty.shape(cx).len();
        let mut numbers = self.indices.values(cx).expect("indices are 64-bit integers");
        // Equal rows say nothing after the first, and a splat can claim any number of them.
        let rows = self.values.count(cx).min(if self.indices.is_splat(cx) { 1 } else { usize::MAX });
        (0..rows).map(move |_| numbers.by_ref().take(rank).collect())
    }

    fn verify(&self, cx: &Context) -> Result<(), String> {
        DenseElements::count_of(cx, self.ty)?;
        let [shape, indices, values] =
            [self.ty, self.indices.shaped_type(cx), self.values.shaped_type(cx)].map(|ty| ty.shape(cx));
        let &[count] = values else {
            return Err("expected 1-d tensor for sparse element values".into());
        };
        if indices != [count, shape.len() as i64] && (indices != [count] || shape.len() != 1) {
            return Err(format!(
                "expected shape ({shape:?}); inferred shape of indices literal ({indices:?}); \
                 inferred shape of values literal ({values:?})"
            ));
        }
        if self.indices.values::<i64>(cx).is_none() || self.values.element_type(cx) != self.ty.element_type(cx) {
            return Err("sparse elements need 64-bit indices, and values of their own element type".into());
        }
        match self.coordinates(cx).enumerate().find(|(_, index)| row_major_position(shape, index).is_none()) {
            Some((row, index)) => Err(format!(
                "sparse index #{row} is not contained within the value shape, with index={index:?}, and type='{}'",
                self.ty.display(cx)
            )),
            None => Ok(()),
        }
    }
}

builtin_handle! {
    /// `sparse<[[0, 1]], [5]> : tensor<2x2xi32>`.
    pub struct SparseElementsAttr(Attr) named "#builtin.sparse_elements" for AttrData::SparseElements(_)
}

impl SparseElementsAttr {
    /// Elements that are zero except for `values` at `indices`, or why those do not fit `ty`.
    pub fn get(
        cx: &Context,
        ty: ShapedType,
        indices: DenseElementsAttr,
        values: DenseElementsAttr,
    ) -> Result<Self, String> {
        let elements = SparseElements { ty, indices, values };
        elements.verify(cx)?;
        Ok(Self(Attr::intern(cx, AttrData::SparseElements(elements))))
    }

    /// The data.
    pub fn elements(self, cx: &Context) -> &SparseElements {
        fields!(self, cx, AttrData::SparseElements(elements) => elements)
    }

    /// The element with these coordinates, if they lie in the shape. The first listing counts.
    pub fn attr_at(self, cx: &Context, coordinates: &[i64]) -> Option<Attr> {
        let elements = self.elements(cx);
        row_major_position(elements.ty.shape(cx), coordinates)?;
        if let Some(row) = elements.coordinates(cx).position(|index| *index == *coordinates) {
            return Some(elements.values.attr(cx, row));
        }
        let zeros = match ElementLayout::of(cx, elements.ty.element_type(cx)) {
            Some(layout) => DenseElementsAttr::from_bytes(cx, elements.ty, vec![0; layout.size()]),
            None => DenseElementsAttr::from_strings(cx, elements.ty, vec![Name::get(cx, "")]),
        };
        zeros?.splat_attr(cx)
    }
}
