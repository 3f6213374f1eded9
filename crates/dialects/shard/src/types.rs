//! The type, the attributes and the kinds.

use terrace_ir::prelude::*;

/// How a tensor is spread over a grid.
#[type_def("shard.sharding", summary = "sharding definition")]
pub struct ShardingType;

/// For each dimension of a tensor, the axes of the grid that it is split along.
#[attr_def("shard.axisarray")]
#[syntax("`[` $axes `]`")]
pub struct SplitAxesAttr {
    axes: List<DenseI16ArrayAttr>,
}

/// How the elements from several devices are combined.
#[enumeration("shard.partial", summary = "Reduction of an iterator/grid dimension.")]
#[syntax("$value")]
pub enum Reduction {
    #[default]
    Sum = 1,
    Max = 2,
    Min = 3,
    Product = 4,
    Average = 5,
    BitwiseAnd = 6,
    BitwiseOr = 7,
    BitwiseXor = 8,
    Generic = 100,
}

type_kind!(
    /// A tensor with at least one dimension.
    pub RankedWithAxes: TensorType, "non-0-ranked.tensor of any type values", |ty, cx| ty.known_rank(cx) >= Some(1)
);
