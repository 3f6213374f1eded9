//! The syntax of transfers.

use terrace_ir::prelude::*;

use super::parse_vector_type;
use crate::{Access, Lanes, Transfer, TransferRead, TransferWrite};

/// The positions of the properties `permutation_map` and `in_bounds`.
type Properties = [usize; 2];
const READ: Properties = [TransferRead::PERMUTATION_MAP.0, TransferRead::IN_BOUNDS.0];
const WRITE: Properties = [TransferWrite::PERMUTATION_MAP.0, TransferWrite::IN_BOUNDS.0];

/// `vector.transfer_read %base[%i], %padding, %mask : memref<?xf32>, vector<4xf32>`
pub(crate) fn parse_transfer_read(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let (base, indices) = (p.operand()?, p.delimited(Delimiter::Square, OpParser::operand)?);
    p.expect(",")?;
    let padding = p.operand()?;
    let mask = parse_up_to_types(p, state)?;
    let base_type = parse_base_type(p)?;
    p.expect(",")?;
    let vector = parse_vector_type(p)?.into();
    let mask = complete(p, state, READ, base_type, vector, mask)?;
    state.add_operands(&[p.resolve(base, base_type)?]).add_operands(&p.resolve_each(&indices, Type::INDEX)?);
    state.add_operands(&[p.resolve(padding, base_type.element_type_or_self(p.cx()))?]);
    state.add_operands(mask.as_slice()).add_results(&[vector]);
    Ok(())
}

/// `vector.transfer_write %vector, %base[%i], %mask : vector<4xf32>, memref<?xf32>`
pub(crate) fn parse_transfer_write(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let value = p.operand()?;
    p.expect(",")?;
    let (base, indices) = (p.operand()?, p.delimited(Delimiter::Square, OpParser::operand)?);
    let mask = parse_up_to_types(p, state)?;
    let vector = parse_vector_type(p)?.into();
    p.expect(",")?;
    let base_type = parse_base_type(p)?;
    let mask = complete(p, state, WRITE, base_type, vector, mask)?;
    state.add_operands(&[p.resolve(value, vector)?]).add_operands(&[p.resolve(base, base_type)?]);
    state.add_operands(&p.resolve_each(&indices, Type::INDEX)?).add_operands(mask.as_slice());
    state.add_results(base_type.is::<TensorType>(p.cx()).then_some(base_type).as_slice());
    Ok(())
}

/// Reads `, %mask {...} :`, and gives the mask if there is one.
fn parse_up_to_types(p: &mut OpParser, state: &mut OpState) -> Result<Option<Unresolved>> {
    let mask = p.eat(",").then(|| p.operand()).transpose()?;
    p.attr_dict(state)?;
    p.expect(":")?;
    Ok(mask)
}

fn parse_base_type(p: &mut OpParser) -> Result<Type> {
    let (cx, start, ty) = (p.cx(), p.token(), p.ty()?);
    let is_base = ty.is::<MemRefType>(cx) || ty.is::<RankedTensorType>(cx);
    is_base.then_some(ty).ok_or_else(|| p.error_at(start, "requires memref or ranked tensor type"))
}

/// Sets the properties that were left out, and gives the mask, whose type follows from them.
fn complete(
    p: &mut OpParser,
    state: &mut OpState,
    [map_at, in_bounds_at]: Properties,
    base: Type,
    vector: Type,
    mask: Option<Unresolved>,
) -> Result<Option<Value>> {
    let (cx, location) = (p.cx(), state.location);
    let error = |message: &str| Diagnostic::error(location, message);
    let map = match state.properties[map_at] {
        Some(given) => given.cast(cx).ok_or_else(|| error("expected 'permutation_map' to be an affine map"))?,
        None => default_map(cx, base, vector).map(|map| AffineMapAttr::get(cx, map)).ok_or_else(|| {
            error("expected a custom permutation_map when the vector has more dimensions than the base")
        })?,
    };
    state.properties[map_at] = Some(map.into());
    let map = map.value(cx);
    let none_in_bounds = || ArrayAttr::collect(cx, map.results().iter().map(|_| Attr::FALSE)).into();
    state.properties[in_bounds_at].get_or_insert_with(none_in_bounds);

    let Some(mask) = mask else { return Ok(None) };
    if base.element_type_or_self(cx).is::<VectorType>(cx) {
        return Err(error("does not support masks with vector element type"));
    }
    if vector.known_rank(cx) != Some(map.results().len()) {
        return Err(error("expected the same rank for the vector and the results of the permutation map"));
    }
    p.resolve(mask, Access::mask_type(cx, vector, map)).map(Some)
}

/// The map that lays `vector` along the last dimensions of `base`, if that has enough.
fn default_map(cx: &Context, base: Type, vector: Type) -> Option<AffineMap> {
    let base_rank = base.known_rank(cx)?;
    let moved = vector.known_rank(cx)?.checked_sub(Lanes::of(cx, base.element_type_or_self(cx)).len())?;
    (moved <= base_rank).then(|| AffineMap::minor_identity(base_rank, moved))
}

pub(crate) fn print_transfer_read(op: TransferRead, p: &mut OpPrinter) {
    let ir = p.ir();
    let access = op.access(ir);
    print_place(p.str(" "), &access).str(", ").value(op.padding(ir));
    print_up_to_types(p, *op, READ, &access).types_of([access.base, access.vector]);
}

pub(crate) fn print_transfer_write(op: TransferWrite, p: &mut OpPrinter) {
    let access = op.access(p.ir());
    print_place(p.str(" ").value(access.vector).str(", "), &access);
    print_up_to_types(p, *op, WRITE, &access).types_of([access.vector, access.base]);
}

fn print_place<'p, 'a>(p: &'p mut OpPrinter<'a>, access: &Access) -> &'p mut OpPrinter<'a> {
    p.value(access.base).str("[").values(access.indices.iter().copied()).str("]")
}

fn print_up_to_types<'p, 'a>(
    p: &'p mut OpPrinter<'a>,
    op: Op,
    [map_at, in_bounds_at]: Properties,
    access: &Access,
) -> &'p mut OpPrinter<'a> {
    if let Some(mask) = access.mask {
        p.str(", ").value(mask);
    }
    let mut implied = List::new();
    implied.extend(access.permutation_map.value(p.ir()).is_minor_identity().then_some(map_at));
    implied.extend((!access.in_bounds.contains(&true)).then_some(in_bounds_at));
    p.op_attr_dict(op, &implied).str(" : ")
}
