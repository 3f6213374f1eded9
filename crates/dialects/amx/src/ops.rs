//! The ops.

use terrace_ir::prelude::*;

use crate::{AnyTile, TileOf, verify};

/// A tile of zeros.
#[op("amx.tile_zero", WritesMemory, verify = verify::zero)]
#[syntax("attr-dict `:` qualified(type($res))")]
pub struct TileZero {
    res: Output<AnyTile>,
}

/// Reads a tile whose rows are `stride` elements apart or, without that, as far as those of `base`.
#[op("amx.tile_load", WritesMemory, verify = verify::load)]
#[syntax("$base `[` $indices `]` (`,` $stride^)? attr-dict `:` type($base) `into` qualified(type($res))")]
pub struct TileLoad {
    #[reads]
    base: Operand<AnyMemRef>,
    indices: Operands<Index>,
    stride: OptionalOperand<Index>,
    res: Output<AnyTile>,
}

/// Writes a tile to where a [`TileLoad`] would read it.
#[op("amx.tile_store", verify = verify::store)]
#[syntax("$base `[` $indices `]` `,` $val (`,` $stride^)? attr-dict `:` type($base) `,` qualified(type($val))")]
pub struct TileStore {
    #[writes]
    base: Operand<AnyMemRef>,
    indices: Operands<Index>,
    val: Operand<AnyTile>,
    stride: OptionalOperand<Index>,
}

/// Adds to `acc` the product of two matrices of 16-bit floats. `rhs` holds its rows in interleaved pairs.
#[op("amx.tile_mulf", Pure, verify = verify::float_product)]
#[syntax(
    "$lhs `,` $rhs `,` $acc attr-dict `:` qualified(type($lhs)) `,` qualified(type($rhs)) `,`",
    "qualified(type($acc))"
)]
pub struct TileMulF {
    lhs: Operand<TileOf<Either<F16, BF16>>>,
    rhs: Operand<TileOf<Either<F16, BF16>>>,
    acc: Operand<TileOf<F32>>,
    #[same_type(acc)]
    res: Output<TileOf<F32>>,
}

/// Adds to `acc` the product of two matrices of bytes. `rhs` holds its rows in interleaved fours.
#[op("amx.tile_muli", Pure, verify = verify::integer_product)]
#[syntax(
    "$lhs (`zext` $is_zext_lhs^)? `,` $rhs (`zext` $is_zext_rhs^)? `,` $acc attr-dict `:`",
    "qualified(type($lhs)) `,` qualified(type($rhs)) `,` qualified(type($acc))"
)]
pub struct TileMulI {
    lhs: Operand<TileOf<I8>>,
    rhs: Operand<TileOf<I8>>,
    acc: Operand<TileOf<I32>>,
    #[name("isZextLhs")]
    is_zext_lhs: Flag,
    #[name("isZextRhs")]
    is_zext_rhs: Flag,
    #[same_type(acc)]
    res: Output<TileOf<I32>>,
}
