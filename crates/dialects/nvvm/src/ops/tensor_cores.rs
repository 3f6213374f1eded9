//! The tensor cores of the fifth generation, and their memory.

use terrace_ir::prelude::*;

use crate::{
    AnyPointer, CtaGroupKind, MmaBlockScaleKind, Tcgen05CpMulticast, Tcgen05CpShape, Tcgen05CpSrcFormat,
    Tcgen05FenceKind, Tcgen05LdStShape, Tcgen05MmaBlockScale, Tcgen05MmaCollectorBBuffer, Tcgen05MmaCollectorOp,
    Tcgen05MmaKind, Tcgen05WaitKind, TensorPointer, VectorOfI32, VectorOfI32Length4Or8,
};

/// Reserves columns of tensor memory.
#[op("nvvm.tcgen05.alloc")]
#[syntax("$addr `,` $n_cols attr-dict `:` type(operands)")]
pub struct Tcgen05Alloc {
    addr: Operand<AnyPointer>,
    #[name("nCols")]
    n_cols: Operand<I32>,
    #[default(CtaGroupKind::Cta1)]
    group: Defaulted<CtaGroupKind>,
}

/// Frees such columns.
#[op("nvvm.tcgen05.dealloc")]
#[syntax("$taddr `,` $n_cols attr-dict `:` type(operands)")]
pub struct Tcgen05Dealloc {
    taddr: Operand<TensorPointer>,
    #[name("nCols")]
    n_cols: Operand<I32>,
    #[default(CtaGroupKind::Cta1)]
    group: Defaulted<CtaGroupKind>,
}

/// Promises to reserve no more.
#[op("nvvm.tcgen05.relinquish_alloc_permit")]
#[syntax("attr-dict")]
pub struct Tcgen05RelinquishAllocPermit {
    #[default(CtaGroupKind::Cta1)]
    group: Defaulted<CtaGroupKind>,
}

/// Orders tensor core work around a synchronization.
#[op("nvvm.tcgen05.fence")]
#[syntax("$kind attr-dict")]
pub struct Tcgen05Fence {
    kind: Property<Tcgen05FenceKind>,
}

/// Waits for earlier loads or stores.
#[op("nvvm.tcgen05.wait")]
#[syntax("$kind attr-dict")]
pub struct Tcgen05Wait {
    kind: Property<Tcgen05WaitKind>,
}

/// Arrives at a barrier once earlier work is done.
#[op("nvvm.tcgen05.commit")]
#[syntax("$addr (`,` `multicast_mask` `=` $multicast_mask^)? attr-dict `:` type(operands)")]
pub struct Tcgen05Commit {
    addr: Operand<AnyPointer>,
    #[name("multicastMask")]
    multicast_mask: OptionalOperand<I16>,
    #[default(CtaGroupKind::Cta1)]
    group: Defaulted<CtaGroupKind>,
}

/// Moves the rows of a matrix down by one.
#[op("nvvm.tcgen05.shift")]
#[syntax("$taddr attr-dict `:` type(operands)")]
pub struct Tcgen05Shift {
    taddr: Operand<TensorPointer>,
    #[default(CtaGroupKind::Cta1)]
    group: Defaulted<CtaGroupKind>,
}

/// Starts a copy from shared to tensor memory.
#[op("nvvm.tcgen05.cp", verify = Tcgen05Cp::verify)]
#[syntax("$taddr`,` $smem_desc attr-dict")]
pub struct Tcgen05Cp {
    shape: Property<Tcgen05CpShape>,
    #[default(CtaGroupKind::Cta1)]
    group: Defaulted<CtaGroupKind>,
    #[default(Tcgen05CpMulticast::None)]
    multicast: Defaulted<Tcgen05CpMulticast>,
    #[name("srcFormat")]
    src_format: OptionalProperty<Tcgen05CpSrcFormat>,
    taddr: Operand<TensorPointer>,
    smem_desc: Operand<I64>,
}

/// Describes a matrix in shared memory.
#[op("nvvm.tcgen05.mma_smem_desc")]
#[syntax("`(` operands `)` attr-dict `:` `(` type(operands) `)` `->` type($res)")]
pub struct Tcgen05MmaSmemDesc {
    #[name("startAddr")]
    start_addr: Operand<I32>,
    #[name("leadingDimOffset")]
    leading_dim_offset: Operand<I32>,
    #[name("strideDimOffset")]
    stride_dim_offset: Operand<I32>,
    #[name("baseOffset")]
    base_offset: Operand<I8>,
    #[name("leadingDimMode")]
    leading_dim_mode: Operand<I1>,
    #[name("swizzleMode")]
    swizzle_mode: Operand<I8>,
    res: Output<I64>,
}

