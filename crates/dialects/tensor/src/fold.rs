//! Folds.

use terrace_ir::prelude::*;

use crate::*;

fn shaped_type(value: Value, ir: &Ir) -> ShapedType {
    ShapedType::assume(value.ty(ir))
}

/// The one value that every element of the constant `tensor` has.
fn splat_value(tensor: Value, ir: &Ir) -> Option<Attr> {
    tensor.constant(ir)?.cast::<DenseElementsAttr>(ir)?.splat_attr(ir)
}

/// The constant that `result` is, if it has a static shape and takes its elements from the constant splat `source`.
fn resized_splat(source: Value, result: Value, ir: &Ir) -> Option<Folded> {
    let splat = source.constant(ir)?.cast::<DenseElementsAttr>(ir).filter(|elements| elements.is_splat(ir))?;
    Some(Folded::Constant(*splat.reshape(ir, shaped_type(result, ir))?))
}

/// A splat of a constant number, with a static shape, is a constant.
pub(crate) fn splat(op: Splat, rw: &mut Rewriter) -> Option<Attr> {
    let value = op.input(rw).constant(rw).filter(|value| value.is::<IntegerAttr>(rw) || value.is::<FloatAttr>(rw))?;
    Some(*DenseElementsAttr::splat(rw, shaped_type(op.result(rw), rw), value)?)
}

/// A tensor of constants is a constant.
pub(crate) fn from_elements(op: FromElements, rw: &mut Rewriter) -> Option<Attr> {
    let elements: List<Attr> = op.operands(rw).map(|element| element.constant(rw)).collect::<Option<_>>()?;
    Some(*DenseElementsAttr::from_attrs(rw, shaped_type(op.result(rw), rw), &elements)?)
}

/// A pad that leaves a static shape as it is adds nothing.
pub(crate) fn pad(op: Pad, rw: &mut Rewriter) -> Option<Value> {
    let source = op.source(rw);
    let keeps_shape = source.ty(rw) == op.result_type(rw) && type_of(source, rw).has_static_shape(rw);
    (keeps_shape && !op.nofold(rw) && !op.crops(rw)).then_some(source)
}

/// concat(x)  =>  x
pub(crate) fn concat(op: Concat, rw: &mut Rewriter) -> Option<Value> {
    op.operands(rw).next().filter(|input| op.operand_count(rw) == 1 && input.ty(rw) == op.result_type(rw))
}

/// An element of a constant, of a list of elements, or that has just been inserted.
pub(crate) fn extract(op: Extract, rw: &mut Rewriter) -> Option<Folded> {
    let tensor = op.tensor(rw);
    if let Some(value) = splat_value(tensor, rw) {
        return Some(value.into());
    }
    let constants = |indices: List<Value>| indices.iter().map(|it| it.constant_i64(rw)).collect::<Option<List<_>>>();
    let indices = constants(op.indices(rw))?;
    if let Some(listed) = tensor.producer::<FromElements>(rw) {
        return Some(listed.operand(rw, row_major_position(tensor.shape(rw), &indices)?).into());
    }
    if let Some(insert) = tensor.producer::<Insert>(rw) {
        return (constants(insert.indices(rw))? == indices).then(|| insert.scalar(rw).into());
    }
    let elements = tensor.constant(rw)?;
    match elements.cast::<DenseElementsAttr>(rw) {
        Some(dense) => Some(dense.attr(rw, dense.position(rw, &indices)?).into()),
        None => elements.cast::<SparseElementsAttr>(rw)?.attr_at(rw, &indices).map(Folded::from),
    }
}

/// Inserting the value that every element has changes nothing.
pub(crate) fn insert(op: Insert, rw: &mut Rewriter) -> Option<Attr> {
    (op.scalar(rw).constant(rw)? == splat_value(op.dest(rw), rw)?).then(|| op.dest(rw).constant(rw))?
}

/// Any slices of a constant splat are one.
pub(crate) fn gather(op: Gather, rw: &mut Rewriter) -> Option<Folded> {
    resized_splat(op.source(rw), op.result(rw), rw)
}

