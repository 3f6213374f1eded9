//! Building index computations in their simplest form.

use terrace_ir::prelude::*;

use crate::applied::Inputs;
use crate::{AppliedMap, Apply, Max, Min};

/// Builds an `affine.apply` of `map` that has taken in those that give its `operands`.
pub fn composed_apply(rw: &mut Rewriter, map: &AffineMap, operands: &[Mixed]) -> Apply {
    let applied = composed(rw, map, operands);
    Apply::build(rw, applied.attr(rw), &applied.operands)
}

/// The only result of `map` for `operands`: a number or an existing value if possible, or else a new `affine.apply`.
pub fn folded_apply(rw: &mut Rewriter, map: &AffineMap, operands: &[Mixed]) -> Mixed {
    let applied = composed(rw, map, operands);
    applied.as_mixed().unwrap_or_else(|| Apply::build(rw, applied.attr(rw), &applied.operands).result(rw).into())
}

/// [`folded_apply`] for one expression. `operands` has a value for each dimension and symbol up to the last it uses.
pub fn folded_expr(rw: &mut Rewriter, expr: AffineExpr, operands: &[Mixed]) -> Mixed {
    let dim_count = AffineMap::infer([expr.clone()]).dim_count();
    folded_apply(rw, &AffineMap::new(dim_count, operands.len() - dim_count, [expr]), operands)
}

/// The least result of `map` for `operands`: a number or an existing value if possible, or else a new `affine.min`.
pub fn folded_min(rw: &mut Rewriter, map: &AffineMap, operands: &[Mixed]) -> Mixed {
    let applied = composed_by_result(rw, map, operands);
    let known = applied.map.constants().and_then(|numbers| numbers.into_iter().min()).map(Mixed::Static);
    known
        .or(applied.as_mixed())
        .unwrap_or_else(|| Min::build(rw, applied.attr(rw), &applied.operands).result(rw).into())
}

/// The greatest result of `map` for `operands`: a number or an existing value if possible, or else a new `affine.max`.
pub fn folded_max(rw: &mut Rewriter, map: &AffineMap, operands: &[Mixed]) -> Mixed {
    let applied = composed_by_result(rw, map, operands);
    let known = applied.map.constants().and_then(|numbers| numbers.into_iter().max()).map(Mixed::Static);
    known
        .or(applied.as_mixed())
        .unwrap_or_else(|| Max::build(rw, applied.attr(rw), &applied.operands).result(rw).into())
}

fn composed(ir: &Ir, map: &AffineMap, operands: &[Mixed]) -> AppliedMap {
    let mut applied = AppliedMap::new(map, operands);
    applied.compose(ir);
    applied
}

/// Composes each result by itself, which orders the operands by the first result that uses them.
fn composed_by_result(ir: &Ir, map: &AffineMap, operands: &[Mixed]) -> AppliedMap {
    let mut inputs = Inputs::default();
    let result = |position| inputs.adopt(&composed(ir, &map.select_results([position]), operands));
    let results: List<_> = (0..map.results().len()).flat_map(result).collect();
    let mut applied = inputs.finish(results);
    applied.canonicalize(ir);
    applied
}
