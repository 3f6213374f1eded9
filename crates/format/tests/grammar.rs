//! What the grammar accepts, how it spaces it, and what it says of mistakes.

use terrace_format::*;

fn value(name: &str, arity: Arity) -> ValueField<'_> {
    ValueField { name, arity, ..Default::default() }
}

fn property(name: &str, presence: Presence) -> PropertyField<'_> {
    PropertyField { name, presence }
}

/// An op whose format need only spell `attr-dict`.
fn properties_only() -> OpShape<'static> {
    let properties =
        vec![property("a", Presence::Required), property("b", Presence::Optional), property("unit", Presence::Flag)];
    OpShape { properties, ..Default::default() }
}

fn binary() -> OpShape<'static> {
    OpShape {
        operands: vec![value("lhs", Arity::One), value("rhs", Arity::One)],
        results: vec![value("out", Arity::One)],
        ..Default::default()
    }
}

/// What would be printed with every branch taken, and `_` for each item that `has_text`.
fn layout<I>(elements: &[Element<I>], has_text: fn(&I) -> bool) -> String {
    let space = |spaced: bool| if spaced { " " } else { "" };
    let element = |element: &Element<I>| match element {
        Element::Literal { text, spaced } => format!("{}{text}", space(*spaced)),
        Element::Space => " ".into(),
        Element::Newline => "\n".into(),
        Element::Item { item, spaced } => {
            format!("{}{}", space(*spaced), if has_text(item) { "_" } else { "" })
        }
        Element::Group(group) => layout(&group.then, has_text) + &layout(&group.otherwise, has_text),
        Element::Clauses(clauses) => clauses
            .iter()
            .map(|it| format!("{}{}{}", space(it.spaced), it.keyword, layout(&it.elements, has_text)))
            .collect(),
    };
    elements.iter().map(element).collect()
}

#[test]
fn spaces_ops() {
    for (source, expected) in [
        ("$a `,` $b attr-dict", " _, _"),
        ("`(` $a `)` `->` $b attr-dict", "(_) -> _"),
        ("$a `[` $b `]` `[` `]` attr-dict `:` `x`", " _[_] [] : x"),
        ("$a `[` $b `]` `` `[` `]` attr-dict", " _[_][]"),
        ("`to` ` ` `[` $a `]` attr-dict", " to [_]"),
        ("(`overflow` `` $b^)? attr-dict", " overflow_"),
        ("`,` `[` `\\n` $a `]` attr-dict", ", [\n_]"),
        ("(`set` $unit^):(`clear`)? attr-dict", " set clear"),
        ("($unit^)? attr-dict", " _"),
        ("oilist(`b` `(` $b `)` | `unit` $unit) attr-dict", " b(_) unit"),
    ] {
        let format = OpFormat::compile(source, &properties_only()).unwrap();
        let has_text = |item: &OpItem| !matches!(item, OpItem::Flag(_) | OpItem::Part(Part::AttrDict));
        assert_eq!(layout(&format.elements, has_text), expected, "{source}");
    }
}

#[test]
fn spaces_definitions() {
    let shape = DefShape {
        params: vec![property("a", Presence::Required), property("b", Presence::Optional)],
        self_type: None,
    };
    for (source, expected) in [
        ("`<` params `>`", "<_>"),
        ("$a $b", " _ _"),
        ("`<` $a (`,` `b` `=` $b^)? `>`", "<_, b = _>"),
        ("`<` (`x` $b^):(`y`)? $a `>`", "<x _y _>"),
    ] {
        assert_eq!(layout(&DefFormat::compile(source, &shape).unwrap().elements, |_| true), expected, "{source}");
    }
}

/// Checks the message, and that the error points where `source` has a `§`.
#[track_caller]
fn refuses(compile: impl Fn(&str) -> Option<Error>, source: &str, message: &str) {
    let text = source.replace('§', "");
    let error = compile(&text).unwrap_or_else(|| panic!("accepted: {source}"));
    assert!(error.message.contains(message), "{source}: {error}");
    assert_eq!(error.offset, source.find('§').unwrap_or(text.len()), "{source}: {error}");
}

#[test]
fn points_at_mistakes_in_any_format() {
    for (source, message) in [
        ("attr-dict §`a b`", "neither a keyword nor punctuation"),
        ("attr-dict §`open", "never closed"),
        ("attr-dict §$nope", "unknown variable `$nope`"),
        ("§attr-dic", "unknown directive `attr-dic`"),
        ("$a", "`attr-dict` is missing"),
        ("$a §$a attr-dict", "`$a` is already in the format"),
        ("attr-dict §attr-dict-with-keyword", "already in the format"),
        ("§$b^ attr-dict", "directly in an optional group"),
        ("§(`x` $b)? attr-dict", "no anchor"),
        ("($b^ §$unit^)? attr-dict", "only one anchor"),
        ("(§`x`^)? attr-dict", "can be an anchor"),
        ("(§$a^)? attr-dict", "always present"),
        ("($b^) §attr-dict", "expected `?`"),
        ("($b^ §attr-dict)?", "always present"),
        ("oilist(§$b) attr-dict", "must start with a literal"),
        ("oilist(`x` $b | §`x` $unit) attr-dict", "two clauses"),
        ("oilist(`x` §$a) attr-dict", "always present"),
        ("custom<X>(§ref($a)) $a attr-dict", "before `ref`"),
        ("§ref($a) attr-dict", "cannot be used here"),
        ("§qualified(attr-dict)", "takes a property"),
        ("type(§$a) attr-dict", "expected an operand"),
        ("attr-dict §)", "expected a literal"),
    ] {
        refuses(|source| OpFormat::compile(source, &properties_only()).err(), source, message);
    }
    let deep = "(".repeat(10_000);
    assert!(OpFormat::compile(&deep, &properties_only()).unwrap_err().message.contains("nests"));
}

