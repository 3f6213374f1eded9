//! What the ops compute, on one element.
//!
//! The transcendental functions are those of the platform's math library, so they exist for `f32` and `f64` only.

use terrace_ir::prelude::*;

/// Declares functions of floats, each from its `f32` and its `f64` version.
macro_rules! library_functions {
    ($($(#[$doc:meta])* $vis:vis fn $name:ident($first:ident $(, $other:ident)?) = $single:path, $double:path;)*) => {$(
        $(#[$doc])*
        $vis fn $name($first: ApFloat $(, $other: ApFloat)?) -> Option<ApFloat> {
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
    pub fn round(x) = f32::round, f64::round;
    /// The whole part.
    pub fn trunc(x) = f32::trunc, f64::trunc;
    /// The square root.
    pub fn sqrt(x) = f32::sqrt, f64::sqrt;
    /// `x` to the power `y`.
    pub fn pow(x, y) = f32::powf, f64::powf;
    /// `e` to the power `x`.
    pub fn exp(x) = f32::exp, f64::exp;
    /// Two to the power `x`.
    pub fn exp2(x) = f32::exp2, f64::exp2;
    /// One less than `e` to the power `x`.
    pub fn expm1(x) = f32::exp_m1, f64::exp_m1;
    /// The natural logarithm.
    pub fn log(x) = f32::ln, f64::ln;
    /// The logarithm to base two.
    pub fn log2(x) = f32::log2, f64::log2;
    /// The logarithm to base ten.
    pub fn log10(x) = f32::log10, f64::log10;
    /// The natural logarithm of `1 + x`.
    pub fn log1p(x) = f32::ln_1p, f64::ln_1p;
    /// The error function.
    pub fn erf(x) = libm::erff, libm::erf;
    /// One minus the error function.
    pub fn erfc(x) = libm::erfcf, libm::erfc;
    /// The sine.
    pub fn sin(x) = f32::sin, f64::sin;
    /// The cosine.
    pub fn cos(x) = f32::cos, f64::cos;
    /// The tangent.
    pub fn tan(x) = f32::tan, f64::tan;
    /// The inverse of the sine.
    pub fn asin(x) = f32::asin, f64::asin;
    /// The inverse of the cosine.
    pub fn acos(x) = f32::acos, f64::acos;
    /// The inverse of the tangent.
    pub fn atan(x) = f32::atan, f64::atan;
    /// The angle of the point `(x, y)`.
    pub fn atan2(y, x) = f32::atan2, f64::atan2;
    /// The hyperbolic sine.
    pub fn sinh(x) = f32::sinh, f64::sinh;
    /// The hyperbolic cosine.
    pub fn cosh(x) = f32::cosh, f64::cosh;
    /// The hyperbolic tangent.
    pub fn tanh(x) = f32::tanh, f64::tanh;
    /// The inverse of the hyperbolic sine.
    pub fn asinh(x) = libm::asinhf, libm::asinh;
    /// The inverse of the hyperbolic cosine, for `x` of at least one.
    fn acosh_in_domain(x) = libm::acoshf, libm::acosh;
    /// The inverse of the hyperbolic tangent.
    pub fn atanh(x) = libm::atanhf, libm::atanh;
}

/// The inverse of the hyperbolic cosine.
pub fn acosh(x: ApFloat) -> Option<ApFloat> {
    // Below one, `libm` gives numbers for some inputs. The root gives the NaN that the platform would.
    let above_one = x - ApFloat::one(x.format());
    if above_one.is_negative() { sqrt(above_one) } else { acosh_in_domain(x) }
}

/// A signed power, wrapped, and rounded toward zero. Zero has no negative powers.
pub fn int_pow(base: &ApInt, exponent: &ApInt) -> Option<ApInt> {
    if !exponent.is_negative() || base.is_one() || base.is_all_ones() {
        // For 1 and -1 only the exponent's lowest bit counts, so it may be read as unsigned.
        return Some(base.pow(exponent));
    }
    (!base.is_zero()).then(|| ApInt::zero(base.width()))
}
