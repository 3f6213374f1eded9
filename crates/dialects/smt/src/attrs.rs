//! The attributes.

use terrace_ir::prelude::*;

use crate::BitVectorType;
use crate::syntax::{decimal, integer};

/// The bits of a bit-vector, as an integer of its width.
#[attr_def("smt.bv", parse = parse_bits, print = print_bits, verify = verify_bits)]
pub struct BitVectorAttr {
    #[self_type]
    ty: Type,
    value: IntegerAttr,
}

fn parse_bits(p: &mut Parser) -> Result<BitVectorAttr> {
    let (cx, start) = (p.cx(), p.token());
    p.expect("<")?;
    let value = integer(p)?;
    p.expect(">")?;
    let ty = p.self_type().and_then(|ty| ty.cast::<BitVectorType>(cx));
    let ty = ty.ok_or_else(|| p.error_at(start, "explicit bit-vector type required"))?;
    let storage = IntegerType::try_get(cx, ty.width(cx).unsigned_abs(), Signedness::Signless);
    let storage = storage.map_err(|problem| p.error_at(start, problem))?;
    let needed = if value.is_negative() { value.significant_bits() } else { value.active_bits() };
    if needed > storage.width(cx) {
        let ty = ty.display(cx);
        return Err(p.error_at(start, format_args!("integer value out of range for given bit-vector type '{ty}'")));
    }
    Ok(BitVectorAttr::get(cx, ty.into(), IntegerAttr::get(cx, storage.into(), value.resize(storage.width(cx), true))))
}

fn print_bits(bits: BitVectorAttr, p: &mut Printer) {
    let text = decimal(bits.value(p.cx()), p.cx());
    p.str("<").str(&text).str(">");
}

fn verify_bits(bits: BitVectorAttr, cx: &Context) -> Result<(), String> {
    let width = BitVectorAttr::ty(bits, cx).cast::<BitVectorType>(cx).map(|ty| ty.width(cx));
    let is_same = width == Some(bits.value(cx).value(cx).width().into());
    if is_same { Ok(()) } else { Err("expected a bit-vector type as wide as the value".into()) }
}

/// How two bit-vectors are compared: as signed or as unsigned numbers.
#[enumeration(i64, summary = "smt bit-vector comparison predicate")]
pub enum BvCmpPredicate {
    Slt,
    Sle,
    Sgt,
    Sge,
    Ult,
    Ule,
    Ugt,
    Uge,
}

/// How two integers are compared.
#[enumeration(i64, summary = "smt comparison predicate for integers")]
pub enum IntPredicate {
    Lt,
    Le,
    Gt,
    Ge,
}
