//! The steps that split iteration spaces, and that fuse ops into the loops this gives.

use terrace_ir::prelude::*;
use terrace_scf::DeviceMappingArrayAttr;
use terrace_transform::{ChangesPayload, ParamOrOps, PayloadOps, Transform, Unary};

use crate::syntax::{PackedOrList, ScalableList, ThreeAlike, TwoAlike};
use crate::{syntax, verify};

/// Tiles into nested `scf.for` loops, one for each size that is not zero.
#[op(
    "transform.structured.tile_using_for",
    Transform,
    ChangesPayload,
    names = ValueNamer::by_field,
    verify = verify::tile_using_for
)]
#[syntax(
    "$target `tile_sizes` custom<ScalableList>($dynamic_sizes, $static_sizes, $scalable_sizes) (`interchange` `=`",
    "$interchange^)? attr-dict `:` functional-type(operands, results)"
)]
pub struct TileUsingFor {
    #[frees]
    target: Operand<PayloadOps>,
    #[reads]
    dynamic_sizes: Operands<ParamOrOps>,
    #[default(&[])]
    static_sizes: OptionalProperty<DenseI64ArrayAttr>,
    #[default(&[])]
    interchange: OptionalProperty<DenseI64ArrayAttr>,
    #[default(&[])]
    scalable_sizes: OptionalProperty<DenseBoolArrayAttr>,
    #[allocates]
    tiled_linalg_op: Output<PayloadOps>,
    #[allocates]
    loops: Outputs<PayloadOps>,
}

/// Tiles into one `scf.forall`, by tile sizes or by numbers of threads.
#[op(
    "transform.structured.tile_using_forall",
    Transform,
    ChangesPayload,
    names = ValueNamer::by_field,
    verify = verify::tile_using_forall
)]
#[syntax(
    "$target oilist( `num_threads` custom<PackedOrList>($packed_num_threads, $num_threads, $static_num_threads) |",
    "`tile_sizes` custom<PackedOrList>($packed_tile_sizes, $tile_sizes, $static_tile_sizes)) (`(` `mapping` `=`",
    "$mapping^ `)`)? attr-dict `:` functional-type(operands, results)"
)]
pub struct TileUsingForall {
    #[frees]
    target: Operand<PayloadOps>,
    #[reads]
    num_threads: Operands<ParamOrOps>,
    #[reads]
    tile_sizes: Operands<ParamOrOps>,
    #[reads]
    packed_num_threads: OptionalOperand<ParamOrOps>,
    #[reads]
    packed_tile_sizes: OptionalOperand<ParamOrOps>,
    #[default(&[])]
    static_num_threads: OptionalProperty<DenseI64ArrayAttr>,
    #[default(&[])]
    static_tile_sizes: OptionalProperty<DenseI64ArrayAttr>,
    mapping: OptionalProperty<DeviceMappingArrayAttr>,
    #[allocates]
    tiled_op: Output<PayloadOps>,
    #[allocates]
    forall_op: Output<PayloadOps>,
}

/// Tiles a reduction into a loop of partial results, which are merged after it.
#[op("transform.structured.tile_reduction_using_for", Transform, ChangesPayload, names = ValueNamer::by_field)]
#[syntax(
    "$target (`reduction_dims` `=` $reduction_dims^)? `by` `tile_sizes` `=` $tile_sizes attr-dict `:`",
    "functional-type(operands, results)"
)]
pub struct TileReductionUsingFor {
    #[frees]
    target: Operand<PayloadOps>,
    reduction_dims: Defaulted<I64ArrayAttr>,
    tile_sizes: Defaulted<I64ArrayAttr>,
    #[allocates]
    fill_op: Outputs<PayloadOps>,
    #[allocates]
    split_op: Output<PayloadOps>,
    #[allocates]
    combining_op: Output<PayloadOps>,
    #[allocates]
    for_op: Output<PayloadOps>,
}

/// Tiles a reduction into parallel partial results, which are merged afterwards.
#[op("transform.structured.tile_reduction_using_forall", Transform, ChangesPayload, names = ValueNamer::by_field)]
#[syntax(
    "$target (`reduction_dims` `=` $reduction_dims^)? `by` (`num_threads` `=` $num_threads^)? (`tile_sizes` `=`",
    "$tile_sizes^)? (`mapping` `=` $mapping^)? attr-dict `:` functional-type(operands, results)"
)]
pub struct TileReductionUsingForall {
    #[frees]
    target: Operand<PayloadOps>,
    reduction_dims: Defaulted<I64ArrayAttr>,
    num_threads: Defaulted<DenseI64ArrayAttr>,
    tile_sizes: Defaulted<DenseI64ArrayAttr>,
    mapping: OptionalProperty<DeviceMappingArrayAttr>,
    #[allocates]
    fill_op: Outputs<PayloadOps>,
    #[allocates]
    split_op: Output<PayloadOps>,
    #[allocates]
    combining_op: Output<PayloadOps>,
    #[allocates]
    forall_op: Output<PayloadOps>,
}

