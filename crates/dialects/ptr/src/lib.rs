//! The `ptr` dialect: opaque pointers, whose memory space decides what may be done through them.

mod attrs;
mod bytecode;
mod enums;
mod interfaces;
mod kinds;
mod ops;
mod types;
mod verify;

use terrace_ir::prelude::*;

pub use self::attrs::*;
pub use self::enums::*;
pub use self::interfaces::*;
pub use self::kinds::*;
pub use self::ops::*;
pub use self::types::*;

/// The `ptr` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "ptr",
    ops: ops![
        Constant, FromPtr, ToPtr, GetMetadata, TypeOffset, Add, Diff, Load, Store, MaskedLoad, MaskedStore, Gather,
        Scatter,
    ],
    types: defs![
        PtrType, MetadataType,
    ],
    attrs: defs![
        AddressAttr, GenericSpaceAttr, NullAttr, SpecAttr,
    ],
    interfaces: || vec![terrace_ir::Attachment::bytecode("ptr", |_| &bytecode::Encoding)],
    ..Dialect::EMPTY
};
register!(DIALECT);
