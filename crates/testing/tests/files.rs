//! The file tests in the top-level `tests` folder.

mod demo;

use terrace_register_everything as _;

fn main() -> std::process::ExitCode {
    terrace_testing::run_file_tests(concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests"))
}
