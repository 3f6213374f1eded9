//! The syntax that declarations cannot give.

use terrace_ir::prelude::*;
use terrace_transform::Unary;

use crate::Split;

/// `[%a, 4, [8]]`, where a number in brackets is multiplied by the machine's vector scale.
pub(crate) struct ScalableList;

impl ScalableList {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(List<Unresolved>, List<i64>, List<bool>)> {
        let mut values = List::new();
        let sizes = p.delimited(Delimiter::Square, |p| {
            if let Some(value) = p.optional_operand()? {
                values.push(value);
                return Ok((DYNAMIC, false));
            }
            let is_scalable = p.eat("[");
            let size = p.optional_integer()?.ok_or_else(|| p.expected_here("SSA value or integer"))?;
            if is_scalable {
                p.expect("]")?;
            }
            Ok((size, is_scalable))
        })?;
        let (numbers, scalable) = sizes.into_iter().unzip();
        Ok((values, numbers, scalable))
    }

    pub(crate) fn print(p: &mut OpPrinter, values: &[Value], numbers: &[i64], scalable: &[bool]) {
        p.str("[").separated(Mixed::join(numbers, values).into_iter().zip(scalable), |p, (size, &is_scalable)| {
            let (open, close) = if is_scalable { ("[", "]") } else { ("", "") };
            p.str(open).mixed_list(&[size]).str(close);
        });
        p.str("]");
    }
}

/// `[%a, 4]`, or `*(%all)` for one handle that holds the whole list.
pub(crate) struct PackedOrList;

impl PackedOrList {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(Option<Unresolved>, List<Unresolved>, List<i64>)> {
        if !p.eat("*") {
            return IndexList::parse(p).map(|(values, numbers)| (None, values, numbers));
        }
        p.expect("(")?;
        let packed = p.operand()?;
        p.expect(")")?;
        Ok((Some(packed), List::new(), List::new()))
    }

    pub(crate) fn print(p: &mut OpPrinter, packed: Option<Value>, values: &[Value], numbers: &[i64]) {
        match packed {
            Some(packed) => _ = p.str("*(").value(packed).str(")"),
            None => IndexList::print(p, values, numbers),
        }
    }
}

/// `operand`, or `(operand) -> result`.
pub(crate) struct OptionalResult;

impl OptionalResult {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(Type, Option<Type>)> {
        if p.at("(") { Unary::parse(p).map(|(operand, result)| (operand, Some(result))) } else { Ok((p.ty()?, None)) }
    }

    pub(crate) fn print(p: &mut OpPrinter, operand: Type, result: Option<Type>) {
        OptionalResults::print(p, operand, result.as_slice());
    }
}

/// `operand`, or `(operand) -> results`.
pub(crate) struct OptionalResults;

impl OptionalResults {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(Type, List<Type>)> {
        if !p.eat("(") {
            return Ok((p.ty()?, List::new()));
        }
        let operand = p.ty()?;
        p.expect(")")?;
        Ok((operand, p.arrow_types()?))
    }

    pub(crate) fn print(p: &mut OpPrinter, operand: Type, results: &[Type]) {
        if results.is_empty() {
            p.ty(operand);
        } else {
            p.function_type(&[operand], results);
        }
    }
}

fn one_to_one(p: &mut OpParser) -> Result<(Type, Type)> {
    let start = p.token();
    let (operands, results) = p.function_type()?;
    match (&*operands, &*results) {
        (&[operand], &[result]) => Ok((operand, result)),
        _ => Err(p.error_at(start, "expects a trailing functional type with one argument and one result")),
    }
}

/// `(operand) -> result`, for two results of one type.
pub(crate) struct TwoAlike;

impl TwoAlike {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(Type, Type, Type)> {
        one_to_one(p).map(|(operand, result)| (operand, result, result))
    }

    pub(crate) fn print(p: &mut OpPrinter, operand: Type, result: Type, _: Type) {
        Unary::print(p, operand, result);
    }
}

/// The same for three.
pub(crate) struct ThreeAlike;

impl ThreeAlike {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(Type, Type, Type, Type)> {
        one_to_one(p).map(|(operand, result)| (operand, result, result, result))
    }

    pub(crate) fn print(p: &mut OpPrinter, operand: Type, result: Type, _: Type, _: Type) {
        Unary::print(p, operand, result);
    }
}

pub(crate) fn parse_split(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let target = p.operand()?;
    p.expect("after")?;
    let dynamic = p.optional_operand()?;
    let size = if dynamic.is_some() { DYNAMIC } else { p.integer()? };
    state.set(p.cx(), Split::STATIC_CHUNK_SIZES, size);
    p.attr_dict(state)?;
    let ty = p.colon_type()?;
    state.add_operands(&[p.resolve(target, ty)?]).add_results(&[ty]);
    if let Some(dynamic) = dynamic {
        p.expect(",")?;
        let ty = p.ty()?;
        state.add_operands(&[p.resolve(dynamic, ty)?]);
    }
    Ok(())
}

pub(crate) fn print_split(op: Split, p: &mut OpPrinter) {
    let ir = p.ir();
    let size = op.dynamic_chunk_sizes(ir).map_or(Mixed::Static(op.static_chunk_sizes(ir)), Mixed::Dynamic);
    p.str(" ").value(op.target(ir)).str(" after ").mixed_list(&[size]).str(" ");
    p.op_attr_dict(op, &[Split::STATIC_CHUNK_SIZES.0]).str(" : ").types(op.operand_types(ir));
}
