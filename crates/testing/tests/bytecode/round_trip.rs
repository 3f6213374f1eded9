//! What is written reads back the same.

use terrace_bytecode::{WriteOptions, encode, read};
use terrace_ir::prelude::*;
use walkdir::WalkDir;

use super::*;

#[test]
fn every_file_test_survives_in_every_version() {
    let paths = WalkDir::new(tests_folder()).into_iter().map(|entry| entry.unwrap().into_path());
    let mut survivors = 0;
    for path in paths.filter(|path| path.extension().is_some_and(|extension| extension == "mlir")) {
        let text = String::from_utf8_lossy(&std::fs::read(&path).unwrap()).into_owned();
        for part in text.split("// -----").filter(|part| attempt(&[], part).code == 0) {
            let wanted = print(part);
            for version in VERSIONS {
                let written = try_emit(version, part);
                if version >= 5 || !written.stderr.contains("its properties need bytecode version 5") {
                    assert_eq!(written.code, 0, "{}: {}", path.display(), written.stderr);
                    assert_eq!(print(written.stdout), wanted, "{} in version {version}", path.display());
                    survivors += 1;
                }
            }
        }
    }
    assert!(survivors > 100);
}

#[test]
fn files_that_were_written_once_still_open() {
    let wanted = print(fixture("frozen.mlir"));
    for version in VERSIONS {
        assert_eq!(print(fixture(&format!("v{version}.mlirbc"))), wanted, "version {version}");
    }
}

#[test]
fn threads_change_nothing() {
    let function = |n| {
        let ops: String = (1..60).map(|k| format!("%{k} = arith.addi %{}, %0 {{k = {k}}} : i32\n", k - 1)).collect();
        format!("func.func @f{n}() {{\n%0 = arith.constant {n} : i32\n{ops}return\n}}\n")
    };
    let functions: String = (0..100).map(function).collect();
    let text = format!("{functions}module {{\n{functions}}}");
    let bytes = run(&["--emit-bytecode", "--threads=1"], &text);
    assert!(bytes == run(&["--emit-bytecode", "--threads=4"], &text));
    for threads in ["--threads=1", "--threads=4"] {
        assert!(bytes == run(&["--emit-bytecode", threads], &bytes));
    }
    assert!(print(&bytes) == print(&text));
}

#[test]
fn the_order_of_uses_is_kept() {
    let text = "func.func @f(%a: i32, %b: i32) {
        %x:2 = builtin.unrealized_conversion_cast %a, %b, %b : i32, i32, i32 to i32, i32
        %y = arith.addi %x#1, %x#1 : i32
        builtin.unrealized_conversion_cast %x#1, %y, %b, %y, %y : i32, i32, i32, i32, i32 to i32
        return
    }";
    let uses = |ir: &Ir, root: Op| -> Vec<Use> {
        let operands = root.walk(ir).flat_map(|op| op.operands(ir));
        operands.flat_map(|value| value.uses(ir)).collect()
    };
    let describe = |ir: &Ir, root| -> Vec<_> {
        uses(ir, root).into_iter().map(|each| (each.user.location(ir), each.position)).collect()
    };
    let mut ir = Ir::default();
    let root = ir.parse(text).unwrap().into();
    let natural = describe(&ir, root);
    for each in uses(&ir, root).into_iter().filter(|each| each.position != 1) {
        Rewriter::new(&mut ir).move_use_to_front(each);
    }
    let shuffled = describe(&ir, root);
    assert_ne!(shuffled, natural);
    for version in VERSIONS {
        let mut bytes = Vec::new();
        encode(root, &ir, &WriteOptions { version, ..WriteOptions::default() }).unwrap().write_to(&mut bytes).unwrap();
        let copy = read(&mut ir, &bytes, &terrace_ir::ParseOptions::default()).unwrap();
        assert_eq!(&describe(&ir, copy), if version < 3 { &natural } else { &shuffled });
    }
}

#[test]
fn large_blobs_are_kept_and_aligned() {
    let data = "4142".repeat(20_000);
    let text = format!(
        r#""x.y"() {{a = dense<"0x{data}"> : tensor<40000xi8>, b = dense_resource<w> : tensor<40000xi8>}} : () -> ()
        {{-# dialect_resources: {{ builtin: {{ w: "0x000100005A5A5A5A{data}" }} }} #-}}"#
    );
    let bytes = emit(&text);
    assert_eq!(bytes.windows(4).position(|window| window == b"ZZZZ").unwrap() % 256, 0);
    assert!(print(bytes) == print(&text));

    let elided = run(&["--emit-bytecode", "--elide-resource-data-from-bytecode"], &text);
    assert!(!contains(&elided, "ZZZZ"));
    assert!(print(elided).contains("dense_resource<w>"));
}

#[test]
fn what_cannot_be_written_is_an_error() {
    assert!(error(&["--emit-bytecode", "--emit-bytecode-version=7"], "").contains("0..=6"));
    assert!(error(&["--emit-bytecode-version=1"], "").contains("bytecode version while not emitting bytecode"));
    let unregistered = r#""x.y"() <{a}> : () -> ()"#;
    assert!(try_emit(4, unregistered).stderr.contains("its properties need bytecode version 5"));
    assert_eq!(print(emit(unregistered)), print(unregistered));
}

#[test]
fn bytecode_is_never_split_and_needs_its_dialects() {
    let bytes = emit(r#""x.y"() {marker = "// -----"} : () -> ()"#);
    assert_eq!(run(&["--split-input-file"], &bytes), run(&[], &bytes));
    assert!(terrace_driver::run(["-"], &bytes).stderr.contains("unregistered dialect"));
}
