//! The `dlti` dialect: attributes that describe data layouts and targets.

mod attrs;
mod syntax;
mod verify;

use terrace_ir::prelude::*;

pub use self::attrs::*;

/// The `dlti` dialect.
pub static DIALECT: Dialect = Dialect {
    name: "dlti",
    attrs: defs![EntryAttr, LayoutSpecAttr, MapAttr, SystemSpecAttr, DeviceSpecAttr, FunctionPointerAlignmentAttr],
    verify_attr: Some(verify::op_attr),
    ..Dialect::EMPTY
};
register!(DIALECT);
