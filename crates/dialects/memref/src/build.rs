//! Builders that take mixed lists and work out types.

use terrace_arith::Constant;
use terrace_ir::prelude::*;

use crate::*;

impl Dim {
    /// The size of dimension `dim` of `memref`.
    pub fn at(rw: &mut Rewriter, memref: Value, dim: usize) -> Self {
        let index = Constant::index(rw, dim as i64);
        Self::build(rw, memref, index)
    }
}

/// The size of dimension `dim` of `memref`: a number if its type has one, and otherwise a folded `memref.dim`.
pub fn size(rw: &mut Rewriter, memref: Value, dim: usize) -> Mixed {
    match memref.shape(rw).get(dim) {
        Some(&size) if size != DYNAMIC => size.into(),
        _ => {
            let size = Dim::at(rw, memref, dim);
            rw.fold(size).into()
        }
    }
}

/// The [`size`] of each dimension of a ranked `memref`.
pub fn sizes(rw: &mut Rewriter, memref: Value) -> List<Mixed> {
    (0..memref.shape(rw).len()).map(|dim| size(rw, memref, dim)).collect()
}

impl Cast {
    /// `memref` as a value of type `ty`: itself, or a new cast.
    pub fn if_needed(rw: &mut Rewriter, memref: Value, ty: impl Into<Type>) -> Value {
        let ty = ty.into();
        if memref.ty(rw) == ty { memref } else { Self::build(rw, memref, ty).dest(rw) }
    }

    /// Whether the cast is between ranked types and only forgets things, so that its users can take its source.
    pub fn only_forgets(self, ir: &Ir) -> bool {
        let facts =
            |value: Value| Some((value.shape(ir), value.ty(ir).cast::<MemRefType>(ir)?.strides_and_offset(ir)?));
        facts(self.dest(ir)).zip(facts(self.source(ir))).is_some_and(|((dest_shape, dest), (shape, source))| {
            keeps_static_sizes(dest_shape, shape)
                && keeps_static_sizes(&dest.strides, &source.strides)
                && keeps_static_sizes(&[dest.offset], &[source.offset])
        })
    }

    /// What `memref` is a cast of, if that [only forgets](Self::only_forgets).
    pub fn better_known(memref: Value, ir: &Ir) -> Option<Value> {
        Some(memref.producer::<Self>(ir).filter(|cast| cast.only_forgets(ir))?.source(ir))
    }
}

impl SubView {
    /// A `slice` of `source`, of type `ty`.
    pub fn typed(rw: &mut Rewriter, source: Value, slice: &Slice, ty: impl Into<Type>) -> Self {
        let [offsets, sizes, strides] = slice.stored();
        Self::build(rw, source, &offsets.1, &sizes.1, &strides.1, &offsets.0, &sizes.0, &strides.0, ty)
    }

    /// A `slice` of the strided memref `source`, with every dimension.
    pub fn of(rw: &mut Rewriter, source: Value, slice: &Slice) -> Self {
        let all: List<usize> = (0..slice.sizes.len()).collect();
        let ty = layout::sliced(rw, type_of(source, rw), slice, &all).expect("the source is strided");
        Self::typed(rw, source, slice, ty)
    }

    /// For each dimension of the result, the dimension of the source that it is.
    pub fn kept_dims(self, ir: &Ir) -> List<usize> {
        let (source, result) = (type_of(self.source(ir), ir), type_of(self.result(ir), ir));
        if source.rank(ir) == result.rank(ir) {
            return (0..source.rank(ir)).collect();
        }
        layout::kept_in_slice(ir, source, &self.slice(ir), result).expect("the op has been verified")
    }
}

impl ReinterpretCast {
    /// The memory of `source` with the one offset, the sizes and the strides of `layout`, of type `ty`.
    pub fn typed(rw: &mut Rewriter, source: Value, layout: &Slice, ty: impl Into<Type>) -> Self {
        let [offsets, sizes, strides] = layout.stored();
        Self::build(rw, source, &offsets.1, &sizes.1, &strides.1, &offsets.0, &sizes.0, &strides.0, ty)
    }

    /// The memory of `source` with the one offset, the sizes and the strides of `layout`, and a type that has them.
    pub fn of(rw: &mut Rewriter, source: Value, layout: &Slice) -> Self {
        let strides: List<i64> = layout.strides.iter().map(|stride| stride.or_dynamic()).collect();
        let attr = StridedLayoutAttr::get(rw, layout.offsets[0].or_dynamic(), &strides);
        let ty = BaseMemRefType::assume(source.ty(rw)).with_shape(rw, &layout.shape()).with_layout(rw, Some(*attr));
        Self::typed(rw, source, layout, ty)
    }
}

impl CollapseShape {
    /// `source` with each of `groups` merged, if its layout allows that.
    pub fn of(rw: &mut Rewriter, source: Value, groups: &Reassociation) -> Option<Self> {
        let ty = layout::collapsed(rw, type_of(source, rw), groups)?;
        Some(Self::typed(rw, source, groups, *ty))
    }
}

impl DmaStart {
    /// Starts `transfer`.
    pub fn of(rw: &mut Rewriter, transfer: &Transfer) -> Self {
        let operands = |address: &Address| [&[address.memref][..], &address.indices].concat();
        let Transfer { source, target, count, tag, stride } = transfer;
        let stride = stride.map_or(Vec::new(), Vec::from);
        Self::build(rw, &[operands(source), operands(target), vec![*count], operands(tag), stride].concat())
    }
}
