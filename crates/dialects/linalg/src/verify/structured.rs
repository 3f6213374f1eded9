//! The rules of every structured op.

use terrace_ir::prelude::*;

use crate::structured::extents_in;
use crate::{IndexOp, LoopNest, StructuredOp, Yield, shape_and_element};

pub(crate) fn loop_nest(nest: Dyn<dyn LoopNest>, ir: &Ir) -> Result<()> {
    let op = StructuredOp::assume(nest.into());
    let count = op.operand_count(ir);
    let is_pure = count == 0 || op.is_on_tensors(ir) || op.is_on_buffers(ir);
    ensure!(op, ir, is_pure, "expected to have pure tensor or buffer semantics");

    let (maps, loops) = (nest.indexing_maps(ir), nest.iterator_types(ir).len());
    ensure!(
        op,
        ir,
        maps.len() == count,
        "expected the number of indexing_map ({}) to be that of operands ({count})",
        maps.len()
    );
    for (at, (map, ty)) in maps.iter().zip(op.operand_types(ir)).enumerate() {
        let (map, rank) = (map.value(ir), shape_and_element(ir, ty).0.len());
        let results = map.results().len();
        ensure!(op, ir, map.symbol_count() == 0, "unexpected symbols in indexing_map #{at}");
        ensure!(
            op,
            ir,
            map.dim_count() == loops,
            "expected indexing_map #{at} to have {loops} dim(s), one for each loop"
        );
        ensure!(
            op,
            ir,
            rank == results,
            "expected operand #{at} rank ({rank}) to match its indexing_map's ({results})"
        );
    }
    let Some(extents) = extents_in(ir, &maps, loops) else {
        bail!(op, ir, "invalid indexing maps are non-invertible: each loop must index some dimension on its own");
    };
    let sizes: List<_> = extents.iter().map(|&extent| op.size(ir, extent)).collect();
    if !sizes.contains(&DYNAMIC) {
        stays_in_bounds(op, ir, &maps, &sizes)?;
    }
    body(op, ir)
}

/// Checks the elements that the first and the last iteration use, in loops that have static `sizes`.
fn stays_in_bounds(op: StructuredOp, ir: &Ir, maps: &[AffineMapAttr], sizes: &[i64]) -> Result<()> {
    let (first, last) = (List::from_elem(0, sizes.len()), sizes.iter().map(|size| size - 1).collect::<List<_>>());
    for (at, (map, operand)) in maps.iter().zip(op.operands(ir)).enumerate() {
        for (dim, (result, &size)) in map.value(ir).results().iter().zip(operand.shape(ir)).enumerate() {
            if size == DYNAMIC || size == 0 {
                continue;
            }
            if let Some(needed) = result.as_dim().map(|position| sizes[position]) {
                ensure!(
                    op,
                    ir,
                    needed == size,
                    "inferred operand #{at}'s dimension #{dim} to be {needed}, but found {size}"
                );
                continue;
            }
            for index in [&first, &last].map(|point| result.evaluate(point, &[])) {
                let Ok(index) = index else { bail!(op, ir, "cannot evaluate result #{dim} of indexing_map #{at}") };
                let is_inside = (0..size).contains(&index);
                ensure!(op, ir, is_inside, "reaches index {index} in operand #{at}'s dimension #{dim}, of size {size}");
            }
        }
    }
    Ok(())
}

fn body(op: StructuredOp, ir: &Ir) -> Result<()> {
    let Some(body) = op.region(ir, 0).single_block(ir) else { bail!(op, ir, "expects to have 1 region with 1 block") };
    let count = op.operand_count(ir);
    ensure!(op, ir, body.argument_count(ir) == count, "expected {count} region arguments, one for each operand");
    for (at, (found, operand)) in body.argument_types(ir).zip(op.operand_types(ir)).enumerate() {
        let expected = shape_and_element(ir, operand).1;
        if found != expected {
            bail!(
                op,
                ir,
                "expected type of bb argument #{at} ('{}') to be '{}'",
                found.display(ir),
                expected.display(ir)
            );
        }
    }
    Ok(())
}

fn parent(op: Op, ir: &Ir) -> Result<StructuredOp> {
    let parent = op.parent_op(ir).and_then(|parent| parent.cast(ir));
    parent.ok_or_else(|| op.error(ir, "expected parent op to be a structured op"))
}

pub(crate) fn yielded(op: Yield, ir: &Ir) -> Result<()> {
    let (inits, count) = (parent(*op, ir)?.inits(ir), op.operand_count(ir));
    ensure!(
        op,
        ir,
        count == inits.len(),
        "expected number of yield values ({count}) to be that of inits ({})",
        inits.len()
    );
    for (at, (found, init)) in op.operand_types(ir).zip(inits).enumerate() {
        let expected = shape_and_element(ir, init.ty(ir)).1;
        if found != expected {
            bail!(op, ir, "type of yield operand #{at} ('{}') must be '{}'", found.display(ir), expected.display(ir));
        }
    }
    Ok(())
}

pub(crate) fn index(op: IndexOp, ir: &Ir) -> Result<()> {
    let (dim, loops) = (op.dim(ir), parent(*op, ir)?.iterator_types(ir).len());
    ensure!(op, ir, dim < loops as i64, "expected dim ({dim}) to be lower than the number of loops ({loops})");
    Ok(())
}
