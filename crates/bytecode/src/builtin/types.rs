//! Builtin types. Floats of under 16 bits, and `tf32`, have no encoding.

use terrace_ir::prelude::*;

const INTEGER: u64 = 0;
const INDEX: u64 = 1;
const FUNCTION: u64 = 2;
const FIRST_FLOAT: u64 = 3;
const COMPLEX: u64 = 9;
const MEMREF: u64 = 10;
const MEMREF_IN_SPACE: u64 = 11;
const NONE: u64 = 12;
const TENSOR: u64 = 13;
const ENCODED_TENSOR: u64 = 14;
const TUPLE: u64 = 15;
const UNRANKED_MEMREF: u64 = 16;
const UNRANKED_MEMREF_IN_SPACE: u64 = 17;
const UNRANKED_TENSOR: u64 = 18;
const VECTOR: u64 = 19;
const SCALABLE_VECTOR: u64 = 20;

const FLOATS: [FloatFormat; 6] =
    [FloatFormat::BF16, FloatFormat::F16, FloatFormat::F32, FloatFormat::F64, FloatFormat::F80, FloatFormat::F128];
const SIGNEDNESS: [Signedness; 3] = [Signedness::Signless, Signedness::Signed, Signedness::Unsigned];

pub(super) fn read(r: &mut dyn BytecodeReader, cx: &Context) -> Decoded<Type> {
    let code = r.unsigned()?;
    let has_attr = matches!(code, MEMREF_IN_SPACE | ENCODED_TENSOR | UNRANKED_MEMREF_IN_SPACE);
    let attr = has_attr.then(|| r.attr()).transpose()?;
    Ok(match code {
        INTEGER => {
            let packed = r.unsigned()?;
            let signedness = SIGNEDNESS.get(packed as usize & 3).ok_or("an integer type has an unknown signedness")?;
            IntegerType::try_get(cx, packed >> 2, *signedness)?.into()
        }
        INDEX => Type::INDEX,
        FUNCTION => FunctionType::get(cx, &r.list(|r| r.ty())?, &r.list(|r| r.ty())?).into(),
        FIRST_FLOAT..COMPLEX => FloatType::get(cx, FLOATS[(code - FIRST_FLOAT) as usize]).into(),
        COMPLEX => ComplexType::try_get(cx, r.ty()?)?.into(),
        MEMREF | MEMREF_IN_SPACE => MemRefType::try_get(cx, &read_shape(r)?, r.ty()?, Some(r.attr()?), attr)?.into(),
        NONE => Type::NONE,
        TENSOR | ENCODED_TENSOR => RankedTensorType::try_get(cx, &read_shape(r)?, r.ty()?, attr)?.into(),
        TUPLE => TupleType::get(cx, &r.list(|r| r.ty())?).into(),
        UNRANKED_MEMREF | UNRANKED_MEMREF_IN_SPACE => UnrankedMemRefType::try_get(cx, r.ty()?, attr)?.into(),
        UNRANKED_TENSOR => UnrankedTensorType::try_get(cx, r.ty()?)?.into(),
        VECTOR | SCALABLE_VECTOR => {
            let scalable = if code == VECTOR { List::new() } else { r.list(|r| r.bool())? };
            VectorType::try_get(cx, &read_shape(r)?, &scalable, r.ty()?)?.into()
        }
        _ => return Err(format!("unknown type code {code}")),
    })
}

fn read_shape(r: &mut dyn BytecodeReader) -> Decoded<List<i64>> {
    r.list(|r| r.signed())
}

pub(super) fn write(ty: Type, w: &mut dyn BytecodeWriter, cx: &Context) {
    match ty.data(cx) {
        TypeData::Integer { width, signedness } => {
            w.unsigned(INTEGER);
            w.unsigned(u64::from(*width) << 2 | SIGNEDNESS.iter().take_while(|it| *it != signedness).count() as u64);
        }
        TypeData::Index => w.unsigned(INDEX),
        TypeData::Float(format) => {
            if let Some(position) = FLOATS.iter().position(|each| each == format) {
                w.unsigned(FIRST_FLOAT + position as u64);
            }
        }
        TypeData::None => w.unsigned(NONE),
        TypeData::Complex(element) => {
            w.unsigned(COMPLEX);
            w.ty(*element);
        }
        TypeData::Tuple(types) => {
            w.unsigned(TUPLE);
            w.list(types, |w, ty| w.ty(ty));
        }
        TypeData::Function { inputs, results } => {
            w.unsigned(FUNCTION);
            w.list(inputs, |w, ty| w.ty(ty));
            w.list(results, |w, ty| w.ty(ty));
        }
        TypeData::Vector { shape, scalable, element } => {
            if scalable.contains(&true) {
                w.unsigned(SCALABLE_VECTOR);
                w.list(scalable, |w, flag| w.bool(flag));
            } else {
                w.unsigned(VECTOR);
            }
            write_shaped(w, shape, *element);
        }
        TypeData::RankedTensor { shape, element, encoding } => {
            write_code(w, TENSOR, ENCODED_TENSOR, *encoding);
            write_shaped(w, shape, *element);
        }
        TypeData::UnrankedTensor { element } => {
            w.unsigned(UNRANKED_TENSOR);
            w.ty(*element);
        }
        TypeData::MemRef { shape, element, layout, space } => {
            write_code(w, MEMREF, MEMREF_IN_SPACE, *space);
            write_shaped(w, shape, *element);
            w.attr(layout.unwrap_or_else(|| AffineMapAttr::get(cx, AffineMap::identity(shape.len() as _)).into()));
        }
        TypeData::UnrankedMemRef { element, space } => {
            write_code(w, UNRANKED_MEMREF, UNRANKED_MEMREF_IN_SPACE, *space);
            w.ty(*element);
        }
        TypeData::Opaque { .. } | TypeData::Dialect(_) => {}
    }
}

/// Writes the code `plain`, or the code `with_attr` and then `attr`.
fn write_code(w: &mut dyn BytecodeWriter, plain: u64, with_attr: u64, attr: Option<Attr>) {
    w.unsigned(if attr.is_some() { with_attr } else { plain });
    attr.into_iter().for_each(|attr| w.attr(attr));
}

fn write_shaped(w: &mut dyn BytecodeWriter, shape: &[i64], element: Type) {
    w.list(shape, |w, size| w.signed(size));
    w.ty(element);
}
