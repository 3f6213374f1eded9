//! MLIR's binary format, in versions 0 to 6.
//!
//! ```
//! use terrace_bytecode::{WriteOptions, encode, read};
//! use terrace_ir::{Ir, ParseOptions, PrintOptions};
//!
//! let mut ir = Ir::default();
//! let module = ir.parse("module @kept {}")?;
//! let mut bytes = Vec::new();
//! encode(module.into(), &ir, &WriteOptions::default())?.write_to(&mut bytes)?;
//!
//! let copy = read(&mut ir, &bytes, &ParseOptions::default())?;
//! copy.verify(&ir)?;
//! assert!(copy.to_text(&ir, &PrintOptions::default()).contains("@kept"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod builtin;
mod format;
mod properties;
mod read;
mod write;

pub use self::format::{VERSION, is_bytecode};
pub use self::read::read;
pub use self::write::{Encoded, WriteOptions, encode};
