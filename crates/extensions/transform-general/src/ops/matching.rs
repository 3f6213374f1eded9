//! The steps that find ops by a description in another dialect.

use terrace_ir::prelude::*;
use terrace_transform::{PayloadOps, PossibleTopLevel, ReadsPayload, Transform};

use crate::verify;

/// Holds `pdl` patterns, and runs one script that may use them.
#[op(
    "transform.with_pdl_patterns",
    Transform,
    NoTerminator,
    SymbolTable,
    PossibleTopLevel,
    dyn MemoryEffects,
    default_dialect = "transform",
    verify = verify::with_pdl_patterns
)]
#[syntax("($root^ `:` type($root))? attr-dict-with-keyword regions")]
pub struct WithPdlPatterns {
    root: OptionalOperand<PayloadOps>,
    body: Body<SingleBlockRegion>,
}

/// The ops under a root that one of those patterns matches.
#[op("transform.pdl_match", Transform, ReadsPayload)]
#[syntax("$pattern_name `in` $root attr-dict `:` functional-type(operands, results)")]
pub struct PdlMatch {
    #[reads]
    root: Operand<PayloadOps>,
    pattern_name: Property<SymbolRefAttr>,
    #[allocates]
    matched: Output<PayloadOps>,
}

/// The ops under a root that fit the IRDL definition in the body.
#[op(
    "transform.irdl.collect_matching",
    Transform,
    ReadsPayload,
    SymbolTable,
    NoTerminator,
    verify = verify::irdl_collect_matching
)]
#[syntax("`in` $root `:` functional-type(operands, results) attr-dict-with-keyword regions")]
pub struct IrdlCollectMatching {
    #[reads]
    root: Operand<PayloadOps>,
    #[allocates]
    matched: Output<PayloadOps>,
    body: Body<SingleBlockRegion>,
}
