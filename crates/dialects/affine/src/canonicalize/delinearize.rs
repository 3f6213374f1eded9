//! Canonical forms of `affine.delinearize_index`.

use terrace_arith::Constant;
use terrace_ir::prelude::*;

use crate::{Basis, DelinearizeIndex, LinearizeIndex};

/// Whether an entry of a basis is 1.
pub(super) fn is_unit(size: Option<Mixed>, ir: &Ir) -> bool {
    size.and_then(|size| size.constant(ir)) == Some(1)
}

/// delinearize x into (a, 1, b)  =>  delinearize x into (a, b), with 0 for the result in between
pub(crate) fn drop_unit_results(op: DelinearizeIndex, rw: &mut Rewriter) -> Option<()> {
    let basis = op.basis(rw);
    let kept: Basis = basis.iter().copied().filter(|&size| !is_unit(size, rw)).collect();
    let zero = (kept.len() < basis.len()).then(|| Constant::index(rw, 0))?;
    let mut results = List::new();
    if !kept.is_empty() {
        results = DelinearizeIndex::with_basis(rw, op.linear_index(rw), &kept).multi_index(rw);
    }
    for (position, _) in basis.iter().enumerate().filter(|&(_, &size)| is_unit(size, rw)) {
        results.insert(position, zero);
    }
    rw.replace(op, results)
}

fn disjoint_source(op: DelinearizeIndex, ir: &Ir) -> Option<LinearizeIndex> {
    op.linear_index(ir)
        .producer::<LinearizeIndex>(ir)
        .filter(|source| source.is_disjoint(ir) && op.follows_its_operands(ir))
}

/// The results of `op` but for its last `results`, from the indices of `source` but for its last `indices`.
fn without_tail(
    rw: &mut Rewriter,
    op: DelinearizeIndex,
    results: usize,
    source: LinearizeIndex,
    indices: usize,
) -> List<Value> {
    let (inner, outer) = (source.basis(rw), op.basis(rw));
    let kept = inner.len() - indices;
    let linear = LinearizeIndex::with_basis(rw, &source.multi_index(rw)[..kept], &inner[..kept], true).linear_index(rw);
    DelinearizeIndex::with_basis(rw, linear, &outer[..outer.len() - results]).multi_index(rw)
}

/// delinearize (linearize disjoint [.., x] by (.., n)) into (.., n)  =>  (delinearize (linearize disjoint [..])), x
pub(crate) fn cancel_common_tail(op: DelinearizeIndex, rw: &mut Rewriter) -> Option<()> {
    let source = disjoint_source(op, rw)?;
    let (inner, outer, indices) = (source.basis(rw), op.basis(rw), source.multi_index(rw));
    let pairs = inner.iter().rev().zip(outer.iter().rev());
    let common = Some(pairs.take_while(|(a, b)| a.is_some() && a == b).count()).filter(|&common| common > 0)?;
    if inner == outer {
        return rw.replace(op, indices);
    }
    let mut results = without_tail(rw, op, common, source, common);
    results.extend_from_slice(&indices[indices.len() - common..]);
    rw.replace(op, results)
}

/// delinearize (linearize disjoint [.., x] by (.., 32)) into (.., 8, 4)
///   =>  (delinearize (linearize disjoint [..])), (delinearize x into (8, 4))
pub(crate) fn split_off_last_index(op: DelinearizeIndex, rw: &mut Rewriter) -> Option<()> {
    let source = disjoint_source(op, rw)?;
    let last_size = source.static_basis(rw).last().copied().filter(|&size| size > 0)?;
    let sizes = op.static_basis(rw);
    let mut products = sizes.iter().rev().scan(1i64, |product, &size| {
        *product = product.checked_mul(size).filter(|_| size != DYNAMIC)?;
        Some(*product)
    });
    let spanned = Some(products.position(|product| product == last_size)? + 1).filter(|&spanned| spanned > 1)?;
    let (last, basis) = (*source.multi_index(rw).last()?, op.basis(rw));
    let mut results = without_tail(rw, op, spanned, source, 1);
    results.extend(DelinearizeIndex::with_basis(rw, last, &basis[basis.len() - spanned..]).multi_index(rw));
    rw.replace(op, results)
}
