//! The syntax of the ops that access memory.

use terrace_ir::prelude::*;
use terrace_ir::spec::PropertyKey;
use terrace_memref::PrefetchHint;

use super::maps::{parse_position, print_position};
use crate::ops::PositionName;
use crate::*;

/// `%memref[%i + 1] {attrs} : memref<..>`, with whatever `options` reads before the attributes.
struct Access {
    memref: Value,
    indices: List<Value>,
    element: Type,
}

impl Access {
    fn parse(
        p: &mut OpParser,
        state: &mut OpState,
        key: PropertyKey<AffineMapAttr>,
        options: fn(&mut OpParser, &mut OpState) -> Result<()>,
    ) -> Result<Self> {
        let cx = p.cx();
        let (memref, indices) = parse_position(p)?;
        state.set(cx, key, AffineMapAttr::get(cx, indices.map));
        options(p, state)?;
        p.attr_dict(state)?;
        p.expect(":")?;
        let ty: MemRefType = parse_type(p, "a ranked memref")?;
        Ok(Self { memref: p.resolve(memref, ty.into())?, indices: indices.operands, element: ty.element_type(cx) })
    }

    fn add_to(&self, state: &mut OpState) {
        state.add_operands(&[self.memref]).add_operands(&self.indices);
    }
}

fn no_options(_: &mut OpParser, _: &mut OpState) -> Result<()> {
    Ok(())
}

fn parse_type<T: Handle<Base = Type>>(p: &mut OpParser, what: &str) -> Result<T> {
    let start = p.token();
    p.ty()?.cast(p).ok_or_else(|| p.error_at(start, format!("invalid kind of type specified: expected {what}")))
}

fn parse_vector_type(p: &mut OpParser) -> Result<Type> {
    p.expect(",")?;
    parse_type::<VectorType>(p, "a vector").map(Type::from)
}

fn parse_stored(p: &mut OpParser) -> Result<Unresolved> {
    let value = p.operand()?;
    p.expect(",")?;
    Ok(value)
}

fn print_access(p: &mut OpPrinter, op: Op, memref: Value, map: AffineMapAttr, indices: &[Value], key: usize) {
    let ir = p.ir();
    print_position(p.str(" "), memref, map.value(ir), indices);
    p.op_attr_dict(op, &[key]).str(" : ").ty(memref.ty(ir));
}

/// `affine.load %memref[%i + 1] : memref<4xf32>`
pub(crate) fn parse_load(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let access = Access::parse(p, state, Load::MAP, no_options)?;
    access.add_to(state.add_results(&[access.element]));
    Ok(())
}

pub(crate) fn print_load(op: Load, p: &mut OpPrinter) {
    let ir = p.ir();
    print_access(p, *op, op.memref(ir), op.map(ir), &op.indices(ir), Load::MAP.0);
}

/// `affine.store %x, %memref[%i + 1] : memref<4xf32>`
pub(crate) fn parse_store(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let value = parse_stored(p)?;
    let access = Access::parse(p, state, Store::MAP, no_options)?;
    access.add_to(state.add_operands(&[p.resolve(value, access.element)?]));
    Ok(())
}

pub(crate) fn print_store(op: Store, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(" ").value(op.value(ir)).str(",");
    print_access(p, *op, op.memref(ir), op.map(ir), &op.indices(ir), Store::MAP.0);
}

/// `affine.vector_load %memref[%i + 1] : memref<4xf32>, vector<2xf32>`
pub(crate) fn parse_vector_load(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    Access::parse(p, state, VectorLoad::MAP, no_options)?.add_to(state);
    state.add_results(&[parse_vector_type(p)?]);
    Ok(())
}

pub(crate) fn print_vector_load(op: VectorLoad, p: &mut OpPrinter) {
    let ir = p.ir();
    print_access(p, *op, op.memref(ir), op.map(ir), &op.indices(ir), VectorLoad::MAP.0);
    p.str(", ").ty(op.result_type(ir));
}

