//! Taking a size or an element from where it came from.

use terrace_arith::{IndexCast, cast_to};
use terrace_ir::prelude::*;

use crate::*;

fn measure_instead(op: Dim, rw: &mut Rewriter, tensor: Value) -> Option<()> {
    let has_dimensions = tensor.ty(rw).ranked_shape(rw).is_none_or(|shape| !shape.is_empty());
    has_dimensions.then(|| _ = op.set_source(rw, tensor))
}

/// dim(cast(x))  =>  dim(x)
pub(crate) fn dim_of_cast(op: Dim, rw: &mut Rewriter) -> Option<()> {
    measure_instead(op, rw, op.source(rw).producer::<Cast>(rw)?.source(rw))
}

/// dim(result of an op in destination style)  =>  dim(its init)
pub(crate) fn dim_of_destination(op: Dim, rw: &mut Rewriter) -> Option<()> {
    let (source, producer) = (op.source(rw), op.source(rw).defining_op(rw)?);
    let styled = producer.interface::<dyn DestinationStyle>(rw).filter(|_| producer.follows_its_operands(rw))?;
    measure_instead(op, rw, styled.tied_init(rw, source)?)
}

/// dim(reshape(x, shape), i)  =>  shape[i]
pub(crate) fn dim_of_reshape(op: Dim, rw: &mut Rewriter) -> Option<()> {
    let shape = op.source(rw).producer::<Reshape>(rw)?.shape(rw);
    let size = Extract::build(rw, shape, &[op.index(rw)]).result(rw);
    let size = cast_to(rw, size, Type::INDEX, true).expect("a shape holds integers");
    rw.replace(op, size)
}

/// dim(empty(%n), 0)  =>  %n
pub(crate) fn dim_of_empty(op: Dim, rw: &mut Rewriter) -> Option<()> {
    let (empty, shape) = (op.source(rw).producer::<Empty>(rw)?, op.source(rw).shape(rw));
    let dim = <dyn DimLike>::known_dimension(&op, rw).filter(|&dim| shape[dim] == DYNAMIC)?;
    let size = Some(dynamic_size(shape, &empty.dynamic_sizes(rw), dim)).filter(|&size| size != op.result(rw))?;
    rw.replace(op, size)
}

/// cast(x)[i]  =>  x[i], for a ranked x
pub(crate) fn extract_of_cast(op: Extract, rw: &mut Rewriter) -> Option<()> {
    let source = op.tensor(rw).producer::<Cast>(rw)?.source(rw);
    source.ty(rw).is::<RankedTensorType>(rw).then(|| _ = op.set_tensor(rw, source))
}

/// generate(body)[i]  =>  body(i), unless the body touches memory, which may have changed since
pub(crate) fn extract_of_generate(op: Extract, rw: &mut Rewriter) -> Option<()> {
    let generate = op.tensor(rw).producer::<Generate>(rw)?;
    let refers_to_itself = || op.tensor(rw).users(rw).any(|user| generate.contains(rw, user));
    if !generate.is_effect_free(rw) || (generate.parent_region(rw)?.is_graph(rw) && refers_to_itself()) {
        return None;
    }
    let (body, mut mapping) = (generate.body(rw), Mapping::default());
    mapping.map_all(body.arguments(rw), op.indices(rw));
    for inner in body.entry(rw)?.ops_before_terminator(rw).collect::<Vec<_>>() {
        rw.clone_op(inner, &mut mapping);
    }
    rw.replace(op, mapping.value(Yield::of(body, rw).value(rw)))
}

/// index_cast(x)[i]  =>  index_cast(x[i])
pub(crate) fn extract_of_index_cast(op: Extract, rw: &mut Rewriter) -> Option<()> {
    let input = op.tensor(rw).producer::<IndexCast>(rw)?.input(rw);
    input.ty(rw).cast::<RankedTensorType>(rw)?;
    let element = Extract::build(rw, input, &op.indices(rw));
    let cast = IndexCast::build(rw, element, op.result_type(rw));
    rw.replace(op, cast)
}
