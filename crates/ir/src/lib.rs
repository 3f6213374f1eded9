//! The core of Terrace: MLIR's data structures, its text format and its verifier.
//!
//! An [`Ir`] owns ops, and a [`Context`] of interned types and attributes. [`Op`], [`Value`], [`Block`] and
//! [`Region`] are small handles into it, whose methods read; a [`Rewriter`] makes every change.
//!
//! ```
//! use terrace_ir::builtin::UnrealizedConversionCast;
//! use terrace_ir::prelude::*;
//!
//! let mut ir = Ir::default();
//! let module = ir.parse("%0 = unrealized_conversion_cast to i32")?;
//!
//! let mut rw = Rewriter::new(&mut ir);
//! let input = module.body(&rw).first_op(&rw).unwrap().result(&rw, 0);
//! rw.set_insert_point(InsertPoint::End(module.body(&rw)));
//! UnrealizedConversionCast::build(&mut rw, &[input], &[Type::F32]);
//!
//! assert!(module.to_text(&ir, &PrintOptions::default()).contains("%0 : i32 to f32"));
//! # Ok::<(), Diagnostic>(())
//! ```

// The definition macros name this crate by its path, also from inside it.
extern crate self as terrace_ir;

mod affine;
mod attrs;
pub mod builtin;
pub mod constraints;
mod context;
mod data_layout;
mod diagnostic;
mod dominance;
mod handle;
mod interface;
pub mod interfaces;
mod intern;
mod ir;
pub mod limits;
mod location;
mod name;
mod number;
pub mod prelude;
pub mod program;
mod registry;
mod rewrite;
pub mod spec;
mod store;
mod sub_element;
pub mod text;
mod threads;
pub mod traits;
mod types;
mod verify;

#[doc(hidden)]
pub use {bytemuck, inventory, terrace_format as format, terrace_macros::source_hash};

pub use self::affine::*;
pub use self::attrs::*;
pub use self::context::*;
pub use self::data_layout::*;
pub use self::diagnostic::*;
pub use self::dominance::*;
pub use self::handle::{Entity, Handle};
pub use self::interface::*;
pub use self::ir::*;
pub use self::location::*;
pub use self::name::{Identity, Name, closest_match};
pub use self::number::*;
pub use self::registry::*;
pub use self::rewrite::*;
pub use self::spec::{OpHandle, OpName};
pub use self::sub_element::*;
pub use self::text::*;
pub use self::traits::{OpTrait, TraitSpec};
pub use self::types::*;
pub use smallvec::smallvec as list;
pub use terrace_macros::{attr_def, enumeration, op, type_def};

/// A list that needs no allocation while it is short. Write one with [`list!`].
pub type List<T> = smallvec::SmallVec<[T; 4]>;
