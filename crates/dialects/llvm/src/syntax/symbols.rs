//! The syntax of functions, globals and aliases.

use terrace_ir::prelude::*;
use terrace_ir::spec::Enumeration;

use crate::{
    Alias, ArrayType, CConv, Func, Global, GlobalVisibility, Linkage, LlvmFunctionType, UnnamedAddr, VScaleRangeAttr,
    VoidType,
};

use super::{keyword_or, print_unless};
use crate::types::is_compatible;

/// A linkage without brackets, which is `external` if it is left out.
pub(crate) struct BareLinkage;

impl BareLinkage {
    pub(crate) fn parse(p: &mut OpParser) -> Result<Linkage> {
        Ok(keyword_or(p, Linkage::External))
    }

    pub(crate) fn print(p: &mut OpPrinter, linkage: Linkage) {
        p.str(&linkage.keyword());
    }
}

/// Reads `comdat(@table::@selector)` if it is next.
fn parse_comdat(p: &mut OpParser) -> Result<Option<Attr>> {
    if !p.eat("comdat") {
        return Ok(None);
    }
    let selector = p.expect("(").and_then(|()| p.symbol_ref())?;
    p.expect(")").map(|()| Some(selector.into()))
}

fn print_comdat(p: &mut OpPrinter, selector: Option<SymbolRefAttr>) {
    if let Some(selector) = selector {
        p.str(" comdat(").attr(selector).str(")");
    }
}

/// `llvm.func internal fastcc @name(%a: i32, ...) -> i32 attributes {...} { ... }`
pub(crate) fn parse_func(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let cx = p.cx();
    state.set(cx, Func::LINKAGE, keyword_or(p, Linkage::External));
    state.set(cx, Func::VISIBILITY, keyword_or(p, GlobalVisibility::Default));
    state.set(cx, Func::UNNAMED_ADDR, keyword_or(p, UnnamedAddr::None));
    state.set(cx, Func::C_CONV, keyword_or(p, CConv::C));
    let start = p.token();
    state.set(cx, Func::SYM_NAME, p.symbol_name()?);
    let signature = p.signature(true)?;
    let ty = function_type(cx, &signature)
        .map_err(|problem| p.error_at(start, format_args!("failed to construct function type: {problem}")))?;
    state.set(cx, Func::FUNCTION_TYPE, ty.into());
    if let Some(attrs) = signature.argument_attrs() {
        state.set(cx, Func::ARG_ATTRS, attrs);
    }
    if let Some(attrs) = signature.result_attrs() {
        state.set(cx, Func::RES_ATTRS, attrs);
    }
    if p.eat("vscale_range") {
        let [least, most] = *p.delimited(Delimiter::Paren, |p| p.integer().map(|bound| IntegerAttr::i32(cx, bound)))?
        else {
            return Err(p.expected("two bounds in 'vscale_range'"));
        };
        state.set(cx, Func::VSCALE_RANGE, VScaleRangeAttr::get(cx, least, most));
    }
    state.properties[Func::COMDAT.0] = parse_comdat(p)?;
    p.attr_dict_with_keyword(state)?;
    let body = p.optional_region(&signature.named_arguments)?;
    state.regions.push(body.unwrap_or_else(|| p.empty_region()));
    Ok(())
}

fn function_type(cx: &Context, signature: &Signature) -> Result<LlvmFunctionType, String> {
    let result = match *signature.results {
        [] => VoidType::get(cx).into(),
        [result] => result,
        _ => return Err("expected zero or one function result".into()),
    };
    match signature.inputs.iter().chain([&result]).find(|&&ty| !is_compatible(ty, cx)) {
        Some(ty) => Err(format!("expected LLVM type, but found '{}'", ty.display(cx))),
        None => LlvmFunctionType::try_get(cx, result, &signature.inputs, signature.is_variadic),
    }
}

pub(crate) fn print_func(op: Func, p: &mut OpPrinter) {
    let ir = p.ir();
    print_unless(p, op.linkage(ir), Linkage::External);
    print_unless(p, op.visibility(ir), GlobalVisibility::Default);
    print_unless(p, op.unnamed_addr(ir).unwrap_or(UnnamedAddr::None), UnnamedAddr::None);
    print_unless(p, op.c_conv(ir), CConv::C);
    p.str(" ").symbol_name(op.sym_name(ir));
    p.signature(op, op.signature(ir).is_variadic(ir));
    if let Some(range) = op.vscale_range(ir) {
        p.str(" vscale_range(").ap_int(range.min_range(ir).value(ir), true);
        p.str(", ").ap_int(range.max_range(ir).value(ir), true);
        p.str(")");
    }
    print_comdat(p, op.comdat(ir));
    #[rustfmt::skip]
    let written = [
        Func::LINKAGE.0, Func::VISIBILITY.0, Func::UNNAMED_ADDR.0, Func::C_CONV.0, Func::SYM_NAME.0,
        Func::FUNCTION_TYPE.0, Func::ARG_ATTRS.0, Func::RES_ATTRS.0, Func::VSCALE_RANGE.0, Func::COMDAT.0,
    ];
    p.op_attr_dict_with_keyword(op, &written).function_body(op.body(ir));
}

/// The keywords that come before the name of a global or an alias.
struct Qualifiers {
    linkage: Linkage,
    visibility: GlobalVisibility,
    is_thread_local: bool,
    unnamed_addr: UnnamedAddr,
}

