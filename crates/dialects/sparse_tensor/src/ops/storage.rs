//! Ops on the buffers behind sparse tensors.

use terrace_ir::prelude::*;

use crate::{Buffer, SortAlgorithm, SparseTensor, SpecifierField, SpecifierType, infer, verify};

op_family! {
    #[op(Pure)]
    #[syntax("$tensor attr-dict `:` type($tensor) `to` type($result)")]
    struct _ { tensor: Operand<SparseTensor>, level: Property<IndexAttr>, result: Output<AnyNon0RankedMemRef> }

    /// Where each run of a level's coordinates starts.
    Positions("sparse_tensor.positions", infer = infer::positions);
    /// The coordinates that a level stores.
    Coordinates("sparse_tensor.coordinates", infer = infer::coordinates);
}

op_family! {
    #[op(Pure)]
    #[syntax("$tensor attr-dict `:` type($tensor) `to` type($result)")]
    struct _ { tensor: Operand<SparseTensor>, result: Output<AnyNon0RankedMemRef> }

    /// The one buffer in which several levels interleave their coordinates.
    CoordinatesBuffer("sparse_tensor.coordinates_buffer", infer = infer::coordinates_buffer);
    /// The elements that are stored.
    Values("sparse_tensor.values", infer = infer::values);
}

/// A specifier whose numbers are zero, or those of `source`.
#[op("sparse_tensor.storage_specifier.init", Pure)]
#[syntax("attr-dict (`with` $source^)? `:` (`from` qualified(type($source))^ `to`)? qualified(type($result))")]
pub struct SpecifierInit {
    source: OptionalOperand<SpecifierType>,
    result: Output<SpecifierType>,
}

/// One number of a specifier.
#[op("sparse_tensor.storage_specifier.get", Pure, verify = verify::specifier_get)]
#[syntax("$specifier $field (`at` $level^)? attr-dict `:` qualified(type($specifier))")]
pub struct SpecifierGet {
    specifier: Operand<SpecifierType>,
    #[name("specifierKind")]
    field: Property<SpecifierField>,
    level: OptionalProperty<IndexAttr>,
    result: Output<Index>,
}

/// A specifier with one number changed.
#[op("sparse_tensor.storage_specifier.set", Pure, verify = verify::specifier_set)]
#[syntax("$specifier $field (`at` $level^)? `with` $value attr-dict `:` qualified(type($result))")]
pub struct SpecifierSet {
    specifier: Operand<SpecifierType>,
    #[name("specifierKind")]
    field: Property<SpecifierField>,
    level: OptionalProperty<IndexAttr>,
    value: Operand<Index>,
    #[same_type(specifier)]
    result: Output<SpecifierType>,
}

/// Appends `n` copies of a value to a buffer, which grows unless the op is `inbounds`.
#[op("sparse_tensor.push_back", names = ValueNamer::by_field, verify = verify::push_back)]
#[syntax(
    "(`inbounds` $inbounds^)? $size `,` $buffer `,` $value (`,` $n^)? attr-dict `:` type($size) `,` type($buffer)",
    "`,` type($value) (`,` type($n)^)?"
)]
pub struct PushBack {
    #[name("curSize")]
    size: Operand<Index>,
    #[name("inBuffer")]
    buffer: Operand<Buffer>,
    #[type_from(buffer, type_rule::element)]
    value: Operand<AnyType>,
    n: OptionalOperand<Index>,
    inbounds: Flag,
    #[name("outBuffer")]
    #[same_type(buffer)]
    new_buffer: Output<Buffer>,
    #[name("newSize")]
    new_size: Output<Index>,
}

/// Dense scratch space for one row of the innermost level, into which elements can go in any order.
#[op("sparse_tensor.expand", names = ValueNamer::by_field)]
#[syntax("$tensor attr-dict `:` type($tensor) `to` type($values) `,` type($filled) `,` type($added)")]
pub struct Expand {
    tensor: Operand<SparseTensor>,
    values: Output<Buffer>,
    filled: Output<Buffer<I1>>,
    added: Output<Buffer<Index>>,
    count: Output<Index>,
}

/// Moves the row in an [`Expand`]'s scratch space into the tensor, and clears that space.
#[op("sparse_tensor.compress", verify = verify::compress)]
#[syntax(
    "$values `,` $filled `,` $added `,` $count `into` $tensor `[` $coordinates `]` attr-dict `:` type($values)",
    "`,` type($filled) `,` type($added) `,` type($tensor)"
)]
pub struct Compress {
    values: Operand<Buffer>,
    filled: Operand<Buffer<I1>>,
    added: Operand<Buffer<Index>>,
    count: Operand<Index>,
    tensor: Operand<SparseTensor>,
    #[name("lvlCoords")]
    coordinates: Operands<Index>,
    #[same_type(tensor)]
    result: Output<SparseTensor>,
}

/// Sorts `n` records in `xy` by the keys that `perm_map` orders. `ny` more fields of each, and `ys`, move along.
#[op("sparse_tensor.sort", verify = verify::sort)]
#[syntax("$algorithm $n `,` $xy (`jointly` $ys^)? attr-dict `:` type($xy) (`jointly` type($ys)^)?")]
pub struct Sort {
    n: Operand<Index>,
    xy: Operand<Buffer<Either<AnyInteger, Index>>>,
    ys: Operands<Buffer>,
    perm_map: Property<AffineMap>,
    ny: OptionalProperty<IndexAttr>,
    algorithm: Property<SortAlgorithm>,
}
