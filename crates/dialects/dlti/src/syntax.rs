//! The syntax that declarations cannot give.

use terrace_ir::prelude::*;

use crate::EntryAttr;

/// `<i32 = 4, "name" = 5, #dlti.dl_entry<"other", 6>>`
pub(crate) struct Entries;

impl Entries {
    pub(crate) fn parse(p: &mut Parser) -> Result<List<EntryAttr>> {
        p.delimited(Delimiter::Angle, parse_entry)
    }

    pub(crate) fn print(p: &mut Printer, entries: &[EntryAttr]) {
        let cx = p.cx();
        p.str("<").separated(entries, |p, entry| _ = p.attr(entry.key(cx)).str(" = ").attr(entry.value(cx))).str(">");
    }
}

fn parse_entry(p: &mut Parser) -> Result<EntryAttr> {
    let (cx, start) = (p.cx(), p.token());
    let key = match p.optional_string()? {
        Some(name) => StringAttr::get(cx, name).into(),
        None => p.attr()?,
    };
    if let Some(entry) = key.cast(cx) {
        return Ok(entry);
    }
    if start.kind != TokenKind::String && !key.is::<TypeAttr>(cx) {
        return Err(p.error_at(start, "invalid kind of attribute specified: expected a type, a string or an entry"));
    }
    p.expect("=")?;
    Ok(EntryAttr::get(cx, key, p.attr()?))
}
