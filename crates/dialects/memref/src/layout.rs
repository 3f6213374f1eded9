//! The types of views: what slicing, reshaping and transposing do to a strided layout.

use terrace_ir::prelude::*;

/// `like`, with `shape` and an explicit strided layout.
pub fn strided(cx: &Context, like: MemRefType, shape: &[i64], layout: &Strided) -> MemRefType {
    MemRefType::get(cx, shape, like.element_type(cx), Some(layout.to_attr(cx)), like.memory_space(cx))
}

fn contiguous(cx: &Context, like: MemRefType, shape: &[i64]) -> MemRefType {
    MemRefType::get(cx, shape, like.element_type(cx), None, like.memory_space(cx))
}

/// The layout of a `slice` of `source`, with every dimension.
pub fn sliced_layout(source: &Strided, slice: &Slice) -> Strided {
    let scaled = |(&stride, factor): (&i64, &Mixed)| multiply_sizes(stride, factor.or_dynamic());
    Strided {
        offset: source.strides.iter().zip(&slice.offsets).map(scaled).fold(source.offset, add_sizes),
        strides: source.strides.iter().zip(&slice.strides).map(scaled).collect(),
    }
}

/// The type of a `slice` of `source` that has only the dimensions `kept`, if `source` is strided.
pub fn sliced(cx: &Context, source: MemRefType, slice: &Slice, kept: &[usize]) -> Option<MemRefType> {
    let Strided { strides, offset } = sliced_layout(&source.strides_and_offset(cx)?, slice);
    let layout = Strided { strides: kept.iter().map(|&dim| strides[dim]).collect(), offset };
    Some(strided(cx, source, &slice.reduced_shape(kept), &layout))
}

/// Which dimensions of a `slice` of `source` remain in `result`. Strides tell dimensions of size 1 apart.
pub fn kept_in_slice(cx: &Context, source: MemRefType, slice: &Slice, result: MemRefType) -> Option<List<usize>> {
    let (shape, strides) = (slice.shape(), sliced_layout(&source.strides_and_offset(cx)?, slice).strides);
    let (result_shape, result_strides) = (result.shape(cx), result.strides_and_offset(cx)?.strides);
    kept_dims_by(&shape, result_shape.len(), |dim, kept| {
        shape[dim] == result_shape[kept] && strides[dim] == result_strides[kept]
    })
}

/// The type whose dimension `i` is dimension `order[i]` of `source`, if that is strided.
pub fn transposed(cx: &Context, source: MemRefType, order: &AffineMap) -> Option<MemRefType> {
    let Strided { strides, offset } = source.strides_and_offset(cx)?;
    Some(strided(cx, source, &order.permute(source.shape(cx))?, &Strided { strides: order.permute(&strides)?, offset }))
}

/// The type of `source` expanded to `shape`, if it is strided.
pub fn expanded(cx: &Context, source: MemRefType, groups: &Reassociation, shape: &[i64]) -> Option<MemRefType> {
    if source.has_identity_layout(cx) {
        return Some(contiguous(cx, source, shape));
    }
    let layout = source.strides_and_offset(cx)?;
    let mut strides: List<i64> = list![1; shape.len()];
    for (group, mut stride) in groups.groups().zip(layout.strides) {
        for dim in group.rev() {
            strides[dim] = stride;
            stride = multiply_sizes(stride, shape[dim]);
        }
    }
    Some(strided(cx, source, shape, &Strided { strides, offset: layout.offset }))
}

/// The type of `source` collapsed, unless it is not strided or one of the groups is known to have gaps.
pub fn collapsed(cx: &Context, source: MemRefType, groups: &Reassociation) -> Option<MemRefType> {
    let (shape, collapsed_shape) = (source.shape(cx), groups.try_collapse(source.shape(cx))?);
    if source.has_identity_layout(cx) {
        return Some(contiguous(cx, source, &collapsed_shape));
    }
    let layout = source.strides_and_offset(cx)?;
    let strides = groups.groups().map(|group| merged_stride(&shape[group.clone()], &layout.strides[group]));
    let strides = strides.collect::<Option<_>>()?;
    Some(strided(cx, source, &collapsed_shape, &Strided { strides, offset: layout.offset }))
}

/// The stride of the one dimension that stands for several, unless they are known to have gaps.
fn merged_stride(sizes: &[i64], strides: &[i64]) -> Option<i64> {
    // The stride of a dimension of size 1 means nothing, and a dynamic one may have that size.
    let innermost = sizes.iter().rposition(|&size| size != 1).unwrap_or(0);
    let merged = if innermost > 0 && sizes[innermost] == DYNAMIC { DYNAMIC } else { *strides.get(innermost)? };
    let mut packed = merged;
    for dim in (1..sizes.len()).rev() {
        packed = multiply_sizes(packed, sizes[dim]);
        if sizes[dim - 1] != 1 && !compatible_sizes(packed, strides[dim - 1]) {
            return None;
        }
    }
    Some(merged)
}

/// Whether a `memref.cast` can take `from` to `to`.
pub fn can_cast(cx: &Context, from: Type, to: Type) -> bool {
    let Some((a, b)) = from.cast::<BaseMemRefType>(cx).zip(to.cast::<BaseMemRefType>(cx)) else { return false };
    let same_elements = a.element_type(cx) == b.element_type(cx) && a.memory_space(cx) == b.memory_space(cx);
    same_elements
        && match (from.cast::<MemRefType>(cx), to.cast::<MemRefType>(cx)) {
            (Some(a), Some(b)) => compatible_shapes(a.shape(cx), b.shape(cx)) && compatible_layouts(cx, a, b),
            (a, b) => a.is_some() || b.is_some(),
        }
}

fn compatible_layouts(cx: &Context, a: MemRefType, b: MemRefType) -> bool {
    let compatible =
        |(a, b): (Strided, Strided)| compatible_sizes(a.offset, b.offset) && compatible_shapes(&a.strides, &b.strides);
    a.layout(cx) == b.layout(cx) || a.strides_and_offset(cx).zip(b.strides_and_offset(cx)).is_some_and(compatible)
}
