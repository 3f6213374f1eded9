//! The syntax of the structured ops that are not named.

use terrace_ir::prelude::*;

use super::short_body::ShortBody;
use super::{parse_operands, print_operands, print_results};
use crate::{Broadcast, Generic, IteratorType, Map, Reduce, StructuredOp, Transpose, Yield};

/// `linalg.generic {indexing_maps = [...], ...} ins(%a : A) outs(%b : B) attrs = {...} { ... } -> B`
pub(crate) fn parse_generic(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    p.iteration_traits::<IteratorType>(state, Generic::ITERATOR_TYPES.0)?;
    let [inputs, inits] = if is_at_body(p) { Default::default() } else { parse_operands(p, state)? };
    state.add_operands(&inputs).add_operands(&inits);
    if p.eat("attrs") {
        p.expect("=")?;
        p.attr_dict(state)?;
    }
    state.regions.push(p.region(&[])?);
    state.add_results(&p.optional_arrow_types()?);
    Ok(())
}

/// Whether a brace is next that opens the body of an op without operands, and not attributes.
fn is_at_body(p: &mut OpParser) -> bool {
    if !p.at("{") {
        return false;
    }
    let start = p.token();
    let are_attrs = p.dict_entries().is_ok() && ["ins", "outs", "attrs", "{"].iter().any(|next| p.at(next));
    p.rewind(start);
    !are_attrs
}

pub(crate) fn print_generic(op: Generic, p: &mut OpPrinter) {
    let ir = p.ir();
    print_operands(p.iteration_traits::<IteratorType>(*op, Generic::ITERATOR_TYPES.0), *op);
    if !op.discardable_attrs(ir).is_empty() {
        p.str(" attrs = ").attr_dict(op.discardable_attrs(ir));
    }
    p.str(" ").region(op.region(ir));
    print_results(p, *op);
}

/// Reads the operands, then any `name = [1, 2]` for the property at `dims`, then attributes. The results follow.
fn parse_header(p: &mut OpParser, state: &mut OpState, dims: Option<usize>) -> Result<()> {
    let cx = p.cx();
    let [inputs, inits] = parse_operands(p, state)?;
    state.results = inits.iter().map(|init| init.ty(p.ir())).filter(|ty| ty.is::<RankedTensorType>(cx)).collect();
    state.operands = inputs.into_iter().chain(inits).collect();
    if let Some(at) = dims {
        p.expect(&state.name.info(cx).spec.properties[at].name)?;
        p.expect("=")?;
        let dims: List<i64> = p.delimited(Delimiter::Square, |p| p.integer())?;
        state.properties[at] = Some(DenseArrayAttr::get(cx, &dims).into());
    }
    p.attr_dict(state)
}

fn print_header(p: &mut OpPrinter, op: Op, dims: Option<(usize, &[i64])>) {
    let ir = p.ir();
    print_operands(p, op);
    if let Some((at, dims)) = dims {
        p.str(" ").str(&op.info(ir).spec.properties[at].name).str(" = [");
        p.separated(dims, |p, &dim| _ = p.int(dim)).str("] ");
    }
    p.attr_dict(op.discardable_attrs(ir));
}

/// Reads an op whose body is one op's name before the operands, or `(%x: f32) { ... }` after them.
fn parse_with_body(p: &mut OpParser, state: &mut OpState, dims: Option<usize>, short: ShortBody) -> Result<()> {
    let payload = ShortBody::parse(p, state.location)?;
    parse_header(p, state, dims)?;
    let region = match payload {
        Some(payload) => short.build(p, payload, &state.operands)?,
        None => {
            let arguments = p.optional_delimited(Delimiter::Paren, OpParser::argument)?;
            p.region(&arguments.unwrap_or_default())?
        }
    };
    state.regions.push(region);
    Ok(())
}

