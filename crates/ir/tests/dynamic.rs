//! Dialects that are defined at run time.

use std::sync::Arc;

use terrace_ir::prelude::*;
use terrace_ir::spec::{Arity, DynamicDialect, OpSpec, TypeKind, ValueSpec};
use terrace_ir::{State, hook_state};

struct Forbidden(Arc<Type>);
hook_state!(Forbidden);

fn dialect(name: &str, syntax: &'static str, forbidden: Arc<Type>) -> DynamicDialect {
    let result = ValueSpec { name: "out".into(), arity: Arity::One, constraint: AnyType::CONSTRAINT, effects: &[] };
    let (full_name, syntax) = (format!("{name}.make").into(), Some(syntax.into()));
    let mut op = OpSpec { name: full_name, results: vec![result], syntax, ..OpSpec::default() };
    op.hooks.state = State::new(Forbidden(forbidden));
    op.hooks.verify = Some(|op, ir| {
        let Forbidden(ty) = op.info(ir).spec.hooks.state.get().unwrap();
        ensure!(op, ir, op.result(ir, 0).ty(ir) != **ty, "has a forbidden type");
        Ok(())
    });
    DynamicDialect { name: name.into(), ops: vec![op], ..DynamicDialect::default() }
}

const SYNTAX: &str = "attr-dict `:` type($out)";

#[test]
fn ops_have_syntax_and_state_that_ends_with_the_context() {
    let (mut ir, forbidden) = (Ir::default(), Arc::new(Type::I1));
    assert!(ir.parse("%0 = d.make : i32").is_err());
    ir.define_dialects(vec![dialect("d", SYNTAX, forbidden.clone())]).unwrap();
    let module = ir.parse("%0 = d.make : i32").unwrap();
    assert!(module.to_text(&ir, &PrintOptions::default()).contains("%0 = d.make : i32"));
    assert!(ir.parse("%0 = d.make : i1").and_then(|module| module.verify(&ir)).is_err());
    drop(ir);
    assert_eq!(Arc::strong_count(&forbidden), 1);
}

#[test]
fn a_refusal_defines_nothing() {
    let cx = Context::default();
    for (name, syntax, phrase) in
        [("builtin", SYNTAX, "already exists"), ("a", SYNTAX, "already exists"), ("b", "$none", "in the syntax of")]
    {
        let dialects = vec![dialect("a", SYNTAX, Type::I1.into()), dialect(name, syntax, Type::I1.into())];
        assert!(cx.define_dialects(dialects).unwrap_err().contains(phrase));
        assert!(!cx.has_dialect("a"));
    }
}
