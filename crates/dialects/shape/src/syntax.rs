//! The syntax that declarations cannot give.

use terrace_ir::prelude::*;

use crate::{Assuming, ConstShape, ConstSize, FunctionLibrary, Reduce, WitnessType};

pub(crate) fn name_size(op: ConstSize, ir: &Ir, namer: &mut ValueNamer) {
    namer.name(op.result(ir), format_args!("c{}", op.value(ir)));
}

/// `shape.const_shape [2, 3] : tensor<2xindex>`
pub(crate) fn parse_const_shape(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let cx = p.cx();
    p.attr_dict(state)?;
    let sizes = p.delimited(Delimiter::Square, |p| {
        let start = p.token();
        let size = p.attr()?.cast::<IntegerAttr>(cx).and_then(|size| size.to_i64(cx));
        size.ok_or_else(|| p.error_at(start, "expected an integer size"))
    })?;
    let ty = RankedTensorType::get(cx, &[sizes.len() as i64], Type::INDEX);
    state.set(cx, ConstShape::SHAPE, DenseElementsAttr::get(cx, ty.into(), sizes));
    state.add_results(&[p.colon_type()?]);
    Ok(())
}

pub(crate) fn print_const_shape(op: ConstShape, p: &mut OpPrinter) {
    let ir = p.ir();
    let sizes = op.shape(ir).values::<i64>(ir).into_iter().flatten();
    p.str(" ").op_attr_dict(op, &[ConstShape::SHAPE.0]).str("[").separated(sizes, |p, size| _ = p.int(size));
    p.str("] : ").ty(op.result_type(ir));
}

/// `shape.reduce(%shape, %init) : !shape.shape -> index { ... }`
pub(crate) fn parse_reduce(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    p.expect("(")?;
    let shape = p.operand()?;
    // Without initial values, the comma is still written.
    let inits = if p.eat(",") { p.operands()? } else { List::new() };
    p.expect(")")?;
    let (ty, results) = (p.colon_type()?, p.optional_arrow_types()?);
    state.add_operands(&[p.resolve(shape, ty)?]).add_operands(&p.resolve_all(&inits, &results, shape.location)?);
    state.add_results(&results).regions.push(p.region(&[])?);
    p.attr_dict(state)
}

pub(crate) fn print_reduce(op: Reduce, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str("(").value(op.shape(ir)).str(", ").values(op.inits(ir)).str(") : ").ty(op.shape_type(ir));
    p.optional_arrow_types(&op.result_types(ir).collect::<List<_>>());
    p.str(" ").region(op.body(ir)).op_attr_dict(op, &[]);
}

/// `shape.assuming %witness -> (index) { ... }`
pub(crate) fn parse_assuming(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let (witness, ty) = (p.operand()?, WitnessType::get(p.cx()));
    state.add_operands(&[p.resolve(witness, ty.into())?]).add_results(&p.optional_arrow_types()?);
    p.body(state, &[])?;
    p.attr_dict(state)
}

pub(crate) fn print_assuming(op: Assuming, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(" ").value(op.witness(ir));
    if op.result_count(ir) > 0 {
        p.str(" -> (").types(op.result_types(ir)).str(")");
    }
    p.body(op, op.body(ir)).op_attr_dict(op, &[]);
}

/// `shape.function_library @name { ... } mapping {op.name = @function}`
pub(crate) fn parse_library(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let cx = p.cx();
    state.set(cx, FunctionLibrary::SYM_NAME, p.symbol_name()?);
    p.attr_dict_with_keyword(state)?;
    state.regions.push(p.region(&[])?);
    p.expect("mapping")?;
    let start = p.token();
    let mapping = p.attr()?.cast(cx).ok_or_else(|| p.error_at(start, "expected a dictionary"))?;
    state.set(cx, FunctionLibrary::MAPPING, mapping);
    Ok(())
}

pub(crate) fn print_library(op: FunctionLibrary, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(" ").symbol_name(op.sym_name(ir));
    p.op_attr_dict_with_keyword(op, &[FunctionLibrary::SYM_NAME.0, FunctionLibrary::MAPPING.0]);
    p.str(" ").region(op.body(ir)).str(" mapping ").attr(op.mapping(ir));
}
