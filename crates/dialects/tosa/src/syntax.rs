//! The syntax that declarations cannot give.

use terrace_ir::prelude::*;
use terrace_ir::spec::{AttrKind, Enumeration};

use crate::{BlockSize, If, NanMode, ResizeMode, RoundingMode, Variable, While};

/// An enum whose cases are written bare in an op's dictionary.
struct BareEnum {
    property: &'static str,
    parse: fn(&str, &Context) -> Option<Attr>,
    keyword: fn(Attr, &Context) -> Option<&'static str>,
}

impl BareEnum {
    const ALL: [Self; 4] = [
        Self::of::<NanMode>("nan_mode"),
        Self::of::<RoundingMode>("rounding_mode"),
        Self::of::<ResizeMode>("mode"),
        Self::of::<BlockSize>("block_size"),
    ];

    const fn of<E: Enumeration + for<'a> AttrKind<Value = E, Input<'a> = E>>(property: &'static str) -> Self {
        Self {
            property,
            parse: |keyword, cx| Some(E::make(E::from_keyword(keyword)?, cx)),
            keyword: |attr, cx| E::SPEC.keyword((E::CONSTRAINT.accepts)(attr, cx).then(|| E::read(attr, cx).bits())?),
        }
    }

    fn named(cx: &Context, name: Name) -> Option<Self> {
        Self::ALL.into_iter().find(|bare| bare.property.as_bytes() == name.bytes(cx))
    }
}

/// `%a, %b {nan_mode = IGNORE} : (...) -> ...`
pub(crate) fn parse_with_keywords(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let (location, operands) = (p.location(), p.operands()?);
    p.optional_delimited(Delimiter::Brace, |p| parse_entry(p, state))?;
    p.expect(":")?;
    let (inputs, results) = p.function_type()?;
    state.add_operands(&p.resolve_all(&operands, &inputs, location)?).add_results(&results);
    Ok(())
}

fn parse_entry(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let (cx, key, name) = (p.cx(), p.token(), p.keyword_or_string()?);
    let position = state.name.info(cx).property_position(name);
    if position.is_some_and(|at| state.properties[at].is_some()) || state.attrs.iter().any(|attr| attr.name == name) {
        return Err(p.error_at(key, format_args!("duplicate key '{}' in dictionary attribute", name.text(cx))));
    }
    p.expect("=")?;
    let start = p.token();
    let value = match position.and_then(|_| BareEnum::named(cx, name)).filter(|_| p.peek() == TokenKind::BareId) {
        Some(bare) => (bare.parse)(p.keyword()?, cx)
            .ok_or_else(|| p.error_at(start, format_args!("invalid {} value", bare.property)))?,
        None => p.attr()?,
    };
    state.set_attr(cx, name, value);
    Ok(())
}

pub(crate) fn print_with_keywords(op: impl Into<Op>, p: &mut OpPrinter) {
    let (op, ir) = (op.into(), p.ir());
    let info = op.info(ir);
    let is_default = |attr: &NamedAttr| {
        info.property_position(attr.name).is_some_and(|at| info.default_property(at) == Some(attr.value))
    };
    let mut attrs: List<_> = op.named_properties(ir).filter(|attr| !is_default(attr)).collect();
    attrs.extend_from_slice(op.discardable_attrs(ir));
    attrs.sort_unstable_by_key(|attr| attr.name.bytes(ir));
    p.str(" ").values(op.operands(ir));
    if !attrs.is_empty() {
        p.str(" {").separated(attrs, |p, NamedAttr { name, value }| {
            p.keyword_or_string(name.bytes(ir)).str(" = ");
            match info.property_position(name).and_then(|_| (BareEnum::named(ir, name)?.keyword)(value, ir)) {
                Some(keyword) => p.str(keyword),
                None => p.attr(value),
            };
        });
        p.str("}");
    }
    print_signature(p.str(" : "), op.operands(ir), op);
}

fn print_signature(p: &mut OpPrinter, inputs: impl IntoIterator<Item = Value>, op: Op) {
    let results: List<_> = op.result_types(p.ir()).collect();
    p.str("(").types_of(inputs).str(")").arrow_types(&results);
}

/// ` (%argument = %input, ...)`, if there are any
fn print_inputs(p: &mut OpPrinter, region: Region, inputs: &[Value]) {
    if !inputs.is_empty() {
        let arguments = region.arguments(p.ir());
        p.str(" ").assignments(arguments.into_iter().zip(inputs.iter().copied()));
    }
}

