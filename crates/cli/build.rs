//! Links `terrace-opt` at a fixed address, as C compilers are.
//!
//! Relocating the tables of all dialects would take an eighth of a small run, and test suites make thousands of those.

fn main() {
    if std::env::var("TARGET").is_ok_and(|target| target.ends_with("linux-gnu")) {
        println!("cargo::rustc-link-arg-bin=terrace-opt=-no-pie");
    }
    println!("cargo::rerun-if-changed=build.rs");
}
