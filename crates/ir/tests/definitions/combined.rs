//! The kinds that are made of others, and broadcasting.

use terrace_ir::prelude::*;
use terrace_ir::spec::TypeKind;

type_kind!(Quad: VectorType, "four floats", exactly |cx| VectorType::get(cx, &[4], Type::F32));

fn accepted<K: TypeKind>(types: &[&str]) -> Vec<bool> {
    let ir = Ir::default();
    types.iter().map(|text| is_of_kind::<K>(Type::parse(&ir, text).unwrap(), &ir)).collect()
}

#[test]
fn kinds_accept_only_their_types() {
    assert_eq!(
        accepted::<OneOf<(UInt<4>, SInt<4>, F8E5M2)>>(&["ui4", "si4", "f8E5M2", "i4"]),
        [true, true, true, false]
    );
    assert_eq!(accepted::<AnyInt<4>>(&["ui4", "i4", "i5", "f4E2M1FN"]), [true, true, false, false]);
    let vectors = ["vector<4xf32>", "vector<[4]xf32>", "vector<4xi8>"];
    assert_eq!(accepted::<Holding<AnyScalableVector, F32>>(&vectors), [false, true, false]);
    assert_eq!(accepted::<Quad>(&vectors), [true, false, false]);
}

#[test]
fn shapes_broadcast_from_their_last_dimensions() {
    assert_eq!(broadcast_shapes(&[5, 1, DYNAMIC, DYNAMIC], &[3, 2, 1]).unwrap()[..], [5, 3, 2, DYNAMIC]);
    assert_eq!(broadcast_shapes(&[2, 3], &[2]), None);
}
