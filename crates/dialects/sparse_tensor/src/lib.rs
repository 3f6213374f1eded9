//! The `sparse_tensor` dialect: how tensors that are mostly zero are stored, and the ops that reach that storage.

mod attrs;
mod encoding;
mod infer;
mod interfaces;
mod kinds;
mod level;
mod ops;
mod syntax;
mod types;
mod verify;

use terrace_ir::{Dialect, defs, ops, register};

pub use self::attrs::*;
pub use self::encoding::*;
pub use self::kinds::*;
pub use self::level::*;
pub use self::ops::*;
pub use self::types::*;

/// The `sparse_tensor` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "sparse_tensor",
    ops: ops![
        New, Out, Print, Assemble, Disassemble, Convert, ReinterpretMap, Concatenate, ReorderCoo, Load, NumberOfEntries,
        LevelSize, SliceOffset, SliceStride, TranslateCoordinates, HasRuntimeLibrary, Positions, Coordinates,
        CoordinatesBuffer, Values, SpecifierInit, SpecifierGet, SpecifierSet, PushBack, Expand, Compress, Sort, Binary,
        Unary, Reduce, Select, Yield, Foreach, ExtractIterSpace, ExtractValue, Iterate, CoIterate,
    ],
    types: defs![SpecifierType, IterSpaceType, IteratorType],
    attrs: defs![DimSliceAttr, EncodingAttr, SpecifierField, SortAlgorithm, Direction],
    ..Dialect::EMPTY
};
register!(DIALECT);
