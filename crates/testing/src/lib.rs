//! Runs file tests: `.mlir` files that say what to do with them, each with its expected output beside it.
//!
//! - `// RUN: <flags>` runs the driver on the file, in this process. What all such lines write is compared with
//!   the `.expected` file. A test whose lines all have `--verify-diagnostics` needs none.
//! - `// ROUNDTRIP`, with or without `: <flags>`, checks that the custom and generic forms read back as the same IR.
//!
//! With `BLESS=1` in the environment, the `.expected` files are written instead of compared.

mod case;

use std::path::Path;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Trial};
use walkdir::WalkDir;

/// Runs each `.mlir` file under `folder` as a test, with the command line of `cargo test`.
pub fn run_file_tests(folder: impl AsRef<Path>) -> ExitCode {
    let folder = folder.as_ref();
    let bless = std::env::var_os("BLESS").is_some_and(|value| value == "1");
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let paths = entries.map(|entry| entry.expect("the folder of tests can be read").into_path());
    let trials = paths.filter(|path| path.extension().is_some_and(|extension| extension == "mlir")).map(|path| {
        let name = path.strip_prefix(folder).unwrap_or(&path).to_string_lossy().replace('\\', "/");
        Trial::test(name, move || case::run(&path, bless))
    });
    libtest_mimic::run(&Arguments::from_args(), trials.collect()).exit_code()
}
