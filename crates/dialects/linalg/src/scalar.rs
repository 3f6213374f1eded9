//! Builds the arithmetic on single elements that the bodies of structured ops are made of.
//!
//! An error says why the types do not allow the operation.

use terrace_arith as arith;
use terrace_complex as complex;
use terrace_ir::prelude::*;
use terrace_ir::spec::Enumeration;
use terrace_math as math;

use crate::{BinaryFn, TypeFn, UnaryFn};

/// Converts `value` to the type `to`.
pub fn cast(rw: &mut Rewriter, how: TypeFn, value: Value, to: Type) -> Result<Value, String> {
    let from = value.ty(rw);
    let converted = if from == to { Some(value) } else { convert(rw, value, to, how == TypeFn::CastSigned) };
    converted.ok_or_else(|| format!("could not cast operand of type '{}' to '{}'", from.display(rw), to.display(rw)))
}

fn convert(rw: &mut Rewriter, value: Value, to: Type, signed: bool) -> Option<Value> {
    let (cx, from) = (rw.cx(), value.ty(rw));
    let is_real = |ty: Type| ty.is_signless_integer(cx) || ty.is_float(cx);
    if let Some(part) = part_type(cx, to) {
        let [real, imaginary] = if part_type(cx, from).is_some() {
            let parts = [complex::Re::build(rw, value).result(rw), complex::Im::build(rw, value).result(rw)];
            parts.map(|each| convert(rw, each, part, signed))
        } else {
            [convert(rw, value, part, signed), Some(arith::Constant::zero(rw, part))]
        };
        return Some(complex::Create::build(rw, real?, imaginary?, to).result(rw));
    }
    let is_possible = is_real(to) && (is_real(from) || from.is_index());
    is_possible.then(|| arith::cast_to(rw, value, to, signed || from.is_index()))?
}

/// The type of the parts of a complex number of floats.
fn part_type(cx: &Context, ty: Type) -> Option<Type> {
    Some(ty.cast::<ComplexType>(cx)?.element_type(cx)).filter(|part| part.is_float(cx))
}

/// Applies `function` to the float `x`.
pub fn unary(rw: &mut Rewriter, function: UnaryFn, x: Value) -> Result<Value, String> {
    let ty = x.ty(rw);
    if !ty.is_float(rw) {
        return Err(format!("cannot apply '{}' to '{}', which is not a float", function.keyword(), ty.display(rw)));
    }
    let op: Op = match function {
        UnaryFn::Exp => *math::Exp::build(rw, x),
        UnaryFn::Log => *math::Log::build(rw, x),
        UnaryFn::Abs => *math::AbsF::build(rw, x),
        UnaryFn::Ceil => *math::Ceil::build(rw, x),
        UnaryFn::Floor => *math::Floor::build(rw, x),
        UnaryFn::NegF => *arith::NegF::build(rw, x),
        UnaryFn::Reciprocal => {
            let one = arith::Constant::float(rw, 1.0, ty);
            *arith::DivF::build(rw, one, x)
        }
        UnaryFn::Round => *math::Round::build(rw, x),
        UnaryFn::Sqrt => *math::Sqrt::build(rw, x),
        UnaryFn::Rsqrt => *math::Rsqrt::build(rw, x),
        UnaryFn::Square => *arith::MulF::build(rw, x, x),
        UnaryFn::Tanh => *math::Tanh::build(rw, x),
        UnaryFn::Erf => *math::Erf::build(rw, x),
    };
    Ok(op.result(rw, 0))
}

/// The sorts of number, which each have their own ops.
#[derive(Clone, Copy)]
enum Domain {
    Bool,
    Int,
    Float,
    Complex,
}

impl Domain {
    fn of(cx: &Context, ty: Type) -> Option<Self> {
        match ty {
            Type::I1 => Some(Self::Bool),
            _ if ty.is_float(cx) => Some(Self::Float),
            _ if ty.is_signless_integer(cx) => Some(Self::Int),
            _ => part_type(cx, ty).map(|_| Self::Complex),
        }
    }
}

/// Applies `function` to two numbers of one type. The sum of booleans is their `or`, and the product their `and`.
pub fn binary(rw: &mut Rewriter, function: BinaryFn, x: Value, y: Value) -> Result<Value, String> {
    use BinaryFn::*;
    use Domain::*;
    let (left, right) = (x.ty(rw), y.ty(rw));
    let op: Op = match (function, Domain::of(rw, left).filter(|_| left == right)) {
        (Add, Some(Bool)) => *arith::OrI::build(rw, x, y),
        (Add, Some(Int)) => *arith::AddI::build(rw, x, y),
        (Add, Some(Float)) => *arith::AddF::build(rw, x, y),
        (Add, Some(Complex)) => *complex::Add::build(rw, x, y),
        (Sub, Some(Int)) => *arith::SubI::build(rw, x, y),
        (Sub, Some(Float)) => *arith::SubF::build(rw, x, y),
        (Sub, Some(Complex)) => *complex::Sub::build(rw, x, y),
        (Mul, Some(Bool)) => *arith::AndI::build(rw, x, y),
        (Mul, Some(Int)) => *arith::MulI::build(rw, x, y),
        (Mul, Some(Float)) => *arith::MulF::build(rw, x, y),
        (Mul, Some(Complex)) => *complex::Mul::build(rw, x, y),
        (Div, Some(Int)) => *arith::DivSI::build(rw, x, y),
        (Div, Some(Float)) => *arith::DivF::build(rw, x, y),
        (Div, Some(Complex)) => *complex::Div::build(rw, x, y),
        (DivUnsigned, Some(Int)) => *arith::DivUI::build(rw, x, y),
        (MaxSigned, Some(Bool | Int)) => *arith::MaxSI::build(rw, x, y),
        (MaxSigned, Some(Float)) => *arith::MaximumF::build(rw, x, y),
        (MinSigned, Some(Bool | Int)) => *arith::MinSI::build(rw, x, y),
        (MinSigned, Some(Float)) => *arith::MinimumF::build(rw, x, y),
        (MaxUnsigned, Some(Int)) => *arith::MaxUI::build(rw, x, y),
        (MinUnsigned, Some(Int)) => *arith::MinUI::build(rw, x, y),
        (PowF, Some(Float)) => *math::PowF::build(rw, x, y),
        _ => {
            let (name, left, right) = (function.keyword(), left.display(rw), right.display(rw));
            return Err(format!("unsupported operation: '{name}' of '{left}' and '{right}'"));
        }
    };
    Ok(op.result(rw, 0))
}

/// Picks `x` if `condition` holds, and else `y`.
pub fn select(rw: &mut Rewriter, condition: Value, x: Value, y: Value) -> Result<Value, String> {
    if condition.ty(rw) != Type::I1 || x.ty(rw) != y.ty(rw) {
        return Err("expected a condition of type 'i1', and two elements of one type to select from".into());
    }
    Ok(arith::Select::build(rw, condition, x, y).result(rw))
}
