use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::AffineExpr::{Constant, Dim, Symbol};
use super::AffineOperator::{Add, CeilDiv, FloorDiv, Mod, Mul};
use super::{AffineConstraint, AffineExpr, AffineMap, IntegerSet, Unevaluated};

const I: AffineExpr = Dim(0);
const J: AffineExpr = Dim(1);
const N: AffineExpr = Symbol(0);
const M: AffineExpr = Symbol(1);

#[test]
fn operators_simplify_as_they_build() {
    for (expr, text) in [
        (Constant(2) + I + N, "d0 + s0 + 2"),
        (J + I, "d0 + d1"),
        (I * 2 + I, "d0 * 3"),
        (I * 2 * N, "(d0 * s0) * 2"),
        (I - I.floor_div(4) * 4, "d0 mod 4"),
        (I - I.floor_div(N) * N, "d0 mod s0"),
        (I + (I.floor_div(N) * N - 1), "d0 + (d0 floordiv s0) * s0 - 1"),
        (I + (I.floor_div(N) * N).floor_div(-1), "d0 + ((d0 floordiv s0) * s0) floordiv -1"),
        (I + J - J.floor_div(4) * 4, "d0 + d1 mod 4"),
        (I + N - J.floor_div(4), "d0 + -(d1 floordiv 4) + s0"),
        ((I * 4 + J).floor_div(2), "d0 * 2 + d1 floordiv 2"),
        ((I * 4 + J).ceil_div(2), "(d0 * 4 + d1) ceildiv 2"),
        ((I * 4 + J) % 8 % 2, "d1 mod 2"),
        (I - (J + N), "d0 - (d1 + s0)"),
        (-I - J * 3, "-d0 - d1 * 3"),
    ] {
        assert_eq!(expr.to_string(), text);
    }
}

#[test]
fn constants_never_wrap() {
    let max = i64::MAX;
    assert_eq!((I * max * 2).to_string(), format!("(d0 * {max}) * 2"));
    assert_eq!((I + max + 1 + J).to_string(), format!("d0 + d1 + {max} + 1"));
    assert_eq!((I * max + I).simplified().to_string(), format!("d0 * {max} + d0"));
    assert_eq!((I + i64::MIN).to_string(), format!("d0 + {}", i64::MIN));
    assert_eq!(Constant(i64::MIN).floor_div(-1).evaluate::<i64>(&[], &[]), Err(Unevaluated::Overflow));
}

#[test]
fn simplifying_gathers_and_orders_terms() {
    for (expr, text) in [
        (J + N + I - J + 3, "d0 + s0 + 3"),
        (I.floor_div(4) * 4 + I % 4, "d0"),
        ((I * 2 + J * 4).ceil_div(6), "(d0 + d1 * 2) ceildiv 3"),
        ((I * N + N).floor_div(N), "d0 + 1"),
        ((I - I % N) % N, "0"),
        (J + I % N + I.floor_div(N) + I, "d0 + d0 mod s0 + d0 floordiv s0 + d1"),
        (J * N + M + I * M + I, "d0 + d0 * s1 + d1 * s0 + s1"),
    ] {
        assert_eq!(expr.simplified().to_string(), text);
    }
}

#[test]
fn rounded_terms_are_not_divided_apart() {
    let expr = ((I * N).floor_div(2) + (J * N).floor_div(2)).floor_div(N);
    assert_eq!(expr.simplified().evaluate(&[1, 1], &[2]), Ok(1));
}

#[test]
fn a_form_that_would_explode_is_not_built() {
    let nested = (0..100).fold(I, |expr, step| (expr + 1) % (1000 - step));
    assert_eq!(nested.simplified(), nested);
}

#[test]
fn maps_compose_fold_and_compress() {
    let outer = AffineMap::infer([I + N, J * 2]);
    let map = outer.compose(&AffineMap::new(3, 1, [Dim(2), N + 1]));
    assert_eq!(map.to_string(), "(d0, d1, d2)[s0, s1] -> (d2 + s0, (s1 + 1) * 2)");
    assert_eq!(map.without_unused_dims().to_string(), "(d0)[s0, s1] -> (d0 + s0, (s1 + 1) * 2)");
    assert_eq!(outer.partially_evaluated(&[None, Some(4), Some(1)]).results(), [I + N, Constant(8)]);
    assert_eq!(AffineMap::infer([I % N]).evaluate(&[1, 0]), Err(Unevaluated::Poison));
    assert_eq!(AffineMap::concat([&outer, &outer]).without_duplicate_results().results(), [I + N, J * 2, I + M]);
}

#[test]
fn permutations_invert() {
    let map = AffineMap::permutation(&[2, 0, 1]);
    assert!(map.is_permutation() && !map.is_identity());
    assert!(map.compose(&map.inverse_permutation().unwrap()).is_identity());
    assert_eq!(map.permute(&['a', 'b', 'c']).unwrap()[..], ['c', 'a', 'b']);
    let minor = AffineMap::minor_identity(3, 2);
    assert!(minor.is_minor_identity() && minor.is_projected_permutation(false));
    assert_eq!(minor.inverse_permutation(), None);
    assert_eq!(minor.inverse_with_broadcasts().to_string(), "(d0, d1) -> (0, d0, d1)");
}

#[test]
fn sets_hold_the_points_that_meet_every_constraint() {
    let constraints = [(I - N, false), (I % 2, true)].map(|(expr, is_equality)| AffineConstraint { expr, is_equality });
    let set = IntegerSet::new(1, 1, constraints);
    assert_eq!([[4, 3], [5, 3], [2, 3]].map(|point| set.contains(&point)), [Ok(true), Ok(false), Ok(false)]);
    assert!(IntegerSet::empty(1, 0).is_canonical_empty() && !set.is_canonical_empty());
}

/// Expressions as written, on which no rule has run.
fn raw_expr() -> impl Strategy<Value = AffineExpr> {
    let divisor = || prop_oneof![(1i64..7).prop_map(Constant), (0usize..2).prop_map(Symbol)];
    let leaf = prop_oneof![divisor(), (-4i64..1).prop_map(Constant), (0usize..2).prop_map(Dim)];
    leaf.prop_recursive(5, 32, 2, move |inner| {
        let scale = prop::sample::select(&[Mul, Mul, Mod, FloorDiv, CeilDiv][..]);
        prop_oneof![
            (inner.clone(), inner.clone()).prop_map(|(x, y)| AffineExpr::node(Add, x, y)),
            (scale, inner.clone(), divisor()).prop_map(|(op, x, y)| AffineExpr::node(op, x, y)),
            inner.prop_map(|x| AffineExpr::node(Mul, x, Constant(-1))),
        ]
    })
}

fn rebuilt(expr: &AffineExpr) -> AffineExpr {
    expr.as_binary().map_or(expr.clone(), |(op, x, y)| AffineExpr::binary(op, rebuilt(x), rebuilt(y)))
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn simplifying_keeps_the_value(raw in raw_expr(), dims in [-30i64..30, -30i64..30], symbols in [1i64..8, 1i64..8]) {
        let value = raw.evaluate(&dims, &symbols).unwrap();
        let built = rebuilt(&raw);
        prop_assert_eq!(built.evaluate(&dims, &symbols), Ok(value));
        prop_assert_eq!(built.simplified().evaluate(&dims, &symbols), Ok(value));
        prop_assert!(value.unsigned_abs().is_multiple_of(built.largest_known_divisor()));
    }
}