/// `tosa.cond_if %c (%a = %x) : tensor<i1> (tensor<f32>) -> tensor<f32> { ... } else { ... }`
pub(crate) fn parse_if(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let condition = p.operand()?;
    let inputs = if p.at("(") { Some(p.assignments()?.1) } else { None };
    let ty = p.colon_type()?;
    state.add_operands(&[p.resolve(condition, ty)?]);
    if let Some(inputs) = inputs {
        let (location, (types, results)) = (p.location(), p.function_type()?);
        state.add_operands(&p.resolve_all(&inputs, &types, location)?).add_results(&results);
    } else {
        state.add_results(&p.optional_arrow_types()?);
    }
    state.regions.push(p.region(&[])?);
    state.regions.push(if p.eat("else") { p.region(&[])? } else { p.empty_region() });
    p.attr_dict(state)
}

pub(crate) fn print_if(op: If, p: &mut OpPrinter) {
    let ir = p.ir();
    let inputs = op.input_list(ir);
    print_inputs(p.str(" ").value(op.condition(ir)), op.then_graph(ir), &inputs);
    p.str(" : ").ty(op.condition_type(ir));
    if !inputs.is_empty() {
        p.str(" (").types_of(inputs).str(")");
    }
    p.arrow_types(&op.result_types(ir).collect::<List<_>>());
    p.str(" ").region(op.then_graph(ir)).str(" else ").region(op.else_graph(ir)).op_attr_dict(op, &[]);
}

/// `tosa.while_loop (%a = %x) : (tensor<f32>) -> tensor<f32> { ... } do { ... }`
pub(crate) fn parse_while(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let (arguments, inputs) = if p.at("(") { p.assignments()? } else { Default::default() };
    p.expect(":")?;
    let (location, (types, results)) = (p.location(), p.function_type()?);
    state.add_operands(&p.resolve_all(&inputs, &types, location)?).add_results(&results);
    let arguments: List<_> = arguments.into_iter().zip(types).map(|(argument, ty)| argument.with_type(ty)).collect();
    state.regions.push(p.region(&arguments)?);
    p.expect("do")?;
    state.regions.push(p.region(&[])?);
    p.attr_dict_with_keyword(state)
}

pub(crate) fn print_while(op: While, p: &mut OpPrinter) {
    let ir = p.ir();
    print_inputs(p, op.cond_graph(ir), &op.input_list(ir));
    print_signature(p.str(" : "), op.operands(ir), *op);
    p.str(" ").region_with(op.cond_graph(ir), RegionStyle::BODY).str(" do ").region(op.body_graph(ir));
    p.op_attr_dict_with_keyword(op, &[]);
}

/// `tosa.variable @v = dense<0> : tensor<2xi8>` or `tosa.variable @v : tensor<2xi8>`
pub(crate) fn parse_variable(p: &mut OpParser, state: &mut OpState) -> Result<()> {
    let cx = p.cx();
    state.set(cx, Variable::SYM_NAME, p.symbol_name()?);
    p.attr_dict(state)?;
    let ty = if p.eat("=") {
        let value = p.attr()?;
        state.set(cx, Variable::INITIAL_VALUE, value);
        value.ty(cx)
    } else {
        Some(p.colon_type()?)
    };
    let ranked = ty.and_then(|ty| Some((ty.ranked_shape(cx)?, ty.element_type_or_self(cx))));
    let (shape, element) = ranked.ok_or_else(|| p.error("expected ranked type"))?;
    let sizes = shape.iter().map(|&size| if size == DYNAMIC { -1 } else { size });
    let sizes_type = RankedTensorType::get(cx, &[shape.len() as i64], Type::INDEX);
    state.set(cx, Variable::VAR_SHAPE, DenseElementsAttr::get(cx, sizes_type.into(), sizes));
    state.set(cx, Variable::ELEMENT_TYPE, element);
    Ok(())
}

pub(crate) fn print_variable(op: Variable, p: &mut OpPrinter) {
    let ir = p.ir();
    let ty = op.tensor_type(ir).ok().map(Type::from);
    // A value of another type than the variable's goes into the dictionary.
    let value = op.initial_value(ir).filter(|value| {
        let parts = |ty: Option<Type>| ty.map(|ty| (ty.ranked_shape(ir), ty.element_type_or_self(ir)));
        parts(value.ty(ir)) == parts(ty)
    });
    let written = [Variable::SYM_NAME.0, Variable::VAR_SHAPE.0, Variable::ELEMENT_TYPE.0, Variable::INITIAL_VALUE.0];
    p.str(" ").symbol_name(op.sym_name(ir));
    p.op_attr_dict(op, if value.is_some() { &written } else { &written[..3] });
    match value {
        Some(value) => p.str(" = ").attr(value),
        None => p.str(" : ").types(ty),
    };
}
