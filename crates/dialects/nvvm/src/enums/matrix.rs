//! The enums of matrix instructions.

use terrace_ir::prelude::*;

/// How single bits are multiplied.
#[enumeration("nvvm.mma_b1op", summary = "MMA binary operations")]
pub enum MmaB1Op {
    None,
    XorPopc,
    AndPopc,
}

/// Whether an integer sum wraps or clamps.
#[enumeration("nvvm.mma_int_overflow", summary = "MMA overflow options")]
pub enum MmaIntOverflow {
    Satfinite = 1,
    Wrapped = 0,
}

/// The family of a sparse product.
#[enumeration("nvvm.mma_kind", summary = "MMA operation kind")]
pub enum MmaKind {
    F8f6f4,
}

/// Whether a matrix is held by rows or by columns.
#[enumeration("nvvm.mma_layout", summary = "NVVM MMA layout")]
pub enum MmaLayout {
    Row,
    Col,
}

/// The elements of a fragment.
#[enumeration("nvvm.mma_type", summary = "NVVM MMA types")]
pub enum MmaTypes {
    F16 = 0,
    F32 = 1,
    Tf32 = 2,
    Bf16 = 9,
    S8 = 4,
    U8 = 3,
    S32 = 5,
    S4 = 8,
    U4 = 7,
    B1 = 6,
    F64 = 10,
    E4m3 = 11,
    E5m2 = 12,
    E3m2 = 13,
    E2m3 = 14,
    E2m1 = 15,
}

/// The role of a fragment.
#[enumeration("nvvm.mma_frag", summary = "NVVM MMA frag type")]
pub enum MmaFrag {
    A,
    B,
    C,
}

/// The elements of a small matrix.
#[enumeration("nvvm.ld_st_matrix_elt_type", summary = "Element type for ldmatrix and stmatrix")]
pub enum LdStMatrixEltType {
    B16,
    B8,
    #[name("b8x16.b6x16_p32")]
    B8x16B6x16P32,
    #[name("b8x16.b4x16_p64")]
    B8x16B4x16P64,
}

/// How many scales a row has.
#[enumeration("nvvm.scale_vec_size", summary = "MMA Scale Vector Sizes")]
pub enum ScaleVecSize {
    X1,
    X2,
    X4,
}

/// The format of a scale.
#[enumeration("nvvm.block_scale_format", summary = "MMA Block Scale Format")]
pub enum BlockScaleFormat {
    Ue8m0,
    Ue4m3,
}

/// The family of a scaled product.
#[enumeration("nvvm.block_scale_kind", summary = "Block Scale Kind")]
pub enum MmaBlockScaleKind {
    Mxf8f6f4,
    Mxf4,
    Mxf4nvf4,
}

/// Whether a factor is negated.
#[enumeration("nvvm.wgmma_scale_in", summary = "WGMMA overflow options")]
pub enum WgmmaScaleIn {
    One = 1,
    Neg = 0xffff_ffff,
}

/// Whether the accumulator is added.
#[enumeration("nvvm.wgmma_scale_out", summary = "WGMMA input predicate")]
pub enum WgmmaScaleOut {
    Zero,
    One,
}

/// The elements of a warp group's product.
#[enumeration("nvvm.wgmma_type", summary = "NVVM WGMMA types")]
pub enum WgmmaTypes {
    F16,
    Tf32,
    U8,
    S8,
    B1,
    Bf16,
    E4m3,
    E5m2,
    F32,
    S32,
}

/// On which side of a synchronization a fence is.
#[enumeration("nvvm.tcgen05_fence", summary = "NVVM Tcgen05 fence kind")]
pub enum Tcgen05FenceKind {
    #[name("before")]
    BeforeThreadSync,
    #[name("after")]
    AfterThreadSync,
}

/// What is waited for.
#[enumeration("nvvm.tcgen05_wait", summary = "NVVM Tcgen05 wait kind")]
pub enum Tcgen05WaitKind {
    Load,
    Store,
}

/// The lanes and bits that a copy fills.
#[enumeration("nvvm.tcgen05_cp_shape", summary = "tcgen05 cp shapes")]
pub enum Tcgen05CpShape {
    #[name("shape_128x256b")]
    Shape128x256b,
    #[name("shape_4x256b")]
    Shape4x256b,
    #[name("shape_128x128b")]
    Shape128x128b,
    #[name("shape_64x128b")]
    Shape64x128b,
    #[name("shape_32x128b")]
    Shape32x128b,
}

/// Which warps get the same data.
#[enumeration("nvvm.tcgen05_cp_multicast", summary = "tcgen05 cp multicast")]
pub enum Tcgen05CpMulticast {
    None,
    #[name("warpx2_02_13")]
    Warpx2By0213,
    #[name("warpx2_01_23")]
    Warpx2By0123,
    Warpx4,
}

/// How narrow values are packed before a copy.
#[enumeration("nvvm.tcgen05_cp_src_fmt", summary = "tcgen05 cp source format")]
pub enum Tcgen05CpSrcFormat {
    #[name("b6x16_p32")]
    B6x16P32,
    #[name("b4x16_p64")]
    B4x16P64,
}

/// The lanes and bits of one access.
#[enumeration("nvvm.tcgen05_ldst_shape")]
pub enum Tcgen05LdStShape {
    #[name("shape_16x64b")]
    Shape16x64b,
    #[name("shape_16x128b")]
    Shape16x128b,
    #[name("shape_16x256b")]
    Shape16x256b,
    #[name("shape_32x32b")]
    Shape32x32b,
    #[name("shape_16x32bx2")]
    Shape16x32bx2,
}

/// The family of a product in tensor memory.
#[enumeration("nvvm.tcgen05_mma_kind", summary = "tcgen05 MMA Supported Types")]
pub enum Tcgen05MmaKind {
    F8f6f4 = 2,
    I8 = 3,
    F16 = 0,
    Tf32 = 1,
}

/// What a product does with the buffer that keeps an operand.
#[enumeration("nvvm.tcgen05_mma_collectorop", summary = "tcgen05.mma Collector Buffer Operation")]
pub enum Tcgen05MmaCollectorOp {
    Discard,
    Lastuse,
    Fill,
    Use,
}

/// How many values share a scale.
#[enumeration("nvvm.tcgen05_mma_block_scale", summary = "tcgen05.mma block scale attribute")]
pub enum Tcgen05MmaBlockScale {
    Default,
    Block16,
    Block32,
}

/// Which buffer keeps `B`. |
#[enumeration("nvvm.tcgen05_mma_collectorb", summary = "tcgen05 MMA Collector Buffer B Attribute")]
pub enum Tcgen05MmaCollectorBBuffer {
    B0,
    B1,
    B2,
    B3,
}
