//! Reads, verifies, transforms and prints MLIR.

use terrace_register_everything as _;

fn main() -> std::process::ExitCode {
    terrace_driver::main()
}
