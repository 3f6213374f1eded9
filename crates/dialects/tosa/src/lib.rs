//! The `tosa` dialect: the whole-tensor operators of neural networks, as the TOSA specification defines them.

mod attrs;
mod kinds;
mod ops;
mod shapes;
mod syntax;
mod traits;
mod types;
mod verify;

use terrace_ir::{Dialect, defs, ops, register};

pub use self::attrs::*;
pub use self::kinds::*;
pub use self::ops::*;
pub use self::shapes::{InferShapes, Shape};
pub use self::traits::*;
pub use self::types::*;

/// The `tosa` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "tosa",
    ops: ops![
        Abs, BitwiseNot, Ceil, Floor, Clz, Exp, Log, Reciprocal, Rsqrt, Cos, Sin, Erf, Sigmoid, Tanh, LogicalNot,
        Negate, Clamp, Table, Add, Sub, Pow, BitwiseAnd, BitwiseOr, BitwiseXor, LogicalLeftShift, LogicalRightShift,
        LogicalAnd, LogicalOr, LogicalXor, Maximum, Minimum, Equal, Greater, GreaterEqual, ArithmeticRightShift, IntDiv,
        Mul, Select, Conv2d, DepthwiseConv2d, Conv3d, TransposeConv2d, AvgPool2d, MaxPool2d, Resize, MatMul,
        MatMulTBlockScaled, Fft2d, Rfft2d, ReduceAll, ReduceAny, ReduceProduct, ReduceSum, ReduceMax, ReduceMin, ArgMax,
        Const, Identity, Concat, Pad, Reshape, Reverse, Slice, Tile, Transpose, Gather, Scatter, Cast,
        CastFromBlockScaled, CastToBlockScaled, Rescale, ApplyScale, If, While, Yield, Variable, VariableWrite,
        VariableRead, Custom, ConstShape, Dim, ConcatShape, SliceShape, AddShape, SubShape, MulShape, DivCeilShape,
        DivFloorShape, ModShape, MaxShape, MinShape, Exp2Shape, Log2CeilShape, Log2FloorShape,
    ],
    types: defs![Mxint8Type, ShapeType],
    attrs: defs![
        UnaryQuantizationAttr, ConvQuantizationAttr, MatMulQuantizationAttr, PadQuantizationAttr, Profile,
        ProfileExtension, Level, SpecificationVersion, TargetEnvAttr, ResizeMode, NanMode, RoundingMode, BlockSize,
    ],
    ..Dialect::EMPTY
};
register!(DIALECT);
