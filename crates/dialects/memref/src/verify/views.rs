//! Checks that a view has the type that follows from its source.

use terrace_ir::prelude::*;

use super::{identity_layouts, same_element_type, same_memory_space};
use crate::*;

pub(crate) fn cast(op: Cast, ir: &Ir) -> Result<()> {
    verify_cast(*op, ir, layout::can_cast(ir, op.source_type(ir), op.dest_type(ir)))
}

pub(crate) fn memory_space_cast(op: MemorySpaceCast, ir: &Ir) -> Result<()> {
    let form = |ty: Type| ty.cast::<MemRefType>(ir).map(|ty| (ty.shape(ir), ty.layout(ir)));
    verify_cast(*op, ir, form(op.source_type(ir)) == form(op.dest_type(ir)))
}

pub(crate) fn reinterpret_cast(op: ReinterpretCast, ir: &Ir) -> Result<()> {
    let (source, result) = (op.source(ir), op.result(ir));
    same_memory_space(*op, ir, source, result)?;
    same_element_type(*op, ir, source, result)?;
    let layout = type_of(result, ir).strides_and_offset(ir).expect("the result's kind is strided");
    let lists = [
        ("size", result.shape(ir), op.static_sizes(ir)),
        ("offset", &[layout.offset], op.static_offsets(ir)),
        ("stride", &layout.strides, op.static_strides(ir)),
    ];
    for (what, in_type, given) in lists {
        if let Some((found, given)) =
            in_type.iter().zip(given).find(|&(&found, given)| found != DYNAMIC && found != given)
        {
            let given = if given == DYNAMIC { "dynamic".into() } else { given.to_string() };
            bail!(op, ir, "expected result type with {what} = {given} instead of {found}");
        }
    }
    Ok(())
}

pub(crate) fn subview(op: SubView, ir: &Ir) -> Result<()> {
    let (source, result, slice) = (type_of(op.source(ir), ir), type_of(op.result(ir), ir), op.slice(ir));
    same_memory_space(*op, ir, op.source(ir), op.result(ir))?;
    let Some(source_layout) = source.strides_and_offset(ir) else {
        bail!(op, ir, "base type '{}' is not strided", source.display(ir));
    };
    verify_rank_reduction(*op, ir, &slice.shape(), result.shape(ir))?;
    same_element_type(*op, ir, op.source(ir), op.result(ir))?;
    let expected = layout::sliced_layout(&source_layout, &slice);
    let is_rank_reduced = |found: &Strided| {
        found.offset == expected.offset && layout::kept_in_slice(ir, source, &slice, result).is_some()
    };
    if !result.strides_and_offset(ir).is_some_and(|found| found == expected || is_rank_reduced(&found)) {
        let expected = layout::strided(ir, source, &slice.shape(), &expected).display(ir);
        bail!(op, ir, "mismatch of result layout: expected result type to be '{expected}' or a rank-reduced version");
    }
    slice.check_bounds(source.shape(ir)).map_err(|reason| op.error(ir, reason))
}

pub(crate) fn view(op: View, ir: &Ir) -> Result<()> {
    let (source, result) = (op.source(ir), op.result(ir));
    identity_layouts(*op, ir, source, result)?;
    same_memory_space(*op, ir, source, result)?;
    verify_dynamic_sizes(*op, ir, result, &op.sizes(ir))
}

pub(crate) fn transpose(op: Transpose, ir: &Ir) -> Result<()> {
    let (source, order) = (type_of(op.source(ir), ir), op.permutation(ir).value(ir));
    ensure!(op, ir, order.is_permutation(), "expected a permutation map");
    ensure!(op, ir, order.dim_count() == source.rank(ir), "expected a permutation map of same rank as the input");
    let expected = layout::transposed(ir, source, order).expect("the source's kind is strided");
    let is_same = type_of(op.result(ir), ir).with_canonical_layout(ir) == expected.with_canonical_layout(ir);
    ensure!(op, ir, is_same, "result type is not equivalent to the transposed input type '{}'", expected.display(ir));
    Ok(())
}

pub(crate) fn reshape(op: Reshape, ir: &Ir) -> Result<()> {
    let (source, result) = (op.source(ir), op.result(ir));
    same_element_type(*op, ir, source, result)?;
    identity_layouts(*op, ir, source, result)?;
    verify_shape_operand(*op, ir, op.shape(ir), result)
}

pub(crate) fn expand_shape(op: ExpandShape, ir: &Ir) -> Result<()> {
    let (source, shape) = (type_of(op.source(ir), ir), op.result(ir).shape(ir));
    let groups = Reassociation::verify(*op, ir, &op.reassociation(ir), shape, source.shape(ir))?;
    let expected = layout::expanded(ir, source, &groups, shape).expect("the source's kind is strided");
    ensure!(op, ir, op.result_type(ir) == *expected, "expected expanded type to be '{}'", expected.display(ir));
    let given = op.static_output_shape(ir);
    verify_output_shape(*op, ir, &given, &op.output_shape(ir), shape.len())?;
    match shape.iter().zip(given).position(|(&size, given)| size != DYNAMIC && size != given) {
        Some(dim) => bail!(op, ir, "invalid output shape provided at pos {dim}: the result has size {}", shape[dim]),
        None => Ok(()),
    }
}

pub(crate) fn collapse_shape(op: CollapseShape, ir: &Ir) -> Result<()> {
    let source = type_of(op.source(ir), ir);
    let groups = Reassociation::verify(*op, ir, &op.reassociation(ir), source.shape(ir), op.result(ir).shape(ir))?;
    let Some(expected) = layout::collapsed(ir, source, &groups) else {
        bail!(op, ir, "is collapsing non-contiguous dims");
    };
    ensure!(op, ir, op.result_type(ir) == *expected, "expected collapsed type to be '{}'", expected.display(ir));
    Ok(())
}
