//! Builders that take mixed lists and work out types, and what is known of the ops' shapes.

use terrace_arith::Constant;
use terrace_ir::prelude::*;

use crate::*;

impl Dim {
    /// The size of dimension `dim` of `tensor`.
    pub fn at(rw: &mut Rewriter, tensor: Value, dim: usize) -> Self {
        let index = Constant::index(rw, dim as i64);
        Self::build(rw, tensor, index)
    }
}

/// The size of dimension `dim` of `tensor`: a number if its type has one, and otherwise a folded `tensor.dim`.
pub fn size(rw: &mut Rewriter, tensor: Value, dim: usize) -> Mixed {
    match tensor.shape(rw).get(dim) {
        Some(&size) if size != DYNAMIC => size.into(),
        _ => {
            let size = Dim::at(rw, tensor, dim);
            rw.fold(size).into()
        }
    }
}

/// The [`size`] of each dimension of a ranked `tensor`.
pub fn sizes(rw: &mut Rewriter, tensor: Value) -> List<Mixed> {
    (0..tensor.shape(rw).len()).map(|dim| size(rw, tensor, dim)).collect()
}

/// Whether the tensor type `to` says all that `from` does, with both ranked and alike in all but their sizes.
pub fn keeps_static_information(cx: &Context, from: Type, to: Type) -> bool {
    from.cast::<RankedTensorType>(cx).zip(to.cast::<RankedTensorType>(cx)).is_some_and(|(from, to)| {
        from.element_type(cx) == to.element_type(cx)
            && from.encoding(cx) == to.encoding(cx)
            && keeps_static_sizes(from.shape(cx), to.shape(cx))
    })
}

impl Cast {
    /// Whether the op can take the tensor type `from` to `to`.
    pub fn is_possible(cx: &Context, from: Type, to: Type) -> bool {
        from.element_type_or_self(cx) == to.element_type_or_self(cx) && from.has_compatible_shape(cx, to)
    }

    /// `tensor` as a value of type `ty`: itself, or a new cast.
    pub fn if_needed(rw: &mut Rewriter, tensor: Value, ty: impl Into<Type>) -> Value {
        let ty = ty.into();
        if tensor.ty(rw) == ty { tensor } else { Self::build(rw, tensor, ty).dest(rw) }
    }

    /// Whether the cast only forgets sizes, so that its users can take its source.
    pub fn only_forgets(self, ir: &Ir) -> bool {
        keeps_static_information(ir, self.dest_type(ir), self.source_type(ir))
    }

    /// Whether the cast only asserts sizes, so that the op that gives its source can give its result.
    pub fn only_refines(self, ir: &Ir) -> bool {
        keeps_static_information(ir, self.source_type(ir), self.dest_type(ir))
    }

    /// What `tensor` is a cast of, if that [only forgets](Self::only_forgets).
    pub fn better_known(tensor: Value, ir: &Ir) -> Option<Value> {
        Some(tensor.producer::<Self>(ir).filter(|cast| cast.only_forgets(ir))?.source(ir))
    }
}

impl Empty {
    /// A tensor of `sizes` and `element`.
    pub fn of(rw: &mut Rewriter, sizes: &[Mixed], element: Type) -> Self {
        let (shape, dynamic_sizes) = Mixed::split(sizes);
        Self::build(rw, &dynamic_sizes, RankedTensorType::get(rw, &shape, element))
    }
}

impl Yield {
    /// The op that ends `body`, which is that of a verified `generate` or `pad`.
    pub fn of(body: Region, ir: &Ir) -> Self {
        body.entry(ir).and_then(|block| block.last_op(ir)?.cast(ir)).expect("the terminator has been verified")
    }
}

impl Pad {
    /// `source` with `low` and `high` more elements in each dimension, of type `ty`. Its body starts empty.
    pub fn typed(rw: &mut Rewriter, source: Value, low: &[Mixed], high: &[Mixed], ty: impl Into<Type>) -> Self {
        let (low, high) = (Mixed::split(low), Mixed::split(high));
        Self::build(rw, source, &low.1, &high.1, &low.0, &high.0, ty)
    }

