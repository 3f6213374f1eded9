//! Ops that move data within each group of devices that differ only along `grid_axes`.

use terrace_ir::prelude::*;

use crate::syntax::Sender;
use crate::{RankedWithAxes, Reduction, verify};

/// Gives every device the inputs of all, joined along an axis.
#[op(
    "shard.all_gather",
    Pure,
    SameOperandsAndResultElementType,
    SameOperandsAndResultRank,
    dyn SymbolUser,
    names = "all_gather"
)]
#[syntax(
    "$input `on` $grid (`grid_axes` `=` $grid_axes^)? `gather_axis` `=` $gather_axis attr-dict `:` type($input)",
    "`->` type($result)"
)]
pub struct AllGather {
    grid: Property<FlatSymbolRefAttr>,
    grid_axes: Defaulted<DenseI16ArrayAttr>,
    input: Operand<RankedWithAxes>,
    gather_axis: Property<IndexAttr>,
    result: Output<RankedWithAxes>,
}

/// Gives every device the inputs of all, combined element by element.
#[op("shard.all_reduce", Pure, SameOperandsAndResultShape, dyn SymbolUser, names = "all_reduce")]
#[syntax(
    "$input `on` $grid (`grid_axes` `=` $grid_axes^)? (`reduction` `=` $reduction^)? attr-dict `:` type($input)",
    "`->` type($result)"
)]
pub struct AllReduce {
    grid: Property<FlatSymbolRefAttr>,
    grid_axes: Defaulted<DenseI16ArrayAttr>,
    input: Operand<Either<AnyMemRef, AnyRankedTensor>>,
    reduction: Defaulted<Reduction>,
    result: Output<Either<AnyMemRef, AnyRankedTensor>>,
}

/// Each device keeps its own slice of its input. Nothing is sent.
#[op(
    "shard.all_slice",
    Pure,
    SameOperandsAndResultElementType,
    SameOperandsAndResultRank,
    dyn SymbolUser,
    names = "all_slice"
)]
#[syntax(
    "$input `on` $grid (`grid_axes` `=` $grid_axes^)? `slice_axis` `=` $slice_axis attr-dict `:` type($input)",
    "`->` type($result)"
)]
pub struct AllSlice {
    grid: Property<FlatSymbolRefAttr>,
    grid_axes: Defaulted<DenseI16ArrayAttr>,
    input: Operand<RankedWithAxes>,
    slice_axis: Property<IndexAttr>,
    result: Output<RankedWithAxes>,
}

/// Each device cuts its input into a piece for every device, and joins the pieces that it gets.
#[op(
    "shard.all_to_all",
    Pure,
    SameOperandsAndResultElementType,
    SameOperandsAndResultRank,
    dyn SymbolUser,
    names = "all_to_all"
)]
#[syntax(
    "$input `on` $grid (`grid_axes` `=` $grid_axes^)? `split_axis` `=` $split_axis `concat_axis` `=` $concat_axis",
    "attr-dict `:` type($input) `->` type($result)"
)]
pub struct AllToAll {
    grid: Property<FlatSymbolRefAttr>,
    grid_axes: Defaulted<DenseI16ArrayAttr>,
    input: Operand<RankedWithAxes>,
    split_axis: Property<IndexAttr>,
    concat_axis: Property<IndexAttr>,
    result: Output<RankedWithAxes>,
}

/// Gives every device the input of the root.
#[op("shard.broadcast", Pure, verify = verify::same_tensor, dyn SymbolUser, names = "broadcast")]
#[syntax(
    "$input `on` $grid (`grid_axes` `=` $grid_axes^)? `root` `=` custom<IndexList>($root_dynamic, $root)",
    "attr-dict `:` functional-type(operands, results)"
)]
pub struct Broadcast {
    grid: Property<FlatSymbolRefAttr>,
    grid_axes: Defaulted<DenseI16ArrayAttr>,
    input: Operand<AnyRankedTensor>,
    root: Property<DenseI64ArrayAttr>,
    root_dynamic: Operands<Index>,
    result: Output<AnyRankedTensor>,
}

/// Gives the root the inputs of all, joined along an axis.
#[op("shard.gather", Pure, verify = verify::same_elements, dyn SymbolUser, names = "gather")]
#[syntax(
    "$input `on` $grid (`grid_axes` `=` $grid_axes^)? `gather_axis` `=` $gather_axis `root` `=`",
    "custom<IndexList>($root_dynamic, $root) attr-dict `:` functional-type(operands, results)"
)]
pub struct Gather {
    grid: Property<FlatSymbolRefAttr>,
    grid_axes: Defaulted<DenseI16ArrayAttr>,
    input: Operand<RankedWithAxes>,
    gather_axis: Property<IndexAttr>,
    root: Property<DenseI64ArrayAttr>,
    root_dynamic: Operands<Index>,
    result: Output<RankedWithAxes>,
}

