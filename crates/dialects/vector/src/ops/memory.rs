//! Ops that move vectors to and from memrefs and tensors.

use terrace_ir::prelude::*;

use crate::{AnyMask, FixedMask, Maskable, TensorOrMemRef, verify};

/// Reads the vector that starts at `indices`.
#[op("vector.load", verify = verify::load)]
#[syntax("$base `[` $indices `]` attr-dict `:` type($base) `,` type($result)")]
pub struct Load {
    #[reads]
    base: Operand<AnyMemRef>,
    indices: Operands<Index>,
    #[default(false)]
    nontemporal: OptionalProperty<BoolAttr>,
    alignment: OptionalProperty<Alignment<I64Attr>>,
    result: Output<AnyVector>,
}

/// Writes a vector, starting at `indices`.
#[op("vector.store", verify = verify::store)]
#[syntax("$value_to_store `,` $base `[` $indices `]` attr-dict `:` type($base) `,` type($value_to_store)")]
pub struct Store {
    #[name("valueToStore")]
    value_to_store: Operand<AnyVector>,
    #[writes]
    base: Operand<AnyMemRef>,
    indices: Operands<Index>,
    #[default(false)]
    nontemporal: OptionalProperty<BoolAttr>,
    alignment: OptionalProperty<Alignment<I64Attr>>,
}

/// Reads the lanes that `mask` selects, and takes the others from `pass_thru`.
#[op("vector.maskedload", verify = verify::masked_load)]
#[syntax(
    "$base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:` type($base) `,` type($mask) `,`",
    "type($pass_thru) `into` type($result)"
)]
pub struct MaskedLoad {
    #[reads]
    base: Operand<AnyMemRef>,
    indices: Operands<Index>,
    mask: Operand<AnyMask>,
    pass_thru: Operand<AnyVectorOfNonZeroRank>,
    alignment: OptionalProperty<Alignment<I64Attr>>,
    result: Output<AnyVectorOfNonZeroRank>,
}

/// Writes the lanes that `mask` selects, each to its own place.
#[op("vector.maskedstore", verify = verify::masked_store)]
#[syntax(
    "$base `[` $indices `]` `,` $mask `,` $value_to_store attr-dict `:` type($base) `,` type($mask) `,`",
    "type($value_to_store)"
)]
pub struct MaskedStore {
    #[writes]
    base: Operand<AnyMemRef>,
    indices: Operands<Index>,
    mask: Operand<AnyMask>,
    #[name("valueToStore")]
    value_to_store: Operand<AnyVectorOfNonZeroRank>,
    alignment: OptionalProperty<Alignment<I64Attr>>,
}

/// Reads consecutive elements into the lanes that `mask` selects, and takes the others from `pass_thru`.
#[op("vector.expandload", verify = verify::expand_load)]
#[syntax(
    "$base `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:` type($base) `,` type($mask) `,`",
    "type($pass_thru) `into` type($result)"
)]
pub struct ExpandLoad {
    #[reads]
    base: Operand<AnyMemRef>,
    indices: Operands<Index>,
    mask: Operand<FixedMask>,
    pass_thru: Operand<AnyVectorOfNonZeroRank>,
    alignment: OptionalProperty<Alignment<I64Attr>>,
    result: Output<AnyVectorOfNonZeroRank>,
}

/// Writes the lanes that `mask` selects to consecutive places.
#[op("vector.compressstore", verify = verify::compress_store)]
#[syntax(
    "$base `[` $indices `]` `,` $mask `,` $value_to_store attr-dict `:` type($base) `,` type($mask) `,`",
    "type($value_to_store)"
)]
pub struct CompressStore {
    #[writes]
    base: Operand<AnyMemRef>,
    indices: Operands<Index>,
    mask: Operand<FixedMask>,
    #[name("valueToStore")]
    value_to_store: Operand<AnyVectorOfNonZeroRank>,
    alignment: OptionalProperty<Alignment<I64Attr>>,
}

/// Reads each selected lane from its own distance, in `indices`, past the element at `offsets`.
#[op("vector.gather", dyn Maskable, verify = verify::gather)]
#[syntax(
    "$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $pass_thru attr-dict `:` type($base) `,`",
    "type($indices) `,` type($mask) `,` type($pass_thru) `into` type($result)"
)]
pub struct Gather {
    #[reads]
    base: Operand<TensorOrMemRef>,
    offsets: Operands<Index>,
    indices: Operand<VectorOfNonZeroRankOf<Either<AnyInteger, Index>>>,
    mask: Operand<AnyMask>,
    pass_thru: Operand<AnyVectorOfNonZeroRank>,
    alignment: OptionalProperty<Alignment<I64Attr>>,
    result: Output<AnyVectorOfNonZeroRank>,
}

/// Writes each selected lane to its own distance, in `indices`, past the element at `offsets`.
#[op("vector.scatter", verify = verify::scatter)]
#[syntax(
    "$base `[` $offsets `]` `[` $indices `]` `,` $mask `,` $value_to_store attr-dict `:` type($base) `,`",
    "type($indices) `,` type($mask) `,` type($value_to_store) (`->` type($result)^)?"
)]
pub struct Scatter {
    #[writes]
    base: Operand<TensorOrMemRef>,
    offsets: Operands<Index>,
    indices: Operand<VectorOfNonZeroRankOf<Either<AnyInteger, Index>>>,
    mask: Operand<AnyMask>,
    #[name("valueToStore")]
    value_to_store: Operand<AnyVectorOfNonZeroRank>,
    alignment: OptionalProperty<Alignment<I64Attr>>,
    result: OptionalOutput<AnyRankedTensor>,
}

/// Views a memref of scalars as one of vectors, which take over its trailing dimensions.
#[op("vector.type_cast", Pure, dyn ViewLike, verify = verify::type_cast)]
#[syntax("$memref attr-dict `:` type($memref) `to` type($result)")]
pub struct TypeCast {
    memref: Operand<StaticShape<AnyMemRef>>,
    result: Output<AnyMemRef>,
}
