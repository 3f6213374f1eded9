//! The `terrace` command, apart from plugins.

use std::fs;
use std::path::Path;
use std::process::Command;

/// The standard output of a run that succeeds, or else its errors.
fn terrace(folder: &Path, arguments: &[&str]) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_terrace")).current_dir(folder).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn explains_ops_attributes_passes_and_dialects() {
    let explain = |name| terrace(Path::new("."), &["explain", name]);
    assert!(explain("memref.load").unwrap().contains("- variadic operand `indices`: index"));
    assert!(explain("arith.fastmath").unwrap().starts_with("## `#arith.fastmath`"));
    assert!(explain("--canonicalize").unwrap().contains("By default `10`."));
    assert!(explain("ub").unwrap().starts_with("ub.poison\nub.unreachable\n"));
    assert!(explain("scf.fro").unwrap_err().contains("did you mean 'scf.for'?"));
}

#[test]
fn writes_a_page_for_each_dialect() {
    let folder = tempfile::tempdir().unwrap();
    terrace(folder.path(), &["doc", "-o", "reference"]).unwrap();
    let page = |name| fs::read_to_string(folder.path().join("reference").join(name)).unwrap();
    assert_eq!(page("cf.md"), terrace(folder.path(), &["doc", "cf"]).unwrap());
    assert!(page("cf.md").contains("- successor `dest`") && page("passes.md").contains("## `--cse`"));
    assert!(terrace(folder.path(), &["doc", "arit"]).unwrap_err().contains("did you mean 'arith'?"));
}

#[test]
fn new_refuses_bad_names_and_existing_folders() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("taken"), "kept").unwrap();
    for (name, phrase) in [("My-Ops", "lower-case"), ("loop", "Rust"), ("arith", "already has"), ("taken", "exists")] {
        assert!(terrace(folder.path(), &["new", name]).unwrap_err().contains(phrase), "{name}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn the_code_in_the_tutorial_is_that_of_the_example() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let tutorial = fs::read_to_string(root.join("docs/tutorial.md")).unwrap();
    let pieces: Vec<_> = tutorial.split("<!-- ").skip(1).map(|piece| piece.split_once(" -->").unwrap()).collect();
    assert!(pieces.len() > 5);
    for (path, rest) in pieces {
        let (_language, code) = rest.split("```").nth(1).unwrap().split_once('\n').unwrap();
        assert!(fs::read_to_string(root.join(path)).unwrap().contains(code), "{path} lacks:\n{code}");
    }
}
