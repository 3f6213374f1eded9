//! How the subscripts of a memref map to addresses.

use smallvec::smallvec;

use super::{DYNAMIC, MemRefType};
use crate::{AffineExpr, AffineMap, AffineMapAttr, AffineOperator, Attr, AttrData, Context, List};

/// A dialect's attribute that can be the layout of a memref.
pub trait MemRefLayout {
    /// The map from subscripts to positions.
    fn affine_map(&self, cx: &Context) -> AffineMap;

    /// Checks that a memref of `shape` can have this layout.
    fn verify_layout(&self, cx: &Context, shape: &[i64]) -> Result<(), String> {
        check_rank(&self.affine_map(cx), shape)
    }
}
crate::interface!(dyn MemRefLayout for Attr);

impl Attr {
    /// Whether this can be the layout of a memref.
    pub fn is_memref_layout(self, cx: &Context) -> bool {
        matches!(self.data(cx), AttrData::AffineMap(_) | AttrData::StridedLayout { .. })
            || self.interface::<dyn MemRefLayout>(cx).is_some()
    }
}

fn check_rank(map: &AffineMap, shape: &[i64]) -> Result<(), String> {
    match (shape.len(), map.dim_count()) {
        (rank, dims) if rank == dims => Ok(()),
        (rank, dims) => Err(format!("memref layout mismatch between rank and affine map: {rank} != {dims}")),
    }
}

pub(super) fn check_layout(cx: &Context, layout: Attr, shape: &[i64]) -> Result<(), String> {
    match layout.data(cx) {
        AttrData::AffineMap(map) => check_rank(map, shape),
        AttrData::StridedLayout { strides, .. } if strides.len() == shape.len() => Ok(()),
        AttrData::StridedLayout { strides, .. } => {
            Err(format!("expected the number of strides to match the rank: {} != {}", strides.len(), shape.len()))
        }
        _ => match layout.interface::<dyn MemRefLayout>(cx) {
            Some(layout) => layout.verify_layout(cx, shape),
            None => Err(format!("{} is not a memref layout", layout.display(cx))),
        },
    }
}

/// A layout in which an element lies at `offset` plus the sum of each subscript times its stride.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Strided {
    /// One stride for each dimension, or [`DYNAMIC`].
    pub strides: List<i64>,
    /// The position of the first element, or [`DYNAMIC`].
    pub offset: i64,
}

impl Strided {
    /// The row-major layout of `shape`. The strides before a dynamic or empty dimension are dynamic.
    pub fn row_major(shape: &[i64]) -> Self {
        let mut strides: List<i64> = smallvec![DYNAMIC; shape.len()];
        let mut next = Some(1i64);
        for (stride, &size) in strides.iter_mut().zip(shape).rev() {
            *stride = next.unwrap_or(DYNAMIC);
            next = next.filter(|_| size > 0).and_then(|stride| stride.checked_mul(size));
        }
        Self { strides, offset: 0 }
    }

    /// The layout that `map` describes, if it is linear in its dimensions.
    pub fn from_map(map: &AffineMap) -> Option<Self> {
        let [position] = map.results() else {
            return None;
        };
        let zero = AffineExpr::Constant(0);
        let (mut strides, mut offset) = (vec![zero.clone(); map.dim_count()], zero);
        let position = position.simplified();
        let mut terms = vec![(&position, AffineExpr::Constant(1))];
        while let Some((term, factor)) = terms.pop() {
            match (term.as_dim(), term.as_binary()) {
                (Some(dim), _) => strides[dim] = &strides[dim] + factor,
                (_, None) => offset = offset + term * factor,
                (_, Some((AffineOperator::Add, lhs, rhs))) => terms.extend([(rhs, factor.clone()), (lhs, factor)]),
                (_, Some((AffineOperator::Mul, lhs, rhs))) if lhs.has_dims() => terms.push((lhs, factor * rhs)),
                (_, Some((AffineOperator::Mul, lhs, rhs))) => terms.push((rhs, factor * lhs)),
                _ => return None,
            }
        }
        let known = |expr: &AffineExpr| expr.simplified().as_constant().unwrap_or(DYNAMIC);
        Some(Self { strides: strides.iter().map(known).collect(), offset: known(&offset) })
    }

