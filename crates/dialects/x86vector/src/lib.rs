//! The `x86vector` dialect: instructions of AVX and AVX-512.

mod kinds;
mod ops;
mod verify;

use terrace_ir::prelude::*;

pub use self::kinds::*;
pub use self::ops::*;

/// The `x86vector` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "x86vector",
    ops: ops![
        MaskCompress, MaskRndScale, MaskScaleF, Vp2Intersect, DotBf16, CvtPackedF32ToBf16, Rsqrt, Dot, DotInt8,
        BcstToPackedF32, CvtPackedEvenIndexedToF32, CvtPackedOddIndexedToF32,
    ],
    ..Dialect::EMPTY
};
register!(DIALECT);
