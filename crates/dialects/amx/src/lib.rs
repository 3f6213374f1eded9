//! The `amx` dialect: the tile registers of Intel's matrix unit.

mod ops;
mod types;
mod verify;

use terrace_ir::prelude::*;

pub use self::ops::*;
pub use self::types::*;

/// The `amx` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "amx",
    ops: ops![
        TileZero, TileLoad, TileStore, TileMulF, TileMulI,
    ],
    types: defs![TileType],
    ..Dialect::EMPTY
};
register!(DIALECT);