fn print_with_body(p: &mut OpPrinter, op: Op, dims: Option<(usize, &[i64])>, short: ShortBody) {
    let region = op.region(p.ir(), 0);
    let is_short = short.print(p, region);
    print_header(p, op, dims);
    if !is_short {
        p.indented(|p| {
            let arguments = region.arguments(p.ir());
            p.newline().str("(").separated(arguments, |p, argument| _ = p.argument(argument, &[])).str(") ");
            p.region_with(region, RegionStyle::BODY);
        });
    }
}

/// `linalg.map { arith.addf } ins(%a, %b : A, A) outs(%c : A)`
pub(crate) fn parse_map(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    parse_with_body(p, state, None, ShortBody::OfInputs)
}

pub(crate) fn print_map(op: Map, p: &mut OpPrinter) {
    print_with_body(p, *op, None, ShortBody::OfInputs);
}

/// `linalg.reduce { arith.addf } ins(%a : A) outs(%b : B) dimensions = [1]`
pub(crate) fn parse_reduce(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    parse_with_body(p, state, Some(Reduce::DIMENSIONS.0), ShortBody::InitFirst)
}

pub(crate) fn print_reduce(op: Reduce, p: &mut OpPrinter) {
    print_with_body(p, *op, Some((Reduce::DIMENSIONS.0, &op.dimensions(p.ir()))), ShortBody::InitFirst);
}

/// Reads an op whose body yields the element of its input.
fn parse_copying(p: &mut OpParser, state: &mut OpState, dims: usize) -> Result<()> {
    parse_header(p, state, Some(dims))?;
    let (region, rw) = (p.empty_region(), p.rewriter());
    state.regions.push(region);
    let body = rw.append_block(region, &[]);
    for operand in &state.operands {
        let (ty, location) = (operand.ty(rw).element_type_or_self(rw), operand.location(rw));
        rw.add_argument(body, ty, location);
    }
    let input = body.arguments(rw).next();
    rw.set_location(state.location);
    rw.at(InsertPoint::End(body), |rw| Yield::build(rw, input.as_slice()));
    Ok(())
}

/// `linalg.transpose ins(%a : A) outs(%b : B) permutation = [1, 0]`
pub(crate) fn parse_transpose(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    parse_copying(p, state, Transpose::PERMUTATION.0)
}

pub(crate) fn print_transpose(op: Transpose, p: &mut OpPrinter) {
    print_header(p, *op, Some((Transpose::PERMUTATION.0, &op.permutation(p.ir()))));
}

/// `linalg.broadcast ins(%a : A) outs(%b : B) dimensions = [1]`
pub(crate) fn parse_broadcast(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    parse_copying(p, state, Broadcast::DIMENSIONS.0)
}

pub(crate) fn print_broadcast(op: Broadcast, p: &mut OpPrinter) {
    print_header(p, *op, Some((Broadcast::DIMENSIONS.0, &op.dimensions(p.ir()))));
}

/// Names the elements of the inputs `in`, those of the inits `init`, and any first result `result`.
fn name_values(op: Op, ir: &Ir, namer: &mut ValueNamer, init: &str, result: Option<&str>) {
    if let Some(name) = result {
        namer.name_first_result(op, ir, name);
    }
    let inputs = StructuredOp::assume(op).init_operands(ir).start;
    for (at, element) in op.region(ir, 0).arguments(ir).into_iter().enumerate() {
        namer.name(element, if at < inputs { "in" } else { init });
    }
}

pub(crate) fn name_generic(op: Generic, ir: &Ir, namer: &mut ValueNamer) {
    name_values(*op, ir, namer, "out", None);
}

pub(crate) fn name_map(op: Map, ir: &Ir, namer: &mut ValueNamer) {
    name_values(*op, ir, namer, "init", Some("mapped"));
}

pub(crate) fn name_reduce(op: Reduce, ir: &Ir, namer: &mut ValueNamer) {
    name_values(*op, ir, namer, "init", Some("reduced"));
}
