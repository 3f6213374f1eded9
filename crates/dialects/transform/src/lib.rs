//! The `transform` dialect: scripts that change other IR, the payload, through handles to it.
//!
//! A step declares what it does as memory effects. An operand that it `#[frees]` is a handle that it consumes, one that
//! it `#[reads]` stays valid, and each result is a handle that it `#[allocates]`. [`ReadsPayload`] and
//! [`ChangesPayload`] say what it does to the payload. The steps for other dialects' ops are in extensions.

mod attrs;
mod directives;
mod effects;
mod interfaces;
mod ops;
mod syntax;
mod traits;
mod types;
mod verify;

use terrace_ir::{Dialect, defs, ops, register};

pub use self::attrs::*;
pub use self::directives::*;
pub use self::effects::*;
pub use self::ops::*;
pub use self::traits::*;
pub use self::types::*;
pub use self::verify::*;

/// The `transform` dialect.
#[rustfmt::skip]
pub static DIALECT: Dialect = Dialect {
    name: "transform",
    ops: ops![
        Sequence, Alternatives, Foreach, Yield, NamedSequence, Include, CollectMatching, ForeachMatch, Cast,
        MergeHandles, SplitHandle, Replicate, Select, NumAssociations, ParamConstant, GetConsumersOfResult,
        GetDefiningOp, GetParentOp, GetProducerOfOperand, GetOperand, GetResult, GetType, MatchOperationEmpty,
        MatchOperationName, MatchParamCmpI, ApplyCse, ApplyDce, ApplyLicm, ApplyPatterns, Canonicalization,
        ApplyConversionPatterns, DialectToLlvm, ApplyRegisteredPass, Annotate, Print, Verify,
    ],
    types: defs![AnyOpType, OperationType, AnyValueType, AnyParamType, ParamType, AffineMapParamType, TypeParamType],
    attrs: defs![ParamOperandAttr],
    verify_attr: Some(attrs::verify_attr),
    ..Dialect::EMPTY
};
register!(DIALECT);
