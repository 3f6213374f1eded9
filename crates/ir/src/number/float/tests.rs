use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rustc_apfloat::ieee::{Half, X87DoubleExtended};
use rustc_apfloat::{Float, Round};

use super::FloatFormat::*;
use super::{ApFloat, ApInt, FloatFormat, Rounding};

fn literal(value: ApFloat) -> String {
    let mut text = Vec::new();
    value.write_literal(&mut text);
    String::from_utf8(text).unwrap()
}

fn parse(format: FloatFormat, text: &str) -> ApFloat {
    ApFloat::parse(format, text).unwrap()
}

fn assert_reads_back(value: ApFloat) {
    let text = literal(value);
    assert!(text.starts_with("0x") || parse(value.format(), &text) == value, "{text}");
}

#[test]
fn writes_the_digits_that_mlir_does() {
    for (format, text, expected) in [
        (F32, "0.1", "1.000000e-01"),
        (F32, "0.7", "0.699999988"),
        (F32, "1.0e-5", "9.99999974E-6"),
        (F32, "1.2345678e20", "1.23456781E+20"),
        (F32, "123456789.", "0x4CEB79A3"),
        (F32, "1.0e39", "0x7F800000"),
        (F64, "-0.0", "-0.000000e+00"),
        (F64, "123456.78", "123456.78"),
        (F64, "0.0012345678", "0.0012345678000000001"),
        (F64, "1.0e23", "9.9999999999999991E+22"),
        (F64, "4.9e-324", "4.940660e-324"),
        (F16, "1.1", "1.099610e+00"),
        (F8E4M3FN, "-1.0e10", "0xFF"),
        (F8E4M3FNUZ, "1.0e10", "0x80"),
        (F8E5M2FNUZ, "-0.0", "0.000000e+00"),
        (F4E2M1FN, "1.0e10", "6.000000e+00"),
        (F8E8M0FNU, "0.0", "5.877470e-39"),
        (F8E8M0FNU, "3.0", "4.000000e+00"),
        (F8E8M0FNU, "-2.0", "0xFF"),
    ] {
        assert_eq!(literal(parse(format, text)), expected, "{text} : {format:?}");
    }
}

#[test]
fn literals_are_rounded_once_in_their_own_format() {
    for format in [F80, F128] {
        for text in ["7.5e1200", "3.0e-800"] {
            assert!(parse(format, text).is_normal());
        }
        assert_eq!(parse(format, "0.1"), parse(format, "1.") / parse(format, "10."));
        assert!(parse(format, "1.0e99999999999999999999").is_infinite());
        assert!(parse(format, "1.0e-99999999999999999999").is_zero());
    }
    // 2049 lies halfway between two `f16` values, and is the nearest `f64` to both literals.
    assert_eq!(parse(F16, "2049.0").to_f64(), 2048.0);
    assert_eq!(parse(F16, "2049.00000000000000000001").to_f64(), 2050.0);
    for text in ["", ".", "inf", "nan", "1.0e", "0x1p3"] {
        assert_eq!(ApFloat::parse(F128, text), None);
    }
}

#[test]
fn every_small_value_survives_text_and_widening() {
    for format in FloatFormat::ALL.into_iter().filter(|format| format.width() <= 8) {
        for bits in 0..1 << format.width() {
            let value = ApFloat::from_bits(format, bits);
            assert_reads_back(value);
            if !value.is_signaling() {
                assert_eq!(ApFloat::from_f64(format, value.to_f64()), value);
            }
        }
    }
}

#[test]
fn formats_have_their_published_ranges() {
    for (format, largest) in [
        (F16, 65504.0),
        (F8E5M2, 57344.0),
        (F8E4M3, 240.0),
        (F8E4M3FN, 448.0),
        (F8E5M2FNUZ, 57344.0),
        (F8E4M3FNUZ, 240.0),
        (F8E4M3B11FNUZ, 30.0),
        (F8E3M4, 15.5),
        (F8E8M0FNU, 2f64.powi(127)),
        (F6E2M3FN, 7.5),
        (F6E3M2FN, 28.0),
        (F4E2M1FN, 6.0),
    ] {
        assert_eq!(ApFloat::largest(format).to_f64(), largest);
        assert_eq!(FloatFormat::from_keyword(format.keyword()), Some(format));
    }
}

