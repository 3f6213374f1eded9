//! The `linalg` dialect: computations on whole tensors and buffers, each a perfect nest of loops.
//!
//! [`StructuredOp`] is how a pass sees any such op. A named op is a row of a table: its [`Recipe`].

mod attrs;
mod indexing;
mod interfaces;
mod kinds;
mod ops;
mod payload;
mod recipe;
pub mod scalar;
mod structured;
mod syntax;
mod traits;
mod verify;

use terrace_ir::prelude::*;

pub use self::attrs::*;
pub use self::indexing::Indexing;
pub use self::kinds::*;
pub use self::ops::*;
pub use self::payload::Payload;
pub use self::recipe::*;
pub use self::structured::*;
pub use self::traits::*;

/// The `linalg` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "linalg",
    ops: ops![
        Yield, IndexOp, Pack, UnPack, Softmax, WinogradFilterTransform, WinogradInputTransform, WinogradOutputTransform,
        Generic, Map, Reduce, Transpose, Broadcast,
        Exp, Log, Abs, Ceil, Floor, NegF, Reciprocal, Round, Sqrt, Rsqrt, Square, Tanh, Erf, Add, Sub, Mul, Div,
        DivUnsigned, Max, Min, PowF, Select, FillRng2D, Fill, CopyOp, ElementwiseOp, Matmul, BatchMatmul,
        BatchReduceMatmul, Contract, Dot, Matvec, Vecmat, BatchMatvec, BatchVecmat, Mmt4D, BatchMmt4D, QuantizedMatmul,
        QuantizedBatchMatmul, Conv1D, Conv2D, Conv3D, Conv1DNwcWcf, Conv1DNcwFcw, DepthwiseConv1DNwcWc,
        DepthwiseConv1DNcwCw, DepthwiseConv1DNwcWcm, Conv2DNhwcHwcf, Conv2DNhwcHwcfQ, Conv2DNhwcFhwc, Conv2DNhwcFhwcQ,
        Conv2DNchwFchw, Conv2DNchwFchwQ, Conv2DNgchwFgchw, Conv2DNgchwGfchw, Conv2DNgchwGfchwQ, Conv2DNhwgcGfhwc,
        Conv2DNhwgcGfhwcQ, DepthwiseConv2DNhwcHwc, DepthwiseConv2DNhwcHwcQ, DepthwiseConv2DNchwChw,
        DepthwiseConv2DNhwcHwcm, DepthwiseConv2DNhwcHwcmQ, Conv3DNdhwcDhwcf, Conv3DNdhwcDhwcfQ, Conv3DNcdhwFcdhw,
        DepthwiseConv3DNdhwcDhwc, DepthwiseConv3DNcdhwCdhw, DepthwiseConv3DNdhwcDhwcm, PoolingNwcSum, PoolingNwcMax,
        PoolingNwcMin, PoolingNwcMaxUnsigned, PoolingNwcMinUnsigned, PoolingNcwSum, PoolingNcwMax, PoolingNhwcSum,
        PoolingNhwcMax, PoolingNhwcMin, PoolingNhwcMaxUnsigned, PoolingNhwcMinUnsigned, PoolingNchwSum, PoolingNchwMax,
        PoolingNdhwcSum, PoolingNdhwcMax, PoolingNdhwcMin,
    ],
    attrs: defs![ElementwiseKind, UnaryFn, BinaryFn, TernaryFn, TypeFn, IteratorType],
    interfaces: interfaces::of_structured_ops,
    materialize_constant: Some(terrace_arith::Constant::materialize),
    verify_attr: Some(verify::attr),
    ..Dialect::EMPTY
};
register!(DIALECT);
