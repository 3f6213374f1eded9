//! The `arm_neon` dialect: instructions of Arm's fixed-length vector unit.

mod kinds;
mod ops;
mod verify;

use terrace_ir::prelude::*;

pub use self::kinds::*;
pub use self::ops::*;

/// The `arm_neon` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "arm_neon",
    ops: ops![
        SMull, Sdot, Sdot2d, Smmla, Ummla, Usmmla, Bfmmla,
    ],
    ..Dialect::EMPTY
};
register!(DIALECT);
