//! The program prints what it has built.

use std::process::Command;

#[test]
fn prints_the_rewritten_module() {
    let output = Command::new(env!("CARGO_BIN_EXE_standalone")).output().unwrap();
    assert!(String::from_utf8(output.stdout).unwrap().contains("  %0 = arith.muli %c21_i32, %c2_i32 : i32\n}"));
}
