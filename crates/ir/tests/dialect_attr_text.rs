//! The spellings and the aliases of a dialect's attributes.

use terrace_ir::prelude::*;
use terrace_ir::{ContextOptions, Dialect, Registry, defs};

/// An attribute that chooses its own alias.
#[attr_def("d.tag", alias = |tag, cx| Some(tag.name(cx).text(cx).into()))]
#[syntax("`<` $name `>`")]
pub struct TagAttr {
    name: Name,
}

/// An attribute whose body cannot follow a dot.
#[attr_def("d.count")]
#[syntax("$count")]
pub struct CountAttr {
    count: i64,
}

/// An attribute with a type.
#[attr_def("d.zero")]
pub struct ZeroAttr {
    #[self_type]
    ty: Type,
}

static DIALECT: Dialect = Dialect { name: "d", attrs: defs![TagAttr, CountAttr, ZeroAttr], ..Dialect::EMPTY };

fn context() -> Context {
    Context::new(Registry::builtin().with_dialect(&DIALECT), ContextOptions::default())
}

#[test]
fn both_spellings_are_read_and_one_is_printed() {
    let cx = context();
    let text = r#"[#d<tag<"a">>, #d.tag<"a">, #d.tag<"a"> : i8, #d<count 3>, #d.zero, #d.zero : i8, #d<zero> : f32]"#;
    let expected = r#"[#d.tag<"a">, #d.tag<"a">, #d.tag<"a">, #d<count 3>, #d.zero, #d.zero : i8, #d.zero : f32]"#;
    assert_eq!(Attr::parse(&cx, text).unwrap().display(&cx).to_string(), expected);
}

#[test]
fn mistakes_are_named() {
    for (text, phrase) in [
        ("#d.cout", "unknown attribute `cout` in dialect `d`; did you mean `count`?"),
        ("#d<count 3 4>", "expected '>'"),
        ("#d.tag<\"a\")", "unbalanced '<'"),
        ("#d.zero<1> : i8", "expected the end of the attribute"),
    ] {
        let error = Attr::parse(&context(), text).expect_err(text);
        assert!(error.text().contains(phrase), "{text}: {error}");
    }
}

#[test]
fn suggested_aliases_are_made_valid_and_unique() {
    let tags = ["1st try", "a.b", "a2Eb", "a2Eb1"].map(|name| format!("#d.tag<\"{name}\">")).join(", ");
    let mut ir = Ir::new(context());
    let module = ir.parse(format!("module attributes {{d.tags = [{tags}]}} {{}}")).unwrap();
    let text = module.to_text(&ir, &PrintOptions::default());
    assert!(text.contains("[#_1st_try, #a2Eb, #a2Eb1, #a2Eb1_1]"), "{text}");
    assert_eq!(ir.parse(&text).unwrap().to_text(&ir, &PrintOptions::default()), text);
}