#[test]
fn points_at_mistakes_about_values() {
    for (source, message) in [
        ("$lhs attr-dict", "`$rhs` is missing"),
        ("$lhs §operands attr-dict", "already in the format"),
        ("operands attr-dict §$out", "use `type($out)`"),
        ("operands attr-dict type(operands)", "the type of `out` cannot be inferred"),
        ("operands attr-dict type(results) §type($out)", "already in the format"),
        ("(`x` §$lhs^)? $rhs attr-dict", "always present"),
    ] {
        refuses(|source| OpFormat::compile(source, &binary()).err(), source, message);
    }
}

#[test]
fn points_at_mistakes_in_definitions() {
    let params =
        vec![property("a", Presence::Required), property("b", Presence::Optional), property("ty", Presence::Optional)];
    let shape = DefShape { params, self_type: Some(2) };
    for (source, message) in [
        ("`<` $a `>`", "`$b` is missing"),
        ("params §$a", "already in the format"),
        ("params §$ty", "already in the format"),
        ("(§$a^)? $b", "always present"),
        ("struct(§custom<X>($a, $b))", "exactly one parameter"),
        ("params §attr-dict", "expected a parameter"),
    ] {
        refuses(|source| DefFormat::compile(source, &shape).err(), source, message);
    }
}

#[test]
fn renders_the_line_of_a_mistake() {
    let source = "attr-dict\n    $a $nope\n $b";
    let error = OpFormat::compile(source, &properties_only()).unwrap_err();
    assert_eq!(error.render(source), "unknown variable `$nope`\n$a $nope\n   ^");
}

const LHS: Slot = Slot::Operand(0);
const RHS: Slot = Slot::Operand(1);
const OUT: Slot = Slot::Result(0);

fn each(target: Slot, source: Slot) -> Step {
    Step { target, origin: Origin::Each(Source::Value(source)) }
}

#[test]
fn equal_types_follow_in_both_directions() {
    let mut shape = binary();
    shape.operands[1].rule = Some(Rule::SameAs(Source::Value(LHS)));
    shape.results[0].rule = Some(Rule::SameAs(Source::Value(RHS)));
    assert_eq!(TypePlan::for_parsing(&shape, vec![LHS]).steps, [each(RHS, LHS), each(OUT, RHS)]);
    assert_eq!(TypePlan::for_parsing(&shape, vec![OUT]).steps, [each(RHS, OUT), each(LHS, RHS)]);
}

#[test]
fn derived_types_follow_in_one_direction() {
    let mut shape = OpShape { same_operand_types: true, ..binary() };
    shape.results[0].rule = Some(Rule::DerivedFrom(Source::Value(LHS)));
    let derived = Step { target: OUT, origin: Origin::Derived(Source::Value(LHS)) };
    assert_eq!(TypePlan::for_parsing(&shape, vec![RHS]).steps, [each(LHS, RHS), derived]);
    assert_eq!(TypePlan::for_parsing(&shape, vec![OUT]).missing, [LHS, RHS]);
}

#[test]
fn the_hook_infers_only_what_nothing_else_gives() {
    let mut shape = OpShape { infers_results: true, ..binary() };
    assert!(TypePlan::for_parsing(&shape, vec![LHS, RHS]).infer);
    assert!(!TypePlan::for_parsing(&shape, vec![LHS, RHS, OUT]).infer);
    shape.results[0].exact = Exact::Yes;
    assert_eq!(
        TypePlan::for_building(&shape),
        TypePlan { steps: vec![Step { target: OUT, origin: Origin::Exact }], ..Default::default() }
    );
}

#[test]
fn one_type_does_not_say_how_many_results_there_are() {
    let mut shape = OpShape { same_operand_and_result_types: true, ..binary() };
    shape.results[0].arity = Arity::Variadic;
    assert_eq!(TypePlan::for_parsing(&shape, vec![LHS]).missing, [OUT]);
}

#[test]
fn a_builder_is_told_the_results_that_others_follow_from() {
    let mut shape = binary();
    shape.results.push(value("carry", Arity::One));
    shape.results[0].rule = Some(Rule::DerivedFrom(Source::Value(Slot::Result(1))));
    assert_eq!(TypePlan::for_building(&shape).missing, [Slot::Result(1)]);
}
