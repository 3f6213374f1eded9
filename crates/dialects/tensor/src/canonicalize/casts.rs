//! Getting rid of casts.

use terrace_ir::prelude::*;

use super::{join_shapes, replace_with_cast, retype};
use crate::*;

/// cast(cast(x))  =>  cast(x), unless the type between them asserts a size that neither end has
pub(crate) fn cast_of_cast(op: Cast, rw: &mut Rewriter) -> Option<()> {
    let source = op.source(rw).producer::<Cast>(rw)?.source(rw);
    let [first, between, last] = [source, op.source(rw), op.dest(rw)].map(|tensor| tensor.ty(rw).ranked_shape(rw));
    let ends = match (first, last) {
        (Some(first), Some(last)) => Some(join_shapes(first, last)?),
        (first, last) => first.or(last).map(List::from_slice),
    };
    if let Some(between) = between {
        ends.filter(|ends| join_shapes(ends, between).as_ref() == Some(ends))?;
    }
    replace_with_cast(op, rw, source)
}

/// bitcast(bitcast(x))  =>  bitcast(x)
pub(crate) fn bitcast_of_bitcast(op: Bitcast, rw: &mut Rewriter) -> Option<()> {
    let source = op.source(rw).producer::<Bitcast>(rw)?.source(rw);
    let can_skip = source.ty(rw).has_compatible_shape(rw, op.dest_type(rw));
    can_skip.then(|| _ = op.set_source(rw, source))
}

/// cast(extract_slice x[..] [%n] [..]) to tensor<4xf32>  =>  extract_slice x[..] [4] [..]
pub(crate) fn cast_of_extract_slice(op: Cast, rw: &mut Rewriter) -> Option<()> {
    let inner = op.source(rw).producer::<ExtractSlice>(rw).filter(|_| op.only_refines(rw))?;
    let slice = inner.slice(rw).with_known_sizes(&inner.kept_dims(rw), op.dest(rw).shape(rw));
    let source = Some(inner.source(rw)).filter(|source| slice.fits(source.shape(rw)))?;
    let refined = ExtractSlice::typed(rw, source, &slice, op.dest_type(rw));
    rw.replace(op, refined)
}

/// cast(empty(%n)) to tensor<4xf32>  =>  empty() : tensor<4xf32>
pub(crate) fn cast_of_empty(op: Cast, rw: &mut Rewriter) -> Option<()> {
    let empty = op.source(rw).producer::<Empty>(rw).filter(|_| op.only_refines(rw))?;
    let sizes = Mixed::join(op.source(rw).shape(rw), &empty.dynamic_sizes(rw));
    let still_dynamic = sizes.iter().zip(op.dest(rw).shape(rw)).filter(|&(_, &size)| size == DYNAMIC);
    let sizes: List<Value> = still_dynamic.filter_map(|(size, _)| size.value()).collect();
    let refined = Empty::build(rw, &sizes, op.dest_type(rw));
    rw.replace(op, refined)
}

/// op(cast(input), cast(init))  =>  cast(op(input, init)), for any op in destination style
///
/// A slice must also fit its new destination and a loop has arguments to change, so those have patterns of their own.
pub(crate) fn absorb_casts(styled: Dyn<dyn DestinationStyle>, rw: &mut Rewriter) -> Option<()> {
    let op = Op::from(styled);
    op.operands(rw).find_map(|operand| Cast::better_known(operand, rw))?;
    if op.interface::<dyn SliceLike>(rw).is_some() || op.interface::<dyn LoopLike>(rw).is_some() {
        return None;
    }
    let operands: List<Value> = op.operands(rw).map(|it| Cast::better_known(it, rw).unwrap_or(it)).collect();
    rw.set_operands(op, &operands);
    let inits: List<usize> = styled.tied_operands(rw).collect();
    for (result, &init) in inits.iter().enumerate().rev() {
        retype(op.result(rw, result), rw, operands[init].ty(rw));
    }
    Some(())
}
