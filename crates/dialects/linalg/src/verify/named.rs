//! The rules of named ops.

use terrace_arith as arith;
use terrace_complex as complex;
use terrace_ir::prelude::*;

use crate::recipe::SHOWN_MAPS;
use crate::{Contract, Fill, IteratorType, NamedOp, StructuredOp, shape_and_element};

pub(crate) fn attr(op: Op, ir: &Ir, attr: NamedAttr) -> Result<()> {
    let name = attr.name.text(ir);
    ensure!(op, ir, name == SHOWN_MAPS, "has the attribute '{name}', which is not supported by the linalg dialect");
    let derived = op.cast::<NamedOp>(ir).and_then(|op| op.derived_attr(ir));
    let agrees = derived.is_none_or(|derived| derived.value == attr.value);
    ensure!(op, ir, agrees, "has other maps in '{name}' than its name and properties give; remove that attribute");
    Ok(())
}

pub(crate) fn fill(op: Fill, ir: &Ir) -> Result<()> {
    let (&[value], &[output]) = (&*op.inputs(ir), &*op.outputs(ir)) else {
        bail!(op, ir, "expected one input and one output");
    };
    let (found, expected) = (value.ty(ir), output.ty(ir).element_type_or_self(ir));
    if found != expected {
        bail!(op, ir, "expected fill value type ('{}') to be '{}'", found.display(ir), expected.display(ir));
    }
    Ok(())
}

pub(crate) fn windows(op: Op, ir: &Ir) -> Result<()> {
    for name in ["strides", "dilations"] {
        ensure!(op, ir, !NamedOp::assume(op).window_steps(ir, name).contains(&0), "expected {name} not to be 0");
    }
    Ok(())
}

pub(crate) fn matrix_product(op: Op, ir: &Ir) -> Result<()> {
    let (maps, defaults) = (StructuredOp::assume(op).indexing_maps(ir), NamedOp::assume(op).default_maps(ir));
    if maps == defaults {
        return Ok(());
    }
    ensure!(op, ir, maps.len() == 3, "expected 3 indexing maps");
    let results = |maps: &[AffineMapAttr], at: usize| maps[at].value(ir).results();
    let loops = defaults[0].value(ir).dim_count();
    let (batch, contracted) = ((loops == 4).then_some(AffineExpr::Dim(0)), AffineExpr::Dim(loops - 1));
    for at in 0..2 {
        let (own, usual) = (results(&maps, at), results(&defaults, at));
        let is_subset = own.len() <= usual.len() && own.iter().all(|result| usual.contains(result));
        ensure!(op, ir, is_subset, "indexing map #{at} may only use the loops that the default map uses");
        if own.len() < usual.len() {
            // A broadcast input keeps the contracted loop, and the order of what else it keeps.
            let keeps_order = own.is_sorted_by(|a, b| {
                let position = |result| usual.iter().position(|each| each == result);
                position(a) < position(b)
            });
            ensure!(op, ir, keeps_order && own.contains(&contracted), "has an invalid broadcast in indexing map #{at}");
        } else {
            let is_batched = batch.is_none() || own.first() == batch.as_ref();
            ensure!(op, ir, is_batched, "indexing map #{at} must start with the batch dimension");
        }
    }
    let has_usual_output = batch.is_none() || results(&maps, 2) == results(&defaults, 2);
    ensure!(op, ir, has_usual_output, "may not change the indexing map of its output");
    Ok(())
}

pub(crate) fn contract(op: Contract, ir: &Ir) -> Result<()> {
    let maps = op.indexing_maps(ir);
    ensure!(op, ir, maps.len() == 3 && op.operand_count(ir) == 3, "expected 3 operands and 3 indexing maps");
    let loops = maps[0].value(ir).dim_count();
    for (at, (map, ty)) in maps.iter().map(|map| map.value(ir)).zip(op.operand_types(ir)).enumerate() {
        ensure!(op, ir, map.is_projected_permutation(false), "indexing map #{at} is not a projected permutation");
        ensure!(op, ir, map.dim_count() == loops, "iteration spaces of the indexing maps differ");
        let rank = shape_and_element(ir, ty).0.len();
        ensure!(op, ir, map.results().len() == rank, "expected indexing map #{at} to have {rank} results");
    }
    let positions = [0, 1, 2].map(|at| maps[at].value(ir).result_positions());
    for dim in 0..loops {
        let users = positions.iter().filter(|positions| positions[dim].is_some()).count();
        let is_in_input = positions[0][dim].or(positions[1][dim]).is_some();
        ensure!(op, ir, users > 0, "loop {dim} is not used to access any operand");
        ensure!(op, ir, users > 1 || !is_in_input, "loop {dim} is neither contracted nor parallel");
    }
    Ok(())
}

pub(crate) fn sum_of_products(op: Op, ir: &Ir) -> Result<()> {
    let op = StructuredOp::assume(op);
    ensure!(op, ir, op.init_range(ir) == (2..3), "expected op with 2 inputs and 1 output");
    ensure!(op, ir, op.iterator_types(ir).contains(&IteratorType::Reduction), "expected at least 1 reduction");
    let are_projections = op.indexing_maps(ir).iter().all(|map| map.value(ir).is_projected_permutation(false));
    ensure!(op, ir, are_projections, "expected indexing maps to be projected permutations");
    let adds_product = op.body(ir).is_some_and(|body| adds_product(ir, body) == Some(true));
    ensure!(op, ir, adds_product, "expected add/mul op in the body");
    Ok(())
}

/// Whether `body` yields `out + x * y`, in any order, and apart from conversions.
fn adds_product(ir: &Ir, body: Block) -> Option<bool> {
    // An op that uses its own result would never let this end.
    let source = |value: Value| {
        let converted = |value: &Value| {
            let op = value.defining_op(ir).filter(|op| op.operand_count(ir) == 1 && op.is_effect_free(ir))?;
            Some(op.operand(ir, 0))
        };
        std::iter::successors(Some(value), converted).take(body.op_count(ir)).last().unwrap_or(value)
    };
    let binary = |value: Value| {
        let op = value.defining_op(ir).filter(|op| op.operand_count(ir) == 2)?;
        Some((op, [0, 1].map(|at| source(op.operand(ir, at)))))
    };
    let [x, y, out] = *body.arguments(ir).collect::<List<_>>() else { return None };
    let (add, terms) = binary(source(body.last_op(ir)?.operands(ir).next()?))?;
    let (multiply, factors) = binary(terms[1 - terms.iter().position(|&term| term == out)?])?;
    let are_paired = (add.is::<arith::AddF>(ir) && multiply.is::<arith::MulF>(ir))
        || (add.is::<arith::AddI>(ir) && multiply.is::<arith::MulI>(ir))
        || (add.is::<arith::OrI>(ir) && multiply.is::<arith::AndI>(ir))
        || (add.is::<complex::Add>(ir) && multiply.is::<complex::Mul>(ir));
    Some(are_paired && (factors == [x, y] || factors == [y, x]))
}
