//! The rules of products and reductions.

use terrace_ir::prelude::*;
use terrace_ir::spec::Enumeration;

use super::{element, has_type, lanes, same_elements};
use crate::{CombiningKind, Contraction, IteratorType, Lanes, MultiDimReduction, OuterProduct, Reduction, Scan};

fn combines(op: Op, ir: &Ir, kind: CombiningKind, value: Value) -> Result<()> {
    let ty = element(value, ir);
    ensure!(
        op,
        ir,
        kind.applies_to(ir, ty),
        "unsupported reduction type '{}' for kind '{}'",
        ty.display(ir),
        kind.keyword()
    );
    Ok(())
}

pub(crate) fn contraction(op: Contraction, ir: &Ir) -> Result<()> {
    let (lhs, rhs, acc, result) = (op.lhs(ir), op.rhs(ir), op.acc(ir), op.result(ir));
    same_elements(*op, ir, "lhs and rhs", &[lhs, rhs])?;
    same_elements(*op, ir, "acc and result", &[acc, result])?;
    let factor = element(lhs, ir);
    ensure!(op, ir, !factor.is_integer(ir) || factor.is_signless_integer(ir), "only supports signless integer types");

    let (maps, iterators) = (op.indexing_maps(ir), op.iterator_types(ir));
    ensure!(op, ir, maps.len() == 3, "expected an indexing map for each vector operand");
    for (at, (map, operand)) in maps.iter().zip([lhs, rhs, acc]).enumerate() {
        let (map, loops, rank) = (map.value(ir), iterators.len(), lanes(operand, ir).len());
        ensure!(op, ir, map.symbol_count() == 0, "expected indexing map {at} to have no symbols");
        ensure!(op, ir, map.dim_count() == loops, "expected indexing map {at} to have {loops} inputs");
        ensure!(op, ir, map.results().len() == rank, "expected indexing map {at} to have {rank} outputs");
        ensure!(
            op,
            ir,
            map.is_projected_permutation(false),
            "expected indexing map {at} to be a projected permutation"
        );
    }

    let [in_lhs, in_rhs] = [0, 1].map(|at| maps[at].value(ir).result_positions());
    let mut contracted = 0;
    for (dim, &iterator) in iterators.iter().enumerate() {
        let (Some(left), Some(right)) = (in_lhs[dim], in_rhs[dim]) else { continue };
        let what = if iterator == IteratorType::Reduction { "contracting" } else { "batch" };
        let (left, right) = (lhs.shape(ir)[left], rhs.shape(ir)[right]);
        ensure!(op, ir, left == right, "invalid {what} dimension map: d{dim} has the sizes {left} and {right}");
        contracted += usize::from(iterator == IteratorType::Reduction);
    }
    ensure!(op, ir, contracted > 0, "expected at least one contracting dimension pair");

    if lhs.shape(ir).len() == contracted && rhs.shape(ir).len() == contracted {
        let are_scalars = [acc, result].iter().all(|value| !value.ty(ir).is::<VectorType>(ir));
        ensure!(op, ir, are_scalars, "invalid accumulator/result vector shape, expected a scalar");
    } else {
        let are_used = in_lhs.iter().zip(&in_rhs).all(|(left, right)| left.is_some() || right.is_some());
        ensure!(op, ir, are_used, "expected all dimensions to be either a LHS or a RHS dimension");
        let sizes: List<_> = op.iteration_space(ir).iter().map(|dim| dim.count).collect();
        let shape = maps[2].value(ir).permute(&sizes).unwrap_or_default();
        let fits = result.ty(ir).is::<VectorType>(ir) && result.shape(ir) == &*shape && acc.ty(ir) == result.ty(ir);
        ensure!(op, ir, fits, "invalid accumulator/result vector shape, expected {}", describe_shape(&shape));
    }
    combines(*op, ir, op.kind(ir), result)
}

pub(crate) fn outer_product(op: OuterProduct, ir: &Ir) -> Result<()> {
    let (lhs, rhs, result) = (op.lhs(ir), op.rhs(ir), op.result(ir));
    same_elements(*op, ir, "lhs, rhs and result", &[lhs, rhs, result])?;
    let (rows, columns) = (lanes(lhs, ir), lanes(rhs, ir));
    ensure!(op, ir, rows.len() == 1, "expected 1-d vector for operand #1");
    if rhs.ty(ir).is::<VectorType>(ir) {
        ensure!(op, ir, columns.len() == 1, "expected 1-d vector for operand #2");
        let is_supported = columns[0].is_scalable || !rows[0].is_scalable;
        ensure!(op, ir, is_supported, "expected either both or only #2 operand dim to be scalable");
    }
    let shape: List<_> = rows.iter().chain(&columns).map(|dim| dim.count).collect();
    ensure!(op, ir, result.shape(ir) == &*shape, "expected the result to have the shape {}", describe_shape(&shape));
    op.acc(ir).map_or(Ok(()), |acc| has_type(*op, ir, "accumulator", acc, result.ty(ir)))?;
    combines(*op, ir, op.kind(ir), result)
}

pub(crate) fn reduction(op: Reduction, ir: &Ir) -> Result<()> {
    let (vector, dest) = (op.vector(ir), op.dest(ir));
    has_type(*op, ir, "result", dest, element(vector, ir))?;
    let rank = vector.shape(ir).len();
    ensure!(op, ir, rank <= 1, "unsupported reduction rank: {rank}");
    combines(*op, ir, op.kind(ir), dest)
}

pub(crate) fn multi_reduction(op: MultiDimReduction, ir: &Ir) -> Result<()> {
    let (source, reduced) = (op.source(ir), op.reduction_dims(ir));
    let dims = lanes(source, ir);
    let kept: List<_> = (0..).zip(dims).filter(|(dim, _)| !reduced.contains(dim)).map(|(_, lanes)| lanes).collect();
    has_type(*op, ir, "destination", op.dest(ir), Lanes::vector_or_scalar(ir, &kept, element(source, ir)))
}

pub(crate) fn scan(op: Scan, ir: &Ir) -> Result<()> {
    let (dim, mut shape) = (op.reduction_dim(ir), List::from_slice(op.source(ir).shape(ir)));
    let rank = shape.len();
    ensure!(op, ir, (0..rank as i64).contains(&dim), "reduction dimension {dim} has to be less than {rank}");
    shape.remove(dim as usize);
    let fits = op.initial_value(ir).shape(ir) == &*shape;
    ensure!(op, ir, fits, "incompatible input/initial value shapes, expected {}", describe_shape(&shape));
    combines(*op, ir, op.kind(ir), op.dest(ir))
}
