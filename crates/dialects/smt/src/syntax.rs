//! The syntax and the names of results that declarations cannot give.

use terrace_ir::prelude::*;

use crate::{BitVectorType, BoolConstant, BvConstant, DeclareFun, FuncType, IntConstant, Repeat};

/// Reads a signed integer of any size. Its width shows in the generic form: four bits a digit, and one for a sign.
pub(crate) fn integer(p: &mut Parser) -> Result<ApInt> {
    let is_negative = p.eat("-");
    let text = p.spelling();
    let magnitude = (p.peek() == TokenKind::Integer).then(|| ApInt::parse_magnitude(text)).flatten();
    let magnitude = magnitude.ok_or_else(|| p.expected_here("integer value"))?;
    let digits = text.strip_prefix(b"0x").unwrap_or(text).iter().skip_while(|&&digit| digit == b'0').count();
    let width = u32::try_from(digits * 4).map_err(|_| p.error("integer is too large"))?;
    p.advance();
    let value = magnitude.resize(if digits == 0 { 64 } else { width.max(magnitude.active_bits() + 1) }, false);
    Ok(if is_negative { -&value } else { value })
}

/// The number, read as signed whatever its type.
pub(crate) fn decimal(number: IntegerAttr, cx: &Context) -> String {
    let mut text = Vec::new();
    number.value(cx).write_decimal(true, &mut text);
    String::from_utf8_lossy(&text).into_owned()
}

/// An integer without a type.
pub(crate) struct Unbounded;

impl Unbounded {
    pub(crate) fn parse(p: &mut OpParser) -> Result<IntegerAttr> {
        let value = integer(p)?;
        let ty = IntegerType::try_get(p.cx(), value.width().into(), Signedness::Unsigned);
        Ok(IntegerAttr::get(p.cx(), ty.map_err(|problem| p.error(problem))?.into(), value))
    }

    pub(crate) fn print(p: &mut OpPrinter, value: IntegerAttr) {
        let text = decimal(value, p.cx());
        p.str(&text);
    }
}

/// One type for all the operands.
pub(crate) struct SharedType;

impl SharedType {
    pub(crate) fn parse(p: &mut OpParser, values: &[Unresolved]) -> Result<List<Type>> {
        Ok(List::from_elem(p.ty()?, values.len()))
    }

    pub(crate) fn print(p: &mut OpPrinter, _: &[Value], types: &[Type]) {
        p.types(types.first().copied());
    }
}

/// The type of a function, which gives those of its arguments.
pub(crate) struct CalleeType;

impl CalleeType {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(Type, List<Type>)> {
        let (start, ty) = (p.token(), p.ty()?);
        let func = ty.cast::<FuncType>(p.cx()).ok_or_else(|| p.error_at(start, "expected an SMT function type"))?;
        Ok((ty, func.domain_types(p.cx())))
    }

    pub(crate) fn print(p: &mut OpPrinter, func: Type, _: &[Type]) {
        p.ty(func);
    }
}

pub(crate) fn parse_repeat(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let (cx, start) = (p.cx(), p.token());
    let count: i64 = p.integer()?;
    if count <= 0 {
        return Err(p.error_at(start, "integer must be positive"));
    }
    p.expect("times")?;
    let input = p.operand()?;
    p.attr_dict(state)?;
    let ty = p.colon_type()?;
    let bits = ty.cast::<BitVectorType>(cx).ok_or_else(|| p.error_at(start, "input must have bit-vector type"))?;
    let width = bits.width(cx).checked_mul(count);
    let width = width.ok_or_else(|| p.error_at(start, "result bit-width must fit into 63 bits"))?;
    state.add_operands(&[p.resolve(input, ty)?]).add_results(&[BitVectorType::get(cx, width).into()]);
    Ok(())
}

pub(crate) fn print_repeat(op: Repeat, p: &mut OpPrinter) {
    let ir = p.ir();
    p.str(" ").int(width(op.result_type(ir), ir) / width(op.input_type(ir), ir));
    p.str(" times ").value(op.input(ir)).op_attr_dict(op, &[]).str(" : ").ty(op.input_type(ir));
}

/// The width of what is known to be a bit-vector.
pub(crate) fn width(bits: Type, cx: &Context) -> i64 {
    BitVectorType::assume(bits).width(cx)
}

pub(crate) fn name_declared(op: DeclareFun, ir: &Ir, namer: &mut ValueNamer) {
    if let Some(prefix) = op.name_prefix(ir).filter(|&prefix| prefix != Name::EMPTY) {
        namer.name(op.result(ir), prefix.text(ir));
    }
}

pub(crate) fn name_bool(op: BoolConstant, ir: &Ir, namer: &mut ValueNamer) {
    namer.name(op.result(ir), op.value(ir));
}

pub(crate) fn name_int(op: IntConstant, ir: &Ir, namer: &mut ValueNamer) {
    namer.name(op.result(ir), format_args!("c{}", decimal(op.value(ir), ir)));
}

pub(crate) fn name_bits(op: BvConstant, ir: &Ir, namer: &mut ValueNamer) {
    let value = op.value(ir).value(ir);
    namer.name(op.result(ir), format_args!("c{}_bv{}", decimal(value, ir), value.value(ir).width()));
}
