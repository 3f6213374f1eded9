//! `terrace import-td`, run as a program.

use std::fs;
use std::process::{Command, Output};

const TOY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../tablegen/tests/toy.json");

fn import(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_terrace")).arg("import-td").args(arguments).output().unwrap()
}

#[test]
fn source_goes_to_standard_output_and_hooks_to_standard_error() {
    let output = import(&[TOY]);
    assert!(String::from_utf8_lossy(&output.stdout).contains("pub struct Light {"));
    assert!(String::from_utf8_lossy(&output.stderr).contains("  toy.trip: the directive `Fuse`; verify\n"));
}

#[test]
fn files_are_replaced_only_on_request() {
    let folder = tempfile::tempdir().unwrap();
    let (path, root) = (folder.path().to_str().unwrap(), folder.path().join("lib.rs"));
    fs::write(&root, "mine").unwrap();

    let refused = import(&[TOY, "-o", path]);
    assert_eq!(refused.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&refused.stderr).contains("lib.rs already exists"));
    assert_eq!((fs::read_to_string(&root).unwrap(), fs::read_dir(path).unwrap().count()), ("mine".into(), 1));

    assert!(import(&[TOY, "-o", path, "--force"]).status.success());
    assert!(fs::read_to_string(&root).unwrap().contains("register!(DIALECT);"));
    assert_eq!(fs::read_dir(path).unwrap().count(), 6);
}
