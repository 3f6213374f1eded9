//! The `arm_sme` dialect: the tiles of Arm's scalable matrix unit.

mod attrs;
mod intrinsics;
mod kinds;
mod products;
mod tiles;
mod verify;

use terrace_ir::prelude::*;

pub use self::attrs::*;
pub use self::intrinsics::*;
pub use self::kinds::*;
pub use self::products::*;
pub use self::tiles::*;

/// The `arm_sme` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "arm_sme",
    ops: ops![
        GetTile, Zero, CopyTile, TileLoad, TileStore, LoadTileSlice, StoreTileSlice, InsertTileSlice, ExtractTileSlice,
        OuterProduct, FMopa2Way, FMops2Way, SMopa2Way, SMops2Way, UMopa2Way, UMops2Way, SMopa4Way, SMops4Way, UMopa4Way,
        UMops4Way, SuMopa4Way, SuMops4Way, UsMopa4Way, UsMops4Way, StreamingVl, ZeroIntr, MopaIntr, MopsIntr,
        MopaWideIntr, MopsWideIntr, SmopaWideIntr, SmopsWideIntr, UmopaWideIntr, UmopsWideIntr, SumopaWideIntr,
        SumopsWideIntr, UsmopaWideIntr, UsmopsWideIntr, SmopaZa32Intr, UmopaZa32Intr, SmopsZa32Intr, UmopsZa32Intr,
        Ld1bHorizIntr, Ld1hHorizIntr, Ld1wHorizIntr, Ld1dHorizIntr, Ld1qHorizIntr, Ld1bVertIntr, Ld1hVertIntr,
        Ld1wVertIntr, Ld1dVertIntr, Ld1qVertIntr, St1bHorizIntr, St1hHorizIntr, St1wHorizIntr, St1dHorizIntr,
        St1qHorizIntr, St1bVertIntr, St1hVertIntr, St1wVertIntr, St1dVertIntr, St1qVertIntr, StrIntr, WriteHorizIntr,
        WriteVertIntr, ReadHorizIntr, ReadVertIntr, CntsdIntr,
    ],
    attrs: defs![TileSliceLayout, CombiningKind, TypeSize],
    ..Dialect::EMPTY
};
register!(DIALECT);
