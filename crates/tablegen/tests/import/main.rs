//! Imports `toy.json`. `toy.rs` is what that gives, so compiling this test compiles the generated code.

mod generated;
#[allow(dead_code, missing_docs)]
mod toy;

use serde_json::{Value, json};
use terrace_tablegen::{Draft, Options, import};

const TOY: &[u8] = include_bytes!("../toy.json");

fn draft() -> Draft {
    import(TOY, &Options::default()).unwrap()
}

/// The toy dialect's JSON after `change`.
fn changed(change: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut json = serde_json::from_slice(TOY).unwrap();
    change(&mut json);
    json.to_string().into_bytes()
}

fn error(json: &[u8], options: &Options) -> String {
    import(json, options).err().expect("the import should fail").to_string()
}

#[test]
fn the_compiled_source_is_what_an_import_gives() {
    let source = draft().single_file();
    if std::env::var_os("BLESS").is_some() {
        return std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/import/toy.rs"), source).unwrap();
    }
    assert_eq!(source, include_str!("toy.rs"), "run with BLESS=1 to accept the change");
}

#[test]
fn what_is_left_to_write_is_listed() {
    let draft = draft();
    let hooks: Vec<_> = draft.hooks.iter().map(|hook| format!("{}: {}", hook.owner, hook.what)).collect();
    let expected = [
        "Fuse: the condition `(::toy::isFuse($_self))`",
        "toy.blend: fold",
        "toy.trip: the directive `Fuse`",
        "toy.trip: verify",
    ];
    assert_eq!(hooks, expected);
    assert_eq!((draft.op_count, draft.ops_awaiting_syntax), (8, 1));
}

#[test]
fn each_file_imports_what_it_uses() {
    let files = draft().files();
    let paths: Vec<_> = files.iter().map(|file| &*file.path).collect();
    assert_eq!(paths, ["ops.rs", "types.rs", "attrs.rs", "enums.rs", "kinds.rs", "lib.rs"]);
    assert!(
        files[0]
            .text
            .contains("use crate::{Care, DenseI64ArrayOf2, Fuse, LabelAttr, LampType, Level, Tint, WireType};")
    );
    assert!(files[5].text.contains("use terrace_ir::{Dialect, defs, ops, register};"));
}

#[test]
fn prose_can_be_left_out() {
    let source = import(TOY, &Options { no_prose: true, ..Options::default() }).unwrap().single_file();
    assert!(!source.contains("Mixes") && !source.contains("wiring"));
}

#[test]
fn an_extension_names_its_host_crate() {
    let json = changed(|json| json["Toy_LightOp"]["!locs"] = json!(["Lights.td:1"]));
    let draft = import(&json, &Options { extension: vec!["Lights.td".into()], ..Options::default() }).unwrap();
    let source = draft.single_file();
    assert!(
        source.contains("host: \"toy\",\n    ops: ops![Light],") && source.contains("Operand<terrace_toy::LampType>")
    );
    assert_eq!(Vec::from_iter(draft.dependencies), ["terrace-toy"]);
}

#[test]
fn an_op_does_not_hide_a_name_from_the_prelude() {
    let json = String::from_utf8_lossy(TOY).replace("Toy_MeterOp", "Toy_IndexOp");
    assert!(import(json.as_bytes(), &Options::default()).unwrap().single_file().contains("pub struct IndexOp {"));
}

#[test]
fn an_enum_outside_its_dialects_namespace_is_still_the_kind_of_its_fields() {
    let json = changed(|json| {
        json["Toy_Tint"]["cppNamespace"] = json!("");
        json["Toy_TintAttr"]["cppNamespace"] = json!("");
    });
    assert_eq!(import(&json, &Options::default()).unwrap().single_file(), draft().single_file());
}

#[test]
fn a_byte_order_mark_changes_nothing() {
    let marked = ["\u{feff}".as_bytes(), TOY].concat();
    assert_eq!(import(&marked, &Options::default()).unwrap().single_file(), draft().single_file());
}

#[test]
fn bad_input_is_explained() {
    let usual = Options::default();
    assert!(error(include_bytes!("../toy.td"), &usual).starts_with("this is not JSON (expected value at line 1"));
    assert!(error(&TOY[..TOY.len() / 2], &usual).contains("EOF while parsing"));
    assert!(error(b"[]", &usual).starts_with("this is not the output of `llvm-tblgen --dump-json`"));
    assert_eq!(error(br#"{"!instanceof": 1}"#, &usual), "the input defines no dialect");
    let cycle = changed(|json| json["Toy_Level"]["baseType"] = json!({"def": "Toy_Level"}));
    assert!(error(&cycle, &usual).ends_with("is nested more than 100 deep"));
    let other = Options { dialect: Some("tea".into()), ..Options::default() };
    assert_eq!(error(TOY, &other), "the input has no dialect 'tea'; it has toy");
    let missing = Options { extension: vec!["Tea.td".into()], ..Options::default() };
    assert_eq!(error(TOY, &missing), "the input has nothing from a file called 'Tea.td'");
}
