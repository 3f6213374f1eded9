//! Bytecode, through the command line.

mod damage;
#[path = "../demo/mod.rs"]
mod demo;
mod encodings;
mod round_trip;

use std::path::PathBuf;

use terrace_driver::Captured;
use terrace_register_everything as _;

const VERSIONS: std::ops::RangeInclusive<u64> = 0..=terrace_bytecode::VERSION;

fn tests_folder() -> PathBuf {
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests").into()
}

fn fixture(name: &str) -> Vec<u8> {
    std::fs::read(tests_folder().join("bytecode").join(name)).unwrap()
}

fn attempt(flags: &[&str], input: impl AsRef<[u8]>) -> Captured {
    terrace_driver::run(["--allow-unregistered-dialect"].iter().chain(flags), input.as_ref())
}

fn run(flags: &[&str], input: impl AsRef<[u8]>) -> Vec<u8> {
    let captured = attempt(flags, input);
    assert_eq!(captured.code, 0, "{}", captured.stderr);
    captured.stdout
}

fn error(flags: &[&str], input: impl AsRef<[u8]>) -> String {
    let captured = attempt(flags, input);
    assert_eq!(captured.code, 1);
    captured.stderr
}

fn try_emit(version: u64, input: impl AsRef<[u8]>) -> Captured {
    attempt(&["--emit-bytecode", &format!("--emit-bytecode-version={version}")], input)
}

fn emit(input: impl AsRef<[u8]>) -> Vec<u8> {
    run(&["--emit-bytecode"], input)
}

fn print(input: impl AsRef<[u8]>) -> String {
    String::from_utf8_lossy(&run(&["--mlir-print-op-generic", "--mlir-print-debuginfo"], input)).into_owned()
}

fn contains(bytes: &[u8], part: &str) -> bool {
    bytes.windows(part.len()).any(|window| window == part.as_bytes())
}
