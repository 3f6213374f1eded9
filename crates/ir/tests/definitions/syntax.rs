//! Custom syntax reads back what it prints, and says what is wrong with other text.

use terrace_ir::prelude::*;

use crate::new_ir;

const VALUES: &str = "%0:6 = t.source : i32, i1, index, memref<4xf32>, !t.token, !t.buffer<f32>";

/// Puts `ops` in a region that may use `VALUES`.
fn wrap(ops: &str) -> String {
    let ops: String =
        ops.lines().map(|line| format!("{}{line}\n", if line.starts_with('^') { "  " } else { "    " })).collect();
    format!("module {{\n  {VALUES}\n  \"x.region\"() ({{\n{ops}  }}) : () -> ()\n}}")
}

fn print(text: &str, generic: bool) -> String {
    let mut ir = new_ir();
    let module = ir.parse(text).unwrap_or_else(|error| panic!("{error}\n{text}"));
    module.to_text(&ir, &PrintOptions { generic, ..Default::default() }).trim_end().to_owned()
}

#[track_caller]
fn prints_as(ops: &str, expected: &str) {
    let (text, expected) = (wrap(ops), wrap(expected));
    assert_eq!(print(&text, false), expected);
    assert_eq!(print(&expected, false), expected);
    assert_eq!(print(&print(&text, true), false), expected);
}

#[track_caller]
fn round_trips(ops: &str) {
    prints_as(ops, ops);
}

#[track_caller]
fn generic_form_has(ops: &str, part: &str) {
    let text = print(&wrap(ops), true);
    assert!(text.contains(part), "{text}");
}

fn holding(attr: &str) -> String {
    format!("\"x.op\"() {{a = {attr}}} : () -> ()")
}

#[test]
fn types_that_are_left_out() {
    round_trips("%1 = t.add %0#0, %0#0 : i32");
    round_trips("%1 = t.constant 1.500000e+00 : f32");
    round_trips("%1 = t.load %0#3[%0#2] : memref<4xf32>");
    round_trips("%1:2 = t.pairs(%0#0, %0#1) to(%0#0, %0#1) : i32, i1");
    generic_form_has("%1 = t.constant 1.5 : f32", "-> f32");
    generic_form_has("%1 = t.load %0#3[%0#2] : memref<4xf32>", "(memref<4xf32>, index) -> f32");
    generic_form_has("%1:2 = t.pairs(%0#0, %0#1) to(%0#0, %0#1) : i32, i1", "-> (tuple<i32>, tuple<i1>)");
    generic_form_has("%1 = t.pair %0#0 : i32", "-> tuple<i32, i32>");
    generic_form_has("%1 = t.wait", "-> !t.token");
}

