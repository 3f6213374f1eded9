//! The syntax of the types.

use terrace_ir::prelude::*;

use crate::{AnyQuantizedType, CalibratedType, Granularity, Storage, UniformType, verify};

/// `i8` or `u4<1:14>`
fn parse_storage(p: &mut Parser) -> Result<Storage> {
    let (cx, start) = (p.cx(), p.token());
    let (width, is_signed) = match p.optional_ty()? {
        Some(ty) if ty.is_integer(cx) => (IntegerType::assume(ty).width(cx), !ty.is_unsigned_integer(cx)),
        Some(_) => return Err(p.error_at(start, "illegal storage type: it must be an integer")),
        None => {
            let width = p.keyword()?.strip_prefix('u').and_then(|width| width.parse().ok());
            (
                width
                    .ok_or_else(|| p.error_at(start, "illegal storage type prefix: write a type like 'i8' or 'u8'"))?,
                false,
            )
        }
    };
    if !(1..=Storage::MAX_WIDTH).contains(&width) {
        return Err(p.error_at(start, format_args!("illegal storage type size: {width}")));
    }
    let limits = Storage::limits(width, is_signed);
    let (mut min, mut max) = (*limits.start(), *limits.end());
    if p.eat("<") {
        min = p.integer()?;
        p.expect(":")?;
        max = p.integer()?;
        p.expect(">")?;
    }
    let signedness = if is_signed { Signedness::Signless } else { Signedness::Unsigned };
    let storage = Storage { integer: IntegerType::with_signedness(cx, width, signedness).into(), min, max };
    verify::storage(storage, cx).map_err(|problem| p.error_at(start, problem))?;
    Ok(storage)
}

fn print_storage(storage: Storage, p: &mut Printer) {
    let (width, is_signed) = (storage.width(p), storage.is_signed(p));
    p.str(if is_signed { "i" } else { "u" }).int(width);
    if Storage::limits(width, is_signed) != (storage.min..=storage.max) {
        p.str("<").int(storage.min).str(":").int(storage.max).str(">");
    }
}

fn parse_expressed(p: &mut Parser) -> Result<FloatType> {
    let start = p.token();
    p.ty()?.cast(p).ok_or_else(|| p.error_at(start, "expecting float expressed type"))
}

fn parse_real(p: &mut Parser) -> Result<f64> {
    p.float(FloatFormat::F64).map(ApFloat::to_f64)
}

/// `<i8<-8:7>:f32>`
pub(crate) fn parse_any(p: &mut Parser) -> Result<AnyQuantizedType> {
    p.expect("<")?;
    let Storage { integer, min, max } = parse_storage(p)?;
    let expressed = if p.eat(":") { Some(parse_expressed(p)?.into()) } else { None };
    p.expect(">")?;
    Ok(AnyQuantizedType::get(p, integer, min, max, expressed))
}

pub(crate) fn print_any(ty: AnyQuantizedType, p: &mut Printer) {
    print_storage(ty.storage(p), p.str("<"));
    if let Some(expressed) = ty.expressed(p) {
        p.str(":").ty(expressed);
    }
    p.str(">");
}

/// `<f32<-1.0:1.0>>`
pub(crate) fn parse_calibrated(p: &mut Parser) -> Result<CalibratedType> {
    let start = p.token();
    p.expect("<")?;
    let expressed = parse_expressed(p)?;
    p.expect("<")?;
    let min = parse_real(p)?;
    p.expect(":")?;
    let max = parse_real(p)?;
    p.expect(">")?;
    p.expect(">")?;
    CalibratedType::try_get(p, expressed.into(), min, max).map_err(|problem| p.error_at(start, problem))
}

pub(crate) fn print_calibrated(ty: CalibratedType, p: &mut Printer) {
    let cx = p.cx();
    p.str("<").ty(ty.expressed(cx)).str("<").float(&ty.min(cx).into());
    p.str(":").float(&ty.max(cx).into());
    p.str(">>");
}

/// The scales and zero points of a uniform type, as they are read.
struct Mappings {
    expressed: FloatFormat,
    scales: Vec<f64>,
    zero_points: Vec<i64>,
}

impl Mappings {
    /// `0.5` or `0.5:3`
    fn parse_one(&mut self, p: &mut Parser) -> Result<()> {
        let (start, scale) = (p.token(), parse_real(p)?);
        verify::scale(scale, self.expressed).map_err(|problem| p.error_at(start, problem))?;
        self.scales.push(scale);
        self.zero_points.push(if p.eat(":") { p.integer()? } else { 0 });
        Ok(())
    }

