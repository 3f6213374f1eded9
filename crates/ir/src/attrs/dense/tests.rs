use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{
    ApInt, Attr, Context, DenseArrayAttr, DenseElementsAttr, Parser, RankedTensorType, ResourceScope, ShapedType,
    SparseElementsAttr, Type,
};

fn tensor(cx: &Context, shape: &[i64], element: Type) -> ShapedType {
    RankedTensorType::get(cx, shape, element).into()
}

fn parse(cx: &Context, text: &str) -> Attr {
    Parser::parse_all(cx, text.as_bytes(), Parser::attr).unwrap()
}

#[test]
fn equal_elements_become_a_splat() {
    let cx = &Context::default();
    let ty = tensor(cx, &[3], Type::I32);
    let sevens = DenseElementsAttr::get(cx, ty, [7, 7, 7]);
    assert_eq!(sevens, DenseElementsAttr::get(cx, ty, [ApInt::from_i64(32, 7)]));
    assert_eq!((sevens.splat_value::<i32>(cx), sevens.splat_value::<f32>(cx)), (Some(7), None));
    assert!(!DenseElementsAttr::get(cx, ty, [7, 7, 8]).is_splat(cx));
    assert_eq!(DenseElementsAttr::from_bytes(cx, ty, vec![0; 8]), None);
}

#[test]
fn folds_compute_a_splat_once() {
    let cx = &Context::default();
    let ty = tensor(cx, &[1 << 40], Type::I64);
    let doubled = DenseElementsAttr::get(cx, ty, [4i64]).map(cx, ty, |x: ApInt| Some(&x + &x));
    assert_eq!(doubled, Some(DenseElementsAttr::get(cx, ty, [8i64])));
}

#[test]
fn zips_reshapes_and_indexes() {
    let cx = &Context::default();
    let (flat, square) = (tensor(cx, &[4], Type::I32), tensor(cx, &[2, 2], Type::I32));
    let (counts, twos) = (DenseElementsAttr::get(cx, flat, 0..4), DenseElementsAttr::get(cx, flat, [2]));
    let products = counts.zip(cx, twos, flat, i32::checked_mul).unwrap().reshape(cx, square).unwrap();
    assert_eq!(products.value::<i32>(cx, products.position(cx, &[1, 0]).unwrap()), Some(4));
    assert_eq!(products.position(cx, &[0, 2]), None);
    assert_eq!(twos.zip(cx, counts, flat, i32::checked_div), None);
    assert_eq!(counts.reshape(cx, tensor(cx, &[5], Type::I32)), None);
}

#[test]
fn elements_go_to_attributes_and_back() {
    let cx = &Context::default();
    for text in [
        "dense<[1.5, -2.0]> : tensor<2xbf16>",
        "dense<[(1, 2), (3, -4)]> : tensor<2xcomplex<i7>>",
        r#"dense<["a", "b"]> : tensor<2xvector<1xi8>>"#,
    ] {
        let dense = parse(cx, text).cast::<DenseElementsAttr>(cx).unwrap();
        let attrs: Vec<_> = dense.attrs(cx).collect();
        assert_eq!(DenseElementsAttr::from_attrs(cx, dense.shaped_type(cx), &attrs), Some(dense));
    }
    assert_eq!(DenseElementsAttr::splat(cx, tensor(cx, &[2], Type::I8), Attr::TRUE), None);
}

#[test]
fn sparse_elements_are_zero_unless_listed() {
    let cx = &Context::default();
    let sparse = parse(cx, "sparse<[[0, 1], [1, 0]], [5, 6]> : tensor<2x2xi8>").cast::<SparseElementsAttr>(cx).unwrap();
    assert_eq!(sparse.attr_at(cx, &[1, 0]), Some(parse(cx, "6 : i8")));
    assert_eq!(sparse.attr_at(cx, &[1, 1]), Some(parse(cx, "0 : i8")));
    assert_eq!(sparse.attr_at(cx, &[2, 0]), None);
}

#[test]
fn arrays_read_only_as_their_own_type() {
    let cx = &Context::default();
    let array = DenseArrayAttr::get(cx, &[1i64, -2]);
    assert_eq!(Attr::from(array), parse(cx, "array<i64: 1, -2>"));
    assert_eq!(array.values::<i64>(cx).unwrap()[..], [1, -2]);
    assert_eq!((array.len(cx), array.values::<i32>(cx)), (2, None));
}

#[test]
fn two_files_can_use_one_resource_key() {
    let cx = &Context::default();
    let (first, second) = (ResourceScope::default(), ResourceScope::default());
    first.resolve(cx, b"w").set_blob(Some(vec![1].into()));
    assert_eq!(*first.clone().resolve(cx, b"w").blob().unwrap(), [1]);
    let namesake = second.resolve(cx, b"w");
    assert_eq!((namesake.key(), namesake.blob()), (&b"w_1"[..], None));
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn bits_pack_and_unpack(bits in prop::collection::vec(any::<bool>(), 0..20)) {
        let cx = &Context::default();
        let ty = tensor(cx, &[bits.len() as i64], Type::I1);
        let dense = DenseElementsAttr::get(cx, ty, bits.iter().copied());
        let packed = dense.elements(cx).packed_bytes(cx).unwrap().into_owned();
        prop_assert_eq!(DenseElementsAttr::from_packed_bytes(cx, ty, packed), Some(dense));
        prop_assert!(dense.values::<bool>(cx).unwrap().eq(bits));
    }
}