/// Gives the root the inputs of all, combined element by element.
#[op("shard.reduce", Pure, verify = verify::same_shape, dyn SymbolUser, names = "reduce")]
#[syntax(
    "$input `on` $grid (`grid_axes` `=` $grid_axes^)? (`reduction` `=` $reduction^)? `root` `=`",
    "custom<IndexList>($root_dynamic, $root) attr-dict `:` functional-type(operands, results)"
)]
pub struct Reduce {
    grid: Property<FlatSymbolRefAttr>,
    grid_axes: Defaulted<DenseI16ArrayAttr>,
    input: Operand<AnyRankedTensor>,
    reduction: Defaulted<Reduction>,
    root: Property<DenseI64ArrayAttr>,
    root_dynamic: Operands<Index>,
    result: Output<AnyRankedTensor>,
}

/// Combines the inputs element by element, and gives each device one slice of that.
#[op("shard.reduce_scatter", Pure, SameOperandsAndResultRank, dyn SymbolUser, names = "reduce_scatter")]
#[syntax(
    "$input `on` $grid (`grid_axes` `=` $grid_axes^)? (`reduction` `=` $reduction^)? `scatter_axis` `=`",
    "$scatter_axis attr-dict `:` type($input) `->` type($result)"
)]
pub struct ReduceScatter {
    grid: Property<FlatSymbolRefAttr>,
    grid_axes: Defaulted<DenseI16ArrayAttr>,
    input: Operand<RankedWithAxes>,
    reduction: Defaulted<Reduction>,
    scatter_axis: Property<IndexAttr>,
    result: Output<AnyRankedTensor>,
}

/// Gives each device one slice of the root's input.
#[op("shard.scatter", Pure, verify = verify::same_elements, dyn SymbolUser, names = "scatter")]
#[syntax(
    "$input `on` $grid (`grid_axes` `=` $grid_axes^)? `scatter_axis` `=` $scatter_axis `root` `=`",
    "custom<IndexList>($root_dynamic, $root) attr-dict `:` functional-type(operands, results)"
)]
pub struct Scatter {
    grid: Property<FlatSymbolRefAttr>,
    grid_axes: Defaulted<DenseI16ArrayAttr>,
    input: Operand<RankedWithAxes>,
    scatter_axis: Property<IndexAttr>,
    root: Property<DenseI64ArrayAttr>,
    root_dynamic: Operands<Index>,
    result: Output<AnyRankedTensor>,
}

/// Sends a tensor to one device.
#[op("shard.send", verify = verify::same_tensor, dyn SymbolUser, names = "send")]
#[syntax(
    "$input `on` $grid (`grid_axes` `=` $grid_axes^)? `destination` `=` custom<IndexList>($destination_dynamic,",
    "$destination) attr-dict `:` functional-type(operands, results)"
)]
pub struct Transmit {
    grid: Property<FlatSymbolRefAttr>,
    grid_axes: Defaulted<DenseI16ArrayAttr>,
    input: Operand<RankedWithAxes>,
    destination: Property<DenseI64ArrayAttr>,
    destination_dynamic: Operands<Index>,
    result: Output<AnyRankedTensor>,
}

/// Takes a tensor from one device, or from any.
#[op("shard.recv", verify = verify::same_tensor, dyn SymbolUser, names = "recv")]
#[syntax(
    "$input `on` $grid (`grid_axes` `=` $grid_axes^)? (`source` `=` custom<Sender>($source_dynamic, $source)^)?",
    "attr-dict `:` functional-type(operands, results)"
)]
pub struct Receive {
    grid: Property<FlatSymbolRefAttr>,
    grid_axes: Defaulted<DenseI16ArrayAttr>,
    input: Operand<RankedWithAxes>,
    source: OptionalProperty<DenseI64ArrayAttr>,
    source_dynamic: Operands<Index>,
    result: Output<AnyRankedTensor>,
}

/// Passes each input `offset` devices along an axis of the grid. With `rotate`, the ends meet.
#[op(
    "shard.shift",
    Pure,
    SameOperandsAndResultElementType,
    SameOperandsAndResultShape,
    dyn SymbolUser,
    names = "shift"
)]
#[syntax(
    "$input `on` $grid (`grid_axes` `=` $grid_axes^)? `shift_axis` `=` $shift_axis `offset` `=` $offset (`rotate`",
    "$rotate^)? attr-dict `:` type($input) `->` type($result)"
)]
pub struct Shift {
    grid: Property<FlatSymbolRefAttr>,
    grid_axes: Defaulted<DenseI16ArrayAttr>,
    input: Operand<RankedWithAxes>,
    shift_axis: Property<IndexAttr>,
    offset: Property<I64Attr>,
    rotate: Flag,
    result: Output<AnyRankedTensor>,
}
