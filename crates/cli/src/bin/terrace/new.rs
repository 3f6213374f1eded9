//! `terrace new`: a dialect crate that works as it is.

use std::fs;
use std::path::{Path, PathBuf};

use terrace_ir::Registry;

use crate::Outcome;

#[derive(clap::Args)]
pub(crate) struct Arguments {
    /// The name of the dialect, and of the folder to create; a path may come before it
    name: PathBuf,
}

/// The name that the example has wherever a new dialect has its own.
const EXAMPLE_NAME: &str = "demo";

macro_rules! example_files {
    ($($path:literal),*) => { [$(($path, include_str!(concat!("../../../../../examples/demo/", $path)))),*] };
}

const EXAMPLE: [(&str, &str); 9] = example_files!(
    "src/lib.rs",
    "src/ops.rs",
    "src/types.rs",
    "src/fold.rs",
    "src/lower.rs",
    "tests/files.rs",
    "tests/add.mlir",
    "tests/add.expected",
    "tests/invalid.mlir"
);

pub(crate) fn run(Arguments { name: folder }: Arguments) -> Outcome {
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    check_name(&name)?;
    if folder.symlink_metadata().is_ok() {
        return Err(format!("'{}' already exists; choose another name, or remove it", folder.display()).into());
    }
    write_crate(&folder, &name).map_err(|error| format!("cannot create '{}': {error}", folder.display()))?;
    println!("Created the dialect '{name}'. In {}, try `cargo test` and `terrace plugin build`.", folder.display());
    Ok(())
}

fn check_name(name: &str) -> Result<(), String> {
    let is_plain = name.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_'));
    let is_reserved = ["alloc", "core", "files", "gen", "proc_macro", "std", "test"].contains(&name);
    if !is_plain || !name.starts_with(|first: char| first.is_ascii_lowercase()) {
        Err(format!("'{name}' cannot name a dialect: use lower-case letters, digits and '_', starting with a letter"))
    } else if is_reserved || name.starts_with("terrace") || syn::parse_str::<syn::Ident>(name).is_err() {
        Err(format!("'{name}' cannot name a crate, since Rust or Terrace uses that name; choose another"))
    } else if Registry::linked().dialect(name).is_some() {
        Err(format!("Terrace already has a dialect '{name}'; choose another name"))
    } else {
        Ok(())
    }
}

/// Writes the crate beside `folder` and then renames it, so that a failure leaves nothing behind.
fn write_crate(folder: &Path, name: &str) -> std::io::Result<()> {
    let beside = folder.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let scratch = tempfile::tempdir_in(beside)?;
    let draft = scratch.path().join(name);
    fs::create_dir_all(draft.join("src"))?;
    fs::create_dir(draft.join("tests"))?;
    for (path, text) in EXAMPLE {
        fs::write(draft.join(path), text.replace(EXAMPLE_NAME, name))?;
    }
    fs::write(draft.join("Cargo.toml"), manifest(name))?;
    fs::write(draft.join(".gitignore"), "/target\n")?;
    fs::write(draft.join("rustfmt.toml"), include_str!("../../../../../rustfmt.toml"))?;
    fs::rename(draft, folder)
}

fn manifest(name: &str) -> String {
    let [ir, pass, arith] = ["ir", "pass", "dialects/arith"].map(dependency);
    let [func, generic, testing] = ["dialects/func", "transforms/generic", "testing"].map(dependency);
    format!(
        r#"[package]
name = "{name}"
version = "0.1.0"
edition = "2024"

[dependencies]
terrace-arith = {arith}
terrace-ir = {ir}
terrace-pass = {pass}

[dev-dependencies]
terrace-func = {func}
terrace-testing = {testing}
terrace-transforms-generic = {generic}

[[test]]
name = "files"
harness = false

# Full debug information for Terrace would be most of the time that a rebuild takes.
[profile.dev.package."*"]
debug = false

# Remove this to make the crate a member of a workspace around it.
[workspace]
"#
    )
}

/// How to depend on the very crate that this program was built with: from its checkout, or else by its version.
fn dependency(folder: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).with_file_name(folder);
    if path.join("Cargo.toml").is_file() {
        // JSON's strings are TOML's too.
        format!("{{ path = {} }}", serde_json::Value::from(path.to_string_lossy()))
    } else {
        format!("\"={}\"", env!("CARGO_PKG_VERSION"))
    }
}
