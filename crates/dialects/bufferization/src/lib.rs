//! The `bufferization` dialect: the border between tensors and the buffers that come to hold them.

mod interfaces;
mod ops;
mod syntax;
mod verify;

use terrace_ir::prelude::*;

pub use self::interfaces::*;
pub use self::ops::*;

/// The `bufferization` dialect.
pub static DIALECT: Dialect = Dialect {
    name: "bufferization",
    ops: ops![AllocTensor, DeallocTensor, MaterializeInDestination, ToTensor, ToBuffer, CloneOp, Dealloc],
    verify_attr: Some(verify::attr),
    verify_argument_attr: Some(verify::argument_attr),
    ..Dialect::EMPTY
};
register!(DIALECT);
