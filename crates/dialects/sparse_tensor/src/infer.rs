//! The result types that follow from a tensor's encoding.

use terrace_ir::prelude::*;

use crate::{Coordinates, EncodingAttr, ExtractIterSpace, IterSpaceType, LevelFormat, Positions};

type Inferred = Result<List<Type>, String>;

fn sparse_operand(state: &OpState, ir: &Ir) -> Result<(RankedTensorType, EncodingAttr), String> {
    let ty = state.operands.first().map(|tensor| tensor.ty(ir));
    ty.and_then(|ty| Some((ty.cast(ir)?, EncodingAttr::of(ty, ir)?))).ok_or_else(|| "expected a sparse tensor".into())
}

/// A buffer of `element` for each batch.
fn buffer(
    cx: &Context,
    tensor: RankedTensorType,
    encoding: EncodingAttr,
    element: Type,
    layout: Option<Attr>,
) -> Inferred {
    let batches = encoding.levels(cx).iter().take_while(|level| level.format == LevelFormat::Batch).count();
    let shape: List<_> =
        encoding.level_shape(cx, tensor.shape(cx)).into_iter().take(batches).chain([DYNAMIC]).collect();
    Ok(list![MemRefType::try_get(cx, &shape, element, layout, None)?.into()])
}

fn existing_level(cx: &Context, encoding: EncodingAttr, level: Option<i64>) -> Result<usize, String> {
    let level = level.and_then(|level| usize::try_from(level).ok());
    level.filter(|&level| level < encoding.level_rank(cx)).ok_or_else(|| "requested level is out of bounds".into())
}

pub(crate) fn positions(state: &OpState, ir: &Ir) -> Inferred {
    let (tensor, encoding) = sparse_operand(state, ir)?;
    existing_level(ir, encoding, state.get(ir, Positions::LEVEL))?;
    buffer(ir, tensor, encoding, encoding.position_type(ir), None)
}

pub(crate) fn coordinates(state: &OpState, ir: &Ir) -> Inferred {
    let (tensor, encoding) = sparse_operand(state, ir)?;
    let level = existing_level(ir, encoding, state.get(ir, Coordinates::LEVEL))?;
    let is_interleaved = encoding.interleaved_start(ir).is_some_and(|start| start <= level);
    let layout = is_interleaved.then(|| Strided { strides: list![DYNAMIC], offset: DYNAMIC }.to_attr(ir));
    buffer(ir, tensor, encoding, encoding.coordinate_type(ir), layout)
}

pub(crate) fn coordinates_buffer(state: &OpState, ir: &Ir) -> Inferred {
    let (tensor, encoding) = sparse_operand(state, ir)?;
    encoding.interleaved_start(ir).ok_or("expected sparse tensor with a COO region")?;
    buffer(ir, tensor, encoding, encoding.coordinate_type(ir), None)
}

pub(crate) fn values(state: &OpState, ir: &Ir) -> Inferred {
    let (tensor, encoding) = sparse_operand(state, ir)?;
    buffer(ir, tensor, encoding, tensor.element_type(ir), None)
}

pub(crate) fn iteration_space(state: &OpState, ir: &Ir) -> Inferred {
    let (_, encoding) = sparse_operand(state, ir)?;
    let levels = state.get(ir, ExtractIterSpace::START).zip(state.get(ir, ExtractIterSpace::END));
    let (start, end) = levels.ok_or("the levels are missing")?;
    Ok(list![IterSpaceType::get(ir, encoding, start, end).into()])
}
