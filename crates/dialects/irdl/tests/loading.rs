//! Loading and exporting through the API.

use terrace_ir::prelude::*;

fn define(ir: &mut Ir, text: &str) -> Result<()> {
    let module = ir.parse(text)?;
    module.verify(ir)?;
    terrace_irdl::load(*module, ir)
}

fn check(ir: &mut Ir, text: &str) -> Result<()> {
    ir.parse(text)?.verify(ir)
}

/// Checks `!d.t<f32>` against `%v{depth}`, which `level` builds from `%v0 = irdl.any`.
fn check_chain(depth: usize, level: impl Fn(usize, usize) -> String) -> Result<()> {
    let levels: String = (1..=depth).map(|n| level(n, n - 1) + "\n").collect();
    let start = "%v0 = irdl.any %i1 = irdl.is i1 %taken = irdl.any";
    let ir = &mut Ir::default();
    define(
        ir,
        &format!("irdl.dialect @d {{ irdl.type @t {{ {start} {levels} irdl.parameters(a: %taken, b: %v{depth}) }} }}"),
    )
    .unwrap();
    Type::parse(ir, "!d.t<i8, f32>").map(drop)
}

#[test]
fn traits_can_be_attached() {
    let ir = &mut Ir::default();
    let module = ir.parse("irdl.dialect @d { irdl.operation @end }").unwrap();
    let mut dialects = terrace_irdl::definitions(*module, ir).unwrap();
    dialects[0].op_mut("end").unwrap().traits.extend([Terminator::SPEC, Pure::SPEC]);
    ir.define_dialects(dialects).unwrap();
    assert!(OpName::get(ir, "d.end").info(ir).has::<Pure>());
    assert!(check(ir, r#""d.end"() : () -> ()"#).is_ok());
    assert!(check(ir, r#""d.end"() : () -> () "d.end"() : () -> ()"#).is_err());
}

#[test]
fn what_cannot_be_loaded_is_an_error() {
    let inside = |body| format!("irdl.dialect @d {{ %out = irdl.c_pred \"\" irdl.type @t {{ {body} }} }}");
    for (text, phrase) in [
        (inside(r#"irdl.c_pred "true""#), "holds C++"),
        (inside(r#"irdl.base "!d.missing""#), "no registered type"),
        (inside("irdl.any_of(%out)"), "no constraint of the same definition"),
        ("irdl.dialect @builtin".into(), "already exists"),
    ] {
        let error = define(&mut Ir::default(), &text).unwrap_err();
        assert!(error.text().contains(phrase), "{error}");
    }
}

#[test]
fn deep_and_shared_constraints_are_quick() {
    assert!(check_chain(20_000, |n, m| format!("%v{n} = irdl.all_of(%v{m}, %v{m})")).is_ok());
    let failing = |n, m| format!("%x{n} = irdl.all_of(%v{m}, %i1) %v{n} = irdl.any_of(%x{n}, %x{n})");
    assert!(check_chain(200, failing).unwrap_err().text().contains("does not satisfy"));
}

#[test]
fn backtracking_undoes_bindings_and_is_bounded() {
    let retrying = |n, m| format!("%x{n} = irdl.all_of(%v{m}, %taken) %v{n} = irdl.any_of(%x{n}, %v{m})");
    assert!(check_chain(3, retrying).is_ok());
    assert!(check_chain(200, retrying).unwrap_err().text().contains("too many steps"));
}

#[test]
fn an_export_loads_and_checks() {
    let ir = &mut Ir::default();
    let export = terrace_irdl::export(&mut Rewriter::new(ir), &terrace_irdl::DIALECT, "copy");
    assert!(export.differences.iter().any(|line| line.starts_with("irdl.is: loses")));
    let text = export.module.to_text(ir, &PrintOptions::default());
    define(ir, &text).unwrap();
    assert!(check(ir, r#""copy.any"() : () -> !copy.attribute_2"#).is_ok());
    assert!(check(ir, r#""copy.any"() : () -> i32"#).is_err());
}
