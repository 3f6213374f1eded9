//! The custom directives of the dialect's own ops.

use terrace_ir::prelude::*;

use crate::{ForeachMatch, ParamOperandAttr};

/// `%root : type`, `%root, %extra : (type, type)`, or nothing.
pub(crate) struct Bindings;

type ParsedBindings = (Option<Unresolved>, Option<Type>, List<Unresolved>, List<Type>);

impl Bindings {
    pub(crate) fn parse(p: &mut OpParser) -> Result<ParsedBindings> {
        let start = p.token();
        let Some(root) = p.optional_operand()? else { return Ok(Default::default()) };
        let extras = if p.eat(",") { p.operands()? } else { List::new() };
        p.expect(":")?;
        p.eat("(");
        let mut types = p.types()?;
        p.eat(")");
        if types.len() != extras.len() + 1 {
            return Err(p.error_at(start, "expected types to be provided for all operands"));
        }
        Ok((Some(root), Some(types.remove(0)), extras, types))
    }

    pub(crate) fn print(p: &mut OpPrinter, root: Option<Value>, _: Option<Type>, extras: &[Value], _: &[Type]) {
        let Some(root) = root else { return };
        let all = || [root].into_iter().chain(extras.iter().copied());
        let (open, close) = if extras.is_empty() { (" : ", "") } else { (" : (", ")") };
        p.values(all()).str(open).types_of(all()).str(close);
    }
}

/// `@matcher -> @action, ...`, each on a line of its own.
pub(crate) struct MatchArms;

impl MatchArms {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(List<SymbolRefAttr>, List<SymbolRefAttr>)> {
        let arms = p.separated(|p| {
            let matcher = p.symbol_name()?;
            p.expect("->")?;
            Ok((SymbolRefAttr::flat(p.cx(), matcher), SymbolRefAttr::flat(p.cx(), p.symbol_name()?)))
        })?;
        Ok(arms.into_iter().unzip())
    }

    pub(crate) fn print(p: &mut OpPrinter, matchers: &[SymbolRefAttr], actions: &[SymbolRefAttr]) {
        p.separated(matchers.iter().zip(actions), |p, (&matcher, &action)| {
            p.newline().str("    ").attr(matcher).str(" -> ").attr(action);
        });
    }
}

pub(crate) fn name_matches(op: ForeachMatch, ir: &Ir, namer: &mut ValueNamer) {
    namer.name(op.updated(ir), "updated_root");
    op.forwarded_outputs(ir).into_iter().for_each(|output| namer.name(output, "yielded"));
}

/// `{"name" = value, ...}`, where a value is an attribute, a parameter, or a list of values.
pub(crate) struct PassOptions;

impl PassOptions {
    pub(crate) fn parse(p: &mut OpParser) -> Result<(DictAttr, List<Unresolved>)> {
        let (start, mut params) = (p.token(), List::new());
        if !p.at("{") {
            return Err(p.expected("'{' in options dictionary"));
        }
        let options = p.delimited(Delimiter::Brace, |p| {
            let name = p.optional_keyword_or_string()?.filter(|&name| name != Name::EMPTY);
            let name = name.ok_or_else(|| p.error("expected key to either be an identifier or a string"))?;
            p.expect("=")?;
            Ok(NamedAttr { name, value: parse_option(p, &mut params)? })
        })?;
        let mut names = std::collections::HashSet::new();
        if !options.iter().all(|option| names.insert(option.name)) {
            return Err(p.error_at(start, "duplicate keys found in options dictionary"));
        }
        Ok((DictAttr::get(p.cx(), &options), params))
    }

    pub(crate) fn print(p: &mut OpPrinter, options: DictAttr, params: &[Value]) {
        let ir = p.ir();
        p.str("{").separated(options.entries(ir), |p, option| {
            p.string(option.name.bytes(ir)).str(" = ");
            print_option(p, option.value, params);
        });
        p.str("}");
    }
}

/// Lists may nest, so this keeps those that are open on a stack of its own.
fn parse_option(p: &mut OpParser, params: &mut List<Unresolved>) -> Result<Attr> {
    const MAX_DEPTH: usize = 64;
    let (cx, mut open) = (p.cx(), Vec::<Vec<Attr>>::new());
    loop {
        let start = p.token();
        let mut value = if p.eat("[") {
            if open.len() == MAX_DEPTH {
                return Err(p.error_at(start, format_args!("lists in an option nest more than {MAX_DEPTH} deep")));
            }
            if !p.eat("]") {
                open.push(Vec::new());
                continue;
            }
            ArrayAttr::get(cx, &[]).into()
        } else if let Some(param) = p.optional_operand()? {
            params.push(param);
            ParamOperandAttr::get(cx, IntegerAttr::i64(cx, params.len() as i64 - 1)).into()
        } else {
            let attr = p.attr()?;
            if attr.is::<ParamOperandAttr>(cx) {
                return Err(p.error_at(start, "the param_operand attribute is only for the generic form"));
            }
            attr
        };
        loop {
            let Some(mut list) = open.pop() else { return Ok(value) };
            list.push(value);
            if p.eat(",") {
                open.push(list);
                break;
            }
            p.expect("]")?;
            value = ArrayAttr::get(cx, &list).into();
        }
    }
}

fn print_option(p: &mut OpPrinter, value: Attr, params: &[Value]) {
    let ir = p.ir();
    let param = |marker: ParamOperandAttr| params.get(usize::try_from(marker.index(ir).to_i64(ir)?).ok()?);
    if let Some(&param) = value.cast(ir).and_then(param) {
        p.value(param);
    } else if let Some(list) = value.cast::<ArrayAttr>(ir) {
        p.str("[").separated(list.elements(ir), |p, &each| ir.with_stack(|| print_option(p, each, params))).str("]");
    } else {
        p.attr(value);
    }
}
