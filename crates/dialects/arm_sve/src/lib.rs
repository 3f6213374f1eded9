//! The `arm_sve` dialect: instructions of Arm's scalable vector unit.

mod intrinsics;
mod kinds;
mod ops;

use terrace_ir::prelude::*;

pub use self::intrinsics::*;
pub use self::kinds::*;
pub use self::ops::*;

/// The `arm_sve` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "arm_sve",
    ops: ops![
        Sdot, Udot, Smmla, Ummla, Usmmla, Bfmmla, ConvertFromSvbool, ConvertToSvbool, ZipX2, ZipX4, Psel, MaskedAddI,
        MaskedSubI, MaskedMulI, MaskedSDivI, MaskedUDivI, MaskedAddF, MaskedSubF, MaskedMulF, MaskedDivF, DupQLane,
        UmmlaIntr, SmmlaIntr, UsmmlaIntr, SdotIntr, UdotIntr, MaskedAddIIntr, MaskedAddFIntr, MaskedMulIIntr,
        MaskedMulFIntr, MaskedSubIIntr, MaskedSubFIntr, MaskedSDivIIntr, MaskedUDivIIntr, MaskedDivFIntr,
        ConvertFromSvboolIntr, ConvertToSvboolIntr, ZipX2Intr, ZipX4Intr, PselIntr, WhileLtIntr, DupQLaneIntr,
    ],
    ..Dialect::EMPTY
};
register!(DIALECT);