    /// The same layout as a map, with a symbol for a dynamic offset and then one for each dynamic stride.
    pub fn to_map(&self) -> AffineMap {
        let mut symbol_count = 0;
        let mut value = |value| match value {
            DYNAMIC => {
                symbol_count += 1;
                AffineExpr::Symbol(symbol_count - 1)
            }
            known => AffineExpr::Constant(known),
        };
        let mut position = value(self.offset);
        for (dim, &stride) in self.strides.iter().enumerate() {
            position = position + AffineExpr::Dim(dim) * value(stride);
        }
        AffineMap::new(self.strides.len(), symbol_count, [position])
    }

    /// The same layout as a `strided<...>` attribute.
    pub fn to_attr(&self, cx: &Context) -> Attr {
        crate::StridedLayoutAttr::get(cx, self.offset, &self.strides).into()
    }
}

impl MemRefType {
    /// The layout as a map.
    pub fn layout_map(self, cx: &Context) -> AffineMap {
        let Some(layout) = self.layout(cx) else {
            return AffineMap::identity(self.rank(cx));
        };
        match layout.data(cx) {
            AttrData::AffineMap(map) => AffineMap::clone(map),
            AttrData::StridedLayout { offset, strides } => {
                Strided { strides: List::from_slice(strides), offset: *offset }.to_map()
            }
            _ => layout.interface::<dyn MemRefLayout>(cx).expect("a memref's layout is a layout").affine_map(cx),
        }
    }

    /// Whether the layout, however it is written, is the identity map.
    pub fn has_identity_layout(self, cx: &Context) -> bool {
        self.layout(cx).is_none() || self.layout_map(cx).is_identity()
    }

    /// The strides and the offset, if the layout has that form.
    pub fn strides_and_offset(self, cx: &Context) -> Option<Strided> {
        match self.layout(cx).map(|layout| layout.data(cx)) {
            None => Some(Strided::row_major(self.shape(cx))),
            Some(AttrData::StridedLayout { offset, strides }) => {
                Some(Strided { strides: List::from_slice(strides), offset: *offset })
            }
            Some(_) => match self.layout_map(cx) {
                map if map.is_identity() => Some(Strided::row_major(self.shape(cx))),
                map => Strided::from_map(&map),
            },
        }
    }

    /// Whether the layout can be given as strides and an offset.
    pub fn is_strided(self, cx: &Context) -> bool {
        self.strides_and_offset(cx).is_some()
    }

    /// Whether the layout is strided, and neighbours in the last dimension are neighbours in memory.
    pub fn has_unit_last_stride(self, cx: &Context) -> bool {
        self.strides_and_offset(cx).is_some_and(|layout| layout.strides.last().is_none_or(|&stride| stride == 1))
    }

    /// How many of the last dimensions are known to lie in memory without gaps.
    pub fn contiguous_trailing_dims(self, cx: &Context) -> usize {
        if self.has_identity_layout(cx) {
            return self.rank(cx);
        }
        let Some(layout) = self.strides_and_offset(cx) else {
            return 0;
        };
        let mut packed = Some(1i64);
        let dims = self.shape(cx).iter().zip(layout.strides).rev();
        dims.take_while(|&(&size, stride)| {
            let fits = packed.is_some_and(|packed| size == 1 || stride == packed);
            packed = packed.filter(|_| size != DYNAMIC).and_then(|packed| packed.checked_mul(size));
            fits
        })
        .count()
    }

    /// This type with no layout if its layout is row-major, and otherwise with a simplified map.
    pub fn with_canonical_layout(self, cx: &Context) -> Self {
        let map = self.layout_map(cx);
        let [position] = map.results() else {
            return self;
        };
        let row_major = Strided::row_major(self.shape(cx));
        // A symbol can have any value, so it is never known to be a row-major stride.
        if !row_major.strides.contains(&DYNAMIC) && self.strides_and_offset(cx) == Some(row_major) {
            return self.with_layout(cx, None);
        }
        if self.rank(cx) == 0 {
            return self;
        }
        self.with_layout(cx, Some(AffineMapAttr::get(cx, map.with_results([position.simplified()])).into()))
    }
}
