//! Canonical forms of views, which move what is known into types, and casts towards the users.

use terrace_ir::interfaces::reshapes::Regrouping;
use terrace_ir::prelude::*;

use super::{castable, replace_with_cast};
use crate::*;

/// Replaces `op` by a `slice` of `source` that leaves out the same dimensions, unless that would not verify.
fn reslice(op: SubView, rw: &mut Rewriter, source: Value, slice: &Slice) -> Option<()> {
    let source_type = Some(type_of(source, rw)).filter(|ty| slice.fits(ty.shape(rw)))?;
    let ty = castable(rw, layout::sliced(rw, source_type, slice, &op.kept_dims(rw))?, op.result(rw))?;
    let refined = SubView::typed(rw, source, slice, ty);
    replace_with_cast(op, rw, refined)
}

/// subview x[%c1] [%c4] [%c1]  =>  cast(subview x[1] [4] [1])
pub(crate) fn subview_with_constants(op: SubView, rw: &mut Rewriter) -> Option<()> {
    reslice(op, rw, op.source(rw), &op.folded_slice(rw)?)
}

/// subview(cast(x))  =>  cast(subview(x))
pub(crate) fn subview_of_cast(op: SubView, rw: &mut Rewriter) -> Option<()> {
    let source = Cast::better_known(op.source(rw), rw).filter(|_| !has_constant_index(*op, rw))?;
    reslice(op, rw, source, &op.slice(rw))
}

/// A subview of all of x, in every dimension  =>  cast(x)
pub(crate) fn whole_subview(op: SubView, rw: &mut Rewriter) -> Option<()> {
    let (source, result) = (op.source(rw), op.result(rw));
    if !compatible_shapes(source.shape(rw), result.shape(rw)) || !op.slice(rw).is_whole(rw, source.shape(rw)) {
        return None;
    }
    castable(rw, type_of(source, rw), result)?;
    replace_with_cast(op, rw, source)
}

/// view x[%shift][%c4] to memref<?xf32>  =>  cast(view x[%shift][] to memref<4xf32>)
pub(crate) fn view_with_constant_sizes(op: View, rw: &mut Rewriter) -> Option<()> {
    let ty = type_of(op.result(rw), rw);
    let (shape, sizes) = fold_dynamic_sizes(rw, ty.shape(rw), &op.sizes(rw))?;
    let refined = View::build(rw, op.source(rw), op.byte_shift(rw), &sizes, ty.with_shape(rw, &shape));
    replace_with_cast(op, rw, refined)
}

/// view(cast(x))  =>  view(x)
pub(crate) fn view_of_cast(op: View, rw: &mut Rewriter) -> Option<()> {
    let source = op.source(rw).producer::<Cast>(rw)?.source(rw);
    let can_be_viewed = source.ty(rw).cast::<MemRefType>(rw)?.has_identity_layout(rw);
    can_be_viewed.then(|| _ = op.set_source(rw, source))
}

/// collapse(cast(x))  =>  cast(collapse(x))
pub(crate) fn collapse_of_cast(op: CollapseShape, rw: &mut Rewriter) -> Option<()> {
    let (source, groups) = (Cast::better_known(op.source(rw), rw)?, op.groups(rw));
    let ty = castable(rw, layout::collapsed(rw, type_of(source, rw), &groups)?, op.result(rw))?;
    if *ty == op.result_type(rw) {
        op.set_source(rw, source);
        return Some(());
    }
    let refined = CollapseShape::typed(rw, source, &groups, *ty);
    replace_with_cast(op, rw, refined)
}

/// expand(cast(x))  =>  cast(expand(x)), if constant sizes account for all that is known of the shape of x
pub(crate) fn expand_of_cast(op: ExpandShape, rw: &mut Rewriter) -> Option<()> {
    let (source, groups) = (Cast::better_known(op.source(rw), rw)?, op.groups(rw));
    let sizes = fold_non_negative(rw, &op.output_sizes(rw));
    let shape = Mixed::split(&sizes).0;
    if !is_valid_shape(&shape) || *groups.try_collapse(&shape)? != *source.shape(rw) {
        return None;
    }
    let ty = castable(rw, layout::expanded(rw, type_of(source, rw), &groups, &shape)?, op.result(rw))?;
    let refined = ExpandShape::typed(rw, source, &groups, &sizes, *ty);
    replace_with_cast(op, rw, refined)
}
