//! The `memref` dialect: allocating buffers, viewing them, and accessing their elements.

mod build;
mod canonicalize;
mod fold;
mod interfaces;
pub mod layout;
mod ops;
mod syntax;
mod verify;

use terrace_ir::prelude::*;

pub use self::build::*;
pub use self::fold::{fold_casts, fold_casts_except};
pub use self::interfaces::MemRefs;
pub use self::ops::*;
pub use self::syntax::PrefetchHint;

/// The `memref` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "memref",
    ops: ops![
        Alloc, Alloca, Realloc, Dealloc, AllocaScope, AllocaScopeReturn, Global, GetGlobal,
        Load, Store, CopyOp, Prefetch, AtomicRmw, GenericAtomicRmw, AtomicYield, DmaStart, DmaWait,
        Dim, Rank, ExtractAlignedPointerAsIndex, ExtractStridedMetadata, AssumeAlignment, DistinctObjects,
        Cast, MemorySpaceCast, ReinterpretCast, SubView, View, Transpose, Reshape, ExpandShape, CollapseShape,
    ],
    materialize_constant: Some(terrace_arith::Constant::materialize),
    ..Dialect::EMPTY
};
register!(DIALECT);

/// The type of a value that is known to be a ranked memref.
#[inline]
fn type_of(value: Value, ir: &Ir) -> MemRefType {
    MemRefType::assume(value.ty(ir))
}
