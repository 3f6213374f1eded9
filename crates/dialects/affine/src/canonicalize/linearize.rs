//! Canonical forms of `affine.linearize_index`.

use std::ops::Range;

use terrace_arith::Constant;
use terrace_ir::prelude::*;

use super::delinearize::is_unit;
use crate::{Basis, DelinearizeIndex, LinearizeIndex, Role, folded_expr};

fn replace_indices(op: LinearizeIndex, rw: &mut Rewriter, indices: &[Value], basis: &[Option<Mixed>]) -> Option<()> {
    let new = LinearizeIndex::with_basis(rw, indices, basis, op.is_disjoint(rw));
    rw.replace(op, new)
}

/// linearize [0, x, y] by (a, b, c)  =>  linearize [x, y] by (b, c)
pub(crate) fn drop_leading_zero(op: LinearizeIndex, rw: &mut Rewriter) -> Option<()> {
    let indices = op.multi_index(rw);
    (indices.first()?.constant_i64(rw)? == 0).then_some(())?;
    replace_indices(op, rw, &indices[1..], &op.basis(rw)[1..])
}

/// linearize [x, y, z] by (a, 1, b)  =>  linearize [x, z] by (a, b), if y is 0 or promised to be
pub(crate) fn drop_unit_indices(op: LinearizeIndex, rw: &mut Rewriter) -> Option<()> {
    let is_zero = |index: Value| op.is_disjoint(rw) || index.constant_i64(rw) == Some(0);
    let all = op.multi_index(rw);
    let pairs = all.iter().copied().zip(op.basis(rw));
    let (indices, basis): (List<_>, Basis) =
        pairs.filter(|&(index, size)| !(is_unit(size, rw) && is_zero(index))).unzip();
    match indices.len() {
        kept if kept == all.len() => None,
        0 => {
            let zero = Constant::index(rw, 0);
            rw.replace(op, zero)
        }
        _ => replace_indices(op, rw, &indices, &basis),
    }
}

/// Indices of a linearize that are neighbouring results of one delinearize, and have the same sizes in both.
struct Run {
    source: DelinearizeIndex,
    /// The position of the first among the results of the source.
    first_result: usize,
    indices: Range<usize>,
}

impl Run {
    /// The run that starts at index number `start` of `op`, whose indices and basis are given.
    fn find(op: LinearizeIndex, ir: &Ir, indices: &[Value], basis: &[Option<Mixed>], start: usize) -> Option<Self> {
        let source = indices[start].producer::<DelinearizeIndex>(ir)?;
        let first_result = indices[start].position(ir);
        let sizes = &source.basis(ir)[first_result..];
        // An outermost size takes no part in the arithmetic, and `disjoint` supplies one that is missing.
        let first_size_fits = sizes[0] == basis[start]
            || (first_result == 0 && (start == 0 || (sizes[0].is_none() && op.is_disjoint(ir))));
        let theirs = source.results(ir).skip(first_result).zip(sizes).skip(1);
        let ours = indices[start..].iter().copied().zip(&basis[start..]).skip(1);
        let length = 1 + theirs.zip(ours).take_while(|(theirs, ours)| theirs == ours).count();
        let run = Self { source, first_result, indices: start..start + length };
        (first_size_fits && length > 1 && run.can_multiply(ir, &basis[run.indices.clone()])).then_some(run)
    }

    /// Whether the product of `sizes` is an affine expression that can be built before the source.
    fn can_multiply(&self, ir: &Ir, sizes: &[Option<Mixed>]) -> bool {
        let (numbers, values) = Mixed::split(&sizes.iter().flatten().copied().collect::<List<_>>());
        let mut numbers = numbers.into_iter().filter(|&number| number != DYNAMIC);
        numbers.try_fold(1i64, |product, number| product.checked_mul(number).filter(|_| number > 0)).is_some()
            && values.iter().filter(|&&value| Role::is_only_dim(value, ir)).count() <= 1
            && (self.is_whole(ir) || values.iter().all(|&value| is_defined_before(value, *self.source, ir)))
    }

    fn is_whole(&self, ir: &Ir) -> bool {
        self.indices.len() == self.source.result_count(ir)
    }

    /// Builds one index, and its size, that stand for the whole run. Gives also what replaces the source, if anything.
    fn merge(&self, rw: &mut Rewriter, sizes: &[Option<Mixed>]) -> (Value, Option<Mixed>, Option<List<Value>>) {
        let factors: Option<List<Mixed>> = sizes.iter().copied().collect();
        let product =
            (0..sizes.len()).map(AffineExpr::Symbol).fold(AffineExpr::Constant(1), |product, it| product * it);
        let size = factors.map(|factors| folded_expr(rw, product, &factors));
        let linear = self.source.linear_index(rw);
        if self.is_whole(rw) {
            return (linear, size, None);
        }
        let mut basis = self.source.basis(rw);
        basis.drain(self.first_result + 1..self.first_result + sizes.len());
        basis[self.first_result] = size;
        let mut results = DelinearizeIndex::with_basis(rw, linear, &basis).multi_index(rw);
        let merged = results.remove(self.first_result);
        results.insert_many(self.first_result, DelinearizeIndex::with_basis(rw, merged, sizes).multi_index(rw));
        (merged, size, Some(results))
    }
}

/// Whether `op` uses `value`, or comes after it in its block.
fn is_defined_before(value: Value, op: Op, ir: &Ir) -> bool {
    let in_block = value.parent_block(ir).and_then(|block| block.ancestor_of(ir, op));
    op.operands(ir).any(|operand| operand == value)
        || in_block.is_some_and(|user| value.defining_op(ir).is_none_or(|definition| definition.is_before(ir, user)))
}

/// (a, b, c) = delinearize x into (2, 3, 5); linearize [y, b, c] by (7, 3, 5)
///   =>  (a, m) = delinearize x into (2, 15); (b, c) = delinearize m into (3, 5); linearize [y, m] by (7, 15)
pub(crate) fn merge_delinearized_runs(op: LinearizeIndex, rw: &mut Rewriter) -> Option<()> {
    let mut indices = op.multi_index(rw);
    indices.iter().find_map(|index| index.defining::<DelinearizeIndex>(rw))?;
    let mut basis = op.basis(rw);
    let (mut runs, mut start) = (List::<Run>::new(), 0);
    while start < indices.len() {
        let run =
            Run::find(op, rw, &indices, &basis, start).filter(|run| runs.iter().all(|it| it.source != run.source));
        start = run.as_ref().map_or(start + 1, |run| run.indices.end);
        runs.extend(run);
    }
    (!runs.is_empty() && op.follows_its_operands(rw)).then_some(())?;
    let (mut replaced, mut removed) = (List::new(), 0);
    for run in &runs {
        let range = run.indices.start - removed..run.indices.end - removed;
        let sizes = &basis[range.clone()];
        let are_early = sizes.iter().filter_map(|&size| size?.value()).all(|it| is_defined_before(it, *run.source, rw));
        let point = InsertPoint::Before(if are_early { *run.source } else { *op });
        let (index, size, results) = rw.at(point, |rw| run.merge(rw, sizes));
        (indices[range.start], basis[range.start]) = (index, size);
        indices.drain(range.start + 1..range.end);
        basis.drain(range.start + 1..range.end);
        removed += range.len() - 1;
        replaced.extend(results.map(|results| (run.source, results)));
    }
    replace_indices(op, rw, &indices, &basis);
    replaced.into_iter().try_for_each(|(source, results)| rw.replace(source, results))
}
