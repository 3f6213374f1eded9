//! Uses the generated dialect.

use terrace_ir::prelude::*;
use terrace_ir::{ContextOptions, Registry};

use crate::toy;

/// The text of `ops` after reading, verifying and printing, or the error.
fn round_trip(ops: &str) -> Result<String, String> {
    let options = ContextOptions { allow_unregistered_dialects: true, ..Default::default() };
    let mut ir = Ir::new(Context::new(Registry::builtin().with_dialect(&toy::DIALECT), options));
    let module = ir.parse(ops).map_err(|error| error.to_string())?;
    module.verify(&ir).map_err(|error| error.to_string())?;
    Ok(module.to_text(&ir, &PrintOptions::default()))
}

#[test]
fn declared_syntax_round_trips() {
    let text = r#"module {
  %0:4 = "x.source"() : () -> (i12, !toy.lamp<60, 2>, !toy.wire, memref<4xf32>)
  %1 = toy.blend %0#0, %0#0 care<slow, quiet> : i12
  %2 = toy.dim %1, %1 : i12
  %3 = toy.light %0#1(%0#2, %0#2) [1, 2] tint <UV> loop {type = #toy.label<"hall" at 1, 2>} : <60, 2>
  %4 = toy.meter %0#3 by 3 : memref<4xf32>
  %liveWire, %earth = toy.split [1, 2]
  toy.room {
  }
}
"#;
    assert_eq!(round_trip(text).unwrap().trim_end(), text.trim_end());
}

#[test]
fn constraints_and_traits_are_checked() {
    let source = r#"%0:3 = "x.source"() : () -> (vector<3xf32>, !toy.lamp<5>, memref<f32>)"#;
    for (op, message) in [
        ("toy.dim %0#0, %0#0 : vector<3xf32>", "operand #0 must be a \"level\""),
        ("toy.light %0#1() [1] : <5>", "i64 dense array attribute with exactly 2 elements"),
        ("toy.meter %0#2 by 0 : memref<f32>", "whose value is positive"),
        ("toy.leave", "expects parent op 'toy.room'"),
    ] {
        let error = round_trip(&format!("{source}\n{op}")).unwrap_err();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn an_op_that_waits_for_a_directive_has_the_generic_form() {
    let text =
        "\"x.body\"() ({\n^a(%x: i1):\n \"toy.trip\"(%x)[^b] : (i1) -> ()\n^b:\n \"x.end\"() : () -> ()\n}) : () -> ()";
    assert!(round_trip(text).unwrap().contains(r#""toy.trip"(%arg0)[^bb1] : (i1) -> ()"#));
}
