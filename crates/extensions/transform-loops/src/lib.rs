//! The steps of a transform script for the loops of `scf` and `affine`.

mod ops;
mod verify;

use terrace_ir::{Extension, ops, register};

pub use self::ops::*;
pub use self::verify::*;

/// The ops that this crate adds to the `transform` dialect.
#[rustfmt::skip]
pub static EXTENSION: Extension = Extension {
    host: "transform",
    ops: ops![
        ForLoopCanonicalization, StructuralConversions, ScfToControlFlow, ForallToFor, ForallToParallel,
        ParallelToNestedFors, Outline, Peel, Pipeline, PromoteIfOneIteration, Unroll, UnrollAndJam, Coalesce,
        FuseSibling, HoistLoopInvariantSubsets, TakeAssumedBranch, SimplifyBoundedAffineOps, SimplifyMinMaxAffineOps,
    ],
    ..Extension::EMPTY
};
register!(EXTENSION);
