//! The types, each of which stands for a piece of the IR that is matched or built.

use terrace_ir::prelude::*;

/// Stands for an attribute.
#[type_def("pdl.attribute", summary = "PDL handle to an `mlir::Attribute`")]
pub struct AttributeType;

/// Stands for an op.
#[type_def("pdl.operation", summary = "PDL handle to an `mlir::Operation *`")]
pub struct OperationType;

/// Stands for a type.
#[type_def("pdl.type", summary = "PDL handle to an `mlir::Type`")]
pub struct TypeType;

/// Stands for a value.
#[type_def("pdl.value", summary = "PDL handle for an `mlir::Value`")]
pub struct ValueType;

/// Stands for any number of attributes, ops, types or values.
#[type_def(
    "pdl.range",
    summary = "PDL handle to a range of a given sub-type",
    parse = parse_range,
    print = print_range,
    verify = verify_range
)]
pub struct RangeType {
    #[name("elementType")]
    element_type: Type,
}

/// The type of the elements of a range, or else `ty` itself.
pub fn element_or_self(ty: Type, cx: &Context) -> Type {
    ty.cast::<RangeType>(cx).map_or(ty, |range| range.element_type(cx))
}

/// The types that a range may hold, with their keywords.
fn elements(cx: &Context) -> [(&'static str, Type); 4] {
    [
        ("attribute", AttributeType::get(cx).into()),
        ("operation", OperationType::get(cx).into()),
        ("type", TypeType::get(cx).into()),
        ("value", ValueType::get(cx).into()),
    ]
}

fn keyword_of(element: Type, cx: &Context) -> Option<&'static str> {
    elements(cx).into_iter().find_map(|(keyword, ty)| (ty == element).then_some(keyword))
}

fn parse_range(p: &mut Parser) -> Result<RangeType> {
    p.expect("<")?;
    if p.at("range") {
        return Err(p.error("element of pdl.range cannot be another range"));
    }
    let found = elements(p.cx()).into_iter().find(|(keyword, _)| p.eat(keyword));
    let (_, element) = found.ok_or_else(|| p.expected_here("'attribute', 'operation', 'type' or 'value'"))?;
    p.expect(">")?;
    Ok(RangeType::get(p.cx(), element))
}

fn print_range(range: RangeType, p: &mut Printer) {
    let keyword = keyword_of(range.element_type(p.cx()), p.cx());
    p.str("<").str(keyword.unwrap_or_default()).str(">");
}

fn verify_range(range: RangeType, cx: &Context) -> Result<(), String> {
    let keyword = keyword_of(range.element_type(cx), cx);
    keyword.map(drop).ok_or_else(|| "expected element of pdl.range to be an attribute, operation, type or value".into())
}

type_kind!(
    /// Any type of this dialect.
    pub AnyPdlType: Either<OneOf<(AttributeType, OperationType, TypeType)>, Either<ValueType, RangeType>>, "pdl type"
);

type_kind!(
    /// `!pdl.range<type>`.
    pub TypeRange: RangeType,
    "range of PDL handle to an `mlir::Type` values",
    exactly |cx| RangeType::get(cx, TypeType::get(cx).into())
);

type_kind!(
    /// `!pdl.range<value>`.
    pub ValueRange: RangeType,
    "range of PDL handle for an `mlir::Value` values",
    exactly |cx| RangeType::get(cx, ValueType::get(cx).into())
);

type_kind!(
    /// `!pdl.range<operation>`.
    pub OperationRange: RangeType,
    "range of PDL handle to an `mlir::Operation *` values",
    exactly |cx| RangeType::get(cx, OperationType::get(cx).into())
);

type_kind!(
    /// One value, or a range of them.
    pub ValueOrRange: Either<ValueType, ValueRange>, "single element or range of PDL handle for an `mlir::Value`"
);

type_kind!(
    /// One type, or a range of them.
    pub TypeOrRange: Either<TypeType, TypeRange>, "single element or range of PDL handle to an `mlir::Type`"
);

type_kind!(
    /// A range of types, or one of values.
    pub TypeOrValueRange: Either<TypeRange, ValueRange>,
    "range of PDL handle to an `mlir::Type` or PDL handle for an `mlir::Value` values"
);
