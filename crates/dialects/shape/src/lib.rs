//! The `shape` dialect: arithmetic on shapes that may be unknown or invalid, and constraints between them.

mod infer;
mod interfaces;
mod ops;
mod syntax;
mod types;
mod verify;

use terrace_ir::{Dialect, defs, ops, register};

pub use self::ops::*;
pub use self::types::*;

/// The `shape` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "shape",
    ops: ops![
        Add, Mul, Div, ConstSize, Rank, NumElements, GetExtent, Dim, IndexToSize, SizeToIndex, ConstShape, ShapeOf,
        FromExtents, FromExtentTensor, ToExtentTensor, ValueAsShape, WithShape, ValueOf, Broadcast, Any, Meet, Max, Min,
        Concat, SplitAt, Reduce, Yield, DebugPrint, ShapeEq, IsBroadcastable, CstrEq, CstrBroadcastable, CstrRequire,
        ConstWitness, AssumingAll, Assuming, AssumingYield, FunctionLibrary, Func, Return,
    ],
    types: defs![ShapeType, SizeType, ValueShapeType, WitnessType],
    allows_unknown_ops: true,
    verify_attr: Some(verify::attribute),
    ..Dialect::EMPTY
};
register!(DIALECT);
