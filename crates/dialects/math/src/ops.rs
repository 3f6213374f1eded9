//! The ops. Angles are in radians.

use terrace_arith::{FastMath, bool_like};
use terrace_ir::prelude::*;

use crate::{eval, fold};

op_family! {
    #[op(Pure, Elementwise, SameOperandsAndResultType)]
    #[syntax("$input attr-dict `:` type($result)")]
    struct _ {
        #[name("operand")]
        input: Operand<SignlessIntegerOrIndexLike>,
        result: Output<SignlessIntegerOrIndexLike>,
    }

    /// The magnitude of a signed integer.
    AbsI("math.absi", fold = fold::total(|x: ApInt| x.abs()));
    /// The number of clear bits above the highest set one.
    CountLeadingZeros("math.ctlz", fold = fold::count(ApInt::leading_zeros));
    /// The number of clear bits below the lowest set one.
    CountTrailingZeros("math.cttz", fold = fold::count(ApInt::trailing_zeros));
    /// The number of set bits.
    CtPop("math.ctpop", fold = fold::count(ApInt::count_ones));
}

/// A signed integer to the power of another.
#[op("math.ipowi", Pure, Elementwise, SameOperandsAndResultType, fold = fold::int_pow)]
#[syntax("$lhs `,` $rhs attr-dict `:` type($result)")]
pub struct IPowI {
    lhs: Operand<SignlessIntegerOrIndexLike>,
    rhs: Operand<SignlessIntegerOrIndexLike>,
    result: Output<SignlessIntegerOrIndexLike>,
}

op_family! {
    #[op(Pure, Elementwise, SameOperandsAndResultType)]
    #[syntax("$input (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
    struct _ {
        #[name("operand")]
        input: Operand<FloatLike>,
        fastmath: Defaulted<FastMath>,
        result: Output<FloatLike>,
    }

    /// The operand without its sign.
    AbsF("math.absf", fold = fold::total(ApFloat::abs));
    /// The smallest whole number that is not less.
    Ceil("math.ceil", fold = fold::total(|x: ApFloat| x.round_to_integral(Rounding::Up)));
    /// The largest whole number that is not greater.
    Floor("math.floor", fold = fold::total(|x: ApFloat| x.round_to_integral(Rounding::Down)));
    /// The nearest whole number; on a tie, the one farther from zero.
    Round("math.round", fold = fold::unary(eval::round));
    /// The nearest whole number; on a tie, the even one.
    RoundEven("math.roundeven", fold = fold::total(|x: ApFloat| x.round_to_integral(Rounding::NearestEven)));
    /// The whole part.
    Trunc("math.trunc", fold = fold::unary(eval::trunc));
    /// The square root.
    Sqrt("math.sqrt", fold = fold::non_negative(eval::sqrt));
    /// The reciprocal of the square root.
    Rsqrt("math.rsqrt");
    /// The cube root.
    Cbrt("math.cbrt");
    /// `e` to this power.
    Exp("math.exp", fold = fold::unary(eval::exp));
    /// Two to this power.
    Exp2("math.exp2", fold = fold::unary(eval::exp2));
    /// One less than `e` to this power.
    ExpM1("math.expm1", fold = fold::unary(eval::expm1));
    /// The natural logarithm.
    Log("math.log", fold = fold::non_negative(eval::log));
    /// The logarithm to base two.
    Log2("math.log2", fold = fold::non_negative(eval::log2));
    /// The logarithm to base ten.
    Log10("math.log10", fold = fold::non_negative(eval::log10));
    /// The natural logarithm of one more than the operand.
    Log1p("math.log1p", fold = fold::log1p);
    /// The error function.
    Erf("math.erf", fold = fold::unary(eval::erf));
    /// One minus the error function.
    Erfc("math.erfc", fold = fold::unary(eval::erfc));
    /// The sine.
    Sin("math.sin", fold = fold::unary(eval::sin));
    /// The cosine.
    Cos("math.cos", fold = fold::unary(eval::cos));
    /// The tangent.
    Tan("math.tan", fold = fold::unary(eval::tan));
    /// The inverse of the sine.
    Asin("math.asin", fold = fold::unary(eval::asin));
    /// The inverse of the cosine.
    Acos("math.acos", fold = fold::unary(eval::acos));
    /// The inverse of the tangent.
    Atan("math.atan", fold = fold::unary(eval::atan));
    /// The hyperbolic sine.
    Sinh("math.sinh", fold = fold::unary(eval::sinh));
    /// The hyperbolic cosine.
    Cosh("math.cosh", fold = fold::unary(eval::cosh));
    /// The hyperbolic tangent.
    Tanh("math.tanh", fold = fold::unary(eval::tanh));
    /// The inverse of the hyperbolic sine.
    Asinh("math.asinh", fold = fold::unary(eval::asinh));
    /// The inverse of the hyperbolic cosine.
    Acosh("math.acosh", fold = fold::unary(eval::acosh));
    /// The inverse of the hyperbolic tangent.
    Atanh("math.atanh", fold = fold::unary(eval::atanh));
}

