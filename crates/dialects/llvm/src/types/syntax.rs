//! The syntax of the types that hold others, inside which `!llvm.` is left out.

use terrace_ir::prelude::*;

use crate::{ArrayType, LlvmFunctionType, PointerType, PpcFp128Type, StructType, TargetExtType};

use super::{is_compatible, is_own};

fn parse_nested(p: &mut Parser) -> Result<Type> {
    p.unprefixed_type("llvm")
}

fn print_nested(p: &mut Printer, ty: Type) {
    if is_own(ty, p) && !ty.is::<PpcFp128Type>(p) && (ty.is::<PointerType>(p) || is_compatible(ty, p)) {
        p.unprefixed_type(ty);
    } else {
        p.ty(ty);
    }
}

/// `<4 x i32>`
pub(super) fn parse_array(p: &mut Parser) -> Result<ArrayType> {
    let start = p.token();
    p.expect("<")?;
    let length = p.integer()?;
    p.expect("x")?;
    let element = parse_nested(p)?;
    p.expect(">")?;
    ArrayType::try_get(p, element, length).map_err(|problem| p.error_at(start, problem))
}

pub(super) fn print_array(array: ArrayType, p: &mut Printer) {
    let cx = p.cx();
    print_nested(p.str("<").int(array.num_elements(cx)).str(" x "), array.element_type(cx));
    p.str(">");
}

/// `<i32 (ptr, ...)>`
pub(super) fn parse_function(p: &mut Parser) -> Result<LlvmFunctionType> {
    let start = p.token();
    p.expect("<")?;
    let result = parse_nested(p)?;
    let (mut params, mut is_variadic) = (List::new(), false);
    p.delimited(Delimiter::Paren, |p| {
        if is_variadic {
            return Err(p.expected("')' after '...'"));
        }
        is_variadic = p.eat("...");
        if is_variadic { Ok(()) } else { parse_nested(p).map(|param| params.push(param)) }
    })?;
    p.expect(">")?;
    LlvmFunctionType::try_get(p, result, &params, is_variadic).map_err(|problem| p.error_at(start, problem))
}

pub(super) fn print_function(function: LlvmFunctionType, p: &mut Printer) {
    let cx = p.cx();
    let params = function.params(cx);
    print_nested(p.str("<"), function.return_type(cx));
    p.str(" (").separated(params.iter().copied(), print_nested);
    if function.is_variadic(cx) {
        p.str(if params.is_empty() { "..." } else { ", ..." });
    }
    p.str(")>");
}

/// `<"name", i32, 4>`
pub(super) fn parse_target(p: &mut Parser) -> Result<TargetExtType> {
    p.expect("<")?;
    let name = p.string()?;
    let (mut types, mut integers) = (List::new(), List::new());
    while p.eat(",") {
        match p.optional_integer()? {
            Some(integer) => integers.push(integer),
            None if integers.is_empty() => types.push(parse_nested(p)?),
            None => return Err(p.expected_here("an integer, since the types come first")),
        }
    }
    p.expect(">")?;
    Ok(TargetExtType::get(p, name, &types, &integers))
}

pub(super) fn print_target(target: TargetExtType, p: &mut Printer) {
    let cx = p.cx();
    p.str("<").string(target.name(cx).bytes(cx));
    target.type_params(cx).into_iter().for_each(|ty| _ = p.str(", ").ty(ty));
    target.int_params(cx).into_iter().for_each(|integer| _ = p.str(", ").int(integer));
    p.str(">");
}

/// `<packed (i8, i32)>`, `<"name", (i8)>`, `<"name", opaque>`, or inside that struct just `<"name">`.
pub(super) fn parse_struct(p: &mut Parser) -> Result<StructType> {
    p.expect("<")?;
    let ty = match p.optional_string()? {
        Some(name) => parse_identified(p, StructType::identified(p, name))?,
        None if p.at("opaque") => return Err(p.error("only identified structs can be opaque")),
        None => parse_elements(p)?,
    };
    p.expect(">")?;
    Ok(ty)
}

fn parse_identified(p: &mut Parser, ty: StructType) -> Result<StructType> {
    match (p.at(">"), p.is_in_type_body(ty.into())) {
        (true, true) => return Ok(ty),
        (true, false) => return Err(p.error("struct without a body only allowed in a recursive struct")),
        (false, true) => return Err(p.error("identifier already used for an enclosing struct")),
        (false, false) => p.expect(",")?,
    }
    let start = p.token();
    let literal = if p.eat("opaque") { None } else { Some(p.type_body(ty.into(), parse_elements)?) };
    match literal {
        _ if ty.define(p, literal) => Ok(ty),
        Some(_) => Err(p.error_at(start, "identified type already used with a different body")),
        None => Err(p.error_at(start, "redeclaring defined struct as opaque")),
    }
}

fn parse_elements(p: &mut Parser) -> Result<StructType> {
    let (start, is_packed) = (p.token(), p.eat("packed"));
    let elements = p.delimited(Delimiter::Paren, parse_nested)?;
    StructType::try_literal(p, &elements, is_packed).map_err(|problem| p.error_at(start, problem))
}

pub(super) fn print_struct(ty: StructType, p: &mut Printer) {
    let cx = p.cx();
    p.str("<");
    match ty.name(cx) {
        None => print_elements(p, ty),
        Some(name) => {
            p.string(name.bytes(cx)).type_body_once(ty.into(), |p| match ty.definition(cx) {
                Some(literal) => print_elements(p.str(", "), literal),
                None => _ = p.str(", opaque"),
            });
        }
    }
    p.str(">");
}

fn print_elements(p: &mut Printer, literal: StructType) {
    let cx = p.cx();
    p.str(if literal.is_packed(cx) { "packed (" } else { "(" }).separated(literal.elements(cx), print_nested).str(")");
}