#[test]
fn enums_and_flags() {
    round_trips("%1 = t.add %0#0, %0#0 overflow<nsw, trap> : i32");
    prints_as(
        "%1 = t.add %0#0, %0#0 overflow<trap,nuw,nsw> : i32",
        "%1 = t.add %0#0, %0#0 overflow<wrapless, trap> : i32",
    );
    prints_as("%1 = t.mul %0#0, %0#0 overflow #t.overflow<none> {} : i32", "%1 = t.mul %0#0, %0#0 : i32");
    generic_form_has("%1 = t.mul %0#0, %0#0 : i32", "<{overflowFlags = #t.overflow<none>}>");
    round_trips("%1 = t.compare not_equal, %0#0, %0#0 write : i32");
    round_trips(r#"%1 = t.compare "3way", %0#0, %0#0 "read|write" : i32"#);
    generic_form_has(r#"%1 = t.compare "3way", %0#0, %0#0 write : i32"#, "<{access = 2 : i32, predicate = 7 : i64}>");
    round_trips(&holding("#t<axis y>"));
}

#[test]
fn dictionaries() {
    round_trips("%1 = t.load %0#3[%0#2] {alignment = 8 : i64, b, nontemporal = true} : memref<4xf32>");
    prints_as("%1 = t.load %0#3[%0#2] {nontemporal = false} : memref<4xf32>", "%1 = t.load %0#3[%0#2] : memref<4xf32>");
    round_trips("t.props 1 <{second = [2, 3]}> {other}");
    round_trips("t.props 1  {other}");
    round_trips("t.annotated with {a, weight = 3 : i64}");
    generic_form_has("t.annotated with {a, weight = 3 : i64}", "<{weight = 3 : i64}> {a}");
}

#[test]
fn no_attribute_is_dropped() {
    round_trips("t.unanchored from 1 to 2");
    prints_as(r#""t.unanchored"() <{end = 2 : index}> : () -> ()"#, "t.unanchored {end = 2 : index}");
    round_trips(r#"t.modes "a" slow plain @m [] attributes {label = "a" : i32}"#);
}

#[test]
fn segments() {
    round_trips("%1:3 = t.split if %0#1[%0#2, %0#2] %0#0 : i32 -> f32, i8, i8");
    round_trips("%1 = t.split[] %0#0 : i32, i8");
    let sizes = "operandSegmentSizes = array<i32: 0, 1, 1>, resultSegmentSizes = array<i32: 1, 0>";
    generic_form_has("%1 = t.split[%0#2] %0#0 : i32 -> f32,", sizes);
    round_trips("t.lumped %0#0, %0#1, %0#2 {operandSegmentSizes = array<i32: 1, 2>} : i32, i1, index");
    round_trips("t.bundles (%0#0, %0#1), (), (%0#2) : (i32, i1), (), (index)");
    generic_form_has("t.bundles (%0#0, %0#1), () : (i32, i1), ()", "sizes = array<i32: 2, 0>");
    round_trips("%1:2 = t.call @f(%0#0, %0#1) : (i32, i1) -> (f32, f32)");
}

#[test]
fn optional_groups_and_clauses() {
    round_trips("t.modes slow plain @m []");
    round_trips(r#"t.modes "a" fast level 3 @"m n" [1, -2] attributes {b}"#);
    round_trips("t.clauses");
    prints_as(
        "t.clauses along y nowait private(%0#0 : i32) if(%0#1)",
        "t.clauses if(%0#1) private(%0#0 : i32) nowait along  y",
    );
}

#[test]
fn stripped_and_qualified() {
    let expected = "%1 = t.wrap <4> #t.range<8, 2>, %0#5 : <f32> to !t.buffer<i8>";
    prints_as("%1 = t.wrap #t.range<4> #t.range<8, 2>, %0#5 : !t.buffer<f32> to !t.buffer<i8>", expected);
    round_trips(&holding("!t.box<<f32>, !t.buffer<i8>>"));
}

#[test]
fn custom_directives() {
    generic_form_has("t.repeat [1, 2]", "total = 3 : i64");
    round_trips("t.sizes (1, %0#2, 3)");
    round_trips("%1 = t.wait %0#4, %0#4 first");
    round_trips("%1 = t.wait");
    round_trips(&holding("!t.grid<2x3[3, 1] >"));
    round_trips(&holding("!t.grid<2[] >"));
}

#[test]
fn regions_and_successors() {
    round_trips("t.scope {\n} else {\n  yield %0#0 : i32\n}");
    round_trips("t.scope {\n  yield {note}\n}");
    generic_form_has("t.scope {}", "\"t.yield\"()");
    round_trips("t.cases cases {\n  t.clauses\n}, {\n} default {\n  t.clauses nowait\n}");
    generic_form_has("t.cases cases { t.clauses } default {}", "\"t.cases\"() ({\n    }, {\n");
    let last = "\n^bb1:  // 2 preds: ^bb0, ^bb0\n\"x.end\"() : () -> ()";
    round_trips(&format!("t.branch ^bb1, ^bb1{last}"));
    round_trips(&format!("t.switch %0#0 : i32[^bb1]\nelse 4 ^bb1{last}"));
}

#[test]
fn parameters() {
    round_trips(&holding("!t.buffer<f32, size = 18446744073709551615>"));
    prints_as(&holding("!t.buffer<f32, axis = x, shared = true>"), &holding("!t.buffer<f32, shared = true, axis = x>"));
    prints_as(&holding("!t.buffer<f32, shared = false>"), &holding("!t.buffer<f32>"));
    prints_as(&holding("#t.range<4, 0, 1>"), &holding("#t.range<4>"));
    round_trips(&holding("#t.range<4, 0, 2>"));
    round_trips(&holding("#t.point<1 by -2>"));
    prints_as(
        &holding(r#"#t.extern<version = 2, name = "f"> : i32"#),
        &holding(r#"#t.extern<name = "f", version = 2> : i32"#),
    );
    assert!(print(&holding(r#"#t.extern<name = "main", version = 1>"#), false).starts_with("#entry = #t.extern<"));
}

#[test]
fn errors() {
    for (ops, message) in [
        ("t.add %0#0 %0#0", "expected ','"),
        ("t.add %0#0, %0#0 overflow<up> : i32", "expected Overflow to be one of: none, nsw, nuw, trap, wrapless"),
        ("t.add %0#0, %0#0 overflow #t.range<1> {} : i32", "invalid kind of attribute specified"),
        ("t.mul %0#1, %0#1 : i1", "operand #0 must be 32-bit signless integer-like, but got 'i1'"),
        ("t.compare less, %0#0, %0#0 : i32", "enum values for attribute 'predicate' [eq, not_equal, 3way]"),
        (r#"t.compare "less", %0#0, %0#0 : i32"#, r#"invalid predicate attribute specification: "less""#),
        ("t.load %0#3[] : f32", "invalid kind of type specified: expected builtin.memref, but found 'f32'"),
        ("t.load %0#3[] : memref<4xf32>", "needs an index for each dimension"),
        ("t.load %0#3[%0#2] {alignment = 3} : memref<4xf32>", "whose value is a power of two > 0"),
        ("t.constant [1]", "invalid kind of attribute specified"),
        ("t.call @f(%0#0) : () -> ()", "got 1 operands and 0 types"),
        ("t.call @f() : i32", "expected builtin.function"),
        ("t.lumped %0#0 : i32, i32", "got 1 operands and 2 types"),
        ("t.lumped %0#0 : i32", "operandSegmentSizes"),
        ("t.lumped %0#0 {operandSegmentSizes = array<i32: -4, 9>} : i32", "operandSegmentSizes"),
        ("t.pairs(%0#0) to() : i32", "got 0 operands and 1 types"),
        ("t.even [%0#2, %0#2] []", "the same number of operands"),
        (r#"t.repeat ["a"]"#, "attribute 'counts' failed to satisfy constraint"),
        ("t.lumped_pair %0#0, %0#0 : i32, i32", "wrong number of operands"),
        ("t.clauses nowait nowait", "`nowait` clause can appear at most once"),
        ("t.modes slow level 4 @m []", "whose minimum value is 0 whose maximum value is 3"),
        ("%1 = t.source : none\nt.pair %1 : none", "cannot pair nothing"),
        ("t.wrap <4> #t.range<4>, %0#5 : !t.token to !t.token", "expected t.buffer, but found '!t.token'"),
        (&holding("!t.buffer<f32, size = 0>"), "a buffer cannot be empty"),
        (&holding("!t.buffer<f32, size = 1, size = 2>"), "duplicate or unknown struct parameter name: size"),
        (&holding("#t.range<1, 2, 256>"), "integer value too large"),
        (&holding("#t.range<1, 2, >"), "expected integer value"),
        (&holding(r#"#t.extern<name = "f">"#), "expected ','"),
    ] {
        let error = new_ir().parse(wrap(ops)).expect_err(ops);
        assert!(error.text().contains(message), "{ops}: {error}");
    }
}
