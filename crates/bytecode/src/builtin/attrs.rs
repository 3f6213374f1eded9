//! Builtin attributes and locations. Affine maps, integer sets and strided layouts have no encoding.

use terrace_ir::prelude::*;
use terrace_ir::{LocationData, Position};

const ARRAY: u64 = 0;
const DICT: u64 = 1;
const STRING: u64 = 2;
const TYPED_STRING: u64 = 3;
const FLAT_SYMBOL: u64 = 4;
const SYMBOL: u64 = 5;
const TYPE: u64 = 6;
const UNIT: u64 = 7;
const INTEGER: u64 = 8;
const FLOAT: u64 = 9;
const CALL_SITE: u64 = 10;
pub(crate) const FILE_POINT: u64 = 11;
const FUSED: u64 = 12;
const FUSED_WITH_METADATA: u64 = 13;
const NAMED: u64 = 14;
const UNKNOWN: u64 = 15;
const DENSE_RESOURCE: u64 = 16;
const DENSE_ARRAY: u64 = 17;
const DENSE_NUMBERS: u64 = 18;
const DENSE_STRINGS: u64 = 19;
const SPARSE: u64 = 20;
pub(crate) const DISTINCT: u64 = 21;
const FILE_RANGE: u64 = 22;

const MISFIT: &str = "the data of a dense attribute does not fit its type";

pub(super) fn read(r: &mut dyn BytecodeReader, cx: &Context) -> Decoded<Attr> {
    Ok(match r.unsigned()? {
        ARRAY => ArrayAttr::get(cx, &r.list(|r| r.attr())?).into(),
        DICT => DictAttr::get(cx, &r.list(|r| read_named(r, cx))?).into(),
        STRING => StringAttr::get(cx, r.string()?).into(),
        TYPED_STRING => StringAttr::get_typed(cx, r.string()?, r.ty()?).into(),
        FLAT_SYMBOL => SymbolRefAttr::flat(cx, read_name(r, cx)?).into(),
        SYMBOL => {
            let root = read_name(r, cx)?;
            SymbolRefAttr::get(cx, root, &r.list(|r| Ok(r.attr_as::<SymbolRefAttr>(cx)?.root(cx)))?).into()
        }
        TYPE => TypeAttr::get(cx, r.ty()?).into(),
        UNIT => Attr::UNIT,
        INTEGER => {
            let ty = r.ty()?;
            let width = ty.int_or_index_width(cx).ok_or("an integer has a type that is no integer or index")?;
            IntegerAttr::get(cx, ty, r.int(width)?).into()
        }
        FLOAT => {
            let format = r.type_as::<FloatType>(cx)?.format(cx);
            let value = ApFloat::from_int_bits(format, &r.int(format.width())?);
            FloatAttr::get(cx, value.ok_or("a float does not fit its type")?).into()
        }
        DENSE_RESOURCE => DenseResourceAttr::get(cx, r.type_as(cx)?, r.resource()?).into(),
        DENSE_ARRAY => {
            let (element, count) = (r.ty()?, r.number::<usize>()?);
            let array = DenseArrayAttr::from_bytes(cx, element, r.blob()?.to_vec());
            array.filter(|array| array.len(cx) == count).ok_or(MISFIT)?.into()
        }
        DENSE_NUMBERS => {
            DenseElementsAttr::from_packed_bytes(cx, r.type_as(cx)?, r.blob()?.to_vec()).ok_or(MISFIT)?.into()
        }
        DENSE_STRINGS => {
            let ty = r.type_as(cx)?;
            let count = if r.unsigned()? == 0 { DenseElements::count_of(cx, ty)? } else { 1 };
            let strings = (0..count).map(|_| r.string()).collect::<Decoded<_>>()?;
            DenseElementsAttr::from_strings(cx, ty, strings).ok_or(MISFIT)?.into()
        }
        SPARSE => SparseElementsAttr::get(cx, r.type_as(cx)?, r.attr_as(cx)?, r.attr_as(cx)?)?.into(),
        DISTINCT => DistinctAttr::create(cx, r.attr()?).into(),
        code => LocationAttr::get(cx, Location::get(cx, read_location(code, r, cx)?)).into(),
    })
}

fn read_name(r: &mut dyn BytecodeReader, cx: &Context) -> Decoded<Name> {
    Ok(r.attr_as::<StringAttr>(cx)?.value(cx))
}

fn read_named(r: &mut dyn BytecodeReader, cx: &Context) -> Decoded<NamedAttr> {
    match read_name(r, cx)? {
        Name::EMPTY => Err("an entry of a dictionary has no name".into()),
        name => Ok(NamedAttr { name, value: r.attr()? }),
    }
}

