//! Reading and writing builtin types, attributes and locations.

use std::fmt::Write;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use terrace_ir::{Attr, Context, ContextOptions, Diagnostic, Ir, Op, PrintOptions, Registry, Type, limits};

fn context() -> Context {
    Context::new(Registry::builtin(), ContextOptions { allow_unregistered_dialects: true, ..Default::default() })
}

fn reprinted(cx: &Context, text: &str) -> String {
    Attr::parse(cx, text).unwrap_or_else(|error| panic!("{text}: {error}")).display(cx).to_string()
}

fn print_file(text: &str, options: &PrintOptions) -> Result<String, Diagnostic> {
    let mut ir = Ir::new(context());
    let module = Op::from(ir.parse(text)?);
    Ok(module.to_text(&ir, options))
}

/// The line, the column and the text of the error in a file.
fn file_error(text: &str) -> (u32, u32, String) {
    let mut ir = Ir::new(context());
    let error = ir.parse(text).expect_err("the file is not valid");
    let (_, at) = error.location().first_in_file(&ir).expect("errors have a place");
    (at.line, at.column, error.text().into())
}

#[test]
fn canonical_text_is_printed_as_it_was_read() {
    let cx = context();
    for text in [
        "tuple<i0, si7, ui64, index, none, bf16, tf32, f8E4M3FN, complex<f80>, tuple<>>",
        "(vector<f32>, vector<2x[4]xindex>) -> ((i1) -> i1)",
        "(tensor<0x?x0xf32, \"rows\">, tensor<*xi1>) -> ()",
        "memref<?x4xf32, strided<[?, -1], offset: 3>, 2 : i32>",
        "memref<*xmemref<2xf32, affine_map<(d0) -> (d0 + 1)>>, 1>",
        "[1, 1 : i32, 2.500000e+00, 0xFFF0000000000000 : f64, true, unit, 255 : ui8, -1 : si1]",
        "{a, b = 1 : i64, \"c d\" = \"\\0A\\22\\\\\\E9\" : i8}",
        "[@a::@\"b c\", @\"\"]",
        "[distinct[0]<1 : i64>, distinct[1]<>, distinct[0]<1 : i64>]",
        "[!d.t<a -> (b) \">\">, !d<a b>, #d.a : i64, #d<>]",
        "loc(fused<\"why\">[\"f\":1:2 to :9, callsite(\"n\"(\"f\":1:2 to 3:4) at unknown)])",
    ] {
        assert_eq!(reprinted(&cx, text), text);
    }
}

#[test]
fn other_spellings_are_normalised() {
    let cx = context();
    for (text, canonical) in [
        ("tensor < 2 x ? x f32 >", "tensor<2x?xf32>"),
        ("vector<[ 4 ] x 2 xi8>", "vector<[4]x2xi8>"),
        ("memref<2xf32, affine_map<(i) -> (i)>, 0>", "memref<2xf32>"),
        ("() -> (i32)", "() -> i32"),
        ("255 : i8", "-1 : i8"),
        ("0x10", "16 : i64"),
        ("1 : i1", "true"),
        ("{b = unit, a}", "{a, b}"),
        ("!d<t<1>>", "!d.t<1>"),
        ("!d.a-b", "!d<a-b>"),
        ("loc(\"f\":7)", "loc(\"f\":7:0)"),
        ("loc(fused[unknown, \"n\", \"n\"])", "loc(\"n\")"),
    ] {
        assert_eq!(reprinted(&cx, text), canonical);
    }
}

#[test]
fn mistakes_are_named() {
    let cx = context();
    for (text, phrase) in [
        ("i16777216", "integer bitwidth is limited"),
        ("vector<0xf32>", "positive constant sizes"),
        ("vector<[4xf32>", "missing ']'"),
        ("vector<[?]xf32>", "expected static shape"),
        ("tensor<2f32>", "expected 'x' in dimension list"),
        ("tensor<9223372036854775808xf32>", "invalid dimension"),
        ("tensor<2xnone>", "invalid tensor element type"),
        ("tensor<*xf32, 1>", "cannot apply encoding"),
        ("memref<2xf32, strided<[1, 1]>>", "number of strides"),
        ("memref<2xf32, 1, strided<[1]>>", "memory space to be last"),
        ("complex<index>", "invalid element type for complex"),
        ("128 : si8", "out of range"),
        ("-1 : ui8", "negative integer literal"),
        ("1.0 : i32", "floating point value not valid"),
        ("{a, b, a}", "duplicate key 'a'"),
        ("{a,}", "expected attribute name"),
        ("[distinct[1]<1>, distinct[1]<2>]", "does not match previous definition"),
        ("!d.t<(]>", "unbalanced '('"),
        ("#d.a<\"open>", "expected '\"' in string literal"),
        ("!builtin.t", "unknown type `t`"),
        ("[\"\\q\"]", "unknown escape"),
        ("1 2", "expected the end of the input, but found '2'"),
    ] {
        let error = Attr::parse(&cx, text).expect_err(text);
        assert!(error.text().contains(phrase), "{text}: {error}");
    }
    assert!(Type::parse(&Context::default(), "!d.t").unwrap_err().text().contains("unregistered dialect"));
}

