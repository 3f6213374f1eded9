//! Folds.

use terrace_ir::prelude::*;

use crate::*;

/// The fold of an op that only accesses its memrefs: each that is a cast of a ranked one becomes that one.
pub fn fold_casts(op: impl Into<Op>, rw: &mut Rewriter) -> Option<Folded> {
    fold_casts_except(op, rw, None)
}

/// Like [`fold_casts`], but leaves alone the value `stored`, whose type matters.
pub fn fold_casts_except(op: impl Into<Op>, rw: &mut Rewriter, stored: Option<Value>) -> Option<Folded> {
    let (op, mut folded) = (op.into(), None);
    for position in 0..op.operand_count(rw) {
        let operand = op.operand(rw, position);
        let Some(source) = operand.producer::<Cast>(rw).map(|cast| cast.source(rw)) else { continue };
        if Some(operand) != stored && source.ty(rw).is::<MemRefType>(rw) {
            rw.set_operand(op, position, source);
            folded = Some(Folded::InPlace);
        }
    }
    folded
}

/// store(v, cast(x))  =>  store(v, x)
pub(crate) fn store(op: Store, rw: &mut Rewriter) -> Option<Folded> {
    fold_casts_except(op, rw, Some(op.value(rw)))
}

/// Gives `op`, a view, another `source`.
fn take_source(op: Op, rw: &mut Rewriter, source: Value) -> Option<Folded> {
    rw.set_operand(op, 0, source);
    Some(Folded::InPlace)
}

/// copy(cast(a), cast(b))  =>  copy(a, b), for casts that only forget
pub(crate) fn copy(op: CopyOp, rw: &mut Rewriter) -> Option<Folded> {
    let operands = [op.source(rw), op.target(rw)];
    let [source, target] = operands.map(|memref| Cast::better_known(memref, rw).unwrap_or(memref));
    if [source, target] == operands || !source.ty(rw).has_compatible_shape(rw, target.ty(rw)) {
        return None;
    }
    op.set_source(rw, source).set_target(rw, target);
    Some(Folded::InPlace)
}

/// The size that the type has, or that the op which made the buffer was given.
pub(crate) fn dim(op: Dim, rw: &mut Rewriter) -> Option<Folded> {
    let (source, dim) = (op.source(rw), <dyn DimLike>::known_dimension(&op, rw)?);
    let shape = source.shape(rw);
    if shape[dim] != DYNAMIC {
        return Some(Mixed::Static(shape[dim]).into_fold(rw));
    }
    let producer = source.defining_op(rw)?;
    if let Some(subview) = producer.cast::<SubView>(rw) {
        return Some(subview.slice(rw).sizes[subview.kept_dims(rw)[dim]].into_fold(rw));
    }
    let sizes = (producer.cast::<Alloc>(rw).map(|alloc| alloc.dynamic_sizes(rw)))
        .or_else(|| Some(producer.cast::<Alloca>(rw)?.dynamic_sizes(rw)))
        .or_else(|| Some(producer.cast::<View>(rw)?.sizes(rw)));
    match sizes {
        Some(sizes) => Some(dynamic_size(shape, &sizes, dim).into()),
        None => fold_casts(op, rw),
    }
}

/// The rank that the type has.
pub(crate) fn rank(op: Rank, rw: &mut Rewriter) -> Option<Folded> {
    Some(Mixed::Static(op.memref_type(rw).ranked_shape(rw)?.len() as i64).into_fold(rw))
}

/// assume_alignment(assume_alignment(x, n), n)  =>  assume_alignment(x, n)
pub(crate) fn assume_alignment(op: AssumeAlignment, rw: &mut Rewriter) -> Option<Value> {
    let inner = op.memref(rw).producer::<AssumeAlignment>(rw)?;
    (inner.alignment(rw) == op.alignment(rw) && inner.result_type(rw) == op.result_type(rw)).then(|| inner.result(rw))
}

/// cast(cast(x))  =>  cast(x), for a ranked x
pub(crate) fn cast(op: Cast, rw: &mut Rewriter) -> Option<Folded> {
    let source = op.source(rw).producer::<Cast>(rw)?.source(rw);
    layout::can_cast(rw, source.ty(rw), op.dest_type(rw)).then(|| fold_casts(op, rw))?
}

/// memory_space_cast(memory_space_cast(x))  =>  memory_space_cast(x)
pub(crate) fn memory_space_cast(op: MemorySpaceCast, rw: &mut Rewriter) -> Option<Folded> {
    take_source(*op, rw, op.source(rw).producer::<MemorySpaceCast>(rw)?.source(rw))
}

/// reinterpret_cast(view of x)  =>  reinterpret_cast(x), and that is x if it spells out the type of x
pub(crate) fn reinterpret_cast(op: ReinterpretCast, rw: &mut Rewriter) -> Option<Folded> {
    let (source, ty) = (op.source(rw), type_of(op.result(rw), rw));
    let starts_at_zero = |view: &SubView| view.slice(rw).offsets.iter().all(|offset| offset.constant(rw) == Some(0));
    let viewed = (source.producer::<ReinterpretCast>(rw).map(|inner| inner.source(rw)))
        .or_else(|| Some(source.producer::<Cast>(rw)?.source(rw)))
        .or_else(|| Some(source.producer::<SubView>(rw).filter(starts_at_zero)?.source(rw)));
    match viewed {
        Some(viewed) => take_source(*op, rw, viewed),
        None => {
            (source.ty(rw) == *ty && is_fully_static(ty, rw) && *op.static_offsets(rw) == [0]).then(|| source.into())
        }
    }
}

/// Whether two views of one buffer that have type `ty` are the same view.
fn is_fully_static(ty: MemRefType, cx: &Context) -> bool {
    let is_static = |layout: Strided| layout.offset != DYNAMIC && !layout.strides.contains(&DYNAMIC);
    ty.has_static_shape(cx) && (ty.layout(cx).is_none() || ty.strides_and_offset(cx).is_some_and(is_static))
}

/// A slice that is all of its source, and has its type, is the source.
pub(crate) fn subview(op: SubView, rw: &mut Rewriter) -> Option<Value> {
    let source = Some(op.source(rw)).filter(|source| source.ty(rw) == op.result_type(rw))?;
    let repeats_sizes = |inner: SubView| {
        let slice = op.slice(rw);
        slice.is_leading(rw) && slice.sizes == inner.slice(rw).sizes
    };
    (is_fully_static(type_of(source, rw), rw) || source.producer(rw).is_some_and(repeats_sizes)).then_some(source)
}

/// A view of all the bytes as bytes is its source.
pub(crate) fn view(op: View, rw: &mut Rewriter) -> Option<Value> {
    let has_same_type = op.source_type(rw) == op.result_type(rw) && op.sizes(rw).is_empty();
    (has_same_type && op.byte_shift(rw).constant_i64(rw) == Some(0)).then(|| op.source(rw))
}

/// transpose(x, identity)  =>  x, and transpose(transpose(x))  =>  transpose(x)
pub(crate) fn transpose(op: Transpose, rw: &mut Rewriter) -> Option<Folded> {
    let (cx, source) = (rw.cx(), op.source(rw));
    let order = op.permutation(rw).value(cx);
    if order.is_identity() && source.ty(rw) == op.result_type(rw) {
        return Some(source.into());
    }
    let inner = source.producer::<Transpose>(rw)?;
    let order = AffineMapAttr::get(cx, order.compose(inner.permutation(rw).value(cx)));
    op.set_permutation(rw, order).set_source(rw, inner.source(rw));
    Some(Folded::InPlace)
}