    /// What is known of `shape` once it has the paddings `low` and `high`.
    pub fn padded_shape(shape: &[i64], low: &[i64], high: &[i64]) -> List<i64> {
        shape.iter().zip(low).zip(high).map(|((&size, &low), &high)| add_sizes(add_sizes(size, low), high)).collect()
    }

    /// How many elements come before the source in each dimension.
    pub fn low_padding(self, ir: &Ir) -> List<Mixed> {
        Mixed::join(&self.static_low(ir), &self.low(ir))
    }

    /// How many elements come after the source in each dimension.
    pub fn high_padding(self, ir: &Ir) -> List<Mixed> {
        Mixed::join(&self.static_high(ir), &self.high(ir))
    }

    /// Whether some padding is known to be negative, which takes elements away.
    pub fn crops(self, ir: &Ir) -> bool {
        self.low_padding(ir)
            .iter()
            .chain(&self.high_padding(ir))
            .any(|it| it.constant(ir).is_some_and(i64::is_negative))
    }

    /// The value of every element of the border, if it is a constant or comes from outside the body.
    pub fn uniform_value(self, ir: &Ir) -> Option<Value> {
        let value = Yield::of(self.body(ir), ir).value(ir);
        (value.constant(ir).is_some() || !value.is_defined_inside(ir, self)).then_some(value)
    }
}

impl Concat {
    /// What is known of the shape of `inputs` joined along `along`, or the other dimension in which they differ.
    pub fn joined_shape(ir: &Ir, along: usize, inputs: &[Value]) -> Result<List<i64>, usize> {
        let joined = |dim: usize| {
            let mut sizes = inputs.iter().map(|input| input.shape(ir)[dim]);
            if dim == along {
                return Ok(sizes.fold(0, add_sizes));
            }
            sizes.try_fold(DYNAMIC, |known, size| compatible_sizes(known, size).then(|| known.max(size)).ok_or(dim))
        };
        (0..inputs.first().map_or(0, |input| input.shape(ir).len())).map(joined).collect()
    }
}

impl ExtractSlice {
    /// A `slice` of `source`, of type `ty`.
    pub fn typed(rw: &mut Rewriter, source: Value, slice: &Slice, ty: impl Into<Type>) -> Self {
        let [offsets, sizes, strides] = slice.stored();
        Self::build(rw, source, &offsets.1, &sizes.1, &strides.1, &offsets.0, &sizes.0, &strides.0, ty)
    }

    /// A `slice` of `source`, with every dimension.
    pub fn of(rw: &mut Rewriter, source: Value, slice: &Slice) -> Self {
        Self::typed(rw, source, slice, type_of(source, rw).with_shape(rw, &slice.shape()))
    }

    /// For each dimension of the result, the dimension of the source that it is.
    pub fn kept_dims(self, ir: &Ir) -> List<usize> {
        kept_dims(&self.static_sizes(ir), self.result(ir).shape(ir)).expect("the op has been verified")
    }
}

macro_rules! insertions {
    ($($op:ty),*) => {$(
        impl $op {
            /// Puts `source` in the place of a `slice` of `dest`.
            pub fn of(rw: &mut Rewriter, source: Value, dest: Value, slice: &Slice) -> Self {
                let [offsets, sizes, strides] = slice.stored();
                Self::build(rw, source, dest, &offsets.1, &sizes.1, &strides.1, &offsets.0, &sizes.0, &strides.0)
            }

            /// For each dimension of the source, the dimension of the destination that it lies along.
            pub fn kept_dims(self, ir: &Ir) -> List<usize> {
                kept_dims(&self.static_sizes(ir), self.source(ir).shape(ir)).expect("the op has been verified")
            }
        }
    )*};
}

insertions!(InsertSlice, ParallelInsertSlice);

impl CollapseShape {
    /// `source` with each of `groups` merged.
    pub fn of(rw: &mut Rewriter, source: Value, groups: &Reassociation) -> Self {
        let source_type = type_of(source, rw);
        let ty = RankedTensorType::get(rw, &groups.collapse(source_type.shape(rw)), source_type.element_type(rw));
        Self::typed(rw, source, groups, *ty)
    }
}
