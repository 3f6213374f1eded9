//! The bodies of named ops.

use terrace_arith::Constant;
use terrace_ir::prelude::*;
use terrace_ir::spec::{AttrKind, Enumeration};

use crate::scalar::{binary, cast, select, unary};
use crate::{BinaryFn, ElementwiseKind, IndexOp, TypeFn, UnaryFn, Yield, shape_and_element};

/// What a named op computes from one element of each operand. The last is `out`, that of the init.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Payload {
    /// `f(x)`.
    Unary(UnaryFn),
    /// `f(x, y)`.
    Binary(BinaryFn),
    /// `x` or `y`, by a condition.
    Select,
    /// Whichever of those three the op's [`ElementwiseKind`] names.
    ByKind,
    /// `x`, as the type of `out`. This and all that follow convert their inputs so.
    Convert,
    /// `out + x * y`.
    Product,
    /// `out + (x - x0) * (y - y0)`, of the inputs `x, y, x0, y0`.
    QuantizedProduct,
    /// `f(out, x)`. The second input is not used.
    Pool(BinaryFn),
    /// A number between `min` and `max` that follows from `seed` and the position.
    Random,
}

impl From<ElementwiseKind> for Payload {
    fn from(kind: ElementwiseKind) -> Self {
        let name = kind.keyword();
        let function = UnaryFn::from_keyword(&name).map(Self::Unary);
        function.or_else(|| BinaryFn::from_keyword(&name).map(Self::Binary)).unwrap_or(Self::Select)
    }
}

/// The value of the one property that is a `K`.
fn find<K: AttrKind>(cx: &Context, properties: &[Option<Attr>]) -> Option<K::Value> {
    properties.iter().flatten().find(|&&attr| (K::CONSTRAINT.accepts)(attr, cx)).map(|&attr| K::read(attr, cx))
}

impl Payload {
    /// Adds the body to `region`, for an op that has `properties` and operands of `types`.
    pub(crate) fn build(
        self,
        rw: &mut Rewriter,
        region: Region,
        types: &[Type],
        properties: &[Option<Attr>],
    ) -> Result<(), String> {
        let cx = rw.cx();
        let payload = find::<ElementwiseKind>(cx, properties).map_or(self, Self::from);
        let how = find::<TypeFn>(cx, properties).unwrap_or(TypeFn::CastSigned);
        let types: List<_> = types.iter().map(|&ty| shape_and_element(cx, ty).1).collect();
        let body = rw.append_block(region, &types);
        let elements: List<_> = body.arguments(rw).collect();
        rw.at(InsertPoint::End(body), |rw| {
            let result = payload.compute(rw, &elements, how)?;
            let found = result.ty(rw);
            if Some(&found) != types.last() {
                return Err(format!(
                    "computes elements of type '{}', which its output does not hold",
                    found.display(cx)
                ));
            }
            Yield::build(rw, &[result]);
            Ok(())
        })
    }

    fn compute(self, rw: &mut Rewriter, elements: &[Value], how: TypeFn) -> Result<Value, String> {
        let like = |rw: &mut Rewriter, how, value, out: Value| cast(rw, how, value, out.ty(rw));
        match (self, elements) {
            (Self::Unary(function), &[x, _]) => unary(rw, function, x),
            (Self::Binary(function), &[x, y, _]) => binary(rw, function, x, y),
            (Self::Select, &[condition, x, y, _]) => select(rw, condition, x, y),
            (Self::Convert, &[x, out]) => like(rw, how, x, out),
            (Self::Product, &[x, y, out]) => {
                let (x, y) = (like(rw, how, x, out)?, like(rw, how, y, out)?);
                add_product(rw, out, x, y)
            }
            (Self::QuantizedProduct, &[x, y, x0, y0, out]) => {
                let mut centered = |value, zero| {
                    let (value, zero) = (like(rw, how, value, out)?, like(rw, how, zero, out)?);
                    binary(rw, BinaryFn::Sub, value, zero)
                };
                let (x, y) = (centered(x, x0)?, centered(y, y0)?);
                add_product(rw, out, x, y)
            }
            (Self::Pool(function), &[x, _, out]) => {
                let is_unsigned = matches!(function, BinaryFn::MaxUnsigned | BinaryFn::MinUnsigned);
                let x = like(rw, if is_unsigned { TypeFn::CastUnsigned } else { how }, x, out)?;
                binary(rw, function, out, x)
            }
            (Self::Random, &[min, max, seed, out]) => random(rw, min, max, seed).and_then(|x| like(rw, how, x, out)),
            (Self::ByKind, _) => Err("expected operation 'kind' attribute".into()),
            _ => Err(format!("has the wrong number of operands, {}", elements.len())),
        }
    }
}

fn add_product(rw: &mut Rewriter, sum: Value, x: Value, y: Value) -> Result<Value, String> {
    let product = binary(rw, BinaryFn::Mul, x, y)?;
    binary(rw, BinaryFn::Add, sum, product)
}

/// Stirs the row, then the column, into `seed` with a linear congruential generator, and scales that to the range.
fn random(rw: &mut Rewriter, min: Value, max: Value, seed: Value) -> Result<Value, String> {
    const MULTIPLIER: i64 = 1_103_515_245;
    const INCREMENT: i64 = 12_345;
    const INVERSE_RANGE: f64 = 2.328_306_4e-10;

    let constant = |rw: &mut Rewriter, number, ty| {
        let wide = Constant::int(rw, number, Type::I64);
        cast(rw, TypeFn::CastSigned, wide, ty)
    };
    let offset = constant(rw, i32::MAX.into(), Type::F64)?;
    let [column, row] = [1, 0].map(|dim| {
        let index = IndexOp::build(rw, dim).result(rw);
        cast(rw, TypeFn::CastSigned, index, Type::I32)
    });
    let mut state = seed;
    for index in [row?, column?] {
        state = binary(rw, BinaryFn::Add, index, state)?;
        for (function, number) in [(BinaryFn::Mul, MULTIPLIER), (BinaryFn::Add, INCREMENT)] {
            let number = constant(rw, number, Type::I32)?;
            state = binary(rw, function, state, number)?;
        }
    }
    let state = cast(rw, TypeFn::CastSigned, state, Type::F64)?;
    let (positive, range) = (binary(rw, BinaryFn::Add, offset, state)?, binary(rw, BinaryFn::Sub, max, min)?);
    let unit = Constant::float(rw, INVERSE_RANGE, Type::F64);
    let scale = binary(rw, BinaryFn::Mul, range, unit)?;
    let scaled = binary(rw, BinaryFn::Mul, positive, scale)?;
    binary(rw, BinaryFn::Add, scaled, min)
}
