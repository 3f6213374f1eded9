//! From an empty folder to a loaded plugin, and every way in which one is refused.

mod workshop;

use std::fs;
use std::panic::catch_unwind;
use std::path::Path;

use terrace_ir::program::BUILD;

use self::workshop::{Crate, FIRST, TERRACE, assert_refused, command, opt, succeeded};

const SUM: &str = "func.func @f(%x: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %same = first.add %zero, %x : i32
  %sum = first.add %same, %same : i32
  return %sum : i32
}";

#[test]
fn a_new_dialect_passes_its_own_tests() {
    let output = succeeded(FIRST.source.cargo().arg("test"));
    assert!(output.contains("2 passed"), "{output}");
}

#[test]
fn a_plugin_parses_folds_and_lowers() {
    let output = opt(&[&FIRST.library], &["--canonicalize", "--first-lower"], SUM);
    assert!(String::from_utf8_lossy(&output.stdout).contains("%0 = arith.addi %arg0, %arg0 : i32"), "{output:?}");
}

#[test]
fn a_plugin_is_inspected_and_explained() {
    let manifest = succeeded(command(TERRACE).args(["plugin", "inspect"]).arg(&FIRST.library));
    for line in ["provides  dialect 'first'", "provides  pass 'first-lower'", "needs     terrace-arith", BUILD[1]] {
        assert!(manifest.contains(line), "{manifest}");
    }
    let entry = succeeded(command(TERRACE).args(["explain", "first.add", "--load-dialect-plugin"]).arg(&FIRST.library));
    assert!(entry.contains("- operand `lhs`: signless integer or fixed-point number"), "{entry}");
}

#[test]
fn a_plugin_extends_another_in_whichever_order_they_are_given() {
    let second =
        Crate::with_source("second", "first = { path = \"../first\" }", include_str!("sources/second.rs")).build();
    let output = opt(&[&second, &FIRST.library], &["--second-pipeline"], SUM);
    let printed = String::from_utf8_lossy(&output.stdout);
    assert!(printed.contains("first.add %arg0, %arg0 {second.cost = 3 : i64}"), "{output:?}");
    assert_refused(&[&second], &["needs first (the dialect 'first')", "load that as a plugin too"]);
}

#[test]
fn a_plugin_from_another_build_is_refused() {
    let hash =
        terrace_plugin::Manifest::read(&FIRST.library).unwrap().packages["terrace-arith"].source.clone().unwrap().1;
    let version = format!("plugin\t{}", BUILD[0]);
    let cases = [
        (BUILD[1], "rustc 1.00", &["the compiler rustc 1.00", BUILD[1], "this program's compiler"][..]),
        (&version, "plugin\t9", &["Terrace 9.", BUILD[0], "this program's version"]),
        (BUILD[2], "zzz", &["the target zzz", BUILD[2]]),
        ("\tunwind\t", "\tabort_\t", &["panic strategy abort_", "unwind"]),
        (BUILD[4], "ffff", &["type layouts", "RUSTFLAGS"]),
        (&hash, "00000000", &["terrace-arith", "source 00000000", &hash]),
    ];
    for (number, (old, new_start, phrases)) in cases.into_iter().enumerate() {
        assert_refused(&[&FIRST.patched(number, old, new_start)], phrases);
    }
}

#[test]
fn a_file_that_is_no_plugin_is_refused() {
    let (bytes, cut) = (fs::read(&FIRST.library).unwrap(), FIRST.library.with_extension("cut"));
    fs::write(&cut, &bytes[..bytes.len() / 2]).unwrap();
    assert_refused(&[&cut], &["truncated", "terrace plugin build"]);
    assert_refused(&[Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/Cargo.toml"))], &["no shared library"]);
    assert_refused(&[Path::new(TERRACE)], &["no Terrace plugin"]);
    assert_refused(&[Path::new("missing.so")], &["missing.so", "give the path"]);
}

#[test]
fn a_name_that_is_taken_is_refused() {
    let rival = Crate::with_source("rival", "", include_str!("sources/rival.rs")).build();
    assert_refused(&[&rival], &["rival registers the dialect 'arith'", "from terrace-arith", "rename it"]);
}

#[test]
#[cfg(target_os = "linux")]
fn a_plugin_that_allocates_before_the_handover_is_refused() {
    let eager = Crate::with_source("eager", "", include_str!("sources/eager.rs")).build();
    assert_refused(&[&eager], &["allocated memory before"]);
}

#[test]
fn a_panic_names_the_plugin_and_can_be_caught_again_and_again() {
    let faulty = Crate::with_source("faulty", "", include_str!("sources/faulty.rs")).build();
    let modules = "module { %0 = unrealized_conversion_cast to i32 }\n".repeat(300);
    let output = opt(&[&faulty], &["--faulty-pass", "--threads=2"], &modules);
    assert_eq!(output.status.code(), Some(101));
    assert!(String::from_utf8_lossy(&output.stderr).contains("the plugin 'faulty' panicked"), "{output:?}");

    terrace_plugin::load(&[faulty]).unwrap();
    for _ in 0..3 {
        let panic = catch_unwind(|| terrace_driver::run(["--faulty-pass"], b"module {}  module {}")).unwrap_err();
        assert!(panic.downcast_ref::<String>().unwrap().contains("out of order"));
    }
}

/// This test program links the driver, but no dialect.
#[test]
fn our_own_dialects_load_as_plugins() {
    let [math, arith, ub] = ["terrace-math", "terrace-arith", "terrace-ub"].map(|package| {
        let built = succeeded(command(TERRACE).args(["plugin", "build", "--offline", "-p", package]));
        format!("--load-dialect-plugin={}", built.trim_end())
    });
    let input = b"%x = arith.constant 4.0 : f32  %y = math.sqrt %x : f32";
    assert!(terrace_driver::run([&math], input).stderr.contains("needs terrace-arith"));
    let run = terrace_driver::run([math, arith, ub], input);
    assert!(String::from_utf8_lossy(&run.stdout).contains("math.sqrt %cst : f32"), "{run:?}");
}
