//! Matrix products across a warp or a group of warps.

use terrace_ir::prelude::*;
use terrace_llvm::{LlvmType, PointerType, StructType};

use crate::{
    BlockScaleFormat, LdStMatrixEltType, LdStMatrixShapeAttr, MmaB1Op, MmaBlockScaleKind, MmaFrag, MmaIntOverflow,
    MmaKind, MmaLayout, MmaShapeAttr, MmaTypes, ScaleVecSize, SharedPointer, WgmmaScaleIn, WgmmaScaleOut, WgmmaTypes,
};

/// `A * B + C` on fragments in registers.
#[op("nvvm.mma.sync", verify = Mma::verify, parse = Mma::parse, print = Mma::print)]
pub struct Mma {
    shape: Property<MmaShapeAttr>,
    #[name("b1Op")]
    b1_op: OptionalProperty<MmaB1Op>,
    #[name("intOverflowBehavior")]
    int_overflow_behavior: OptionalProperty<MmaIntOverflow>,
    #[name("layoutA")]
    layout_a: Property<MmaLayout>,
    #[name("layoutB")]
    layout_b: Property<MmaLayout>,
    #[name("multiplicandAPtxType")]
    multiplicand_a_ptx_type: OptionalProperty<MmaTypes>,
    #[name("multiplicandBPtxType")]
    multiplicand_b_ptx_type: OptionalProperty<MmaTypes>,
    #[name("operandA")]
    operand_a: Operands<LlvmType>,
    #[name("operandB")]
    operand_b: Operands<LlvmType>,
    #[name("operandC")]
    operand_c: Operands<LlvmType>,
    res: Output<StructType>,
}

/// The same with a sparse `A`.
#[op("nvvm.mma.sp.sync", verify = MmaSp::verify, parse = MmaSp::parse, print = MmaSp::print)]
pub struct MmaSp {
    shape: Property<MmaShapeAttr>,
    #[name("intOverflowBehavior")]
    int_overflow_behavior: OptionalProperty<MmaIntOverflow>,
    #[name("multiplicandAPtxType")]
    multiplicand_a_ptx_type: OptionalProperty<MmaTypes>,
    #[name("multiplicandBPtxType")]
    multiplicand_b_ptx_type: OptionalProperty<MmaTypes>,
    #[name("orderedMetadata")]
    ordered_metadata: Flag,
    kind: OptionalProperty<MmaKind>,
    #[name("operandA")]
    operand_a: Operands<LlvmType>,
    #[name("operandB")]
    operand_b: Operands<LlvmType>,
    #[name("operandC")]
    operand_c: Operands<LlvmType>,
    #[name("sparseMetadata")]
    sparse_metadata: Operand<I32>,
    #[name("sparsitySelector")]
    sparsity_selector: Operand<I32>,
    res: Output<StructType>,
}

/// A product with a scale for each block of values.
#[op("nvvm.mma.block_scale", verify = MmaBlockScale::verify, parse = MmaBlockScale::parse, print = MmaBlockScale::print)]
pub struct MmaBlockScale {
    shape: Property<MmaShapeAttr>,
    #[name("multiplicandAPtxType")]
    multiplicand_a_ptx_type: OptionalProperty<MmaTypes>,
    #[name("multiplicandBPtxType")]
    multiplicand_b_ptx_type: OptionalProperty<MmaTypes>,
    #[name("scaleVecSize")]
    scale_vec_size: Property<ScaleVecSize>,
    #[name("blockScaleFormat")]
    block_scale_format: Property<BlockScaleFormat>,
    kind: Property<MmaBlockScaleKind>,
    #[name("operandA")]
    operand_a: Operands<LlvmType>,
    #[name("operandB")]
    operand_b: Operands<LlvmType>,
    #[name("operandC")]
    operand_c: Operands<LlvmType>,
    #[name("scaleAData")]
    scale_a_data: Operand<I32>,
    #[name("byteIdA")]
    byte_id_a: Operand<I16>,
    #[name("threadIdA")]
    thread_id_a: Operand<I16>,
    #[name("scaleBData")]
    scale_b_data: Operand<I32>,
    #[name("byteIdB")]
    byte_id_b: Operand<I16>,
    #[name("threadIdB")]
    thread_id_b: Operand<I16>,
    res: Output<StructType>,
}

/// The same with a sparse `A`.
#[op("nvvm.mma.sp.block_scale", verify = MmaSpBlockScale::verify, parse = MmaSpBlockScale::parse, print = MmaSpBlockScale::print)]
pub struct MmaSpBlockScale {
    shape: Property<MmaShapeAttr>,
    #[name("multiplicandAPtxType")]
    multiplicand_a_ptx_type: OptionalProperty<MmaTypes>,
    #[name("multiplicandBPtxType")]
    multiplicand_b_ptx_type: OptionalProperty<MmaTypes>,
    #[name("scaleVecSize")]
    scale_vec_size: Property<ScaleVecSize>,
    #[name("blockScaleFormat")]
    block_scale_format: Property<BlockScaleFormat>,
    kind: Property<MmaBlockScaleKind>,
    #[name("orderedMetadata")]
    ordered_metadata: Flag,
    #[name("operandA")]
    operand_a: Operands<LlvmType>,
    #[name("operandB")]
    operand_b: Operands<LlvmType>,
    #[name("operandC")]
    operand_c: Operands<LlvmType>,
    #[name("sparseMetadata")]
    sparse_metadata: Operand<I32>,
    #[name("sparsitySelector")]
    sparsity_selector: Operand<I32>,
    #[name("scaleAData")]
    scale_a_data: Operand<I32>,
    #[name("byteIdA")]
    byte_id_a: Operand<I16>,
    #[name("threadIdA")]
    thread_id_a: Operand<I16>,
    #[name("scaleBData")]
    scale_b_data: Operand<I32>,
    #[name("byteIdB")]
    byte_id_b: Operand<I16>,
    #[name("threadIdB")]
    thread_id_b: Operand<I16>,
    res: Output<StructType>,
}

