//! The `shard` dialect: tensors that are spread over a grid of devices.

mod ops;
mod syntax;
mod types;
mod verify;

use terrace_ir::{Dialect, defs, ops, register};

pub use self::ops::*;
pub use self::types::*;

/// The `shard` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "shard",
    ops: ops![
        AllGather, AllReduce, AllSlice, AllToAll, Broadcast, Gather, Reduce, ReduceScatter, Scatter, Transmit, Receive,
        Shift, Grid, GridShape, ProcessMultiIndex, ProcessLinearIndex, Neighbors, Sharding, GetSharding, ShardShape,
        Shard, UpdateHalo,
    ],
    types: defs![ShardingType],
    attrs: defs![Reduction, SplitAxesAttr],
    ..Dialect::EMPTY
};
register!(DIALECT);