#[test]
fn nans_and_zeros_in_extremes() {
    let (zero, nan) = (ApFloat::zero(F32), ApFloat::nan(F32).unwrap());
    assert_eq!((zero.minimum(-zero), (-zero).maximum(zero)), (-zero, zero));
    assert_eq!((zero.maximum(nan), nan.max_num(zero), zero.min_num(nan)), (nan, zero, zero));
    let infinity = ApFloat::infinity(F32).unwrap();
    assert_eq!((infinity * zero).bits(), 0x7FC0_0000);
    assert_eq!(-ApFloat::zero(F8E4M3FNUZ), ApFloat::zero(F8E4M3FNUZ));
}

#[test]
fn integer_conversion_checks_the_range() {
    let to_int = |value: f64, signed| ApFloat::from(value).to_int(8, signed, Rounding::TowardZero)?.value.to_i64();
    assert_eq!([-128.9, -129.0, 127.9, 128.0].map(|x| to_int(x, true)), [Some(-128), None, Some(127), None]);
    assert_eq!([-0.5, -1.0, 255.0, f64::NAN].map(|x| to_int(x, false)), [Some(0), None, Some(-1), None]);
    let huge = ApInt::one(300).shl(200);
    let float = ApFloat::from_int(F64, &huge, true, Rounding::NearestEven).exact().unwrap();
    assert_eq!(float.to_int(300, true, Rounding::TowardZero).unwrap().exact(), Some(huge));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn literals_read_back(bits: u128, format in prop::sample::select(&[F16, BF16, TF32, F32, F64][..])) {
        assert_reads_back(ApFloat::from_bits(format, bits));
    }

    #[test]
    fn wide_literals_read_back(a in -1e9..1e9f64, b in 1.0..1e30f64, wide in prop::sample::select(&[F80, F128][..])) {
        assert_reads_back(ApFloat::from_f64(wide, a) / ApFloat::from_f64(wide, b));
    }

    #[test]
    fn conversions_agree_with_the_machine(value: f64, int: i128) {
        prop_assert_eq!(ApFloat::from_f64(F32, value), (value as f32).into());
        let converted = ApFloat::from_int(F32, &ApInt::from_i128(128, int), true, Rounding::NearestEven);
        prop_assert_eq!(converted.value, (int as f32).into());
        let small = value % 100.0;
        let integral = |rounding| ApFloat::from(small).round_to_integral(rounding);
        prop_assert_eq!(integral(Rounding::Down), small.floor().into());
        prop_assert_eq!(integral(Rounding::NearestAway), small.round().into());
    }

    #[test]
    fn arithmetic_agrees_with_a_direct_implementation(a: u16, b: u16, c: u16) {
        let [x, y, z] = [a, b, c].map(|bits| ApFloat::from_bits(F16, bits.into()));
        prop_assume!(x.is_finite() && y.is_normal() && z.is_finite());
        let [p, q, r] = [a, b, c].map(|bits| Half::from_bits(bits.into()));
        prop_assert_eq!((x + y).bits(), (p + q).value.to_bits());
        prop_assert_eq!((x * y).bits(), (p * q).value.to_bits());
        prop_assert_eq!((x % y).bits(), (p % q).value.to_bits());
        let up = p.div_r(q, Round::TowardPositive).value;
        prop_assert_eq!(x.div_rounded(y, Rounding::Up).bits(), up.to_bits());
        prop_assert_eq!(x.mul_add(y, z, Rounding::NearestEven).bits(), p.mul_add(q, r).value.to_bits());

        let [x, y] = [x, y].map(|half| half.convert(F80, Rounding::NearestEven).value);
        let [p, q] = [x, y].map(|extended| X87DoubleExtended::from_bits(extended.bits()));
        prop_assert_eq!((x / y).bits(), (p / q).value.to_bits());
    }
}
