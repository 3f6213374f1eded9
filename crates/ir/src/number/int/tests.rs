use num_bigint::BigInt;
use num_traits::{Euclid, Signed, Zero};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::ApInt;

fn int(width: u32) -> impl Strategy<Value = ApInt> {
    prop_oneof![
        any::<[u8; 25]>().prop_map(move |bytes| ApInt::from_le_bytes(width, &bytes)),
        (-3i64..4).prop_map(move |value| ApInt::from_i64(width, value)),
        (-1i64..2).prop_map(move |step| ApInt::signed_min(width) + ApInt::from_i64(width, step)),
    ]
}

fn pair() -> impl Strategy<Value = (ApInt, ApInt)> {
    prop::sample::select(&[0, 1, 2, 8, 33, 63, 64, 65, 128, 200][..]).prop_flat_map(|width| (int(width), int(width)))
}

fn unsigned(value: &ApInt) -> BigInt {
    value.unsigned().into_owned().into()
}

/// An exact result as it wraps, and whether `read` then gives another number.
fn wrapped(width: u32, exact: BigInt, read: fn(&ApInt) -> BigInt) -> (ApInt, bool) {
    let value = ApInt::from_signed(width, exact.clone());
    let overflow = read(&value) != exact;
    (value, overflow)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 1000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn arithmetic_agrees_with_unbounded_integers((a, b) in pair()) {
        let width = a.width();
        let (x, y) = (a.signed(), b.signed());
        prop_assert_eq!(a.overflowing_sadd(&b), wrapped(width, &x + &y, ApInt::signed));
        prop_assert_eq!(a.overflowing_ssub(&b), wrapped(width, &x - &y, ApInt::signed));
        prop_assert_eq!(a.overflowing_smul(&b), wrapped(width, &x * &y, ApInt::signed));
        prop_assert_eq!(a.smul_high(&b).signed(), (&x * &y) >> width);
        prop_assert_eq!(a.scmp(&b), x.cmp(&y));
        let (x, y) = (unsigned(&a), unsigned(&b));
        prop_assert_eq!(a.overflowing_uadd(&b), wrapped(width, &x + &y, unsigned));
        prop_assert_eq!(a.overflowing_usub(&b), wrapped(width, &x - &y, unsigned));
        prop_assert_eq!(a.overflowing_umul(&b), wrapped(width, &x * &y, unsigned));
        prop_assert_eq!(a.ucmp(&b), x.cmp(&y));
    }

    #[test]
    fn division_rounds_as_named((a, b) in pair()) {
        let (x, y) = (a.signed(), b.signed());
        let floor = |x: BigInt| (x * y.signum()).div_euclid(&y.abs());
        let defined = !(y.is_zero() || a.is_signed_min() && b.is_all_ones());
        let signed = |result: Option<ApInt>| result.map(|value| value.signed());
        prop_assert_eq!(signed(a.sdiv(&b)), defined.then(|| &x / &y));
        prop_assert_eq!(signed(a.sdiv_floor(&b)), defined.then(|| floor(x.clone())));
        prop_assert_eq!(signed(a.sdiv_ceil(&b)), defined.then(|| -floor(-&x)));
        prop_assert_eq!(signed(a.srem(&b)), (!y.is_zero()).then(|| &x % &y));
    }

    #[test]
    fn shifts_and_extensions_keep_the_value((a, _) in pair(), amount in 0u32..210) {
        let width = a.width();
        prop_assert_eq!(a.ashr(amount).signed(), a.signed() >> amount);
        prop_assert_eq!(unsigned(&a.lshr(amount)), unsigned(&a) >> amount);
        prop_assert_eq!(a.sext(width + amount).signed(), a.signed());
        prop_assert_eq!(&a.zext(width + amount).trunc(width), &a);
        if amount < width {
            let exact = a.signed() << amount;
            prop_assert_eq!(a.overflowing_sshl(amount), wrapped(width, exact, ApInt::signed));
            let exact = unsigned(&a) << amount;
            prop_assert_eq!(a.overflowing_ushl(amount), wrapped(width, exact, unsigned));
        }
    }

    #[test]
    fn bytes_and_digits_read_back((a, _) in pair()) {
        let (mut bytes, mut digits) = (Vec::new(), Vec::new());
        a.write_le_bytes(&mut bytes);
        a.write_decimal(false, &mut digits);
        prop_assert_eq!(&ApInt::from_le_bytes(a.width(), &bytes), &a);
        prop_assert_eq!(ApInt::parse_magnitude(&digits), Some(a.trunc(a.active_bits())));
    }
}

#[test]
fn counts_bits() {
    for width in [8, 100] {
        let twelve = ApInt::from_u64(width, 12);
        assert_eq!((twelve.leading_zeros(), twelve.trailing_zeros()), (width - 4, 2));
        assert_eq!((twelve.count_ones(), (-twelve).significant_bits()), (2, 5));
        assert_eq!(ApInt::zero(width).trailing_zeros(), width);
        assert!(ApInt::signed_max(width).is_signed_max());
    }
}

#[test]
fn powers_wrap() {
    assert_eq!(ApInt::from_u64(8, 3).pow(&ApInt::from_u64(8, 6)).to_u64(), Some(729 % 256));
}

#[test]
fn is_two_words() {
    assert_eq!(size_of::<ApInt>(), 16);
}
