//! `terrace-opt` as a process: its files, pipes and exit codes.

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Output, Stdio};

const INPUT: &str = "module @m {}";
const PRINTED: &str = "module @m {\n}\n\n";

fn command(folder: &Path, flags: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_terrace-opt"));
    command.current_dir(folder).args(flags).env_remove("CLICOLOR_FORCE");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn opt(folder: &Path, flags: &[&str], input: impl AsRef<[u8]>) -> Output {
    let mut child = command(folder, flags).spawn().unwrap();
    // A run that fails on its flags never reads.
    _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap()
}

fn stdout(flags: &[&str], input: &str) -> String {
    let output = opt(Path::new("."), flags, input);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn error(flags: &[&str], input: impl AsRef<[u8]>) -> String {
    let output = opt(Path::new("."), flags, input);
    assert_eq!(output.status.code(), Some(1), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn describes_itself() {
    let help = stdout(&["-help"], "");
    assert!(help.contains("--pass-pipeline") && help.lines().count() <= 64, "{help}");
    assert!(stdout(&["--version"], "").starts_with("terrace-opt 0."));
    assert!(stdout(&["--list-passes"], "").contains("region-simplify=<disabled|normal|aggressive>"));
    assert!(stdout(&["--show-dialects"], "").contains("builtin"));
}

#[test]
fn every_spelling_of_the_output_flag_writes_the_file() {
    let folder = tempfile::tempdir().unwrap();
    for (flags, name) in [(&["-o", "a"][..], "a"), (&["-o=b"], "b"), (&["--o", "c"], "c"), (&["-", "--o=d"], "d")] {
        assert!(opt(folder.path(), flags, INPUT).status.success());
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), PRINTED);
    }
}

#[test]
fn a_failed_run_leaves_the_output_as_it_was() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("out"), "precious").unwrap();
    for name in ["out", "new"] {
        let output = opt(folder.path(), &["-o", name, "--split-input-file"], "module {}\n// -----\nwrong");
        assert_eq!(output.status.code(), Some(1));
    }
    assert_eq!(fs::read_to_string(folder.path().join("out")).unwrap(), "precious");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn the_output_may_be_the_input() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("file"), INPUT).unwrap();
    assert!(opt(folder.path(), &["file", "-o", "file"], "").status.success());
    assert_eq!(fs::read_to_string(folder.path().join("file")).unwrap(), PRINTED);
}

#[test]
fn names_the_file_that_it_cannot_open() {
    assert!(error(&["missing.mlir"], "").contains("cannot open input file 'missing.mlir'"));
    assert!(error(&["-o", "missing/out"], INPUT).contains("cannot open output file 'missing/out'"));
    assert!(error(&["-o", "."], INPUT).contains("cannot open output file '.'"));
}

#[test]
fn quotes_a_file_after_its_text_has_been_freed() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in"), "\u{feff}module attributes {x} {}\r\n").unwrap();
    let message = String::from_utf8(opt(folder.path(), &["in"], "").stderr).unwrap();
    assert!(message.starts_with("in:1:1: error: "), "{message}");
    assert!(message.ends_with("\nmodule attributes {x} {}\n^~~~~~\n"), "{message}");
}

#[test]
fn quotes_only_a_little_of_a_huge_line() {
    let padding = " ".repeat(1 << 20);
    let message = error(&[], format!("{padding}wrong{padding}"));
    assert!(message.len() < 1000 && message.contains("^~~~~\n"), "{message}");
}

#[test]
fn names_utf16_as_the_cause() {
    assert!(error(&[], b"\xff\xfem\0o\0").contains("UTF-16"));
}

#[test]
fn uses_colours_only_on_request_or_on_a_terminal() {
    assert!(!error(&[], "wrong").contains('\x1b'));
    assert!(error(&["--color"], "wrong").contains("\x1b[31m"));
}

#[test]
fn a_closed_pipe_ends_the_run_quietly() {
    let mut child = command(Path::new("."), &[]).spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(INPUT.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn reports_times() {
    let report = |flags: &[&str]| {
        let flags = [&["--mlir-timing", "-p", "builtin.module(any(cse))"], flags].concat();
        String::from_utf8(opt(Path::new("."), &flags, "module { module {} }").stderr).unwrap()
    };
    let tree = report(&[]);
    assert!(
        tree.contains("%)  'any' Pipeline\n") && tree.contains("%)    CSE\n") && tree.ends_with("(100.0%)  Total\n"),
        "{tree}"
    );
    assert!(report(&["--mlir-timing-display=list"]).contains("%)  CSE\n"));
    assert!(report(&["--mlir-output-format=json"]).contains(r#""name": "CSE""#));
}

#[test]
fn dumps_into_a_tree_of_files() {
    let folder = tempfile::tempdir().unwrap();
    let flags = ["-p", "builtin.module(cse,any(cse))", "--mlir-print-ir-after-all", "--mlir-print-ir-tree-dir=dumps"];
    assert!(opt(folder.path(), &flags, r#"module { module @"../a" {} }"#).status.success());
    let top = folder.path().join("dumps/builtin_module_no-symbol-name");
    assert!(top.join("0_cse.mlir").is_file());
    assert!(fs::read_to_string(top.join("builtin_module_.._a/1_0_cse.mlir")).unwrap().contains("IR Dump After CSE"));
}

#[cfg(unix)]
mod unix {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn keeps_permissions_and_links() {
        let folder = tempfile::tempdir().unwrap();
        let (file, link) = (folder.path().join("file"), folder.path().join("link"));
        symlink("file", &link).unwrap();
        assert!(opt(folder.path(), &["-o", "link"], "").status.success());
        fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
        assert!(opt(folder.path(), &["-o", "link"], INPUT).status.success());
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&file).unwrap(), PRINTED);
        assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }

    #[test]
    fn writes_a_pipe_in_place() {
        assert_eq!(stdout(&["/dev/stdin", "-o", "/dev/stdout"], INPUT), PRINTED);
    }

    #[test]
    fn adds_to_a_file_that_the_shell_has_opened() {
        let folder = tempfile::tempdir().unwrap();
        let log = folder.path().join("log");
        fs::write(folder.path().join("in"), INPUT).unwrap();
        fs::write(&log, "earlier\n").unwrap();
        let appending = fs::File::options().append(true).open(&log).unwrap();
        assert!(command(folder.path(), &["in", "-o", "/dev/stdout"]).stdout(appending).status().unwrap().success());
        assert_eq!(fs::read_to_string(log).unwrap(), format!("earlier\n{PRINTED}"));
    }
}

#[test]
fn names_a_missing_output_folder() {
    assert!(error(&["-o", "missing/out.mlir"], INPUT).contains("'missing/out.mlir': its folder does not exist"));
}

#[test]
fn says_how_to_get_a_missing_dialect() {
    assert!(error(&[], "quilt.patch").contains("link the dialect 'quilt' or load it with --load-dialect-plugin"));
}
