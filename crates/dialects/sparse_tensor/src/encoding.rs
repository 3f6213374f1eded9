//! The encoding that makes a tensor type sparse.

use std::ops::Range;

use terrace_ir::prelude::*;

use crate::{DimSliceAttr, LevelType, syntax, verify};

/// Maps a tensor's dimensions to levels of storage, and gives the format of each.
///
/// A width of 0 stands for `index`. Only the encoding of a storage specifier has no `map`.
#[attr_def("sparse_tensor.encoding", dyn TensorEncoding, alias = |_, _| Some("sparse".into()), parse = syntax::parse_encoding, print = syntax::print_encoding, verify = verify::encoding)]
pub struct EncodingAttr {
    level_bits: DenseI64ArrayAttr,
    map: Option<AffineMap>,
    position_width: u32,
    coordinate_width: u32,
    explicit_value: Option<Attr>,
    implicit_value: Option<Attr>,
    slices: ArrayOf<DimSliceAttr>,
}

fn width_type(cx: &Context, width: u32) -> Type {
    if width == 0 { Type::INDEX } else { IntegerType::get(cx, width).into() }
}

impl EncodingAttr {
    /// The encoding of `ty`, if it is a sparse tensor.
    pub fn of(ty: Type, cx: &Context) -> Option<Self> {
        ty.cast::<RankedTensorType>(cx)?.encoding(cx)?.cast(cx)
    }

    /// The levels, outermost first.
    pub fn levels(self, cx: &Context) -> List<LevelType> {
        self.level_bits(cx).into_iter().filter_map(LevelType::from_bits).collect()
    }

    /// How many levels there are.
    pub fn level_rank(self, cx: &Context) -> usize {
        self.level_bits(cx).len()
    }

    /// Gives the coordinates of the levels from those of the dimensions.
    pub fn dim_to_level(self, cx: &Context) -> AffineMap {
        self.map(cx).unwrap_or_else(|| AffineMap::identity(self.level_rank(cx)))
    }

    /// Whether the tensor is a view of part of another.
    pub fn is_slice(self, cx: &Context) -> bool {
        !self.slices(cx).is_empty()
    }

    /// The type that positions are stored in.
    pub fn position_type(self, cx: &Context) -> Type {
        width_type(cx, self.position_width(cx))
    }

    /// The type that coordinates are stored in.
    pub fn coordinate_type(self, cx: &Context) -> Type {
        width_type(cx, self.coordinate_width(cx))
    }

    /// The sizes of the levels, for a tensor of `shape`.
    pub fn level_shape(self, cx: &Context, shape: &[i64]) -> List<i64> {
        let last: List<_> = shape.iter().map(|&size| (size != DYNAMIC).then(|| size - 1)).collect();
        let map = self.dim_to_level(cx);
        let symbols = List::from_elem(None, map.symbol_count());
        let size = |level: &AffineExpr| match level.evaluate(&last, &symbols) {
            Ok(last) => add_sizes(last, 1),
            Err(_) => level.with_constant(AffineOperator::Mod).map_or(DYNAMIC, |(_, block)| block),
        };
        map.results().iter().map(size).collect()
    }

    /// The runs of levels that are lists of coordinate tuples: a compressed level with the singletons after it.
    pub fn coo_segments(self, cx: &Context) -> List<Range<usize>> {
        let levels = self.levels(cx);
        let starts = (0..levels.len()).filter(|&start| levels[start].has_positions());
        let singletons_after = |start: usize| levels[start + 1..].iter().take_while(|it| it.is_singleton()).count();
        starts.map(|start| start..start + 1 + singletons_after(start)).filter(|segment| segment.len() > 1).collect()
    }

    /// The first of the levels whose coordinates are interleaved in one buffer, if some are.
    pub fn interleaved_start(self, cx: &Context) -> Option<usize> {
        match &*self.coo_segments(cx) {
            [only] if !self.levels(cx)[only.start + 1].is_soa => Some(only.start),
            _ => None,
        }
    }

    /// Whether the whole tensor is a list of distinct coordinate tuples.
    pub fn is_coo(self, cx: &Context) -> bool {
        let levels = self.levels(cx);
        levels[0].has_positions()
            && levels[1..].iter().all(|it| it.is_singleton())
            && !levels[levels.len() - 1].may_repeat
    }

    /// The element types of the buffers of positions and coordinates, in the order of their levels.
    pub fn buffer_elements(self, cx: &Context) -> List<Type> {
        let mut elements = List::new();
        for level in self.levels(cx) {
            elements.extend(level.has_positions().then(|| self.position_type(cx)));
            let has_own = level.has_coordinates() && (level.is_soa || !level.is_singleton());
            elements.extend(has_own.then(|| self.coordinate_type(cx)));
        }
        elements
    }

    /// The encoding without all that has no bearing on the sizes of its buffers.
    #[must_use]
    pub fn storage_only(self, cx: &Context) -> Self {
        let plain = |level| LevelType { may_repeat: false, is_unordered: false, ..level }.to_bits();
        let levels: List<_> = self.levels(cx).into_iter().map(plain).collect();
        Self::get(cx, &levels, None, 0, 0, None, None, &self.slices(cx))
    }
}

/// The inverse of a map from dimensions to levels, if it permutes them or cuts some into blocks.
pub fn level_to_dim(map: &AffineMap) -> Option<AffineMap> {
    if map.symbol_count() > 0 {
        return None;
    }
    let mut dims: List<Option<AffineExpr>> = List::from_elem(None, map.dim_count());
    let mut blocks: List<Option<i64>> = List::from_elem(None, map.dim_count());
    for (level, expr) in map.results().iter().enumerate() {
        let level = AffineExpr::Dim(level);
        if let Some((dim, size)) = expr.with_constant(AffineOperator::Mod) {
            let dim = dim.as_dim()?;
            blocks[dim].take().filter(|&block| block == size)?;
            dims[dim] = Some(dims[dim].take()? * size + level);
            continue;
        }
        let (dim, block) = match expr.with_constant(AffineOperator::FloorDiv) {
            Some((dim, size @ 1..)) => (dim.as_dim()?, Some(size)),
            _ => (expr.as_dim()?, None),
        };
        if dims[dim].replace(level).is_some() {
            return None;
        }
        blocks[dim] = block;
    }
    let dims = dims.into_iter().zip(blocks).map(|(dim, unfinished)| dim.filter(|_| unfinished.is_none()));
    Some(AffineMap::new(map.results().len(), 0, dims.collect::<Option<List<_>>>()?))
}
