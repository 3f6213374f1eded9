//! Canonical forms of reshapes that only tensors have.

use terrace_ir::interfaces::reshapes::Regrouping;
use terrace_ir::prelude::*;

use super::replace_with_cast;
use crate::*;

/// A reshape of a static `splat` or `from_elements`  =>  that op with the new shape
pub(crate) fn reshape_of_listed(op: impl Regrouping, rw: &mut Rewriter) -> Option<()> {
    let (producer, ty) = (op.input(rw).defining_op(rw)?, op.output(rw).ty(rw));
    let reshaped = match producer.cast::<Splat>(rw) {
        Some(splat) if splat.dynamic_sizes(rw).is_empty() => *Splat::build(rw, splat.input(rw), &[], ty),
        _ => *FromElements::build(rw, &producer.cast::<FromElements>(rw)?.elements(rw), ty),
    };
    rw.replace(op, reshaped)
}

/// collapse(cast(x))  =>  cast(collapse(x))
pub(crate) fn collapse_of_cast(op: CollapseShape, rw: &mut Rewriter) -> Option<()> {
    let (source, groups) = (Cast::better_known(op.source(rw), rw)?, op.groups(rw));
    let shape = groups.try_collapse(source.shape(rw))?;
    if *shape == *op.result(rw).shape(rw) {
        op.set_source(rw, source);
        return Some(());
    }
    let refined = CollapseShape::typed(rw, source, &groups, *type_of(op.result(rw), rw).with_shape(rw, &shape));
    replace_with_cast(op, rw, refined)
}

/// expand(cast(x)) output_shape [%c2, 3]  =>  cast(expand(x) output_shape [2, 3]), in the dimensions that x knows
pub(crate) fn expand_of_cast(op: ExpandShape, rw: &mut Rewriter) -> Option<()> {
    let (source, result) = (op.source(rw), op.result(rw));
    let (known, groups) = (Cast::better_known(source, rw)?.shape(rw), op.groups(rw));
    let refined_size = |(dim, (size, &in_type)): (usize, (Mixed, &i64))| match size.constant(rw) {
        _ if in_type != DYNAMIC => in_type.into(),
        Some(number) if number >= 0 && groups.group_of(dim).is_some_and(|dim| known[dim] != DYNAMIC) => number.into(),
        _ => size,
    };
    let sizes: List<Mixed> =
        op.output_sizes(rw).into_iter().zip(result.shape(rw)).enumerate().map(refined_size).collect();
    let shape = Mixed::split(&sizes).0;
    if *shape == *result.shape(rw) || !is_valid_shape(&shape) {
        return None;
    }
    let source_type = type_of(source, rw).with_shape(rw, &groups.try_collapse(&shape)?);
    let source = Cast::if_needed(rw, source, source_type);
    let refined = ExpandShape::typed(rw, source, &groups, &sizes, *type_of(result, rw).with_shape(rw, &shape));
    replace_with_cast(op, rw, refined)
}