/// Tiles, and pulls the producers of the operands into the loops.
#[op("transform.structured.fuse", Transform, ChangesPayload, names = ValueNamer::by_field, verify = verify::fuse)]
#[syntax(
    "$target oilist( `tile_sizes` custom<IndexList>($tile_sizes, $static_tile_sizes) | `interchange`",
    "custom<IndexList>($tile_interchange, $static_tile_interchange) ) attr-dict `:` functional-type(operands,",
    "results)"
)]
pub struct Fuse {
    #[frees]
    target: Operand<PayloadOps>,
    #[reads]
    tile_sizes: Operands<ParamOrOps>,
    #[reads]
    tile_interchange: Operands<ParamOrOps>,
    #[default(&[])]
    static_tile_sizes: OptionalProperty<DenseI64ArrayAttr>,
    #[default(&[])]
    static_tile_interchange: OptionalProperty<DenseI64ArrayAttr>,
    apply_cleanup: Flag,
    use_forall: Flag,
    #[allocates]
    transformed: Output<PayloadOps>,
    #[allocates]
    loops: Outputs<PayloadOps>,
}

/// Computes inside a loop the parts of a producer that the loop uses.
#[op("transform.structured.fuse_into_containing_op", Transform, ChangesPayload, names = ValueNamer::by_field)]
#[syntax("$producer_op `into` $containing_op attr-dict `:` functional-type(operands, results)")]
pub struct FuseIntoContainingOp {
    #[frees]
    producer_op: Operand<PayloadOps>,
    #[reads]
    containing_op: Operand<PayloadOps>,
    #[allocates]
    fused_op: Output<PayloadOps>,
    #[allocates]
    new_containing_op: Output<PayloadOps>,
}

/// Two tile sizes, and the point between them, that cover a dimension exactly.
#[op(
    "transform.structured.multitile_sizes",
    Transform,
    ChangesPayload,
    names = ValueNamer::by_field,
    verify = verify::results_alike
)]
#[syntax(
    "$target attr-dict `:` custom<ThreeAlike>(type($target), type($low_size), type($high_size),",
    "type($split_point))"
)]
pub struct MultiTileSizes {
    #[reads]
    target: Operand<PayloadOps>,
    dimension: Property<I64Attr>,
    target_size: Property<I64Attr>,
    #[default(1)]
    divisor: Defaulted<I64Attr>,
    #[allocates]
    low_size: Output<ParamOrOps>,
    #[allocates]
    high_size: Output<ParamOrOps>,
    #[allocates]
    split_point: Output<ParamOrOps>,
}

/// Ever smaller tile sizes, and the chunk for each, that cover a dimension exactly.
#[op(
    "transform.structured.continuous_tile_sizes",
    Transform,
    ChangesPayload,
    names = ValueNamer::by_field,
    verify = verify::results_alike
)]
#[syntax("$target attr-dict `:` custom<TwoAlike>(type($target), type($tile_sizes), type($chunk_sizes))")]
pub struct ContinuousTileSizes {
    #[reads]
    target: Operand<PayloadOps>,
    dimension: Property<NonNegative<I64Attr>>,
    target_size: Property<NonNegative<I64Attr>>,
    #[allocates]
    tile_sizes: Output<ParamOrOps>,
    #[allocates]
    chunk_sizes: Output<ParamOrOps>,
}

/// Cuts an op along one dimension into ops that each do a part.
#[op(
    "transform.structured.split",
    Transform,
    ChangesPayload,
    parse = syntax::parse_split,
    print = syntax::print_split,
    verify = verify::split
)]
pub struct Split {
    #[frees]
    target: Operand<PayloadOps>,
    dimension: Property<I64Attr>,
    #[reads]
    dynamic_chunk_sizes: OptionalOperand<ParamOrOps>,
    static_chunk_sizes: Property<I64Attr>,
    multiway: Flag,
    #[allocates]
    split_list: Output<PayloadOps>,
}

/// Turns a reduction into a parallel one and a smaller one after it.
#[op("transform.structured.split_reduction", Transform, ChangesPayload, names = ValueNamer::by_field)]
#[syntax("$target attr-dict `:` functional-type(operands, results)")]
pub struct SplitReduction {
    #[frees]
    target: Operand<PayloadOps>,
    split_factor: Defaulted<I64Attr>,
    insert_split_dimension: Defaulted<I64Attr>,
    inner_parallel: Flag,
    use_scaling_algorithm: Flag,
    use_alloc: Flag,
    #[allocates]
    init_or_alloc_op: Output<PayloadOps>,
    #[allocates]
    fill_op: Output<PayloadOps>,
    #[allocates]
    split_linalg_op: Output<PayloadOps>,
    #[allocates]
    combining_linalg_op: Output<PayloadOps>,
}

/// Tiles the dynamic dimensions by one.
#[op("transform.structured.scalarize", Transform, ChangesPayload)]
#[syntax("$target attr-dict `:` custom<Unary>(type($target), type($result))")]
pub struct Scalarize {
    #[frees]
    target: Operand<PayloadOps>,
    #[allocates]
    result: Output<PayloadOps>,
}

/// Spreads a copy or a pad over threads, in pieces that suit vector accesses.
#[op("transform.structured.gpu.map_copy_to_threads", Transform, ChangesPayload, names = ValueNamer::by_field)]
#[syntax(
    "$target `total_num_threads` `=` $total_num_threads `desired_bit_alignment` `=` $desired_bit_alignment",
    "attr-dict `:` functional-type(operands, results)"
)]
pub struct MapCopyToThreads {
    #[frees]
    target: Operand<PayloadOps>,
    total_num_threads: Property<I64Attr>,
    desired_bit_alignment: Property<I64Attr>,
    #[allocates]
    forall_op: Output<PayloadOps>,
    #[allocates]
    tiled_op: Output<PayloadOps>,
}