#[test]
fn a_duplicate_key_is_found_in_a_large_dictionary() {
    let keys: String = (0..40).map(|n| format!("k{n}, ")).collect();
    for repeated in [0, 39] {
        assert!(
            Attr::parse(&context(), format!("{{{keys}k{repeated}}}")).unwrap_err().text().contains("duplicate key")
        );
    }
}

#[test]
fn a_missing_token_is_reported_where_it_belongs() {
    let (line, column, text) = file_error("#a = [1 // one\n\n  #b = 2");
    assert_eq!((line, column, text.as_str()), (1, 8, "expected ']', but found '#b'"));
}

#[test]
fn lines_are_counted_inside_unregistered_types() {
    assert_eq!(file_error("!a = !d.t<\n\n>\n!b = !c").0, 4);
}

#[test]
fn a_misspelt_alias_gets_a_suggestion() {
    assert!(file_error("!buffer = i8\n!b = tuple<!bufer>").2.ends_with("did you mean '!buffer'?"));
}

#[test]
fn aliases_are_defined_before_what_holds_them() {
    let text = r#""t.a"() {a = distinct[7]<affine_map<(i) -> (0)>>, b = loc("shared"), c = affine_map<(i) -> (1)>} : () -> () loc(callsite("shared" at "f":1:2))"#;
    let expected = r#"#loc1 = loc("shared")
#map = affine_map<(d0) -> (0)>
#map1 = affine_map<(d0) -> (1)>
#distinct = distinct[0]<#map>
module {
  "t.a"() {a = #distinct, b = #loc1, c = #map1} : () -> () loc(#loc3)
} loc(#loc)
#loc = loc("-":0:0)
#loc2 = loc("f":1:2)
#loc3 = loc(callsite(#loc1 at #loc2))
"#;
    let options = PrintOptions { debug_info: true, ..Default::default() };
    assert_eq!(print_file(text, &options).unwrap(), expected);
    assert_eq!(print_file(expected, &options).unwrap(), expected);
}

#[test]
fn used_and_external_resources_are_written_back() {
    let text = r#"module attributes {t.a = dense_resource<used> : tensor<1xi8>} {
}

{-#
  dialect_resources: {
    builtin: {
      used: "0x0100000007"
    }
  },
  external_resources: {
    tool: {
      flag: true,
      "a key": "text"
    }
  }
#-}
"#;
    let with_unused = text.replace("      used:", "unused: \"0x0100000008\", used:");
    assert_eq!(print_file(&with_unused, &PrintOptions::default()).unwrap(), text);
    let elided = print_file(text, &PrintOptions { elide_resources_above: Some(8), ..Default::default() }).unwrap();
    assert!(!elided.contains("dialect_resources") && elided.contains("flag: true"));
}

#[test]
fn nesting_is_limited() {
    let cx = context();
    for (open, close) in [("[", "]"), ("{a = ", "}"), ("tuple<", ">"), ("(", ") -> i1"), ("tensor<i1, ", ">")] {
        let nest = |depth| format!("{}i1{}", open.repeat(depth), close.repeat(depth));
        let deepest = nest(limits::NESTING_DEPTH);
        assert_eq!(reprinted(&cx, &deepest), deepest);
        assert!(Attr::parse(&cx, nest(100_000)).unwrap_err().text().contains("nested at most"));
    }
}

/// `#a0` to `#a{count}`, each made by `define` from the name of the one before.
fn alias_chain(first: &str, count: usize, define: fn(&str) -> String) -> String {
    (1..=count).fold(format!("#a0 = {first}\n"), |mut text, n| {
        writeln!(text, "#a{n} = {}", define(&format!("#a{}", n - 1))).unwrap();
        text
    })
}

#[test]
fn aliases_cannot_get_around_the_limits() {
    assert!(file_error(&alias_chain("1", 5000, |it| format!("[{it}]"))).2.contains("nested at most"));
    assert!(
        file_error(&alias_chain("loc(unknown)", 5000, |it| format!("loc(\"n\"({it}))"))).2.contains("nested at most")
    );
    assert!(file_error(&alias_chain("1", 40, |it| format!("[{it}, {it}]"))).2.contains("MiB of text"));
}

#[test]
fn shared_locations_are_printed_once_or_refused() {
    let name = format!("loc(\"{}\")", "n".repeat(1 << 14));
    let text = alias_chain(&name, 60, |it| format!("loc(callsite({it} at {it}))")) + "module {} loc(#a60)";
    let options = PrintOptions { debug_info: true, ..Default::default() };
    assert!(print_file(&text, &options).unwrap().len() < 2 * text.len());
    assert!(print_file(&text, &PrintOptions { local_scope: true, ..options }).unwrap().contains("without aliases"));
}

fn joined(item: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    prop::collection::vec(item, 0..4).prop_map(|items| items.join(", "))
}

fn quoted() -> impl Strategy<Value = String> {
    any::<Vec<u8>>().prop_map(|bytes| {
        format!("\"{}\"", bytes.iter().take(6).map(|byte| format!("\\{byte:02x}")).collect::<String>())
    })
}

fn any_type() -> impl Strategy<Value = String> {
    let shaped =
        "(tensor|memref)<(\\*x|(([0-9]{1,3}|\\?)x){0,3})(index|f16|complex<i8>|vector<[1-9]x(\\[[1-9]\\]x)?i1>)>";
    prop_oneof!["(s|u)?i[0-9]{1,3}|none|bf16|f8E5M2", "!d\\.[a-z]{1,3}(<[a-z ,]{0,4}>)?", shaped].prop_recursive(
        3,
        16,
        4,
        |inner| {
            prop_oneof![
                joined(inner.clone()).prop_map(|types| format!("tuple<{types}>")),
                (joined(inner.clone()), joined(inner))
                    .prop_map(|(inputs, results)| format!("({inputs}) -> ({results})")),
            ]
        },
    )
}

fn any_location() -> impl Strategy<Value = String> {
    let file = "\"[a-b]\":[0-9]{1,9}(:[0-9]{1,9}( to [0-9]?:[0-9])?)?|unknown";
    prop_oneof![file, quoted()].prop_recursive(3, 8, 3, |inner| {
        prop_oneof![
            (quoted(), inner.clone()).prop_map(|(name, child)| format!("{name}({child})")),
            (inner.clone(), inner.clone()).prop_map(|(callee, caller)| format!("callsite({callee} at {caller})")),
            ("(<1>)?", joined(inner)).prop_map(|(metadata, parts)| format!("fused{metadata}[{parts}]")),
        ]
    })
}

fn any_attr() -> impl Strategy<Value = String> {
    let leaf = prop_oneof![
        "-?[1-9][0-9]{0,8}( : (i32|si40|index|i200))?|true|unit",
        "0x[0-9A-F]{16} : f64|0x[0-9A-F]{4} : (f16|bf16)|-?[0-9]{1,9}\\.[0-9]{0,9}( : f32)?",
        "affine_map<\\(i\\) -> \\(i \\* [0-9]\\)>|strided<\\[(\\?|-?[0-9])\\], offset: [0-9?]>",
        (quoted(), "( : i8)?").prop_map(|(text, ty)| text + &ty),
        (quoted(), quoted()).prop_map(|(root, leaf)| format!("@{root}::@{leaf}")),
        any_type(),
        any_location().prop_map(|location| format!("loc({location})")),
    ];
    leaf.prop_recursive(3, 16, 4, |inner| {
        prop_oneof![
            joined(inner.clone()).prop_map(|elements| format!("[{elements}]")),
            inner.clone().prop_map(|encoding| format!("tensor<2xi1, {encoding}>")),
            (inner.clone(), inner).prop_map(|(a, b)| format!("{{z = {a}, \"y y\" = {b}}}")),
        ]
    })
}

proptest! {
    #![proptest_config(Config { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn printing_then_parsing_is_the_identity(text in any_attr()) {
        let cx = context();
        let attr = Attr::parse(&cx, &text).unwrap();
        prop_assert_eq!(Attr::parse(&cx, attr.display(&cx).to_string()), Ok(attr));
    }

    #[test]
    fn aliases_do_not_change_the_meaning(text in any_attr(), location in any_location()) {
        let file = format!("\"t.a\"() {{a = {text}}} : () -> () loc({location})");
        let aliased = PrintOptions { debug_info: true, ..Default::default() };
        let inline = PrintOptions { local_scope: true, ..aliased.clone() };
        prop_assert_eq!(print_file(&print_file(&file, &aliased).unwrap(), &inline), print_file(&file, &inline));
    }

    #[test]
    fn text_that_is_cut_short_gets_a_placed_error_or_a_value(text in any_attr(), cut: prop::sample::Index) {
        let cx = context();
        if let Err(error) = Attr::parse(&cx, &text[..cut.index(text.len())]) {
            prop_assert!(error.location().first_in_file(&cx).is_some());
        }
    }
}