/// Reads a fragment whose layout is opaque.
#[op("nvvm.wmma.load", verify = WmmaLoad::verify)]
#[syntax("$ptr `,` $stride attr-dict `:` functional-type($ptr, $res)")]
pub struct WmmaLoad {
    ptr: Operand<PointerType>,
    stride: Operand<I32>,
    m: Property<I32Attr>,
    n: Property<I32Attr>,
    k: Property<I32Attr>,
    layout: Property<MmaLayout>,
    eltype: Property<MmaTypes>,
    frag: Property<MmaFrag>,
    res: Output<Either<StructType, F64>>,
}

/// Writes such a fragment.
#[op("nvvm.wmma.store", verify = WmmaStore::verify)]
#[syntax("$ptr `,` $stride `,` $args attr-dict `:` qualified(type($ptr)) `,` type($args)")]
pub struct WmmaStore {
    ptr: Operand<PointerType>,
    m: Property<I32Attr>,
    n: Property<I32Attr>,
    k: Property<I32Attr>,
    layout: Property<MmaLayout>,
    eltype: Property<MmaTypes>,
    args: Operands<LlvmType>,
    stride: Operand<I32>,
}

/// Multiplies and adds such fragments.
#[op("nvvm.wmma.mma", verify = WmmaMma::verify)]
#[syntax("$args attr-dict `:` functional-type($args, $res)")]
pub struct WmmaMma {
    m: Property<I32Attr>,
    n: Property<I32Attr>,
    k: Property<I32Attr>,
    #[name("layoutA")]
    layout_a: Property<MmaLayout>,
    #[name("layoutB")]
    layout_b: Property<MmaLayout>,
    #[name("eltypeA")]
    eltype_a: Property<MmaTypes>,
    #[name("eltypeB")]
    eltype_b: Property<MmaTypes>,
    args: Operands<LlvmType>,
    res: Output<StructType>,
}

/// Reads small matrices from shared memory.
#[op("nvvm.ldmatrix", verify = LdMatrix::verify)]
#[syntax("$ptr attr-dict `:` functional-type($ptr, $res)")]
pub struct LdMatrix {
    ptr: Operand<SharedPointer>,
    num: Property<I32Attr>,
    layout: Property<MmaLayout>,
    shape: Property<LdStMatrixShapeAttr>,
    #[name("eltType")]
    elt_type: Property<LdStMatrixEltType>,
    res: Output<AnyType>,
}

/// Writes small matrices to shared memory.
#[op("nvvm.stmatrix", verify = StMatrix::verify)]
#[syntax("$ptr `,` $sources attr-dict `:` type(operands)")]
pub struct StMatrix {
    ptr: Operand<SharedPointer>,
    sources: Operands<I32>,
    layout: Property<MmaLayout>,
    shape: Property<LdStMatrixShapeAttr>,
    #[name("eltType")]
    elt_type: Property<LdStMatrixEltType>,
}

/// Starts a product across four warps.
#[op("nvvm.wgmma.mma_async", verify = WgmmaMmaAsync::verify)]
#[syntax(
    "$descriptor_a `,` $descriptor_b `,` $inouts `,` $shape `,` `D` `[` $type_d `,` $scale_d (`,`",
    "$satfinite^)? `]` `,` `A` `[` $type_a `,` $scale_a `,` $layout_a `]` `,` `B` `[` $type_b `,`",
    "$scale_b `,` $layout_b `]` attr-dict `:` qualified(type($inouts)) `->` qualified(type($outputs))"
)]
pub struct WgmmaMmaAsync {
    inouts: Operand<StructType>,
    #[name("descriptorA")]
    descriptor_a: Operand<I64>,
    #[name("descriptorB")]
    descriptor_b: Operand<I64>,
    shape: Property<MmaShapeAttr>,
    #[name("typeA")]
    type_a: Property<WgmmaTypes>,
    #[name("typeB")]
    type_b: Property<WgmmaTypes>,
    #[name("typeD")]
    type_d: Property<WgmmaTypes>,
    #[name("scaleD")]
    scale_d: Property<WgmmaScaleOut>,
    #[name("scaleA")]
    scale_a: Property<WgmmaScaleIn>,
    #[name("scaleB")]
    scale_b: Property<WgmmaScaleIn>,
    #[name("layoutA")]
    layout_a: Property<MmaLayout>,
    #[name("layoutB")]
    layout_b: Property<MmaLayout>,
    satfinite: OptionalProperty<MmaIntOverflow>,
    #[name("results")]
    outputs: Output<StructType>,
}

op_family! {
    #[op()]
    #[syntax("attr-dict")]
    struct _ {}

    /// Orders register accesses before such products.
    WgmmaFenceAligned("nvvm.wgmma.fence.aligned");
    /// Closes a group of such products.
    WgmmaGroupSyncAligned("nvvm.wgmma.commit.group.sync.aligned");
}

/// Waits until at most so many groups of them are pending. |
#[op("nvvm.wgmma.wait.group.sync.aligned")]
#[syntax("attr-dict $group")]
pub struct WgmmaWaitGroupSync {
    group: Property<I64Attr>,
}
