//! The grammar of MLIR's declarative assembly format.
//!
//! [`OpFormat::compile`] and [`DefFormat::compile`] check a format string against a plain
//! description of an op, or of a type or attribute, and give the elements to parse and print. The
//! definition macros run them to report mistakes at compile time, and `terrace-ir` runs them again
//! when a definition is first used.

#![forbid(unsafe_code)]

mod def;
mod element;
mod error;
mod keyword;
mod op;
mod plan;
mod shape;
mod spacing;
mod tree;

pub use def::{DefArgument, DefCustom, DefFormat, DefItem, DefShape, Entry, Param};
pub use element::{Clause, Element, Group};
pub use error::Error;
pub use keyword::snake_case;
pub use op::{Argument, Custom, OpFormat, OpItem, Part, Select, Values};
pub use plan::{Origin, Step, TypePlan};
pub use shape::{Arity, Exact, OpShape, PartField, Presence, PropertyField, Rule, Slot, Source, ValueField};

/// Where this crate was built from, so that the hash of the core's source can cover it.
#[doc(hidden)]
pub const PACKAGE_FOLDER: &str = env!("CARGO_MANIFEST_DIR");
