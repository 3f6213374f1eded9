//! The small attributes and the enums.

use terrace_ir::prelude::*;

use crate::{syntax, verify};

/// The part of one dimension that a slice sees. Each number may be [`DYNAMIC`].
#[attr_def("sparse_tensor.slice", parse = syntax::parse_slice, print = syntax::print_slice, verify = verify::slice)]
pub struct DimSliceAttr {
    offset: i64,
    size: i64,
    stride: i64,
}

/// A number that a storage specifier keeps.
#[enumeration("sparse_tensor.kind", summary = "sparse tensor storage specifier kind")]
#[syntax("$value")]
pub enum SpecifierField {
    #[name("lvl_sz")]
    LevelSize,
    #[name("pos_mem_sz")]
    PositionCount,
    #[name("crd_mem_sz")]
    CoordinateCount,
    #[name("val_mem_sz")]
    ValueCount,
    DimOffset,
    DimStride,
}

/// A way to sort.
#[enumeration("sparse_tensor.SparseTensorSortAlgorithm", summary = "sparse tensor sort algorithm")]
#[syntax("$value")]
pub enum SortAlgorithm {
    HybridQuickSort,
    InsertionSortStable,
    QuickSort,
    HeapSort,
}

/// Which way coordinates are translated.
#[enumeration("sparse_tensor.CrdTransDirection", summary = "sparse tensor coordinate translation direction")]
#[syntax("$value")]
pub enum Direction {
    DimToLvl,
    LvlToDim,
}
