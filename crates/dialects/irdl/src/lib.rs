//! The `irdl` dialect, whose ops describe dialects; loading such descriptions, and writing them.

mod attrs;
mod check;
mod constraint;
mod export;
mod load;
mod ops;
mod syntax;
mod types;
mod verify;

use terrace_ir::prelude::*;
use terrace_ir::spec::DescribesDialects;
use terrace_ir::{Attachment, Identity, Implementation};

pub use self::attrs::*;
pub use self::export::{Export, export};
pub use self::load::{definitions, load};
pub use self::ops::*;
pub use self::types::*;

/// The `irdl` dialect.
pub static DIALECT: Dialect = Dialect {
    name: "irdl",
    ops: ops![
        DialectDef,
        TypeDef,
        AttributeDef,
        OperationDef,
        Parameters,
        OperandList,
        ResultList,
        AttributeList,
        RegionList,
        RegionShape,
        Is,
        Base,
        Parametric,
        Any,
        AnyOf,
        AllOf,
        CPred,
    ],
    types: defs![AttributeType, RegionType],
    attrs: defs![Variadicity, VariadicityArray],
    interfaces: || {
        let implementation = Implementation::new::<dyn DescribesDialects>(|()| &load::Loader);
        vec![Attachment { to: Identity::of("irdl"), implementation }]
    },
    ..Dialect::EMPTY
};
register!(DIALECT);
