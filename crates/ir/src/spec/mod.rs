//! Definitions as data.
//!
//! The definition macros expand to functions that build these specs. One engine reads them to parse,
//! print and verify, so an op costs a program little code, and no time until it is used.

mod build;
mod declare;
mod def;
mod dynamic;
mod enums;
mod family;
mod glue;
mod info;
mod kinds;
mod op;

pub use build::*;
pub use def::*;
pub use dynamic::*;
pub use enums::*;
pub use glue::*;
pub use info::*;
pub use kinds::*;
pub use op::*;

/// A string that is static unless the definition is made at run time.
pub type Text = std::borrow::Cow<'static, str>;