impl Qualifiers {
    fn parse(p: &mut OpParser) -> Self {
        Self {
            linkage: keyword_or(p, Linkage::External),
            visibility: keyword_or(p, GlobalVisibility::Default),
            is_thread_local: p.eat("thread_local"),
            unnamed_addr: keyword_or(p, UnnamedAddr::None),
        }
    }

    fn print(self, p: &mut OpPrinter) {
        p.str(" ").str(&self.linkage.keyword());
        print_unless(p, self.visibility, GlobalVisibility::Default);
        p.str(if self.is_thread_local { " thread_local" } else { "" });
        print_unless(p, self.unnamed_addr, UnnamedAddr::None);
    }
}

/// `llvm.mlir.global internal constant @name(1 : i32) {...} : i32 { ... }`
pub(crate) fn parse_global(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let (cx, Qualifiers { linkage, visibility, is_thread_local, unnamed_addr }) = (p.cx(), Qualifiers::parse(p));
    state.set(cx, Global::LINKAGE, linkage).set(cx, Global::VISIBILITY, visibility);
    state.set(cx, Global::UNNAMED_ADDR, unnamed_addr);
    state.properties[Global::THREAD_LOCAL.0] = is_thread_local.then_some(Attr::UNIT);
    state.properties[Global::CONSTANT.0] = p.eat("constant").then_some(Attr::UNIT);
    state.set(cx, Global::SYM_NAME, p.symbol_name()?);
    p.expect("(")?;
    let value = if p.at(")") { None } else { Some(p.attr()?) };
    p.expect(")")?;
    state.properties[Global::VALUE.0] = value;
    state.properties[Global::COMDAT.0] = parse_comdat(p)?;
    p.attr_dict(state)?;
    let error = |problem: &str| Diagnostic::error(state.location, problem);
    let (ty, initializer) = match (p.optional_colon_type()?, value.and_then(|value| value.cast::<StringAttr>(cx))) {
        (Some(_), _) if p.at(",") => return Err(error("expected zero or one type")),
        (Some(ty), _) => (ty, p.optional_region(&[])?),
        (None, Some(text)) => (ArrayType::of_text(cx, text).into(), None),
        (None, None) => return Err(error("type can only be omitted for string globals")),
    };
    state.set(cx, Global::GLOBAL_TYPE, ty).regions.push(initializer.unwrap_or_else(|| p.empty_region()));
    Ok(())
}

pub(crate) fn print_global(op: Global, p: &mut OpPrinter) {
    let ir = p.ir();
    let (linkage, visibility, is_thread_local) = (op.linkage(ir), op.visibility(ir), op.thread_local(ir));
    let unnamed_addr = op.unnamed_addr(ir).unwrap_or(UnnamedAddr::None);
    Qualifiers { linkage, visibility, is_thread_local, unnamed_addr }.print(p);
    p.str(if op.constant(ir) { " constant " } else { " " }).symbol_name(op.sym_name(ir)).str("(");
    if let Some(value) = op.value(ir) {
        p.attr(value);
    }
    print_comdat(p.str(")"), op.comdat(ir));
    #[rustfmt::skip]
    let written = [
        Global::LINKAGE.0, Global::VISIBILITY.0, Global::THREAD_LOCAL.0, Global::UNNAMED_ADDR.0, Global::CONSTANT.0,
        Global::SYM_NAME.0, Global::VALUE.0, Global::COMDAT.0, Global::GLOBAL_TYPE.0,
    ];
    p.full_attr_dict(op.into(), &written);
    if !op.value(ir).is_some_and(|value| value.is::<StringAttr>(ir)) {
        p.str(" : ").ty(op.global_type(ir)).function_body(op.initializer(ir));
    }
}

/// `llvm.mlir.alias external @name {...} : i32 { ... }`
pub(crate) fn parse_alias(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let (cx, Qualifiers { linkage, visibility, is_thread_local, unnamed_addr }) = (p.cx(), Qualifiers::parse(p));
    state.set(cx, Alias::LINKAGE, linkage).set(cx, Alias::VISIBILITY, visibility);
    state.set(cx, Alias::UNNAMED_ADDR, unnamed_addr);
    state.properties[Alias::THREAD_LOCAL.0] = is_thread_local.then_some(Attr::UNIT);
    state.set(cx, Alias::SYM_NAME, p.symbol_name()?);
    p.attr_dict(state)?;
    state.set(cx, Alias::ALIAS_TYPE, p.colon_type()?).regions.push(p.region(&[])?);
    Ok(())
}

pub(crate) fn print_alias(op: Alias, p: &mut OpPrinter) {
    let ir = p.ir();
    let (linkage, visibility, is_thread_local) = (op.linkage(ir), op.visibility(ir), op.thread_local(ir));
    let unnamed_addr = op.unnamed_addr(ir).unwrap_or(UnnamedAddr::None);
    Qualifiers { linkage, visibility, is_thread_local, unnamed_addr }.print(p);
    p.str(" ").symbol_name(op.sym_name(ir));
    #[rustfmt::skip]
    let written = [
        Alias::LINKAGE.0, Alias::VISIBILITY.0, Alias::THREAD_LOCAL.0, Alias::UNNAMED_ADDR.0, Alias::SYM_NAME.0,
        Alias::ALIAS_TYPE.0,
    ];
    p.op_attr_dict(op, &written).str(" : ").ty(op.alias_type(ir)).function_body(op.initializer(ir));
}