fn read_location(code: u64, r: &mut dyn BytecodeReader, cx: &Context) -> Decoded<LocationData> {
    Ok(match code {
        UNKNOWN => LocationData::Unknown,
        CALL_SITE => LocationData::CallSite { callee: r.location()?, caller: r.location()? },
        NAMED => LocationData::Named { name: read_name(r, cx)?, child: r.location()? },
        FUSED => LocationData::Fused { parts: r.list(|r| r.location())?, metadata: None },
        FUSED_WITH_METADATA => LocationData::Fused { parts: r.list(|r| r.location())?, metadata: Some(r.attr()?) },
        FILE_POINT | FILE_RANGE => {
            let file = read_name(r, cx)?;
            let numbers = if code == FILE_POINT { list![r.number()?, r.number()?] } else { r.list(|r| r.number())? };
            let at = |line, column| Position { line, column };
            let (start, end) = match numbers[..] {
                [] => (at(0, 0), at(0, 0)),
                [line] => (at(line, 0), at(line, 0)),
                [line, column] => (at(line, column), at(line, column)),
                [line, column, end_column] => (at(line, column), at(line, end_column)),
                [line, column, end_line, end_column] => (at(line, column), at(end_line, end_column)),
                _ => return Err("a range in a file has more than four numbers".into()),
            };
            LocationData::File { file, start, end }
        }
        _ => return Err(format!("unknown attribute code {code}")),
    })
}

pub(super) fn write(attr: Attr, w: &mut dyn BytecodeWriter, cx: &Context) {
    match attr.data(cx) {
        AttrData::Unit => w.unsigned(UNIT),
        AttrData::Integer { value, ty } => typed(w, INTEGER, *ty).int(value),
        AttrData::Float { value, ty } => typed(w, FLOAT, *ty).int(&value.to_int_bits()),
        AttrData::String { value, ty: Type::NONE } => coded(w, STRING).string(*value),
        AttrData::String { value, ty } => {
            coded(w, TYPED_STRING).string(*value);
            w.ty(*ty);
        }
        AttrData::Type(ty) => coded(w, TYPE).ty(*ty),
        AttrData::Array(elements) => coded(w, ARRAY).list(elements, |w, element| w.attr(element)),
        AttrData::Dict(entries) => coded(w, DICT).list(entries, |w, entry| {
            write_name(entry.name, w, cx);
            w.attr(entry.value);
        }),
        AttrData::SymbolRef { root, nested } if nested.is_empty() => write_name(*root, coded(w, FLAT_SYMBOL), cx),
        AttrData::SymbolRef { root, nested } => {
            write_name(*root, coded(w, SYMBOL), cx);
            w.list(nested, |w, name| w.attr(SymbolRefAttr::flat(cx, name).into()));
        }
        AttrData::DenseArray(array) => {
            typed(w, DENSE_ARRAY, array.element_type())
                .unsigned((array.bytes().len() / array.scalar(cx).size()) as u64);
            w.blob(array.bytes());
        }
        AttrData::DenseElements(elements) => write_dense(elements, w, cx),
        AttrData::SparseElements(elements) => {
            typed(w, SPARSE, elements.ty()).attr(elements.indices().into());
            w.attr(elements.values().into());
        }
        AttrData::DenseResource(elements) => typed(w, DENSE_RESOURCE, elements.ty()).resource(elements.resource()),
        AttrData::Distinct { referenced, .. } => coded(w, DISTINCT).attr(*referenced),
        AttrData::Location(location) => write_location(*location, w, cx),
        AttrData::AffineMap(_)
        | AttrData::IntegerSet(_)
        | AttrData::StridedLayout { .. }
        | AttrData::Opaque { .. }
        | AttrData::Dialect(_) => {}
    }
}

fn coded(w: &mut dyn BytecodeWriter, code: u64) -> &mut dyn BytecodeWriter {
    w.unsigned(code);
    w
}

fn typed(w: &mut dyn BytecodeWriter, code: u64, ty: Type) -> &mut dyn BytecodeWriter {
    coded(w, code).ty(ty);
    w
}

fn write_name(name: Name, w: &mut dyn BytecodeWriter, cx: &Context) {
    w.attr(StringAttr::get(cx, name).into());
}

fn write_dense(elements: &DenseElements, w: &mut dyn BytecodeWriter, cx: &Context) {
    match (elements.strings(), elements.numbers(cx)) {
        (Some(strings), _) => {
            typed(w, DENSE_STRINGS, elements.ty()).unsigned(elements.is_splat().into());
            strings.iter().for_each(|&string| w.string(string));
        }
        (_, Some((layout, bytes))) if !layout.is_bit() => typed(w, DENSE_NUMBERS, elements.ty()).shared_blob(bytes),
        _ => typed(w, DENSE_NUMBERS, elements.ty()).blob(&elements.packed_bytes(cx).unwrap_or_default()),
    }
}

pub(crate) fn write_location(location: Location, w: &mut dyn BytecodeWriter, cx: &Context) {
    match location.data(cx) {
        LocationData::Unknown => w.unsigned(UNKNOWN),
        LocationData::File { file, start, end } if start == end => {
            write_name(file, coded(w, FILE_POINT), cx);
            w.unsigned(start.line.into());
            w.unsigned(start.column.into());
        }
        LocationData::File { file, start, end } => {
            write_name(file, coded(w, FILE_RANGE), cx);
            w.list(&[start.line, start.column, end.line, end.column], |w, number| w.unsigned(number.into()));
        }
        LocationData::Named { name, child } => {
            write_name(name, coded(w, NAMED), cx);
            w.location(child);
        }
        LocationData::CallSite { callee, caller } => {
            coded(w, CALL_SITE).location(callee);
            w.location(caller);
        }
        LocationData::Fused { parts, metadata } => {
            coded(w, if metadata.is_some() { FUSED_WITH_METADATA } else { FUSED }).list(&parts, |w, it| w.location(it));
            metadata.into_iter().for_each(|metadata| w.attr(metadata));
        }
    }
}