/// Reads tensor memory.
#[op("nvvm.tcgen05.ld", verify = Tcgen05Ld::verify)]
#[syntax("$tmem_addr (`,` $offset^)? (`pack` $pack^)? attr-dict `:` type($res)")]
pub struct Tcgen05Ld {
    pack: Flag,
    shape: Property<Tcgen05LdStShape>,
    #[name("tmemAddr")]
    tmem_addr: Operand<TensorPointer>,
    offset: OptionalOperand<I64>,
    res: Output<Either<I32, VectorOfI32>>,
}

/// Writes tensor memory.
#[op("nvvm.tcgen05.st", verify = Tcgen05St::verify)]
#[syntax("$tmem_addr `,` $val (`,` $offset^)? (`unpack` $unpack^)? attr-dict `:` type($val)")]
pub struct Tcgen05St {
    unpack: Flag,
    shape: Property<Tcgen05LdStShape>,
    #[name("tmemAddr")]
    tmem_addr: Operand<TensorPointer>,
    val: Operand<Either<I32, VectorOfI32>>,
    offset: OptionalOperand<I64>,
}

/// Starts a product into tensor memory.
#[op("nvvm.tcgen05.mma", verify = Tcgen05Mma::verify)]
#[syntax(
    "$matrix_d `,` $matrix_a `,` $matrix_b `,` $idesc `,` $enable_input_d (`scale` `=` $scale_input_d^)?",
    "(`mask` `=` $disable_output_lane^)? attr-dict `:` `(` type(operands) `)`"
)]
pub struct Tcgen05Mma {
    kind: Property<Tcgen05MmaKind>,
    #[name("ctaGroup")]
    cta_group: Property<CtaGroupKind>,
    #[name("collectorOp")]
    #[default(Tcgen05MmaCollectorOp::Discard)]
    collector_op: Defaulted<Tcgen05MmaCollectorOp>,
    #[name("aShift")]
    a_shift: Flag,
    #[name("matrixD")]
    matrix_d: Operand<TensorPointer>,
    #[name("matrixA")]
    matrix_a: Operand<Either<TensorPointer, I64>>,
    #[name("matrixB")]
    matrix_b: Operand<I64>,
    idesc: Operand<I32>,
    #[name("enableInputD")]
    enable_input_d: Operand<I1>,
    #[name("scaleInputD")]
    scale_input_d: OptionalOperand<I64>,
    #[name("disableOutputLane")]
    disable_output_lane: OptionalOperand<VectorOfI32Length4Or8>,
}

/// The same with a sparse `A`.
#[op("nvvm.tcgen05.mma.sp", verify = Tcgen05MmaSparse::verify)]
#[syntax(
    "$matrix_d `,` $matrix_a `,` $matrix_b `,` $idesc `,` $enable_input_d `,` $sparse_metadata (`scale`",
    "`=` $scale_input_d^)? (`mask` `=` $disable_output_lane^)? attr-dict `:` `(` type(operands) `)`"
)]
pub struct Tcgen05MmaSparse {
    kind: Property<Tcgen05MmaKind>,
    #[name("ctaGroup")]
    cta_group: Property<CtaGroupKind>,
    #[name("collectorOp")]
    #[default(Tcgen05MmaCollectorOp::Discard)]
    collector_op: Defaulted<Tcgen05MmaCollectorOp>,
    #[name("aShift")]
    a_shift: Flag,
    #[name("matrixD")]
    matrix_d: Operand<TensorPointer>,
    #[name("matrixA")]
    matrix_a: Operand<Either<TensorPointer, I64>>,
    #[name("matrixB")]
    matrix_b: Operand<I64>,
    idesc: Operand<I32>,
    #[name("enableInputD")]
    enable_input_d: Operand<I1>,
    #[name("sparseMetadata")]
    sparse_metadata: Operand<TensorPointer>,
    #[name("scaleInputD")]
    scale_input_d: OptionalOperand<I64>,
    #[name("disableOutputLane")]
    disable_output_lane: OptionalOperand<VectorOfI32Length4Or8>,
}

/// Starts a product with a scale for each block of values.
#[op("nvvm.tcgen05.mma.block_scale", verify = Tcgen05MmaBlockScaleOp::verify)]
#[syntax(
    "$matrix_d `,` $matrix_a `,` $matrix_b `,` $idesc `,` $enable_input_d `,` $scale_a `,` $scale_b",
    "attr-dict `:` `(` type(operands) `)`"
)]
pub struct Tcgen05MmaBlockScaleOp {
    kind: Property<MmaBlockScaleKind>,
    #[name("ctaGroup")]
    cta_group: Property<CtaGroupKind>,
    #[name("blockScale")]
    #[default(Tcgen05MmaBlockScale::Default)]
    block_scale: Defaulted<Tcgen05MmaBlockScale>,
    #[name("collectorOp")]
    #[default(Tcgen05MmaCollectorOp::Discard)]
    collector_op: Defaulted<Tcgen05MmaCollectorOp>,
    #[name("matrixD")]
    matrix_d: Operand<TensorPointer>,
    #[name("matrixA")]
    matrix_a: Operand<Either<TensorPointer, I64>>,
    #[name("matrixB")]
    matrix_b: Operand<I64>,
    idesc: Operand<I32>,
    #[name("enableInputD")]
    enable_input_d: Operand<I1>,
    #[name("scaleA")]
    scale_a: Operand<TensorPointer>,
    #[name("scaleB")]
    scale_b: Operand<TensorPointer>,
}

