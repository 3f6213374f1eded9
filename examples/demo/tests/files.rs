//! Runs each `.mlir` file in this folder. `BLESS=1 cargo test` writes the `.expected` files.

// Naming a crate is what links in the dialects and passes that it registers.
use demo as _;
use terrace_func as _;
use terrace_transforms_generic as _;

fn main() -> std::process::ExitCode {
    terrace_testing::run_file_tests(concat!(env!("CARGO_MANIFEST_DIR"), "/tests"))
}
