//! The typed views of builtin types and attributes.

use terrace_ir::{
    Attr, Context, DYNAMIC, DictAttr, Handle, IntegerAttr, MemRefType, Name, NamedAttr, Replacer, ShapedType, Type,
};

fn ty<T: Handle<Base = Type>>(cx: &Context, text: &str) -> T {
    Type::parse(cx, text).unwrap().cast(cx).unwrap()
}

#[test]
fn strides_follow_from_any_linear_layout() {
    let cx = Context::default();
    let strides = |text| ty::<MemRefType>(&cx, text).strides_and_offset(&cx).map(|it| (it.strides.to_vec(), it.offset));
    assert_eq!(strides("memref<2x?x3x4xf32>"), Some((vec![DYNAMIC, 12, 4, 1], 0)));
    assert_eq!(strides("memref<2x4294967296x4294967296xf32>"), Some((vec![DYNAMIC, 1 << 32, 1], 0)));
    assert_eq!(strides("memref<2xf32, strided<[3], offset: ?>>"), Some((vec![3], DYNAMIC)));
    assert_eq!(
        strides("memref<2x2xf32, affine_map<(i, j)[s] -> ((i + 2) * 8 + j * s)>>"),
        Some((vec![8, DYNAMIC], 16))
    );
    assert_eq!(strides("memref<8xf32, affine_map<(i) -> (i floordiv 2)>>"), None);
    assert_eq!(strides("memref<2x2xf32, affine_map<(i, j) -> (j, i)>>"), None);
}

#[test]
fn a_strided_layout_has_a_map() {
    let cx = Context::default();
    let map = ty::<MemRefType>(&cx, "memref<2x2xf32, strided<[?, 2], offset: ?>>").layout_map(&cx);
    assert_eq!(map.to_string(), "(d0, d1)[s0, s1] -> (d0 * s1 + s0 + d1 * 2)");
}

#[test]
fn only_a_row_major_layout_is_dropped() {
    let cx = Context::default();
    let is_dropped = |text| ty::<MemRefType>(&cx, text).with_canonical_layout(&cx).layout(&cx).is_none();
    assert!(is_dropped("memref<?x4xf32, strided<[4, 1]>>"));
    assert!(!is_dropped("memref<?x4xf32, strided<[4, 1], offset: 1>>"));
    assert!(!is_dropped("memref<4x?xf32, strided<[?, 1]>>"));
}

#[test]
fn contiguity_ignores_dimensions_of_size_one() {
    let cx = Context::default();
    let count = |text| ty::<MemRefType>(&cx, text).contiguous_trailing_dims(&cx);
    assert_eq!(count("memref<2x3x1x4xf32, strided<[24, 4, 9, 1]>>"), 3);
    assert_eq!(count("memref<2x?xf32, strided<[?, 1]>>"), 1);
}

#[test]
fn changing_the_shape_or_element_keeps_the_rest() {
    let cx = Context::default();
    let change =
        |text| ty::<ShapedType>(&cx, text).with_shape(&cx, &[5]).with_element(&cx, Type::I8).display(&cx).to_string();
    assert_eq!(change("vector<[4]xf32>"), "vector<[5]xi8>");
    assert_eq!(change("tensor<2x2xf32, \"e\">"), "tensor<5xi8, \"e\">");
    assert_eq!(change("memref<*xf32, 3>"), "memref<5xi8, 3>");
    assert_eq!(change("memref<2xf32, strided<[2]>>"), "memref<5xi8, strided<[2]>>");
}

#[test]
fn element_counts_never_overflow() {
    assert_eq!(terrace_ir::element_count(&[1 << 40, 1 << 40]), None);
    assert_eq!(terrace_ir::element_count(&[1 << 40, 1 << 40, 0]), Some(0));
    assert_eq!(terrace_ir::element_count(&[]), Some(1));
}

#[test]
fn shapes_must_be_compatible_all_together() {
    let cx = Context::default();
    let compatible = |texts: &[&str]| {
        Type::all_shapes_compatible(&cx, &texts.iter().map(|text| Type::parse(&cx, text).unwrap()).collect::<Vec<_>>())
    };
    assert!(compatible(&["tensor<?x3xf32>", "tensor<*xi1>", "tensor<2x?xf32>"]));
    assert!(!compatible(&["tensor<?xf32>", "tensor<2xf32>", "tensor<3xf32>"]));
    assert!(!compatible(&["vector<[2]xf32>", "vector<2xf32>"]));
    assert!(!compatible(&["f32", "tensor<f32>"]));
}

#[test]
fn dictionaries_are_sorted_and_the_last_entry_wins() {
    let cx = Context::default();
    let entries: Vec<_> =
        (0..60).map(|n| NamedAttr::new(&cx, format!("k{}", n % 30), IntegerAttr::i64(&cx, n))).collect();
    let (dict, name) = (DictAttr::get(&cx, &entries), Name::get(&cx, "k7"));
    assert!(dict.entries(&cx).is_sorted_by_key(|entry| entry.name.bytes(&cx)));
    assert_eq!(dict.lookup(&cx, name), Some(IntegerAttr::i64(&cx, 37).into()));
    assert_eq!(dict.without(&cx, name).lookup(&cx, name), None);
    assert_eq!(dict.with(&cx, name, Attr::UNIT).lookup_text(&cx, "k7"), Some(Attr::UNIT));
}

#[test]
fn replacing_reaches_every_part_but_the_types_of_numbers() {
    let cx = Context::default();
    let old = Attr::parse(&cx, "{a = [(i32) -> memref<2xi32>, 1 : i32], b = loc(fused<i32>[\"n\"])}").unwrap();
    let new = Replacer::default().on_types(|_, ty| (ty == Type::I32).then_some(Type::F16)).attr(&cx, old);
    assert_eq!(new.display(&cx).to_string(), "{a = [(f16) -> memref<2xf16>, 1 : i32], b = loc(fused<f16>[\"n\"])}");
}

#[test]
fn walking_shared_parts_takes_linear_time() {
    let cx = Context::default();
    let doubled = (0..100).fold(Attr::UNIT, |attr, _| terrace_ir::ArrayAttr::get(&cx, &[attr, attr]).into());
    let mut visited = Vec::new();
    doubled.walk(&cx, &mut |attr| visited.push(attr));
    assert!(visited.len() < 200 && visited.contains(&Attr::UNIT));
}

#[test]
fn coordinates_outside_a_shape_have_no_position() {
    use terrace_ir::row_major_position;
    assert_eq!(row_major_position(&[2, 3], &[1, 2]), Some(5));
    for coordinates in [&[1, -1][..], &[1, 3], &[-1, 0], &[1]] {
        assert_eq!(row_major_position(&[2, 3], coordinates), None, "{coordinates:?}");
    }
    assert_eq!(row_major_position(&[3, i64::MAX], &[2, 2]), None);
}
