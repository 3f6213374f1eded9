//! The `quant` dialect: real numbers that are stored as small integers.

mod bytecode;
mod kinds;
mod ops;
mod syntax;
mod types;
mod verify;

use terrace_ir::{Attachment, Dialect, defs, ops, register};

pub use self::kinds::*;
pub use self::ops::*;
pub use self::types::*;

/// The `quant` dialect.
pub static DIALECT: Dialect = Dialect {
    name: "quant",
    ops: ops![DequantizeCast, QuantizeCast, StorageCast],
    types: defs![AnyQuantizedType, UniformType, CalibratedType],
    interfaces: || vec![Attachment::bytecode("quant", |_| &bytecode::Encoding)],
    ..Dialect::EMPTY
};
register!(DIALECT);
