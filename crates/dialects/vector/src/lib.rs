//! The `vector` dialect: vectors of any rank, fixed or scalable, and their way to and from memory.

mod attrs;
mod interfaces;
mod kinds;
mod lanes;
mod ops;
mod syntax;
mod verify;

use terrace_ir::prelude::*;

pub use self::attrs::*;
pub use self::interfaces::*;
pub use self::kinds::*;
pub use self::lanes::*;
pub use self::ops::*;

/// The `vector` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "vector",
    ops: ops![
        Contraction, OuterProduct, Fma, Reduction, MultiDimReduction, Scan,
        Extract, Insert, ToElements, FromElements, ExtractStridedSlice, InsertStridedSlice, ScalableExtract,
        ScalableInsert,
        Broadcast, Shuffle, Interleave, Deinterleave, Transpose, ShapeCast, BitCast,
        Load, Store, MaskedLoad, MaskedStore, ExpandLoad, CompressStore, Gather, Scatter, TypeCast,
        TransferRead, TransferWrite,
        ConstantMask, CreateMask, Mask, Yield,
        Step, Scale, Print,
    ],
    attrs: defs![CombiningKind, IteratorType, PrintPunctuation],
    materialize_constant: Some(terrace_arith::Constant::materialize),
    ..Dialect::EMPTY
};
register!(DIALECT);