/// A slice of a constant splat, the whole of its source, or a slice that has just been inserted.
pub(crate) fn extract_slice(op: ExtractSlice, rw: &mut Rewriter) -> Option<Folded> {
    let (source, ty) = (op.source(rw), op.result_type(rw));
    if source.ty(rw) == ty && op.slice(rw).is_whole(rw, source.shape(rw)) {
        return Some(source.into());
    }
    match source.producer::<InsertSlice>(rw) {
        Some(insert) => {
            let is_same = insert.source_type(rw) == ty && insert.slice(rw).is_same(rw, &op.slice(rw));
            is_same.then(|| insert.source(rw).into())
        }
        None => resized_splat(source, op.result(rw), rw),
    }
}

/// An insertion that replaces everything or nothing, or that hides the one before it.
pub(crate) fn insert_slice(op: InsertSlice, rw: &mut Rewriter) -> Option<Folded> {
    let (source, dest, slice) = (op.source(rw), op.dest(rw), op.slice(rw));
    if source.ty(rw) == dest.ty(rw) && slice.is_whole(rw, dest.shape(rw)) {
        return Some(source.into());
    }
    if let Some(hidden) = dest.producer::<InsertSlice>(rw)
        && hidden.source_type(rw) == source.ty(rw)
        && hidden.slice(rw).is_same(rw, &slice)
    {
        op.set_dest(rw, hidden.dest(rw));
        return Some(Folded::InPlace);
    }
    let is_put_back = |taken: ExtractSlice| taken.source(rw) == dest && taken.slice(rw).is_same(rw, &slice);
    let is_empty = slice.sizes.iter().any(|size| size.constant(rw) == Some(0));
    (is_empty || source.producer(rw).is_some_and(is_put_back)).then(|| dest.into())
}

/// The size that the type has, or that the op which made the tensor was given.
pub(crate) fn dim(op: Dim, rw: &mut Rewriter) -> Option<Folded> {
    let (source, dim) = (op.source(rw), <dyn DimLike>::known_dimension(&op, rw)?);
    let shape = source.shape(rw);
    if shape[dim] != DYNAMIC {
        return Some(Mixed::Static(shape[dim]).into_fold(rw));
    }
    if let Some(generate) = source.producer::<Generate>(rw) {
        return Some(dynamic_size(shape, &generate.dynamic_sizes(rw), dim).into());
    }
    if let Some(slice) = source.producer::<ExtractSlice>(rw) {
        let keeps_rank = slice.source(rw).shape(rw).len() == shape.len();
        return keeps_rank.then(|| dynamic_size(shape, &slice.sizes(rw), dim).into());
    }
    op.set_source(rw, Cast::better_known(source, rw)?);
    Some(Folded::InPlace)
}

/// The rank that the type has.
pub(crate) fn rank(op: Rank, rw: &mut Rewriter) -> Option<Folded> {
    Some(Mixed::Static(op.tensor_type(rw).ranked_shape(rw)?.len() as i64).into_fold(rw))
}

/// A reshape of a constant splat, of another reshape, or to the shape that its source has.
pub(crate) fn reshape(op: Reshape, rw: &mut Rewriter) -> Option<Folded> {
    let (source, result) = (op.source(rw), op.result(rw));
    if let Some(splat) = resized_splat(source, result, rw) {
        return Some(splat);
    }
    if let Some(original) = source.producer::<Reshape>(rw).map(|inner| inner.source(rw)) {
        let [from, to] = [original, result].map(|tensor| shaped_type(tensor, rw).element_count(rw).unwrap_or(DYNAMIC));
        compatible_sizes(from, to).then(|| op.set_source(rw, original))?;
        return Some(Folded::InPlace);
    }
    let shape = source.ty(rw).ranked_shape(rw).filter(|_| source.ty(rw) == result.ty(rw))?;
    let is_own_size = |(dim, size): (usize, Value)| match size.producer::<Dim>(rw) {
        Some(size) => size.source(rw) == source && size.index(rw).constant_i64(rw) == Some(dim as i64),
        None => shape[dim] != DYNAMIC && size.constant_i64(rw) == Some(shape[dim]),
    };
    let lists_own_sizes = |sizes: FromElements| sizes.operands(rw).enumerate().all(is_own_size);
    (shape.len() <= 1 || op.shape(rw).producer(rw).is_some_and(lists_own_sizes)).then(|| source.into())
}
