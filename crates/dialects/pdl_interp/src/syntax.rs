//! The syntax that declarations cannot give.

use terrace_ir::prelude::*;

use crate::{ForEach, Func};

/// `-> <inferred>`, `-> (%a, %b : types)`, or nothing.
pub(crate) struct ResultTypes;

impl ResultTypes {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(List<Unresolved>, List<Type>, bool)> {
        if !p.eat("->") {
            return Ok(Default::default());
        }
        if p.eat("<") {
            p.expect("inferred")?;
            p.expect(">")?;
            return Ok((List::new(), List::new(), true));
        }
        p.expect("(")?;
        let values = p.operands()?;
        p.expect(":")?;
        let types = p.types()?;
        p.expect(")")?;
        Ok((values, types, false))
    }

    pub(crate) fn print(p: &mut OpPrinter, values: &[Value], types: &[Type], are_inferred: bool) {
        if are_inferred {
            p.str(" -> <inferred>");
        } else if !values.is_empty() {
            p.str(" -> (").values(values.iter().copied()).str(" : ").types(types.iter().copied()).str(")");
        }
    }
}

pub(crate) fn parse_for_each(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let start = p.token();
    let element = p.argument()?;
    let range = terrace_pdl::RangeType::try_get(p.cx(), element.ty).map_err(|problem| p.error_at(start, problem))?;
    p.expect("in")?;
    let values = p.operand()?;
    state.add_operands(&[p.resolve(values, range.into())?]);
    state.regions.push(p.region(&[element])?);
    p.attr_dict(state)?;
    p.expect("->")?;
    state.successors.push(p.successor()?);
    Ok(())
}

pub(crate) fn print_for_each(op: ForEach, p: &mut OpPrinter) {
    let ir = p.ir();
    let element = op.body(ir).arguments(ir)[0];
    p.str(" ").value(element).str(" : ").ty(element.ty(ir)).str(" in ").value(op.values(ir)).str(" ");
    p.region_with(op.body(ir), RegionStyle::BODY).op_attr_dict(op, &[]).str(" -> ").successor(op.after(ir));
}

/// As [`parse_function`], but the visibility is no property of this op.
pub(crate) fn parse_func(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let cx = p.cx();
    if let Some(visibility) = p.optional_visibility() {
        state.set_attr(cx, Name::SYM_VISIBILITY, StringAttr::get(cx, visibility).into());
    }
    state.set(cx, Func::SYM_NAME, p.symbol_name()?);
    let signature = p.signature(false)?;
    state.set(cx, Func::FUNCTION_TYPE, FunctionType::get(cx, &signature.inputs, &signature.results).into());
    for (key, attrs) in [(Func::ARG_ATTRS, signature.argument_attrs()), (Func::RES_ATTRS, signature.result_attrs())] {
        if let Some(attrs) = attrs {
            state.set(cx, key, attrs);
        }
    }
    p.attr_dict_with_keyword(state)?;
    state.regions.push(p.function_body(&signature)?);
    Ok(())
}

pub(crate) fn print_func(op: Func, p: &mut OpPrinter) {
    let ir = p.ir();
    if let Some(visibility) = op.attr(ir, Name::SYM_VISIBILITY).and_then(|attr| attr.cast::<StringAttr>(ir)) {
        p.str(" ").bytes(visibility.bytes(ir));
    }
    p.str(" ").symbol_name(op.sym_name(ir));
    p.signature(op, false);
    let others: List<_> =
        op.discardable_attrs(ir).iter().copied().filter(|it| it.name != Name::SYM_VISIBILITY).collect();
    if !others.is_empty() {
        p.str(" attributes");
        Printer::attr_dict(p, &others);
    }
    p.function_body(op.body(ir));
}
