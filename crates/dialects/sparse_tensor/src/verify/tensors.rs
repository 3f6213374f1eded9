//! The checks of the ops on tensors and their buffers.

use super::{element, encoding_of};

use terrace_ir::prelude::*;

use crate::{
    Assemble, Compress, Concatenate, Convert, Direction, Disassemble, EncodingAttr, LevelSize, PushBack,
    ReinterpretMap, ReorderCoo, SliceOffset, SliceStride, Sort, SpecifierField, SpecifierGet, SpecifierSet,
    SpecifierType, TranslateCoordinates,
};

fn buffers(op: Op, ir: &Ir, tensor: Value, levels: &[Value], values: Value) -> Result<()> {
    let encoding = encoding_of(tensor, ir);
    let expected = encoding.buffer_elements(ir);
    ensure!(
        op,
        ir,
        levels.len() == expected.len(),
        "inconsistent number of fields: the encoding has {} for its levels",
        expected.len()
    );
    if let (Some(start), Some(last)) = (encoding.interleaved_start(ir), levels.last()) {
        let width = (encoding.level_rank(ir) - start) as i64;
        ensure!(
            op,
            ir,
            matches!(last.shape(ir), &[_, found] if found == width),
            "input/output trailing COO level-ranks don't match"
        );
    }
    let are_typed =
        levels.iter().map(|&level| element(level, ir)).eq(expected) && element(values, ir) == element(tensor, ir);
    ensure!(op, ir, are_typed, "input/output element-types don't match");
    Ok(())
}

pub(crate) fn assemble(op: Assemble, ir: &Ir) -> Result<()> {
    ensure!(op, ir, !op.result(ir).shape(ir).contains(&DYNAMIC), "the sparse-tensor must have static shape");
    buffers(*op, ir, op.result(ir), &op.levels(ir), op.values(ir))
}

pub(crate) fn disassemble(op: Disassemble, ir: &Ir) -> Result<()> {
    ensure!(op, ir, op.out_values_type(ir) == op.ret_values_type(ir), "output values and return value type mismatch");
    let (given, returned) = (op.out_levels(ir), op.ret_levels(ir));
    ensure!(
        op,
        ir,
        given.iter().map(|it| it.ty(ir)).eq(returned.iter().map(|it| it.ty(ir))),
        "output levels and return levels type mismatch"
    );
    buffers(*op, ir, op.tensor(ir), &returned, op.ret_values(ir))
}

pub(crate) fn convert(op: Convert, ir: &Ir) -> Result<()> {
    let (from, to) = (op.source(ir).shape(ir), op.dest(ir).shape(ir));
    ensure!(op, ir, from.len() == to.len(), "unexpected conversion mismatch in rank");
    let is_slice = EncodingAttr::of(op.dest_type(ir), ir).is_some_and(|encoding| encoding.is_slice(ir));
    ensure!(op, ir, !is_slice, "cannot convert to a sparse tensor slice");
    for (dim, (&from, &to)) in from.iter().zip(to).enumerate() {
        ensure!(op, ir, to == from || to == DYNAMIC, "unexpected conversion mismatch in dimension {dim}");
    }
    Ok(())
}

fn same_storage_types(op: Op, ir: &Ir, a: Value, b: Value) -> Result<()> {
    let widths = |tensor| (encoding_of(tensor, ir).position_width(ir), encoding_of(tensor, ir).coordinate_width(ir));
    ensure!(op, ir, widths(a) == widths(b), "Crd/Pos width mismatch between source/dest tensors");
    ensure!(op, ir, element(a, ir) == element(b, ir), "Element type mismatch between source/dest tensors");
    Ok(())
}

pub(crate) fn reinterpret_map(op: ReinterpretMap, ir: &Ir) -> Result<()> {
    let (source, dest) = (op.source(ir), op.dest(ir));
    let (from, to) = (encoding_of(source, ir), encoding_of(dest, ir));
    ensure!(op, ir, from.levels(ir) == to.levels(ir), "Level type mismatch between source/dest tensors");
    let have_same_sizes = from.level_shape(ir, source.shape(ir)) == to.level_shape(ir, dest.shape(ir));
    ensure!(op, ir, have_same_sizes, "Level size mismatch between source/dest tensors");
    same_storage_types(*op, ir, source, dest)
}

pub(crate) fn reorder_coo(op: ReorderCoo, ir: &Ir) -> Result<()> {
    let (from, to) = (encoding_of(op.input_coo(ir), ir), encoding_of(op.result_coo(ir), ir));
    ensure!(op, ir, from.is_coo(ir) && to.is_coo(ir), "Expected COO sparse tensors only");
    ensure!(op, ir, from.dim_to_level(ir) == to.dim_to_level(ir), "Unmatched dim2lvl map between input and result COO");
    same_storage_types(*op, ir, op.input_coo(ir), op.result_coo(ir))
}

