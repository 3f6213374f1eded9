//! The test dialect's types, attributes and enums.

use terrace_ir::prelude::*;

#[type_def("t.token")]
pub struct TokenType;

#[type_def("t.buffer", verify = verify_buffer)]
#[syntax("`<` $element (`,` struct($size, $is_shared, $axis)^)? `>`")]
pub struct BufferType {
    element: Type,
    size: Option<u64>,
    #[name("shared")]
    #[default(false)]
    is_shared: bool,
    axis: Option<Keyword<Axis>>,
}

fn verify_buffer(buffer: BufferType, cx: &Context) -> Result<(), String> {
    if buffer.size(cx) == Some(0) { Err("a buffer cannot be empty".into()) } else { Ok(()) }
}

#[type_def("t.grid")]
#[syntax("`<` custom<Shape>($shape) `[` $strides `]` custom<Last>(ref($shape), $last) `>`")]
pub struct GridType {
    shape: List<i64>,
    strides: List<u32>,
    last: Option<i64>,
}

struct Shape;

impl Shape {
    fn parse(p: &mut Parser) -> Result<List<i64>> {
        p.dimensions(false, false)
    }

    fn print(p: &mut Printer, shape: &[i64]) {
        p.str(&shape.iter().map(i64::to_string).collect::<Vec<_>>().join("x"));
    }
}

/// Has no text: it takes the last size of the shape.
struct Last;

impl Last {
    fn parse(_: &mut Parser, shape: &[i64]) -> Result<Option<i64>> {
        Ok(shape.last().copied())
    }

    fn print(_: &mut Printer, _: &[i64], _: Option<i64>) {}
}

#[type_def("t.box")]
#[syntax("`<` $inner `,` qualified($outer) `>`")]
pub struct BoxType {
    inner: BufferType,
    outer: BufferType,
}

#[attr_def("t.range")]
#[syntax("`<` params `>`")]
pub struct RangeAttr {
    end: i64,
    #[default(0)]
    start: i64,
    #[default(1)]
    step: u8,
}

#[attr_def("t.extern", alias = |attr, cx| (attr.name(cx).bytes(cx) == b"main").then(|| "entry".into()))]
#[syntax("`<` struct(params) `>`")]
pub struct ExternAttr {
    name: Name,
    version: u32,
    #[self_type]
    ty: Type,
}

#[attr_def("t.point", parse = parse_point, print = print_point)]
pub struct PointAttr {
    x: i64,
    y: i64,
}

fn parse_point(p: &mut Parser) -> Result<PointAttr> {
    p.expect("<")?;
    let (x, (), y) = (p.integer()?, p.expect("by")?, p.integer()?);
    p.expect(">")?;
    Ok(PointAttr::get(p, x, y))
}

fn print_point(point: PointAttr, p: &mut Printer) {
    let (x, y) = (point.x(p), point.y(p));
    p.str("<").int(x).str(" by ").int(y).str(">");
}

#[enumeration(i64)]
pub enum Predicate {
    Eq,
    NotEqual,
    #[name("3way")]
    ThreeWay = 7,
}

#[enumeration(flags)]
pub enum Access {
    Read = 1,
    Write = 2,
}

#[enumeration("t.overflow", flags, separator = ", ")]
pub enum Overflow {
    None = 0,
    Nsw = 1,
    Nuw = 1 << 1,
    Trap = 1 << 2,
    Wrapless = Nsw | Nuw,
}

#[enumeration("t.axis")]
#[syntax("$value")]
pub enum Axis {
    #[default]
    X,
    Y,
}
