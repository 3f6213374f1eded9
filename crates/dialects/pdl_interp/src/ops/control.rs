//! Functions, loops and jumps.

use terrace_ir::prelude::*;
use terrace_pdl::{AnyPdlType, OperationType, RangeType};

use crate::{syntax, verify};

/// A matcher or a rewriter.
#[op(
    "pdl_interp.func",
    IsolatedFromAbove,
    Symbol,
    dyn FunctionLike,
    parse = syntax::parse_func,
    print = syntax::print_func
)]
pub struct Func {
    sym_name: Property<SymbolNameAttr>,
    function_type: Property<TypeAttrOf<FunctionType>>,
    arg_attrs: OptionalProperty<DictArrayAttr>,
    res_attrs: OptionalProperty<DictArrayAttr>,
    body: Body<MinSizedRegion<1>>,
}

/// Runs its body for each element of a range, and then jumps on.
#[op(
    "pdl_interp.foreach",
    Terminator,
    parse = syntax::parse_for_each,
    print = syntax::print_for_each,
    verify = verify::for_each
)]
pub struct ForEach {
    values: Operand<RangeType>,
    #[name("region")]
    body: Body<AnyRegion>,
    #[name("successor")]
    after: Successor,
}

op_family! {
    #[op(Pure, Terminator)]
    #[syntax("attr-dict")]
    struct _ {}

    /// Goes on to the next element of the loop.
    Continue("pdl_interp.continue", HasParent<ForEach>);
    /// Ends the matcher or the rewriter.
    Finalize("pdl_interp.finalize");
}

/// Jumps.
#[op("pdl_interp.branch", Pure, Terminator)]
#[syntax("$dest attr-dict")]
pub struct Branch {
    dest: Successor,
}

/// Notes that a pattern has matched, with what its rewriter needs, and jumps on.
#[op("pdl_interp.record_match", Terminator)]
#[syntax(
    "$rewriter (`(` $inputs^ `:` type($inputs) `)`)? `:` `benefit` `(` $benefit `)` `,` (`generatedOps` `(`",
    "$generated_ops^ `)` `,`)? `loc` `(` `[` $matched_ops `]` `)` (`,` `root` `(` $root_kind^ `)`)? attr-dict `->`",
    "$dest"
)]
pub struct RecordMatch {
    inputs: Operands<AnyPdlType>,
    #[name("matchedOps")]
    matched_ops: Operands<OperationType>,
    rewriter: Property<SymbolRefAttr>,
    #[name("rootKind")]
    root_kind: OptionalProperty<StrAttr>,
    #[name("generatedOps")]
    generated_ops: OptionalProperty<StrArrayAttr>,
    benefit: Property<NonNegative<I16Attr>>,
    dest: Successor,
}
