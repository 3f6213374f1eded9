//! The ops that stand for LLVM's intrinsics. They name a tile by its number.

use terrace_ir::prelude::*;
use terrace_llvm::{LlvmType, PointerType};

use crate::kinds::*;
use crate::verify::MovesSlice;

/// Clears the tiles in `tile_mask`.
#[op("arm_sme.intr.zero")]
pub struct ZeroIntr {
    tile_mask: Property<I32Attr>,
}

op_family! {
    #[op()]
    struct _ {
        tile_id: Property<I32Attr>,
        lhs_predicate: Operand<MopPredicate>,
        rhs_predicate: Operand<MopPredicate>,
        lhs_vector: Operand<MopVector>,
        rhs_vector: Operand<MopVector>,
    }

    /// Adds the outer product of floats to a tile.
    MopaIntr("arm_sme.intr.mopa");
    /// Subtracts the outer product of floats from a tile.
    MopsIntr("arm_sme.intr.mops");
    /// Adds widened outer products of floats to a tile.
    MopaWideIntr("arm_sme.intr.mopa.wide");
    /// Subtracts widened outer products of floats from a tile.
    MopsWideIntr("arm_sme.intr.mops.wide");
    /// Adds widened outer products of signed integers to a tile.
    SmopaWideIntr("arm_sme.intr.smopa.wide");
    /// Subtracts widened outer products of signed integers from a tile.
    SmopsWideIntr("arm_sme.intr.smops.wide");
    /// Adds widened outer products of unsigned integers to a tile.
    UmopaWideIntr("arm_sme.intr.umopa.wide");
    /// Subtracts widened outer products of unsigned integers from a tile.
    UmopsWideIntr("arm_sme.intr.umops.wide");
    /// Adds widened outer products of signed by unsigned integers to a tile.
    SumopaWideIntr("arm_sme.intr.sumopa.wide");
    /// Subtracts widened outer products of signed by unsigned integers from a tile.
    SumopsWideIntr("arm_sme.intr.sumops.wide");
    /// Adds widened outer products of unsigned by signed integers to a tile.
    UsmopaWideIntr("arm_sme.intr.usmopa.wide");
    /// Subtracts widened outer products of unsigned by signed integers from a tile.
    UsmopsWideIntr("arm_sme.intr.usmops.wide");
    /// Adds two outer products, widened to 32 bits, of signed integers to a tile.
    SmopaZa32Intr("arm_sme.intr.smopa.za32");
    /// Adds two outer products, widened to 32 bits, of unsigned integers to a tile.
    UmopaZa32Intr("arm_sme.intr.umopa.za32");
    /// Subtracts two outer products, widened to 32 bits, of signed integers from a tile.
    SmopsZa32Intr("arm_sme.intr.smops.za32");
    /// Subtracts two outer products, widened to 32 bits, of unsigned integers from a tile.
    UmopsZa32Intr("arm_sme.intr.umops.za32");
}

op_family! {
    #[op()]
    struct _ {
        predicate: Operand<Predicate>,
        load_address: Operand<PointerType>,
        tile_id: Property<I32Attr>,
        tile_slice_index: Operand<I32>,
    }

    /// Loads a row of a tile of 8-bit elements.
    Ld1bHorizIntr("arm_sme.intr.ld1b.horiz");
    /// Loads a row of a tile of 16-bit elements.
    Ld1hHorizIntr("arm_sme.intr.ld1h.horiz");
    /// Loads a row of a tile of 32-bit elements.
    Ld1wHorizIntr("arm_sme.intr.ld1w.horiz");
    /// Loads a row of a tile of 64-bit elements.
    Ld1dHorizIntr("arm_sme.intr.ld1d.horiz");
    /// Loads a row of a tile of 128-bit elements.
    Ld1qHorizIntr("arm_sme.intr.ld1q.horiz");
    /// Loads a column of a tile of 8-bit elements.
    Ld1bVertIntr("arm_sme.intr.ld1b.vert");
    /// Loads a column of a tile of 16-bit elements.
    Ld1hVertIntr("arm_sme.intr.ld1h.vert");
    /// Loads a column of a tile of 32-bit elements.
    Ld1wVertIntr("arm_sme.intr.ld1w.vert");
    /// Loads a column of a tile of 64-bit elements.
    Ld1dVertIntr("arm_sme.intr.ld1d.vert");
    /// Loads a column of a tile of 128-bit elements.
    Ld1qVertIntr("arm_sme.intr.ld1q.vert");
}

op_family! {
    #[op()]
    struct _ {
        predicate: Operand<Predicate>,
        #[writes]
        store_address: Operand<PointerType>,
        tile_id: Property<I32Attr>,
        tile_slice_index: Operand<I32>,
    }

    /// Stores a row of a tile of 8-bit elements.
    St1bHorizIntr("arm_sme.intr.st1b.horiz");
    /// Stores a row of a tile of 16-bit elements.
    St1hHorizIntr("arm_sme.intr.st1h.horiz");
    /// Stores a row of a tile of 32-bit elements.
    St1wHorizIntr("arm_sme.intr.st1w.horiz");
    /// Stores a row of a tile of 64-bit elements.
    St1dHorizIntr("arm_sme.intr.st1d.horiz");
    /// Stores a row of a tile of 128-bit elements.
    St1qHorizIntr("arm_sme.intr.st1q.horiz");
    /// Stores a column of a tile of 8-bit elements.
    St1bVertIntr("arm_sme.intr.st1b.vert");
    /// Stores a column of a tile of 16-bit elements.
    St1hVertIntr("arm_sme.intr.st1h.vert");
    /// Stores a column of a tile of 32-bit elements.
    St1wVertIntr("arm_sme.intr.st1w.vert");
    /// Stores a column of a tile of 64-bit elements.
    St1dVertIntr("arm_sme.intr.st1d.vert");
    /// Stores a column of a tile of 128-bit elements.
    St1qVertIntr("arm_sme.intr.st1q.vert");
}

/// Writes one row of the whole array of tiles to memory.
#[op("arm_sme.intr.str")]
pub struct StrIntr {
    index: Operand<I32>,
    #[writes]
    store_address: Operand<PointerType>,
    offset: Operand<I32>,
}

op_family! {
    #[op(MovesSlice)]
    struct _ {
        tile_id: Property<I32Attr>,
        tile_slice_index: Operand<I32>,
        predicate: Operand<Predicate>,
        vector: Operand<SveVector>,
    }

    /// Moves the selected lanes of a vector into a row of a tile.
    WriteHorizIntr("arm_sme.intr.write.horiz");
    /// Moves the selected lanes of a vector into a column of a tile.
    WriteVertIntr("arm_sme.intr.write.vert");
}

op_family! {
    #[op(MovesSlice)]
    struct _ {
        vector: Operand<SveVector>,
        predicate: Operand<Predicate>,
        tile_id: Property<I32Attr>,
        tile_slice_index: Operand<I32>,
        res: Output<LlvmType>,
    }

    /// Moves the selected lanes of a row of a tile into a vector.
    ReadHorizIntr("arm_sme.intr.read.horiz");
    /// Moves the selected lanes of a column of a tile into a vector.
    ReadVertIntr("arm_sme.intr.read.vert");
}

/// The number of 64-bit lanes in a streaming vector.
#[op("arm_sme.intr.cntsd")]
pub struct CntsdIntr {
    res: Output<I64>,
}
