//! Tells the crate which compiler and target it is built with, since a plugin must have the same.

use std::env;
use std::error::Error;
use std::process::Command;

fn main() -> Result<(), Box<dyn Error>> {
    let version = Command::new(env::var("RUSTC")?).arg("--version").output()?.stdout;
    println!("cargo::rustc-env=TERRACE_RUSTC={}", String::from_utf8(version)?.trim());
    println!("cargo::rustc-env=TERRACE_TARGET={}", env::var("TARGET")?);
    println!("cargo::rerun-if-changed=build.rs");
    Ok(())
}
