//! An `mlir-opt` with just the dialects and passes that it names.

use {demo as _, terrace_func as _, terrace_transforms_generic as _};

fn main() -> std::process::ExitCode {
    terrace_driver::main()
}