    /// Reads mappings in braces that may nest, and gives their shape.
    fn parse_nested(&mut self, p: &mut Parser) -> Result<List<i64>> {
        p.expect("{")?;
        let (mut count, mut first) = (0, None);
        p.separated(|p| {
            let start = p.token();
            let shape = if p.at("{") {
                p.nested(|p| self.parse_nested(p))?
            } else {
                self.parse_one(p).map(|()| List::new())?
            };
            if *first.get_or_insert_with(|| shape.clone()) != shape {
                return Err(p.error_at(start, "tensor literal is invalid; ranks are not consistent between elements"));
            }
            count += 1;
            Ok(())
        })?;
        p.expect("}")?;
        Ok(std::iter::once(count).chain(first.unwrap_or_default()).collect())
    }

    /// Blocks hold their scales in the expressed type, and their zero points in the storage type.
    fn narrow(&mut self, width: u32) {
        for scale in &mut self.scales {
            *scale = ApFloat::from_f64(self.expressed, *scale).to_f64();
        }
        for zero_point in &mut self.zero_points {
            *zero_point = *zero_point << (i64::BITS - width) >> (i64::BITS - width);
        }
    }
}

/// `<i8:f32, 0.5:3>`, `<i8:f32:1, {0.5,0.25:3}>` or `<i8:f32:{0:2, 1:4}, {{0.5}, {0.25:3}}>`
pub(crate) fn parse_uniform(p: &mut Parser) -> Result<UniformType> {
    let (cx, start) = (p.cx(), p.token());
    p.expect("<")?;
    let storage @ Storage { integer, min, max } = parse_storage(p)?;
    p.expect(":")?;
    let expressed = parse_expressed(p)?;
    let (mut axis, mut blocks) = (None, None);
    if p.eat(":") {
        blocks = p.optional_delimited(Delimiter::Brace, |p| {
            let axis = p.integer::<i32>()?;
            p.expect(":")?;
            Ok((axis, p.integer::<i64>()?))
        })?;
        if blocks.is_none() {
            axis = Some(p.integer()?);
        }
    }
    p.expect(",")?;
    let mut mappings = Mappings { expressed: expressed.format(cx), scales: Vec::new(), zero_points: Vec::new() };
    let mut shape = List::new();
    if axis.is_some() {
        mappings.parse_nested(p)?;
        shape.push(mappings.scales.len() as i64);
    } else if blocks.is_some() {
        shape = mappings.parse_nested(p)?;
        mappings.narrow(storage.width(cx));
    } else {
        mappings.parse_one(p)?;
    }
    p.expect(">")?;
    let scales = DenseElementsAttr::get(cx, RankedTensorType::get(cx, &shape, Type::F64).into(), mappings.scales);
    let (axes, sizes): (List<_>, List<_>) = blocks.into_iter().flatten().unzip();
    UniformType::try_get(cx, integer, min, max, expressed.into(), scales, &mappings.zero_points, axis, &axes, &sizes)
        .map_err(|problem| p.error_at(start, problem))
}

pub(crate) fn print_uniform(ty: UniformType, p: &mut Printer) {
    let cx = p.cx();
    print_storage(ty.storage(cx), p.str("<"));
    p.str(":").ty(ty.expressed(cx));
    let (mut separator, mut format) = (", ", FloatFormat::F64);
    match ty.granularity(cx) {
        Granularity::PerTensor => {}
        Granularity::PerAxis(axis) => {
            p.str(":").int(axis);
            separator = ",";
        }
        Granularity::PerBlock => {
            format = FloatType::assume(ty.expressed(cx)).format(cx);
            let blocks = ty.block_axes(cx).into_iter().zip(ty.block_sizes(cx));
            p.str(":{").separated(blocks, |p, (axis, size)| _ = p.int(axis).str(":").int(size)).str("}");
        }
    }
    let scales = ty.scale_values(cx).map(|scale| ApFloat::from_f64(format, scale));
    print_mappings(p.str(", "), ty.scales_shape(cx), separator, &mut scales.zip(ty.zero_points(cx)));
    p.str(">");
}

fn print_mappings(p: &mut Printer, shape: &[i64], separator: &str, mappings: &mut dyn Iterator<Item = (ApFloat, i64)>) {
    if let Some((&count, inner)) = shape.split_first() {
        p.str("{").separated_by(separator, 0..count, |p, _| print_mappings(p, inner, separator, mappings)).str("}");
    } else if let Some((scale, zero_point)) = mappings.next() {
        p.float(&scale);
        if zero_point != 0 {
            p.str(":").int(zero_point);
        }
    }
}
