//! The program knows what it names, and nothing else.

use std::process::Command;

#[test]
fn has_only_the_dialects_that_it_links() {
    let output = Command::new(env!("CARGO_BIN_EXE_my-opt")).arg("--show-dialects").output().unwrap();
    assert_eq!(String::from_utf8(output.stdout).unwrap(), "Available Dialects: arith,builtin,demo,func,ub\n");
}