op_family! {
    #[op(Pure, Elementwise, SameOperandsAndResultType)]
    #[syntax("$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
    struct _ {
        lhs: Operand<FloatLike>,
        rhs: Operand<FloatLike>,
        fastmath: Defaulted<FastMath>,
        result: Output<FloatLike>,
    }

    /// The angle of the point `(rhs, lhs)`.
    Atan2("math.atan2", fold = fold::binary(eval::atan2));
    /// The magnitude of `lhs` with the sign of `rhs`.
    CopySign("math.copysign", fold = fold::copy_sign);
    /// `lhs` to the power `rhs`.
    PowF("math.powf", fold = fold::binary(eval::pow));
}

op_family! {
    #[op(Pure, Elementwise)]
    #[syntax("$input attr-dict `:` type($input)")]
    struct _ {
        #[name("operand")]
        input: Operand<FloatLike>,
        fastmath: Defaulted<FastMath>,
        #[type_from(input, bool_like)]
        result: Output<BoolLike>,
    }

    /// Whether a float is neither infinite nor a NaN.
    IsFinite("math.isfinite", fold = fold::total(ApFloat::is_finite));
    /// Whether a float is an infinity of either sign.
    IsInf("math.isinf", fold = fold::total(ApFloat::is_infinite));
    /// Whether a float is a NaN.
    IsNaN("math.isnan", fold = fold::total(ApFloat::is_nan));
    /// Whether a float is finite, and neither zero nor subnormal.
    IsNormal("math.isnormal", fold = fold::total(ApFloat::is_normal));
}

/// `a * b + c`, rounded once.
#[op("math.fma", Pure, Elementwise, SameOperandsAndResultType)]
#[syntax("$a `,` $b `,` $c (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
pub struct Fma {
    a: Operand<FloatLike>,
    b: Operand<FloatLike>,
    c: Operand<FloatLike>,
    fastmath: Defaulted<FastMath>,
    result: Output<FloatLike>,
}

/// The float between `min` and `max` that is nearest to `value`.
#[op("math.clampf", Pure, Elementwise, SameOperandsAndResultType)]
#[syntax("$value `to` ` ` `[` $min `,` $max `]` (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
pub struct ClampF {
    value: Operand<FloatLike>,
    min: Operand<FloatLike>,
    max: Operand<FloatLike>,
    fastmath: Defaulted<FastMath>,
    result: Output<FloatLike>,
}

/// The sine and the cosine of one angle.
#[op("math.sincos", Pure, Elementwise, SameOperandsAndResultShape, names = name_sin_and_cos)]
#[syntax("$input (`fastmath` `` $fastmath^)? attr-dict `:` type($input)")]
pub struct SinCos {
    #[name("operand")]
    input: Operand<FloatLike>,
    fastmath: Defaulted<FastMath>,
    #[same_type(input)]
    sin: Output<FloatLike>,
    #[same_type(input)]
    cos: Output<FloatLike>,
}

fn name_sin_and_cos(op: SinCos, ir: &Ir, namer: &mut ValueNamer) {
    namer.name(op.sin(ir), "sin");
    namer.name(op.cos(ir), "cos");
}

/// A float to the power of a signed integer.
#[op("math.fpowi", Pure, Elementwise, SameOperandsAndResultShape)]
#[syntax("$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs) `,` type($rhs)")]
pub struct FPowI {
    lhs: Operand<FloatLike>,
    rhs: Operand<SignlessIntegerOrIndexLike>,
    fastmath: Defaulted<FastMath>,
    #[same_type(lhs)]
    result: Output<FloatLike>,
}
