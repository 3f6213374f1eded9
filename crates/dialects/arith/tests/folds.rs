//! Folding constants gives what the machine's own integers and floats do.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use terrace_arith::*;
use terrace_ir::prelude::*;
use terrace_ir::{ContextOptions, Registry};

fn config() -> ProptestConfig {
    ProptestConfig { cases: 256, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

fn with_rewriter(test: impl FnOnce(&mut Rewriter)) {
    test(&mut Rewriter::new(&mut Ir::new(Context::new(Registry::linked(), ContextOptions::default()))));
}

/// The constants that the results of `op` fold to.
fn folded(op: impl Into<Op>, rw: &mut Rewriter) -> Option<Vec<Attr>> {
    let constant = |result: &Folded, ir: &Ir| match *result {
        Folded::Constant(attr) => Some(attr),
        Folded::Value(value) => value.constant(ir),
        _ => None,
    };
    rw.try_fold(op.into())?.results().iter().map(|result| constant(result, rw)).collect()
}

fn ints(op: impl Into<Op>, rw: &mut Rewriter) -> Option<Vec<i64>> {
    folded(op, rw)?.into_iter().map(|attr| attr.int_or_splat(rw)?.to_i64()).collect()
}

fn int(op: impl Into<Op>, rw: &mut Rewriter) -> Option<i64> {
    Some(ints(op, rw)?[0])
}

fn float(op: impl Into<Op>, rw: &mut Rewriter) -> Option<u64> {
    Some(comparable(folded(op, rw)?[0].float_or_splat(rw)?.to_f64()))
}

/// The bits, with all NaNs alike.
fn comparable(value: f64) -> u64 {
    if value.is_nan() { u64::MAX } else { value.to_bits() }
}

/// Checks each op on `$a` and `$b`, read by `$read`, against a native result.
macro_rules! check_binary {
    ($rw:ident, $read:ident, $a:ident, $b:ident, $convert:expr; $($op:ident => $expected:expr,)*) => {$(
        assert_eq!($read($op::build($rw, $a, $b), $rw), $expected.map($convert), stringify!($op));
    )*};
}

/// Declares the test of the integer ops for one native width.
macro_rules! integer_test {
    ($name:ident, $signed:ty, $unsigned:ty, $ty:expr) => {
        proptest! {
            #![proptest_config(config())]

            #[test]
            fn $name(x in edgy!($signed), y in edgy!($signed), as_vector: bool) {
                with_rewriter(|rw| {
                    let ty = if as_vector { VectorType::get(rw, &[3], $ty).into() } else { $ty };
                    let (a, b) = (Constant::int(rw, x.into(), ty), Constant::int(rw, y.into(), ty));
                    let (u, v, shift) = (x as $unsigned, y as $unsigned, u32::try_from(y).unwrap_or(u32::MAX));
                    let rounded = |step: $signed| {
                        let quotient = x.checked_div(y)?;
                        let lies_that_way = x % y != 0 && ((x < 0) == (y < 0)) == (step > 0);
                        Some(if lies_that_way { quotient + step } else { quotient })
                    };
                    check_binary! { rw, int, a, b, i64::from;
                        AddI => Some(x.wrapping_add(y)), SubI => Some(x.wrapping_sub(y)),
                        MulI => Some(x.wrapping_mul(y)), DivSI => x.checked_div(y), CeilDivSI => rounded(1), FloorDivSI => rounded(-1),
                        RemSI => (y != 0).then(|| x.wrapping_rem(y)),
                        AndI => Some(x & y), OrI => Some(x | y), XOrI => Some(x ^ y),
                        ShLI => x.checked_shl(shift), ShRSI => x.checked_shr(shift),
                        MaxSI => Some(x.max(y)), MinSI => Some(x.min(y)),
                    }
                    check_binary! { rw, int, a, b, |bits| i64::from(bits as $signed);
                        DivUI => u.checked_div(v), CeilDivUI => (v != 0).then(|| u.div_ceil(v)),
                        RemUI => u.checked_rem(v), ShRUI => u.checked_shr(shift), MaxUI => Some(u.max(v)), MinUI => Some(u.min(v)),
                    }
                    let half = |bits: u128| i64::from(bits as $signed);
                    let halves = |product: u128| vec![half(product), half(product >> <$signed>::BITS)];
                    check_binary! { rw, ints, a, b, halves;
                        MulSIExtended => Some((i128::from(x) * i128::from(y)) as u128),
                        MulUIExtended => Some(u128::from(u) * u128::from(v)),
                    }
                    use IntPredicate::*;
                    let signed = [(Eq, x == y), (Ne, x != y), (Slt, x < y), (Sle, x <= y), (Sgt, x > y), (Sge, x >= y)];
                    let unsigned = [(Ult, u < v), (Ule, u <= v), (Ugt, u > v), (Uge, u >= v)];
                    for (predicate, holds) in signed.into_iter().chain(unsigned) {
                        assert_eq!(int(CmpI::build(rw, predicate, a, b), rw), Some(-i64::from(holds)), "{predicate:?}");
                    }
                    let single = ty.with_element_or_self(rw, Type::F32);
                    assert_eq!(float(SIToFP::build(rw, a, single), rw), Some(comparable((x as f32).into())));
                    assert_eq!(float(UIToFP::build(rw, a, single), rw), Some(comparable((u as f32).into())));
                });
            }
        }
    };
}

/// Any integer, but often a small or an extreme one.
macro_rules! edgy {
    ($int:ty) => {
        prop_oneof![any::<$int>(), -9..9 as $int, Just(<$int>::MIN), Just(<$int>::MAX), Just(-1)]
    };
}

integer_test!(bytes, i8, u8, Type::I8);
integer_test!(words, i64, u64, Type::I64);

fn any_float() -> impl Strategy<Value = f32> {
    let special = proptest::sample::select(&[0.0, -0.0, 1.0, f32::INFINITY, f32::NEG_INFINITY, f32::NAN]);
    prop_oneof![proptest::num::f32::ANY, -300.0..300.0f32, special]
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn floats(x in any_float(), y in any_float()) {
        with_rewriter(|rw| {
            let [a, b] = [x, y].map(|value| Constant::from_attr(rw, FloatAttr::get(rw, value.into())));
            let is_unordered = x.is_nan() || y.is_nan();
            let (least, most) = if x.total_cmp(&y).is_le() { (x, y) } else { (y, x) };
            check_binary! { rw, float, a, b, |value: f32| comparable(value.into());
                AddF => Some(x + y), SubF => Some(x - y), MulF => Some(x * y), DivF => Some(x / y), RemF => Some(x % y),
                MaximumF => Some(if is_unordered { f32::NAN } else { most }),
                MinimumF => Some(if is_unordered { f32::NAN } else { least }),
                MaxNumF => Some(if is_unordered { x.max(y) } else { most }),
                MinNumF => Some(if is_unordered { x.min(y) } else { least }),
            }
            use FloatPredicate::*;
            let relations =
                [(Oeq, Ueq, x == y), (Ogt, Ugt, x > y), (Oge, Uge, x >= y), (Olt, Ult, x < y), (Ole, Ule, x <= y)];
            let others = [(One, Une, x != y && !is_unordered), (False, Uno, false), (Ord, True, !is_unordered)];
            for (ordered, unordered, holds) in relations.into_iter().chain(others) {
                for (predicate, holds) in [(ordered, holds), (unordered, holds || is_unordered)] {
                    assert_eq!(int(CmpF::build(rw, predicate, a, b), rw), Some(-i64::from(holds)), "{predicate:?}");
                }
            }
            let whole = |low: f32, high: f32| (low..=high).contains(&x.trunc()).then_some(i64::from(x as i64 as i8));
            assert_eq!(int(FPToSI::build(rw, a, Type::I8), rw), whole(-128.0, 127.0));
            assert_eq!(int(FPToUI::build(rw, a, Type::I8), rw), whole(0.0, 255.0));
        });
    }
}

#[test]
fn divisions_are_speculatable_only_by_safe_constants() {
    with_rewriter(|rw| {
        for (divisor, unsigned, signed) in [(0, false, false), (-1, true, false), (3, true, true)] {
            let value = Constant::int(rw, divisor, Type::I8);
            assert_eq!(RemUI::build(rw, value, value).base().is_speculatable(rw), unsigned);
            assert_eq!(FloorDivSI::build(rw, value, value).base().is_speculatable(rw), signed);
        }
    });
}
