//! The checks of the traits that relate the types of operands and results.

use crate::{DYNAMIC, Ir, List, Op, RankedTensorType, Result, TensorType, Type, TypeData, VectorType, ensure};

#[inline]
fn all_types(op: Op, ir: &Ir) -> impl Iterator<Item = Type> + Clone {
    op.operand_types(ir).chain(op.result_types(ir))
}

#[inline]
fn all_equal<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items.next().is_none_or(|first| items.all(|item| item == first))
}

/// The usual case, in which there is nothing more to check.
#[inline]
fn has_one_type(op: Op, ir: &Ir) -> bool {
    let mut results = op.result_types(ir);
    results.next().is_some_and(|first| results.all(|ty| ty == first) && op.operand_types(ir).all(|ty| ty == first))
}

fn have_compatible_shapes(ir: &Ir, types: impl Iterator<Item = Type> + Clone) -> bool {
    all_equal(types.clone()) || Type::all_shapes_compatible(ir, &types.collect::<List<_>>())
}

fn have_same_elements(ir: &Ir, types: impl Iterator<Item = Type>) -> bool {
    all_equal(types.map(|ty| ty.element_type_or_self(ir)))
}

pub(super) fn verify_same_operand_types(op: Op, ir: &Ir) -> Result<()> {
    ensure!(op, ir, all_equal(op.operand_types(ir)), "requires all operands to have the same type");
    Ok(())
}

pub(super) fn verify_same_types(op: Op, ir: &Ir) -> Result<()> {
    if has_one_type(op, ir) {
        return Ok(());
    }
    let types = all_types(op, ir);
    let are_alike = have_same_elements(ir, types.clone()) && have_compatible_shapes(ir, types.clone());
    ensure!(op, ir, are_alike, "requires the same type for all operands and results");
    let encodings = types.filter_map(|ty| ty.cast::<RankedTensorType>(ir)).map(|tensor| tensor.encoding(ir));
    ensure!(op, ir, all_equal(encodings), "requires the same encoding for all operands and results");
    // Results take their type from the first operand. Only the other operands may know more or fewer sizes.
    let follow = all_equal(op.operand_types(ir).take(1).chain(op.result_types(ir)));
    ensure!(op, ir, follow, "failed to infer returned types: they must be the type of the first operand");
    Ok(())
}

pub(super) fn verify_same_operand_shapes(op: Op, ir: &Ir) -> Result<()> {
    ensure!(op, ir, have_compatible_shapes(ir, op.operand_types(ir)), "requires the same shape for all operands");
    Ok(())
}

pub(super) fn verify_same_shapes(op: Op, ir: &Ir) -> Result<()> {
    let are_alike = have_compatible_shapes(ir, all_types(op, ir));
    ensure!(op, ir, are_alike, "requires the same shape for all operands and results");
    Ok(())
}

pub(super) fn verify_same_operand_elements(op: Op, ir: &Ir) -> Result<()> {
    ensure!(op, ir, have_same_elements(ir, op.operand_types(ir)), "requires the same element type for all operands");
    Ok(())
}

pub(super) fn verify_same_elements(op: Op, ir: &Ir) -> Result<()> {
    let are_alike = have_same_elements(ir, all_types(op, ir));
    ensure!(op, ir, are_alike, "requires the same element type for all operands and results");
    Ok(())
}

pub(super) fn verify_elementwise(op: Op, ir: &Ir) -> Result<()> {
    let is_container = |ty: &Type| {
        matches!(ty.data(ir), TypeData::Vector { .. } | TypeData::RankedTensor { .. } | TypeData::UnrankedTensor { .. })
    };
    if has_one_type(op, ir) && op.operand_count(ir) > 0 {
        return Ok(());
    }
    let operands = op.operand_types(ir).filter(is_container).count();
    let results = op.result_types(ir).filter(is_container).count();
    if operands + results == 0 {
        return Ok(());
    }
    ensure!(op, ir, operands > 0, "has a non-scalar result, so at least one operand must be non-scalar");
    ensure!(op, ir, results == op.result_count(ir), "has a non-scalar operand, so all results must be non-scalar");
    let containers = all_types(op, ir).filter(is_container);
    let are_alike = all_equal(containers.clone().map(|ty| std::mem::discriminant(ty.data(ir))))
        && have_compatible_shapes(ir, containers);
    ensure!(op, ir, are_alike, "requires all non-scalar operands and results to have the same shape and base type");
    Ok(())
}

pub(super) fn verify_same_ranks(op: Op, ir: &Ir) -> Result<()> {
    let rank = |ty: Type| ty.known_rank(ir);
    ensure!(op, ir, all_equal(op.operand_types(ir).filter_map(rank)), "operands don't have matching ranks");
    ensure!(op, ir, all_equal(all_types(op, ir).filter_map(rank)), "result type has different rank than operands");
    Ok(())
}

/// The shape that both stretch to, if there is one. Shapes are aligned at their last dimensions.
pub fn broadcast_shapes(a: &[i64], b: &[i64]) -> Option<List<i64>> {
    let (long, short) = if a.len() >= b.len() { (a, b) } else { (b, a) };
    let (leading, aligned) = long.split_at(long.len() - short.len());
    let sizes = aligned.iter().zip(short).map(|(&a, &b)| match (a, b) {
        (1, size) | (size, 1) => Some(size),
        (DYNAMIC, size) | (size, DYNAMIC) => Some(size),
        _ => (a == b).then_some(a),
    });
    leading.iter().copied().map(Some).chain(sizes).collect()
}

pub(super) fn verify_broadcast(op: Op, ir: &Ir) -> Result<()> {
    let mixes =
        all_types(op, ir).any(|ty| ty.is::<TensorType>(ir)) && all_types(op, ir).any(|ty| ty.is::<VectorType>(ir));
    ensure!(op, ir, !mixes, "cannot broadcast vector with tensor");
    let mut shapes = op.operand_types(ir).filter_map(|ty| ty.ranked_shape(ir));
    let Some(first) = shapes.next() else { return Ok(()) };
    let Some(common) = shapes.try_fold(List::from_slice(first), |common, shape| broadcast_shapes(&common, shape))
    else {
        return Err(op.error(ir, "operands don't have broadcast-compatible shapes"));
    };
    let spell = |shape: &[i64]| {
        let sizes = shape.iter().map(|&size| if size == DYNAMIC { "?".into() } else { size.to_string() });
        sizes.collect::<Vec<_>>().join("x")
    };
    for shape in op.result_types(ir).filter_map(|ty| ty.ranked_shape(ir)) {
        let agree = |(&a, &b): (&i64, &i64)| a == b || a == DYNAMIC || b == DYNAMIC;
        let fits = shape.len() >= common.len() && shape.iter().rev().zip(common.iter().rev()).all(agree);
        ensure!(
            op,
            ir,
            fits,
            "result type '{}' not broadcast compatible with broadcasted operands's shapes '{}'",
            spell(shape),
            spell(&common)
        );
    }
    Ok(())
}
