//! Reads the types as MLIR encodes them in bytecode. They are written as text, which MLIR reads too.

use terrace_ir::prelude::*;

use crate::{AnyQuantizedType, CalibratedType, UniformType};

const ANY: u64 = 1;
const ANY_EXPRESSED: u64 = 2;
const CALIBRATED: u64 = 3;
const PER_TENSOR: u64 = 4;
const PER_AXIS: u64 = 5;
const PER_BLOCK: u64 = 6;

pub(crate) struct Encoding;

impl BytecodeEncoding for Encoding {
    fn read_type(&self, reader: &mut dyn BytecodeReader, cx: &Context) -> Decoded<Type> {
        match reader.unsigned()? {
            code @ (ANY | ANY_EXPRESSED) => {
                let integer = integer(reader, cx)?;
                let expressed = if code == ANY { None } else { Some(reader.ty()?) };
                AnyQuantizedType::try_get(cx, integer, reader.signed()?, reader.signed()?, expressed).map(Into::into)
            }
            CALIBRATED => CalibratedType::try_get(cx, reader.ty()?, real(reader)?, real(reader)?).map(Into::into),
            code @ (PER_TENSOR | PER_AXIS | PER_BLOCK) => uniform(code, reader, cx).map(Into::into),
            code => Err(format!("no quantized type has the code {code}")),
        }
    }
}

fn real(reader: &mut (dyn BytecodeReader + '_)) -> Decoded<f64> {
    reader.signed().map(|bits| f64::from_bits(bits as u64))
}

/// A flag that says whether the storage is signed, and then its type.
fn integer(reader: &mut dyn BytecodeReader, cx: &Context) -> Decoded<Type> {
    let signedness = if reader.unsigned()? & 1 == 1 { Signedness::Signless } else { Signedness::Unsigned };
    Ok(IntegerType::with_signedness(cx, reader.type_as::<IntegerType>(cx)?.width(cx), signedness).into())
}

fn uniform(code: u64, reader: &mut dyn BytecodeReader, cx: &Context) -> Decoded<UniformType> {
    let (integer, expressed) = (integer(reader, cx)?, reader.ty()?);
    let single = if code == PER_TENSOR { Some((real(reader)?, reader.signed()?)) } else { None };
    let axis = if code == PER_AXIS { Some(reader.number()?) } else { None };
    let (min, max) = (reader.signed()?, reader.signed()?);
    let (mut axes, mut sizes) = (List::new(), List::new());
    let (shape, scales, zero_points): (List<i64>, List<f64>, List<i64>) = if let Some((scale, zero_point)) = single {
        (list![], list![scale], list![zero_point])
    } else if axis.is_some() {
        let scales = reader.list(real)?;
        (list![scales.len() as i64], scales, reader.list(|it| it.signed())?)
    } else {
        axes = reader.list(|it| i32::try_from(it.signed()?).map_err(|problem| problem.to_string()))?;
        sizes = reader.list(|it| it.signed())?;
        blocks(reader.attr_as(cx)?, reader.attr_as(cx)?, cx).ok_or("the scales or zero points are not valid")?
    };
    let scales = DenseElementsAttr::get(cx, RankedTensorType::get(cx, &shape, Type::F64).into(), scales);
    UniformType::try_get(cx, integer, min, max, expressed, scales, &zero_points, axis, &axes, &sizes)
}

/// A splat names any number of blocks in a few bytes.
const MAX_SPLAT_BLOCKS: usize = 1 << 24;

fn blocks(
    scales: DenseElementsAttr,
    zero_points: DenseElementsAttr,
    cx: &Context,
) -> Option<(List<i64>, List<f64>, List<i64>)> {
    if scales.count(cx) != zero_points.count(cx) || (scales.is_splat(cx) && scales.count(cx) > MAX_SPLAT_BLOCKS) {
        return None;
    }
    let zero_points = zero_points.values::<ApInt>(cx)?.map(|it| it.to_i64()).collect::<Option<_>>()?;
    Some((scales.shaped_type(cx).shape(cx).into(), scales.values(cx)?.map(ApFloat::to_f64).collect(), zero_points))
}
