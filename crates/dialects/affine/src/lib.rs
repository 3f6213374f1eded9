//! The `affine` dialect: loops, conditions and memory accesses that are governed by affine maps.

mod applied;
mod bounds;
mod build;
mod bytecode;
mod canonicalize;
mod compose;
pub mod eval;
mod fold;
mod interfaces;
mod ops;
mod syntax;
mod validity;
mod verify;

use terrace_ir::Attachment;
use terrace_ir::prelude::*;

pub use self::applied::AppliedMap;
pub use self::build::*;
pub use self::interfaces::{AffineAccess, MapApplication};
pub use self::ops::*;
pub use self::validity::{Role, affine_scope, is_induction_variable};

/// The `affine` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "affine",
    ops: ops![
        Apply, Min, Max, DelinearizeIndex, LinearizeIndex,
        For, Parallel, If, Yield,
        Load, Store, VectorLoad, VectorStore, Prefetch, DmaStart, DmaWait,
    ],
    materialize_constant: Some(terrace_arith::Constant::materialize),
    interfaces: || vec![Attachment::bytecode("affine", |_| &bytecode::Encoding)],
    ..Dialect::EMPTY
};
register!(DIALECT);
