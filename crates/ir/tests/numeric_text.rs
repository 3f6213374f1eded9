//! The text of dense, sparse and resource elements, dense arrays, and affine maps and sets.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use terrace_ir::{Attr, Context, DenseElementsAttr, ElementLayout, Parser, Result, ShapedType, limits};

fn parse(cx: &Context, text: &str) -> Result<Attr> {
    Parser::parse_all(cx, text.as_bytes(), Parser::attr)
}

fn reprint(text: &str) -> String {
    let cx = &Context::default();
    parse(cx, text).unwrap().display(cx).to_string()
}

fn assert_refused(text: &str, phrase: &str) {
    let error = parse(&Context::default(), text).unwrap_err();
    assert!(error.text().contains(phrase), "{text}: {}", error.text());
}

#[test]
fn canonical_text_prints_as_it_is() {
    for text in [
        "dense<[[[1, 2]], [[3, -4]]]> : tensor<2x1x2xi5>",
        "dense<[255, 0]> : vector<2xui8>",
        "dense<[true, false]> : tensor<2xi1>",
        "dense<[(1.000000e+00,0x7F800000), (0.699999988,-0.000000e+00)]> : tensor<2xcomplex<f32>>",
        "dense<[-170141183460469231731687303715884105728, 1]> : tensor<2xi128>",
        "dense<> : tensor<2x0xindex>",
        "sparse<[[0, 1], [1, 1]], [1, 2]> : tensor<2x2xi8>",
        "sparse<1, 7> : tensor<2x2xi8>",
        "sparse<> : tensor<4xf32>",
        "dense_resource<\"a b\"> : tensor<?xi8>",
        "array<i1: true, false>",
        "array<f64: 2.500000e-01, 0xFFF0000000000000>",
        "array<i24>",
        "affine_map<(d0, d1)[s0] -> (d0 - (d1 + s0), -(d0 mod 2), (d1 * s0) ceildiv 3)>",
        "affine_map<(d0) -> (d0 + -9223372036854775808)>",
        "affine_set<(d0)[s0] : (d0 - s0 >= 0, d0 mod 2 == 0)>",
    ] {
        assert_eq!(reprint(text), text);
    }
}

#[test]
fn other_spellings_become_canonical() {
    for (text, canonical) in [
        ("dense<[3, 3]> : tensor<2xi8>", "dense<3> : tensor<2xi8>"),
        ("dense<[255, 0x7F]> : tensor<2xi8>", "dense<[-1, 127]> : tensor<2xi8>"),
        ("dense<\"0x0100ffFF\"> : tensor<2xi16>", "dense<[1, -1]> : tensor<2xi16>"),
        ("dense<\"0x05\"> : tensor<3xi1>", "dense<[true, false, true]> : tensor<3xi1>"),
        ("dense<\"0xFF1F\"> : tensor<2xi4>", "dense<-1> : tensor<2xi4>"),
        ("affine_map<(i, mod)[] -> (2 * mod mod 4 + -i)>", "affine_map<(d0, d1) -> ((d1 * 2) mod 4 - d0)>"),
        ("affine_set<(i)[n] : (i <= n)>", "affine_set<(d0)[s0] : (-d0 + s0 >= 0)>"),
        ("affine_set<(i) : ()>", "affine_set<(d0) : (0 == 0)>"),
    ] {
        assert_eq!(reprint(text), canonical);
    }
}

#[test]
fn bad_elements_are_refused() {
    for (text, phrase) in [
        ("dense<1> : tensor<4294967296x4294967296xi8>", "does not fit in 64 bits"),
        ("dense<1> : tensor<?xi8>", "must have static shape"),
        ("dense<[[1], 2]> : tensor<2xi8>", "ranks are not consistent"),
        ("dense<[1, 2]> : tensor<3xi8>", "([2]) does not match type ([3])"),
        ("dense<> : tensor<3xi8>", "parsed zero elements"),
        ("dense<(1, 2)> : tensor<2xi8>", "parsed 2 elements"),
        ("dense<[128]> : tensor<1xsi8>", "out of range"),
        ("dense<[1]> : tensor<1xf32>", "unexpected decimal integer literal"),
        ("dense<[\"a\"]> : tensor<1xi8>", "expected integer elements"),
        ("dense<-2.0> : tensor<1xf8E8M0FNU>", "no negative values"),
        ("dense<\"0x010\"> : tensor<1xi8>", "hex digits"),
        ("dense<\"0x0\"> : tensor<0xi8>", "hex digits"),
        ("dense<\"0x010203\"> : tensor<2xi8>", "hex data size is invalid"),
        ("sparse<[[0, 2]], [1]> : tensor<2x2xi8>", "not contained within the value shape"),
        ("sparse<[[0, 1]], [1, 2]> : tensor<2x2xi8>", "expected shape"),
        ("array<index: 1>", "expected integer or float type"),
        ("array<ui8: -1>", "expected unsigned integer"),
        ("array<i1: 1>", "expected 'true' or 'false'"),
    ] {
        assert_refused(text, phrase);
    }
}

#[test]
fn bad_affine_text_is_refused() {
    for (text, phrase) in [
        ("affine_map<(i, j) -> (i * j)>", "non-affine expression"),
        ("affine_map<(i) -> (2 mod i)>", "right operand of mod"),
        ("affine_map<(i)[i] -> (i)>", "redefinition of identifier 'i'"),
        ("affine_map<(i) -> (j)>", "use of undeclared identifier"),
        ("affine_map<(i) -> (i +)>", "missing right operand"),
        ("affine_map<() -> (9223372036854775808)>", "constant too large"),
        ("affine_map<(i) : (i >= 0)>", "expected AffineMap"),
        ("affine_set<(i) : (i > 0)>", "at end of affine constraint"),
    ] {
        assert_refused(text, phrase);
    }
}

#[test]
fn depth_is_limited_but_usable() {
    let sum = |pairs| format!("affine_map<(d0, d1) -> (d0{})>", " + d1 + d0".repeat(pairs));
    let long = sum(limits::NESTING_DEPTH / 2);
    assert_eq!(reprint(&long), long);
    assert_refused(&sum(50_000), "at most");
    assert_refused(&format!("affine_map<() -> ({}", "(-".repeat(100_000)), "at most");
    assert_refused(&format!("dense<{}", "[".repeat(100_000)), "at most");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    /// The shapes lie on both sides of the size at which hexadecimal takes over.
    #[test]
    fn dense_elements_read_back(
        element in prop::sample::select(&["i1", "si13", "ui64", "i70", "bf16", "tf32", "f32", "f64", "complex<i1>"][..]),
        (rows, columns) in (0usize..12, 0usize..20),
        noise in prop::collection::vec(any::<u8>(), 12 * 20 * 9),
    ) {
        let cx = &Context::default();
        let ty = format!("tensor<{rows}x{columns}x{element}>");
        let ty: ShapedType = Parser::parse_all(cx, ty.as_bytes(), Parser::ty).unwrap().cast(cx).unwrap();
        let size = ElementLayout::of(cx, ty.element_type(cx)).unwrap().size();
        let attr = Attr::from(DenseElementsAttr::from_bytes(cx, ty, noise[..rows * columns * size].to_vec()).unwrap());
        prop_assert_eq!(parse(cx, &attr.display(cx).to_string()).unwrap(), attr);
    }
}
