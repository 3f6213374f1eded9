//! All that a dialect or a pass usually needs: `use terrace_ir::prelude::*`.

pub use crate::affine::*;
pub use crate::attrs::*;
pub use crate::constraints::*;
pub use crate::interfaces::*;
pub use crate::ir::*;
pub use crate::number::*;
pub use crate::rewrite::*;
pub use crate::traits::*;
pub use crate::types::*;
pub use crate::{
    Argument, Context, Delimiter, Diagnostic, Dialect, Dyn, Extension, Handle, List, Location, Name, OpHandle, OpName,
    OpParser, OpPrinter, ParseLists, Parser, PrintLists, PrintOptions, Printer, RegionStyle, Result, TokenKind,
    Unresolved, ValueNamer, attach, attr_def, attr_kind, bail, defs, ensure, enumeration, interface, list, op,
    op_family, op_trait, ops, patterns, register, reshape_ops, slice_like, type_def, type_kind,
};