pub(crate) fn concatenate(op: Concatenate, ir: &Ir) -> Result<()> {
    let (result, axis) = (op.result(ir).shape(ir), op.dimension(ir) as usize);
    let shapes: List<_> = op.operands(ir).map(|input| input.shape(ir)).collect();
    ensure!(op, ir, shapes.len() > 1, "needs at least two tensors to concatenate");
    ensure!(op, ir, axis < result.len(), "dimension is out of bounds for rank {}", result.len());
    for (position, shape) in shapes.iter().enumerate() {
        ensure!(op, ir, !shape.contains(&DYNAMIC), "input #{position} has dynamic shape");
        ensure!(op, ir, shape.len() == result.len(), "input #{position} has a different rank from the result");
    }
    let mut joined = List::from_slice(shapes[0]);
    joined[axis] = shapes.iter().map(|shape| shape[axis]).fold(0, add_sizes);
    let agrees = |shape: &&[i64]| shape.iter().zip(&joined).enumerate().all(|(dim, (a, b))| dim == axis || a == b);
    ensure!(op, ir, shapes.iter().all(agrees), "inputs must have the same sizes, except in the joined dimension");
    ensure!(op, ir, compatible_shapes(&joined, result), "result must have the shape {}", describe_shape(&joined));
    Ok(())
}

pub(crate) fn level_size(op: LevelSize, ir: &Ir) -> Result<()> {
    let rank = encoding_of(op.source(ir), ir).level_rank(ir) as i64;
    let exists = op.index(ir).constant_i64(ir).is_none_or(|level| (0..rank).contains(&level));
    ensure!(op, ir, exists, "Level index exceeds the rank of the input sparse tensor");
    Ok(())
}

fn slice_dim(op: Op, ir: &Ir, slice: Value, dim: i64) -> Result<()> {
    ensure!(op, ir, (0..slice.shape(ir).len() as i64).contains(&dim), "requested dimension out of bound");
    Ok(())
}

pub(crate) fn slice_offset(op: SliceOffset, ir: &Ir) -> Result<()> {
    slice_dim(*op, ir, op.slice(ir), op.dim(ir))
}

pub(crate) fn slice_stride(op: SliceStride, ir: &Ir) -> Result<()> {
    slice_dim(*op, ir, op.slice(ir), op.dim(ir))
}

pub(crate) fn translate(op: TranslateCoordinates, ir: &Ir) -> Result<()> {
    let map = op.encoder(ir).dim_to_level(ir);
    let expected = match op.direction(ir) {
        Direction::DimToLvl => (map.dim_count(), map.results().len()),
        Direction::LvlToDim => (map.results().len(), map.dim_count()),
    };
    ensure!(op, ir, (op.operand_count(ir), op.result_count(ir)) == expected, "Coordinate rank mismatch with encoding");
    Ok(())
}

fn specifier_field(op: Op, ir: &Ir, specifier: Type, field: SpecifierField, level: Option<i64>) -> Result<()> {
    if field == SpecifierField::ValueCount {
        ensure!(op, ir, level.is_none(), "redundant level argument for querying value memory size");
        return Ok(());
    }
    let encoding = SpecifierType::assume(specifier).encoding(ir);
    let is_about_slice = matches!(field, SpecifierField::DimOffset | SpecifierField::DimStride);
    ensure!(op, ir, !is_about_slice || encoding.is_slice(ir), "requested slice data on non-slice tensor");
    let Some(level) = level else { bail!(op, ir, "missing level argument") };
    let Some(&level) = encoding.levels(ir).get(level as usize) else {
        bail!(op, ir, "requested level is out of bounds")
    };
    ensure!(
        op,
        ir,
        field != SpecifierField::PositionCount || !level.is_singleton(),
        "requested position memory size on a singleton level"
    );
    Ok(())
}

pub(crate) fn specifier_get(op: SpecifierGet, ir: &Ir) -> Result<()> {
    specifier_field(*op, ir, op.specifier_type(ir), op.field(ir), op.level(ir))
}

pub(crate) fn specifier_set(op: SpecifierSet, ir: &Ir) -> Result<()> {
    specifier_field(*op, ir, op.specifier_type(ir), op.field(ir), op.level(ir))
}

pub(crate) fn push_back(op: PushBack, ir: &Ir) -> Result<()> {
    ensure!(op, ir, op.n(ir).and_then(|n| n.constant_i64(ir)).is_none_or(|n| n >= 1), "n must be not less than 1");
    Ok(())
}

pub(crate) fn compress(op: Compress, ir: &Ir) -> Result<()> {
    let rank = encoding_of(op.tensor(ir), ir).level_rank(ir);
    ensure!(op, ir, op.coordinates(ir).len() + 1 == rank, "incorrect number of coordinates: it needs {}", rank - 1);
    Ok(())
}

pub(crate) fn sort(op: Sort, ir: &Ir) -> Result<()> {
    let keys = op.perm_map(ir);
    ensure!(op, ir, keys.dim_count() > 0 && keys.is_permutation(), "Expected a permutation map, got {keys}");
    let Some(count) = op.n(ir).constant_i64(ir) else { return Ok(()) };
    let record = op.ny(ir).unwrap_or(0).saturating_add(keys.dim_count() as i64);
    let needs = op.ys(ir).into_iter().map(|buffer| (buffer, count));
    for (buffer, needed) in needs.chain([(op.xy(ir), count.saturating_mul(record))]) {
        let size = buffer.shape(ir)[0];
        ensure!(op, ir, size == DYNAMIC || size >= needed, "needs {needed} elements in a buffer that has {size}");
    }
    Ok(())
}
