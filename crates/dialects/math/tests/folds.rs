//! Each op folds with the function that its name says.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use terrace_arith::Constant;
use terrace_ir::prelude::*;
use terrace_ir::{ContextOptions, Registry};
use terrace_math::*;

/// The error function, by its power series.
fn erf(x: f64) -> f64 {
    let step = |term: &mut f64, n: u8| {
        let n = f64::from(n);
        Some(std::mem::replace(term, *term * -x * x / (n + 1.0)) / (2.0 * n + 1.0))
    };
    (0..40).scan(x, step).sum::<f64>() * std::f64::consts::FRAC_2_SQRT_PI
}

fn folded(op: impl Into<Op>, rw: &mut Rewriter) -> f64 {
    rw.fold(op).constant_float(rw).expect("the op folds").to_f64()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::with_cases(64)
    })]

    #[test]
    fn folds_are_close_to_native_functions(x in 0.05..0.95f64, is_double: bool) {
        let mut ir = Ir::new(Context::new(Registry::linked(), ContextOptions::default()));
        let rw = &mut Rewriter::new(&mut ir);
        let (ty, tolerance) = if is_double { (Type::F64, 1e-13) } else { (Type::F32, 1e-5) };
        let [a, above_one, negative] = [x, x + 1.0, -200.0 * x].map(|value| Constant::float(rw, value, ty));
        macro_rules! check {
            ($($op:ident($($operand:ident),*) => $expected:expr,)*) => {$(
                let found = folded($op::build(rw, $($operand),*), rw);
                prop_assert!((found - $expected).abs() < tolerance, "{} gives {found}", stringify!($op));
            )*};
        }
        check! {
            Sqrt(a) => x.sqrt(), Exp(a) => x.exp(), Exp2(a) => x.exp2(), ExpM1(a) => x.exp() - 1.0,
            Log(a) => x.ln(), Log2(a) => x.log2(), Log10(a) => x.log10(), Log1p(a) => (x + 1.0).ln(),
            Erf(a) => erf(x), Erfc(a) => 1.0 - erf(x), PowF(a, above_one) => x.powf(x + 1.0),
            Sin(a) => x.sin(), Cos(a) => x.cos(), Tan(a) => x.tan(), Atan2(a, above_one) => (x / (x + 1.0)).atan(),
            Asin(a) => x.asin(), Acos(a) => x.acos(), Atan(a) => x.atan(),
            Sinh(a) => x.sinh(), Cosh(a) => x.cosh(), Tanh(a) => x.tanh(),
            Asinh(a) => x.asinh(), Acosh(above_one) => (x + 1.0).acosh(), Atanh(a) => x.atanh(),
        }
        prop_assert!(folded(Acosh::build(rw, negative), rw).is_nan());
    }
}
