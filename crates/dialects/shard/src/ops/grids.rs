//! Grids, and how tensors lie on them.

use terrace_ir::prelude::*;

use crate::syntax::GridSizes;
use crate::{RankedWithAxes, ShardingType, SplitAxesAttr, verify};

/// A named arrangement of devices.
#[op("shard.grid", Pure, Symbol, verify = verify::grid)]
#[syntax("$sym_name `(` `shape` `=` custom<GridSizes>($shape) `)` attr-dict")]
pub struct Grid {
    sym_name: Property<SymbolNameAttr>,
    shape: Property<DenseI64ArrayAttr>,
}

/// A grid's sizes along some axes, or along all.
#[op("shard.grid_shape", Pure, dyn SymbolUser, names = "grid_shape")]
#[syntax("$grid (`axes` `=` $axes^)? attr-dict `:` type($sizes)")]
pub struct GridShape {
    grid: Property<FlatSymbolRefAttr>,
    axes: Defaulted<DenseI16ArrayAttr>,
    sizes: Outputs<Index>,
}

/// This device's coordinates along some axes, or along all.
#[op("shard.process_multi_index", Pure, dyn SymbolUser, names = "proc_linear_idx")]
#[syntax("`on` $grid (`axes` `=` $axes^)? attr-dict `:` type($coordinates)")]
pub struct ProcessMultiIndex {
    grid: Property<FlatSymbolRefAttr>,
    axes: Defaulted<DenseI16ArrayAttr>,
    coordinates: Outputs<Index>,
}

/// This device's number.
#[op("shard.process_linear_index", Pure, dyn SymbolUser, names = "proc_linear_idx")]
#[syntax("`on` $grid attr-dict `:` type($result)")]
pub struct ProcessLinearIndex {
    grid: Property<FlatSymbolRefAttr>,
    result: Output<Index>,
}

/// The numbers of the devices before and after one, or -1 at an edge.
#[op("shard.neighbors_linear_indices", Pure, dyn SymbolUser, names = ValueNamer::by_field)]
#[syntax("`on` $grid `[` $device `]` `split_axes` `=` $split_axes attr-dict `:` type(results)")]
pub struct Neighbors {
    grid: Property<FlatSymbolRefAttr>,
    device: Operands<Index>,
    split_axes: Property<DenseI16ArrayAttr>,
    down_linear_idx: Output<Index>,
    up_linear_idx: Output<Index>,
}

/// A way to spread a tensor. The pieces may overlap by halos, or start at given offsets.
#[op("shard.sharding", Pure, dyn SymbolUser, names = "sharding", verify = verify::sharding)]
#[syntax(
    "$grid `split_axes` `=` $split_axes (`halo_sizes` `=` custom<IndexList>($dynamic_halo_sizes,",
    "$static_halo_sizes)^)? (`sharded_dims_offsets` `=` custom<IndexList>($dynamic_sharded_dims_offsets,",
    "$static_sharded_dims_offsets)^)? attr-dict `:` type($result)"
)]
pub struct Sharding {
    grid: Property<FlatSymbolRefAttr>,
    split_axes: Property<SplitAxesAttr>,
    static_sharded_dims_offsets: Defaulted<DenseI64ArrayAttr>,
    dynamic_sharded_dims_offsets: Operands<I64>,
    static_halo_sizes: Defaulted<DenseI64ArrayAttr>,
    dynamic_halo_sizes: Operands<I64>,
    #[inferred]
    result: Output<ShardingType>,
}

/// How a tensor is spread.
#[op("shard.get_sharding", Pure)]
#[syntax("$source attr-dict `:` type($source) `->` type($result)")]
pub struct GetSharding {
    source: Operand<AnyRankedTensor>,
    #[inferred]
    result: Output<ShardingType>,
}

/// The sizes of the piece that one device holds.
#[op("shard.shard_shape", Pure, names = "shard_shape")]
#[syntax(
    "`dims` `=` custom<IndexList>($dims_dynamic, $dims) `sharding` `=` $sharding `device` `=`",
    "custom<IndexList>($device_dynamic, $device) attr-dict `:` type(results)"
)]
pub struct ShardShape {
    dims: Property<DenseI64ArrayAttr>,
    dims_dynamic: Operands<Index>,
    sharding: Operand<ShardingType>,
    device: Property<DenseI64ArrayAttr>,
    device_dynamic: Operands<Index>,
    sizes: Outputs<Index>,
}

/// Its operand, marked with how it is spread or with how its users want it spread.
#[op("shard.shard", Pure, names = "sharding_annotated")]
#[syntax("$src `to` $sharding (`annotate_for_users` $annotate_for_users^)? attr-dict `:` type($result)")]
pub struct Shard {
    src: Operand<AnyRankedTensor>,
    sharding: Operand<ShardingType>,
    annotate_for_users: Flag,
    #[same_type(src)]
    result: Output<AnyRankedTensor>,
}

/// Refreshes the edges of each piece from the neighbours that own them.
#[op("shard.update_halo", Pure, dyn SymbolUser, dyn DestinationStyle)]
#[syntax(
    "$destination `on` $grid `split_axes` `=` $split_axes (`halo_sizes` `=` custom<IndexList>($halo_sizes,",
    "$static_halo_sizes)^)? attr-dict `:` type($result)"
)]
pub struct UpdateHalo {
    destination: Operand<Either<AnyNon0RankedMemRef, RankedWithAxes>>,
    grid: Property<FlatSymbolRefAttr>,
    split_axes: Property<SplitAxesAttr>,
    halo_sizes: Operands<I64>,
    static_halo_sizes: Defaulted<DenseI64ArrayAttr>,
    #[same_type(destination)]
    result: Output<Either<AnyNon0RankedMemRef, RankedWithAxes>>,
}

impl DestinationStyle for UpdateHalo {
    fn init_operands(&self, _: &Ir) -> std::ops::Range<usize> {
        0..1
    }
}
