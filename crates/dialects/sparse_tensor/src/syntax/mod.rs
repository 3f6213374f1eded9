//! The syntax that declarations cannot give.

mod encoding;
mod loops;

use terrace_ir::prelude::*;

use crate::{DimSliceAttr, EncodingAttr, SpecifierType};

pub(crate) use self::encoding::*;
pub(crate) use self::loops::*;

/// `1`, or `1 to 3`
pub(crate) struct LevelRange;

impl LevelRange {
    pub(crate) fn parse(p: &mut Parser) -> Result<(i64, i64)> {
        let (first, start) = (p.token(), i64::from(p.integer::<u32>()?));
        let end = if p.eat("to") { p.integer::<u32>()?.into() } else { start + 1 };
        if end <= start {
            return Err(p.error_at(first, "expect larger level upper bound than lower bound"));
        }
        Ok((start, end))
    }

    pub(crate) fn print(p: &mut Printer, start: i64, end: i64) {
        p.int(start);
        if start.checked_add(1) != Some(end) {
            p.str(" to ").int(end);
        }
    }
}

/// `<#encoding>`, of which only what bears on storage is kept
pub(crate) fn parse_specifier(p: &mut Parser) -> Result<SpecifierType> {
    p.expect("<")?;
    let start = p.token();
    let encoding = p.attr()?.cast::<EncodingAttr>(p).ok_or_else(|| p.error_at(start, "expected a sparse encoding"))?;
    p.expect(">")?;
    Ok(SpecifierType::get(p, encoding.storage_only(p)))
}

pub(crate) fn print_specifier(ty: SpecifierType, p: &mut Printer) {
    let encoding = ty.encoding(p);
    p.str("<").attr(encoding).str(">");
}

/// `(0, ?, 2)`
pub(crate) fn parse_slice(p: &mut Parser) -> Result<DimSliceAttr> {
    let start = p.token();
    let numbers = p.delimited(Delimiter::Paren, |p| if p.eat("?") { Ok(DYNAMIC) } else { p.integer() })?;
    let [offset, size, stride] = *numbers else {
        return Err(p.error_at(start, "expected an offset, a size and a stride"));
    };
    DimSliceAttr::try_get(p, offset, size, stride).map_err(|problem| p.error_at(start, problem))
}

pub(crate) fn print_slice(slice: DimSliceAttr, p: &mut Printer) {
    let numbers = [slice.offset(p), slice.size(p), slice.stride(p)];
    p.str("(").separated(numbers, |p, number| _ = p.size(number)).str(")");
}
