//! The steps of a transform script that serve any payload: debugging, tuning, declarative matching and calls.

mod interfaces;
mod ops;
mod syntax;
mod verify;

use terrace_ir::{Extension, ops, register};

pub use self::ops::*;

/// The ops that this crate adds to the `transform` dialect.
#[rustfmt::skip]
pub static EXTENSION: Extension = Extension {
    host: "transform",
    ops: ops![
        WithPdlPatterns, PdlMatch, IrdlCollectMatching, EmitRemarkAt, EmitParamAsRemark, DltiQuery, Knob,
        TuneAlternatives, ConstrainParams, FuncToLlvm, CastAndCall, ReplaceFuncSignature, DeduplicateFuncArgs,
    ],
    interfaces: interfaces::attachments,
    ..Extension::EMPTY
};
register!(EXTENSION);
