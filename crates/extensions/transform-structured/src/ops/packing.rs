//! The steps that change the layout of operands.

use terrace_ir::prelude::*;
use terrace_transform::{ChangesPayload, ParamOrOps, PayloadOps, Transform};

use crate::{
    CollapseShapeHandle, EmptyHandle, ExpandShapeHandle, ExtractSliceHandle, IntegerLists, PackHandle, PadHandle,
    TransposeHandle, Triple, TripleOrNone, UnpackHandle, verify,
};

/// Packs the operands into tiles, with a size for each iterator.
#[op("transform.structured.pack", Transform, ChangesPayload, verify = verify::pack)]
#[syntax(
    "$target `packed_sizes` `=` custom<IndexList>($packed_sizes, $static_packed_sizes) attr-dict `:`",
    "functional-type(operands, results)"
)]
pub struct Pack {
    #[frees]
    target: Operand<PayloadOps>,
    #[reads]
    packed_sizes: Operands<PayloadOps>,
    static_packed_sizes: Defaulted<DenseI64ArrayAttr>,
    #[allocates]
    packed_op: Output<PayloadOps>,
}

/// Finds a matrix product in an op, and packs for it.
#[op("transform.structured.pack_greedily", Transform, ChangesPayload, verify = verify::pack_greedily)]
#[syntax(
    "$target oilist( `matmul_packed_sizes` `=` custom<IndexList>($matmul_packed_sizes,",
    "$static_matmul_packed_sizes) (`matmul_padded_sizes_next_multiple_of` `=`",
    "$matmul_padded_sizes_next_multiple_of^)? `matmul_inner_dims_order` `=` $matmul_inner_dims_order ) attr-dict",
    "`:` functional-type(operands, results)"
)]
pub struct PackGreedily {
    #[frees]
    target: Operand<PayloadOps>,
    #[reads]
    matmul_packed_sizes: Operands<PayloadOps>,
    static_matmul_packed_sizes: Defaulted<Triple>,
    matmul_padded_sizes_next_multiple_of: Defaulted<TripleOrNone>,
    matmul_inner_dims_order: Defaulted<Triple>,
    #[allocates]
    packed_op: Output<PayloadOps>,
}

/// Permutes the dimensions of a pack or an unpack, and of the op that goes with it.
#[op(
    "transform.structured.pack_transpose",
    Transform,
    ChangesPayload,
    names = ValueNamer::by_field,
    verify = verify::pack_transpose
)]
#[syntax(
    "$target_pack_or_un_pack_op `with_compute_op` `(` $target_linalg_op `)` (`outer_perm` `=` $outer_perm^)?",
    "(`inner_perm` `=` $inner_perm^)? attr-dict `:` functional-type(operands, results)"
)]
pub struct PackTranspose {
    #[frees]
    target_pack_or_un_pack_op: Operand<PayloadOps>,
    #[frees]
    target_linalg_op: Operand<PayloadOps>,
    #[default(&[])]
    outer_perm: OptionalProperty<DenseI64ArrayAttr>,
    #[default(&[])]
    inner_perm: OptionalProperty<DenseI64ArrayAttr>,
    #[allocates]
    packed_op: Output<PayloadOps>,
    #[allocates]
    pack_op: Output<PayloadOps>,
    #[allocates]
    un_pack_op: Output<PayloadOps>,
}

/// Turns a pack into a pad, an expansion and a transpose.
#[op("transform.structured.lower_pack", Transform, ChangesPayload, names = ValueNamer::by_field)]
#[syntax("$target attr-dict `:` functional-type(operands, results)")]
pub struct LowerPack {
    #[frees]
    target: Operand<PackHandle>,
    #[name("lowerPadLikeWithInsertSlice")]
    #[default(true)]
    lower_pad_like_with_insert_slice: Defaulted<BoolAttr>,
    #[allocates]
    pad_op: Output<PadHandle>,
    #[allocates]
    expand_shape_op: Output<ExpandShapeHandle>,
    #[allocates]
    transpose_op: Output<TransposeHandle>,
}