/// `affine.vector_store %x, %memref[%i + 1] : memref<4xf32>, vector<2xf32>`
pub(crate) fn parse_vector_store(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let value = parse_stored(p)?;
    let access = Access::parse(p, state, VectorStore::MAP, no_options)?;
    let ty = parse_vector_type(p)?;
    access.add_to(state.add_operands(&[p.resolve(value, ty)?]));
    Ok(())
}

pub(crate) fn print_vector_store(op: VectorStore, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(" ").value(op.value(ir)).str(",");
    print_access(p, *op, op.memref(ir), op.map(ir), &op.indices(ir), VectorStore::MAP.0);
    p.str(", ").ty(op.value_type(ir));
}

/// `affine.prefetch %memref[%i + 1], read, locality<3>, data : memref<4xf32>`
pub(crate) fn parse_prefetch(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    Access::parse(p, state, Prefetch::MAP, parse_prefetch_options)?.add_to(state);
    Ok(())
}

fn parse_prefetch_options(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    p.expect(",")?;
    let (cx, hint) = (p.cx(), PrefetchHint::parse(p)?);
    state.set(cx, Prefetch::IS_WRITE, hint.is_write).set(cx, Prefetch::IS_DATA_CACHE, hint.is_data);
    state.set(cx, Prefetch::LOCALITY_HINT, hint.locality);
    Ok(())
}

pub(crate) fn print_prefetch(op: Prefetch, p: &mut OpPrinter) {
    let ir = p.ir();
    print_position(p.str(" "), op.memref(ir), op.map(ir).value(ir), &op.indices(ir));
    let hint =
        PrefetchHint { is_write: op.is_write(ir), locality: op.locality_hint(ir), is_data: op.is_data_cache(ir) };
    hint.print(p.str(", "));
    let written = [Prefetch::MAP.0, Prefetch::IS_WRITE.0, Prefetch::LOCALITY_HINT.0, Prefetch::IS_DATA_CACHE.0];
    p.op_attr_dict(op, &written).str(" : ").ty(op.memref_type(ir));
}

/// `affine.dma_start %from[%i], %to[%j], %tag[0], %count, %stride, %count_per_stride : memref<..>, ..`
pub(crate) fn parse_dma_start(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    parse_transfer(p, state, DmaStart::POSITIONS)
}

/// `affine.dma_wait %tag[0], %count : memref<..>`
pub(crate) fn parse_dma_wait(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    parse_transfer(p, state, DmaWait::POSITIONS)
}

fn parse_transfer(p: &mut OpParser, state: &mut OpState, names: &[PositionName]) -> Result<()> {
    let (mut memrefs, mut indices) = (List::new(), List::new());
    for _ in names {
        let position = parse_position(p)?;
        memrefs.push(position.0);
        indices.push(position.1);
        p.expect(",")?;
    }
    let mut counts: List<_> = list![p.operand()?];
    if p.eat(",") {
        counts.extend(p.operands()?);
    }
    p.expect(":")?;
    let types = p.types()?;
    let memrefs = p.resolve_all(&memrefs, &types, state.location)?;
    let positions = memrefs.into_iter().zip(indices).map(|(memref, indices)| Position { memref, indices }).collect();
    Transfer { positions, counts: p.resolve_each(&counts, Type::INDEX)? }.fill(p.cx(), state, names);
    Ok(())
}

pub(crate) fn print_dma_start(op: DmaStart, p: &mut OpPrinter) {
    print_transfer(op.transfer(p.ir()), p);
}

pub(crate) fn print_dma_wait(op: DmaWait, p: &mut OpPrinter) {
    print_transfer(op.transfer(p.ir()), p);
}

fn print_transfer(transfer: Option<Transfer>, p: &mut OpPrinter) {
    let Transfer { positions, counts } = transfer.expect("only verified ops have custom syntax");
    for Position { memref, indices } in &positions {
        print_position(p.str(" "), *memref, &indices.map, &indices.operands);
        p.str(",");
    }
    p.str(" ").values(counts).str(" : ").types_of(positions.iter().map(|position| position.memref));
}
