//! The enums.

use terrace_ir::prelude::*;

/// What a transpose is lowered to.
#[enumeration(i32, summary = "transpose lowering")]
pub enum VectorTransposeLowering {
    #[name("eltwise")]
    EltWise,
    #[name("llvmintr")]
    LlvmIntr,
    #[name("shuffle_1d")]
    Shuffle1D,
    #[name("shuffle_16x16")]
    Shuffle16x16,
}

/// Which dimensions are innermost when a reduction is lowered.
#[enumeration(i32, summary = "multi-reduction lowering")]
pub enum VectorMultiReductionLowering {
    #[name("innerparallel")]
    InnerParallel,
    #[name("innerreduction")]
    InnerReduction,
}

/// What a contraction is lowered to.
#[enumeration(i32, summary = "contraction lowering")]
pub enum VectorContractLowering {
    Dot,
    #[name("llvmintr")]
    LlvmIntr,
    #[name("outerproduct")]
    OuterProduct,
    #[name("parallelarith")]
    ParallelArith,
}

/// What the slow path of a split transfer does.
#[enumeration(i32, summary = "transfer split")]
pub enum VectorTransferSplit {
    None,
    #[name("vector-transfer")]
    VectorTransfer,
    #[name("linalg-copy")]
    LinalgCopy,
    #[name("force-in-bounds")]
    ForceInBounds,
}