/// Turns an unpack into a transpose, a collapse and a slice.
#[op("transform.structured.lower_unpack", Transform, ChangesPayload, names = ValueNamer::by_field)]
#[syntax("$target attr-dict `:` functional-type(operands, results)")]
pub struct LowerUnpack {
    #[frees]
    target: Operand<UnpackHandle>,
    #[name("lowerUnpadLikeWithExtractSlice")]
    #[default(true)]
    lower_unpad_like_with_extract_slice: Defaulted<BoolAttr>,
    #[allocates]
    empty_op: Output<EmptyHandle>,
    #[allocates]
    transpose_op: Output<TransposeHandle>,
    #[allocates]
    collapse_shape_op: Output<CollapseShapeHandle>,
    #[allocates]
    extract_slice_op: Output<ExtractSliceHandle>,
}

/// Pads the operands to static sizes.
#[op("transform.structured.pad", Transform, ChangesPayload, names = ValueNamer::by_field, verify = verify::pad)]
#[syntax(
    "$target (`pad_to_multiple_of` custom<IndexList>($pad_to_multiple_of, $static_pad_to_multiple_of)^)?",
    "(`use_prescribed_tensor_shapes` $use_prescribed_tensor_shapes^)? attr-dict `:` functional-type(operands,",
    "results)"
)]
pub struct Pad {
    #[frees]
    target: Operand<PayloadOps>,
    #[default(|cx| ArrayAttr::get(cx, &[]))]
    padding_values: Defaulted<ArrayAttr>,
    padding_dimensions: Defaulted<I64ArrayAttr>,
    #[reads]
    pad_to_multiple_of: Operands<ParamOrOps>,
    #[default(&[])]
    static_pad_to_multiple_of: OptionalProperty<DenseI64ArrayAttr>,
    nofold_flags: Defaulted<I64ArrayAttr>,
    transpose_paddings: Defaulted<IntegerLists>,
    #[default(|cx| Name::get(cx, "bufferization.materialize_in_destination"))]
    copy_back_op: Defaulted<StrAttr>,
    use_prescribed_tensor_shapes: Flag,
    #[allocates]
    padded: Output<PayloadOps>,
    #[allocates]
    pad: Output<PayloadOps>,
    #[allocates]
    copy: Output<PayloadOps>,
}

/// Pads the iteration space of any op that can be tiled.
#[op(
    "transform.structured.pad_tiling_interface",
    Transform,
    ChangesPayload,
    names = ValueNamer::by_field,
    verify = verify::pad_tiling_interface
)]
#[syntax(
    "$target `to` (`padding_sizes` custom<IndexList>($padding_sizes, $static_padding_sizes)^)?",
    "(`pad_to_multiple_of` $pad_to_multiple_of^)? attr-dict `:` functional-type(operands, results)"
)]
pub struct PadTilingInterface {
    #[frees]
    target: Operand<PayloadOps>,
    #[default(|cx| ArrayAttr::get(cx, &[]))]
    padding_values: Defaulted<ArrayAttr>,
    #[reads]
    padding_sizes: Operands<ParamOrOps>,
    #[default(&[])]
    static_padding_sizes: OptionalProperty<DenseI64ArrayAttr>,
    pad_to_multiple_of: Flag,
    #[allocates]
    padded: Output<PayloadOps>,
    #[allocates]
    pad: Output<PayloadOps>,
}

/// Moves a pad out of some loops, which then read from a packed tensor.
#[op("transform.structured.hoist_pad", Transform, ChangesPayload, verify = verify::hoist_pad)]
#[syntax(
    "$target `by` $num_loops `loops` (`,` `transpose` `by` $transpose^)? attr-dict `:` functional-type(operands,",
    "results)"
)]
pub struct HoistPad {
    #[frees]
    target: Operand<PayloadOps>,
    num_loops: Property<I64Attr>,
    transpose: Defaulted<DenseI64ArrayAttr>,
    #[allocates]
    transformed: Output<PayloadOps>,
}

/// Builds only the loops that fill that packed tensor.
#[op(
    "transform.structured.hoist_pad.build_packing_loop_nest",
    Transform,
    ChangesPayload,
    verify = verify::build_packing_loop_nest
)]
#[syntax(
    "$target `above` $outer_loop (`,` `transpose` `by` $transpose^)? attr-dict `:` functional-type(operands,",
    "results)"
)]
pub struct BuildPackingLoopNest {
    #[reads]
    target: Operand<PayloadOps>,
    #[name("loop")]
    #[reads]
    outer_loop: Operand<PayloadOps>,
    transpose: Defaulted<DenseI64ArrayAttr>,
    #[allocates]
    packing_loop: Output<PayloadOps>,
}
