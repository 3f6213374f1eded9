//! The syntax that declarations cannot give.

use terrace_ir::prelude::*;

use crate::{GlobalLoad, GlobalLoadConst};

/// `public`, `private` or `nested`
pub(crate) struct VisibilityKeyword;

impl VisibilityKeyword {
    pub(crate) fn parse(p: &mut OpParser) -> Result<Option<Name>> {
        p.optional_visibility().map(Some).ok_or_else(|| p.expected_here("'public', 'private', or 'nested'"))
    }

    pub(crate) fn print(p: &mut OpPrinter, visibility: Option<Name>) {
        let ir = p.ir();
        p.bytes(visibility.map_or(b"public", |keyword| keyword.bytes(ir)));
    }
}

/// `(1 : i32) : i32`, or only `: i32`
pub(crate) struct InitialValue;

impl InitialValue {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(Type, Option<Attr>)> {
        let mut value = None;
        if p.eat("(") {
            value = Some(p.attr()?);
            p.expect(")")?;
        }
        Ok((p.colon_type()?, value))
    }

    pub(crate) fn print(p: &mut OpPrinter, ty: Type, value: Option<Attr>) {
        if let Some(value) = value {
            p.str("(").attr(value).str(")");
        }
        p.str(" : ").ty(ty);
    }
}

/// `ordering(%a, %b -> !ml_program.token)`, with `()` for no tokens
pub(crate) struct TokenOrdering;

impl TokenOrdering {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(List<Unresolved>, Type)> {
        p.expect("ordering")?;
        p.expect("(")?;
        let after = if p.eat("(") { p.expect(")").map(|()| List::new())? } else { p.operands()? };
        p.expect("->")?;
        let done = p.ty()?;
        p.expect(")")?;
        Ok((after, done))
    }

    pub(crate) fn print(p: &mut OpPrinter, after: &[Value], done: Type) {
        p.str(if after.is_empty() { " ordering(()" } else { " ordering(" });
        p.values(after.iter().copied()).str(" -> ").ty(done).str(")");
    }
}

pub(crate) fn name_load(op: GlobalLoad, ir: &Ir, namer: &mut ValueNamer) {
    namer.name(op.result(ir), op.global(ir).leaf(ir).text(ir));
}

pub(crate) fn name_load_const(op: GlobalLoadConst, ir: &Ir, namer: &mut ValueNamer) {
    namer.name(op.result(ir), op.global(ir).leaf(ir).text(ir));
}