/// The same with a sparse `A`.
#[op("nvvm.tcgen05.mma.sp.block_scale", verify = Tcgen05MmaSparseBlockScale::verify)]
#[syntax(
    "$matrix_d `,` $matrix_a `,` $matrix_b `,` $idesc `,` $enable_input_d `,` $sparse_metadata `,`",
    "$scale_a `,` $scale_b attr-dict `:` `(` type(operands) `)`"
)]
pub struct Tcgen05MmaSparseBlockScale {
    kind: Property<MmaBlockScaleKind>,
    #[name("ctaGroup")]
    cta_group: Property<CtaGroupKind>,
    #[name("blockScale")]
    #[default(Tcgen05MmaBlockScale::Default)]
    block_scale: Defaulted<Tcgen05MmaBlockScale>,
    #[name("collectorOp")]
    #[default(Tcgen05MmaCollectorOp::Discard)]
    collector_op: Defaulted<Tcgen05MmaCollectorOp>,
    #[name("matrixD")]
    matrix_d: Operand<TensorPointer>,
    #[name("matrixA")]
    matrix_a: Operand<Either<TensorPointer, I64>>,
    #[name("matrixB")]
    matrix_b: Operand<I64>,
    idesc: Operand<I32>,
    #[name("enableInputD")]
    enable_input_d: Operand<I1>,
    #[name("sparseMetadata")]
    sparse_metadata: Operand<TensorPointer>,
    #[name("scaleA")]
    scale_a: Operand<TensorPointer>,
    #[name("scaleB")]
    scale_b: Operand<TensorPointer>,
}

/// Starts a product that keeps `B` in place for the next.
#[op("nvvm.tcgen05.mma.ws")]
#[syntax(
    "$matrix_d `,` $matrix_a `,` $matrix_b `,` $idesc `,` $enable_input_d (`,` $zero_col_mask^)?",
    "attr-dict `:` `(` type(operands) `)`"
)]
pub struct Tcgen05MmaWs {
    kind: Property<Tcgen05MmaKind>,
    #[name("collectorBBuffer")]
    #[default(Tcgen05MmaCollectorBBuffer::B0)]
    collector_b_buffer: Defaulted<Tcgen05MmaCollectorBBuffer>,
    #[name("collectorOp")]
    #[default(Tcgen05MmaCollectorOp::Discard)]
    collector_op: Defaulted<Tcgen05MmaCollectorOp>,
    #[name("matrixD")]
    matrix_d: Operand<TensorPointer>,
    #[name("matrixA")]
    matrix_a: Operand<Either<TensorPointer, I64>>,
    #[name("matrixB")]
    matrix_b: Operand<I64>,
    idesc: Operand<I32>,
    #[name("enableInputD")]
    enable_input_d: Operand<I1>,
    #[name("zeroColMask")]
    zero_col_mask: OptionalOperand<I64>,
}

/// The same with a sparse `A`. |
#[op("nvvm.tcgen05.mma.ws.sp")]
#[syntax(
    "$matrix_d `,` $matrix_a `,` $matrix_b `,` $idesc `,` $enable_input_d `,` $sparse_metadata (`,`",
    "$zero_col_mask^)? attr-dict `:` `(` type(operands) `)`"
)]
pub struct Tcgen05MmaWsSparse {
    kind: Property<Tcgen05MmaKind>,
    #[name("collectorBBuffer")]
    #[default(Tcgen05MmaCollectorBBuffer::B0)]
    collector_b_buffer: Defaulted<Tcgen05MmaCollectorBBuffer>,
    #[name("collectorOp")]
    #[default(Tcgen05MmaCollectorOp::Discard)]
    collector_op: Defaulted<Tcgen05MmaCollectorOp>,
    #[name("matrixD")]
    matrix_d: Operand<TensorPointer>,
    #[name("matrixA")]
    matrix_a: Operand<Either<TensorPointer, I64>>,
    #[name("matrixB")]
    matrix_b: Operand<I64>,
    idesc: Operand<I32>,
    #[name("enableInputD")]
    enable_input_d: Operand<I1>,
    #[name("sparseMetadata")]
    sparse_metadata: Operand<TensorPointer>,
    #[name("zeroColMask")]
    zero_col_mask: OptionalOperand<I64>,
}
