//! What the ops compute, on one element.
//!
//! The transcendental functions are those of the platform's math library, so they exist for `f32` and `f64` only.

use terrace_ir::prelude::*;

/// Declares functions of floats, each from its `f32` and its `f64` version.
macro_rules! library_functions {
    ($($(#[$doc:meta])* $name:ident($first:ident $(, $other:ident)?) = $single:path, $double:path;)*) => {$(
        $(#[$doc])*
        pub fn $name($first: ApFloat $(, $other: ApFloat)?) -> Option<ApFloat> {
            match $first.format() {
                FloatFormat::F32 => Some($single($first.to_f32() $(, $other.to_f32())?).into()),
                FloatFormat::F64 => Some($double($first.to_f64() $(, $other.to_f64())?).into()),
                _ => None,
            }
        }
    )*};
}

library_functions! {
    /// The nearest whole number; on a tie, the one farther from zero.
    round(x) = f32::round, f64::round;
    /// The nearest whole number; on a tie, the even one.
    round_even(x) = f32::round_ties_even, f64::round_ties_even;
    /// The whole part.
    trunc(x) = f32::trunc, f64::trunc;
    /// The square root.
    sqrt(x) = f32::sqrt, f64::sqrt;
    /// `x` to the power `y`.
    pow(x, y) = f32::powf, f64::powf;
    /// `e` to the power `x`.
    exp(x) = f32::exp, f64::exp;
    /// Two to the power `x`.
    exp2(x) = f32::exp2, f64::exp2;
    /// One less than `e` to the power `x`.
    expm1(x) = f32::exp_m1, f64::exp_m1;
    /// The natural logarithm.
    log(x) = f32::ln, f64::ln;
    /// The logarithm to base two.
    log2(x) = f32::log2, f64::log2;
    /// The logarithm to base ten.
    log10(x) = f32::log10, f64::log10;
    /// The natural logarithm of `1 + x`.
    log1p(x) = f32::ln_1p, f64::ln_1p;
    /// The error function.
    erf(x) = libm::erff, libm::erf;
    /// One minus the error function.
    erfc(x) = libm::erfcf, libm::erfc;
    /// The sine.
    sin(x) = f32::sin, f64::sin;
    /// The cosine.
    cos(x) = f32::cos, f64::cos;
    /// The tangent.
    tan(x) = f32::tan, f64::tan;
    /// The inverse of the sine.
    asin(x) = f32::asin, f64::asin;
    /// The inverse of the cosine.
    acos(x) = f32::acos, f64::acos;
    /// The inverse of the tangent.
    atan(x) = f32::atan, f64::atan;
    /// The angle of the point `(x, y)`.
    atan2(y, x) = f32::atan2, f64::atan2;
    /// The hyperbolic sine.
    sinh(x) = f32::sinh, f64::sinh;
    /// The hyperbolic cosine.
    cosh(x) = f32::cosh, f64::cosh;
    /// The hyperbolic tangent.
    tanh(x) = f32::tanh, f64::tanh;
    /// The inverse of the hyperbolic sine.
    asinh(x) = libm::asinhf, libm::asinh;
    /// The inverse of the hyperbolic cosine.
    acosh(x) = libm::acoshf, libm::acosh;
    /// The inverse of the hyperbolic tangent.
    atanh(x) = libm::atanhf, libm::atanh;
}

/// A signed power, wrapped, and rounded toward zero. Zero has no negative powers.
pub fn int_pow(base: &ApInt, exponent: &ApInt) -> Option<ApInt> {
    if !exponent.is_negative() || base.is_one() || base.is_all_ones() {
        // For 1 and -1 only the exponent's lowest bit counts, so it may be read as unsigned.
        return Some(base.pow(exponent));
    }
    (!base.is_zero()).then(|| ApInt::zero(base.width()))
}
