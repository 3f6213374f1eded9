//! Loads dialects, extensions and passes from shared libraries.
//!
//! A plugin shares Rust values with its host, so both must come from one compiler and from the same source of
//! every Terrace crate that they have in common. Each plugin carries a [`Manifest`] that says how it was built,
//! and that is checked before any of its code runs.
//!
//! ```no_run
//! terrace_plugin::load(&["target/debug/libdemo.so"])?;
//! let ir = terrace_ir::Ir::default();
//! assert!(ir.registry().dialect("demo").is_some());
//! # Ok::<(), terrace_plugin::Error>(())
//! ```

mod check;
mod error;
mod load;
mod manifest;

pub use self::error::{Error, Problem};
pub use self::load::load;
pub use self::manifest::{Build, Item, Manifest, Package};
