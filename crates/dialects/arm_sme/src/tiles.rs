//! The ops that make, load and store tiles and their slices.

use terrace_ir::prelude::*;

use crate::kinds::*;
use crate::{TileSliceLayout, TypeSize, verify};

/// A tile whose elements are undefined.
#[op("arm_sme.get_tile", Pure)]
#[syntax("attr-dict `:` type($tile)")]
pub struct GetTile {
    tile: Output<SmeTile>,
}

/// A tile of zeros.
#[op("arm_sme.zero", Pure)]
#[syntax("attr-dict `:` type($res)")]
pub struct Zero {
    res: Output<SmeTile>,
}

/// The same elements in a tile that is allocated on its own.
#[op("arm_sme.copy_tile", Pure)]
#[syntax("$tile attr-dict `:` type($result)")]
pub struct CopyTile {
    tile: Operand<SmeTile>,
    #[same_type(tile)]
    result: Output<SmeTile>,
}

/// Reads a tile, row by row or column by column. Elements that `mask` leaves out get `padding`.
#[op("arm_sme.tile_load", verify = verify::tile_load)]
#[syntax(
    "$base `[` $indices `]` (`,` $padding `,` $mask^)? (`layout` `` $layout^)? attr-dict `:` type($base)",
    "`,` type($result)"
)]
pub struct TileLoad {
    #[reads]
    base: Operand<MemRefRankOf<AnyType, 2>>,
    indices: Operands<Index>,
    #[type_from(result, type_rule::element)]
    padding: OptionalOperand<AnyType>,
    #[type_from(result, type_rule::mask)]
    mask: OptionalOperand<AnyVectorOfNonZeroRank>,
    layout: Defaulted<TileSliceLayout>,
    result: Output<SmeTile>,
}

/// Writes the elements of a tile that any `mask` selects.
#[op("arm_sme.tile_store", verify = verify::tile_store)]
#[syntax(
    "$value_to_store `,` $base `[` $indices `]` (`,` $mask^)? (`layout` `` $layout^)? attr-dict `:`",
    "type($base) `,` type($value_to_store)"
)]
pub struct TileStore {
    #[name("valueToStore")]
    value_to_store: Operand<SmeTile>,
    #[writes]
    base: Operand<MemRefRankOf<AnyType, 2>>,
    indices: Operands<Index>,
    #[type_from(value_to_store, type_rule::mask)]
    mask: OptionalOperand<AnyVectorOfNonZeroRank>,
    layout: Defaulted<TileSliceLayout>,
}

/// `tile`, with one row or column read from memory.
#[op("arm_sme.load_tile_slice", verify = verify::load_slice)]
#[syntax(
    "$base `[` $indices `]` `,` $mask `,` $tile `,` $tile_slice_index (`layout` `` $layout^)? attr-dict",
    "`:` type($base) `,` type($mask) `,` type($result)"
)]
pub struct LoadTileSlice {
    #[reads]
    base: Operand<AnyMemRef>,
    mask: Operand<Predicate>,
    tile: Operand<SmeTile>,
    indices: Operands<Index>,
    tile_slice_index: Operand<Index>,
    layout: Defaulted<TileSliceLayout>,
    #[same_type(tile)]
    result: Output<SmeTile>,
}

/// Writes one row or column of a tile to memory.
#[op("arm_sme.store_tile_slice", verify = verify::store_slice)]
#[syntax(
    "$tile `,` $tile_slice_index `,` $mask `,` $base `[` $indices `]` (`layout` `` $layout^)? attr-dict",
    "`:` type($base) `,` type($mask) `,` type($tile)"
)]
pub struct StoreTileSlice {
    tile: Operand<SmeTile>,
    tile_slice_index: Operand<Index>,
    mask: Operand<Predicate>,
    #[writes]
    base: Operand<AnyMemRef>,
    indices: Operands<Index>,
    layout: Defaulted<TileSliceLayout>,
}

/// `tile`, with one row or column replaced.
#[op("arm_sme.insert_tile_slice", Pure, verify = verify::insert_slice)]
#[syntax(
    "$vector `,` $tile `[` $tile_slice_index `]` (`layout` `` $layout^)? attr-dict `:` type($vector)",
    "`into` type($result)"
)]
pub struct InsertTileSlice {
    vector: Operand<SveVector>,
    tile: Operand<SmeTile>,
    tile_slice_index: Operand<Index>,
    layout: Defaulted<TileSliceLayout>,
    #[same_type(tile)]
    result: Output<SmeTile>,
}

/// One row or column of a tile.
#[op("arm_sme.extract_tile_slice", Pure, verify = verify::extract_slice)]
#[syntax("$tile `[` $tile_slice_index `]` (`layout` `` $layout^)? attr-dict `:` type($result) `from`", "type($tile)")]
pub struct ExtractTileSlice {
    tile: Operand<SmeTile>,
    tile_slice_index: Operand<Index>,
    layout: Defaulted<TileSliceLayout>,
    result: Output<SveVector>,
}

/// How many elements of a size a vector holds in streaming mode.
#[op("arm_sme.streaming_vl", Pure)]
#[syntax("$type_size attr-dict")]
pub struct StreamingVl {
    type_size: Property<TypeSize>,
    result: Output<Index>,
}
