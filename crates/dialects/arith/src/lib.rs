//! The `arith` dialect: arithmetic on integers and floats, and on vectors and tensors of them.

mod attrs;
mod build;
mod canonicalize;
pub mod elementwise;
pub mod eval;
mod fold;
mod interfaces;
mod ops;
mod syntax;
mod verify;

use terrace_ir::prelude::*;

pub use self::attrs::*;
pub use self::build::*;
pub use self::ops::*;
pub use self::verify::index_cast as verify_index_cast;

/// The `arith` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "arith",
    ops: ops![
        Constant, CmpI, CmpF, Select,
        AddI, SubI, MulI, AddUIExtended, MulSIExtended, MulUIExtended,
        DivUI, DivSI, CeilDivUI, CeilDivSI, FloorDivSI, RemUI, RemSI,
        AndI, OrI, XOrI, ShLI, ShRUI, ShRSI, MaxSI, MaxUI, MinSI, MinUI,
        NegF, AddF, SubF, MulF, DivF, RemF, MaximumF, MinimumF, MaxNumF, MinNumF,
        ExtUI, ExtSI, TruncI, ExtF, TruncF, ScalingExtF, ScalingTruncF,
        UIToFP, SIToFP, FPToUI, FPToSI, IndexCast, IndexCastUI, Bitcast,
    ],
    attrs: defs![FastMath, Overflow],
    materialize_constant: Some(Constant::materialize),
    ..Dialect::EMPTY
};
register!(DIALECT);
