//! The attributes.

use terrace_ir::prelude::*;

/// A complex number: `#complex.number<:f32 1.0, -2.0>`.
#[attr_def("complex.number", parse = parse_number, print = print_number, verify = verify_number)]
pub struct NumberAttr {
    real: FloatAttr,
    imag: FloatAttr,
    #[self_type]
    number_type: Type,
}

fn parse_number(p: &mut Parser) -> Result<NumberAttr> {
    p.expect("<")?;
    p.expect(":")?;
    let (cx, start, part) = (p.cx(), p.token(), p.ty()?);
    let format = part.float_format(cx).ok_or_else(|| p.error_at(start, "expected a floating-point type"))?;
    let real = FloatAttr::get(cx, p.float(format)?);
    p.expect(",")?;
    let imag = FloatAttr::get(cx, p.float(format)?);
    p.expect(">")?;
    Ok(NumberAttr::get(cx, real, imag, ComplexType::get(cx, part).into()))
}

fn print_number(number: NumberAttr, p: &mut Printer) {
    let cx = p.cx();
    let (real, imag) = (number.real(cx), number.imag(cx));
    p.str("<:").ty(real.ty(cx)).str(" ").float(real.value(cx));
    p.str(", ").float(imag.value(cx));
    p.str(">");
}

fn verify_number(number: NumberAttr, cx: &Context) -> Result<(), String> {
    let ty = number.number_type(cx).cast::<ComplexType>(cx).ok_or("complex attribute must be a complex type")?;
    let fit = [number.real(cx), number.imag(cx)].iter().all(|part| part.ty(cx) == ty.element_type(cx));
    fit.then_some(()).ok_or_else(|| format!("the parts do not suit the type '{}'", ty.display(cx)))
}
