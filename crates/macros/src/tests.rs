//! Each mistake in a definition is reported at the place where it was made.

use proc_macro2::TokenStream;
use syn::Result;

use crate::def::Family;

type Expand = fn(TokenStream, TokenStream) -> Result<TokenStream>;

const OP: Expand = crate::op::expand;
const TYPE: Expand = |arguments, item| crate::def::expand(Family::Type, arguments, item);
const ENUM: Expand = crate::enumeration::expand;

#[track_caller]
fn refuses(expand: Expand, arguments: &str, item: &str, place: &str, message: &str) {
    let error = expand(arguments.parse().unwrap(), item.parse().unwrap()).expect_err("the definition was accepted");
    assert!(error.to_string().contains(message), "{error}");
    assert_eq!(error.span().source_text().as_deref(), Some(place), "{error}");
}

/// The parameter list of the op's `build`, without paths and spaces.
fn build_parameters(arguments: &str, item: &str) -> String {
    let expansion = OP(arguments.parse().unwrap(), item.parse().unwrap()).unwrap().to_string();
    let expansion = expansion.replace(' ', "").replace("::terrace_ir::", "").replace("::core::convert::", "");
    let (_, rest) = expansion.split_once("fnbuild(rw:&mutRewriter<'_>,").unwrap();
    rest.split_once(")->Self").unwrap().0.to_owned()
}

#[test]
fn mistakes_in_the_header() {
    refuses(OP, r#""t.a", folder = f"#, "struct A;", "folder", "unknown key `folder`");
    refuses(OP, r#""t.a", fold = f, fold = g"#, "struct A;", "fold", "given twice");
    refuses(OP, r#""t.a", parse = f"#, "struct A;", "f", "go together");
    refuses(OP, r#""t.a", parse = f, print = g"#, r#"#[syntax("attr-dict")] struct A;"#, "f", "not both");
    refuses(TYPE, r#""t.a", Pure"#, "struct A;", "Pure", "expected `dyn Interface`");
}

#[test]
fn mistakes_in_fields() {
    for (fields, place, message) in [
        ("x: Operant<Index>", "Operant<Index>", "expected `Operand<K>`"),
        ("#[reads] x: Property<I64Attr>", "#[reads]", "does not apply"),
        ("#[default(1)] x: Property<I64Attr>", "#[default(1)]", "does not apply"),
        ("#[same_type(y)] x: Output<AnyType>", "y", "not another operand"),
        ("#[same_type(x)] x: Output<AnyType>", "x", "not another operand"),
        ("#[grouped_by(sizes)] x: Operands<AnyType>", "sizes", "no property `sizes`"),
        ("x: Bodies<AnyRegion>, y: Body<AnyRegion>", "x", "must be the last"),
        (r#"x: Flag, #[name("x")] y: Flag"#, "y", "two fields are called `x`"),
    ] {
        refuses(OP, r#""t.a""#, &format!("struct A {{ {fields} }}"), place, message);
    }
    refuses(TYPE, r#""t.a""#, "struct A { x: u32 }", "A", "needs `#[syntax]`");
    refuses(TYPE, r#""t.a""#, "struct A { #[self_type] x: Type }", "#[self_type]", "only an attribute");
}

#[test]
fn mistakes_in_syntax() {
    for (pieces, place, message) in [
        (r#""$x", "$y", "attr-dict""#, r#""$y""#, "unknown variable `$y`"),
        (r#""$x""#, r#""$x""#, "`attr-dict` is missing"),
        (r#""$x attr-dict""#, r#""$x attr-dict""#, "the type of `rest` cannot be inferred"),
    ] {
        let item = format!("#[syntax({pieces})] struct A {{ x: Operand<Index>, rest: Outputs<AnyType> }}");
        refuses(OP, r#""t.a""#, &item, place, message);
    }
}

#[test]
fn the_compiler_checks_a_kind_that_must_give_the_type() {
    let item = r#"#[syntax("$x attr-dict")] struct A { x: Operand<AnyType> }"#;
    let expansion = OP(r#""t.a""#.parse().unwrap(), item.parse().unwrap()).unwrap().to_string();
    assert!(expansion.contains("exact . is_some () , \"the type of `x` cannot be inferred"), "{expansion}");
}

#[test]
fn mistakes_in_enumerations() {
    refuses(ENUM, "flags", "enum E { A = 1, B }", "B", "needs a value");
    refuses(ENUM, "i8", "enum E { A = 256 }", "A", "does not fit in 8 bits");
    refuses(ENUM, "", "enum E { A = 1, B = 1 }", "B", "same keyword or value");
    refuses(ENUM, "", "enum E { A = 1 + 1 }", "1 + 1", "expected integers");
    refuses(ENUM, "u32", "enum E { A }", "u32", "expected `flags`");
    refuses(ENUM, r#"separator = ",""#, "enum E { A }", r#"",""#, "only `flags`");
}

#[test]
fn build_takes_only_the_types_that_do_not_follow() {
    for (header, result, expected) in [
        ("", "r: Output<AnyType>", "x:implAsValue,r:implInto<Type>"),
        ("", "r: Outputs<Index>", "x:implAsValue,r:&[Type]"),
        ("", "r: Output<Index>", "x:implAsValue"),
        ("", "#[inferred] r: Output<Token>", "x:implAsValue"),
        ("", "#[type_from(x, f)] r: Output<AnyType>", "x:implAsValue"),
        ("SameOperandsAndResultType", "r: Output<AnyType>", "x:implAsValue"),
        ("infer = f", "r: Outputs<AnyType>", "x:implAsValue"),
    ] {
        let item = format!("struct A {{ x: Operand<AnyType>, f: Flag, {result} }}");
        assert_eq!(build_parameters(&format!(r#""t.a", {header}"#), &item), expected, "{result}");
    }
}
