//! Ops that make and free buffers.

use terrace_ir::prelude::*;

use crate::syntax::{self, Initializer};
use crate::{canonicalize, fold, verify};

/// Allocates a buffer on the heap.
#[op(
    "memref.alloc",
    names = "alloc",
    verify = verify::alloc,
    canonicalize = [canonicalize::alloc_with_constant_sizes, canonicalize::erase_unread]
)]
#[syntax("`(` $dynamic_sizes `)` (`` `[` $symbol_operands^ `]`)? attr-dict `:` type($memref)")]
pub struct Alloc {
    #[name("dynamicSizes")]
    dynamic_sizes: Operands<Index>,
    #[name("symbolOperands")]
    symbol_operands: Operands<Index>,
    alignment: OptionalProperty<Alignment<I64Attr>>,
    #[allocates]
    memref: Output<AnyMemRef>,
}

/// Allocates a buffer that lives until the nearest automatic allocation scope ends.
#[op(
    "memref.alloca",
    names = "alloca",
    verify = verify::alloca,
    canonicalize = [canonicalize::alloca_with_constant_sizes, canonicalize::erase_unread]
)]
#[syntax("`(` $dynamic_sizes `)` (`` `[` $symbol_operands^ `]`)? attr-dict `:` type($memref)")]
pub struct Alloca {
    #[name("dynamicSizes")]
    dynamic_sizes: Operands<Index>,
    #[name("symbolOperands")]
    symbol_operands: Operands<Index>,
    alignment: OptionalProperty<Alignment<I64Attr>>,
    #[allocates_on_stack]
    memref: Output<AnyMemRef>,
}

/// Frees a buffer of rank 1, and gives one of another size that starts with the same elements.
#[op("memref.realloc", verify = verify::realloc, canonicalize = [canonicalize::erase_unread])]
#[syntax("$source (`(` $dynamic_size^ `)`)? attr-dict `:` type($source) `to` type($result)")]
pub struct Realloc {
    #[frees]
    source: Operand<MemRefRankOf<AnyType, 1>>,
    #[name("dynamicResultSize")]
    dynamic_size: OptionalOperand<Index>,
    alignment: OptionalProperty<Alignment<I64Attr>>,
    #[allocates]
    result: Output<MemRefRankOf<AnyType, 1>>,
}

/// Frees a buffer on the heap.
#[op("memref.dealloc", MemRefsNormalizable, fold = fold::fold_casts)]
#[syntax("$memref attr-dict `:` type($memref)")]
pub struct Dealloc {
    #[frees]
    memref: Operand<AnyRankedOrUnrankedMemRef>,
}

/// Runs its body, and then frees what that allocated on the stack.
#[op(
    "memref.alloca_scope",
    AutomaticAllocationScope,
    ImplicitTerminator<AllocaScopeReturn>,
    RecursiveEffects,
    NoRegionArguments,
    dyn RegionBranch,
    parse = syntax::parse_alloca_scope,
    print = syntax::print_alloca_scope,
    canonicalize = [canonicalize::inline_scope, canonicalize::hoist_from_scope]
)]
pub struct AllocaScope {
    #[name("results")]
    outputs: Outputs<AnyType>,
    #[name("bodyRegion")]
    body: Body<SizedRegion<1>>,
}

/// Ends an allocation scope, with its operands as the results.
#[op("memref.alloca_scope.return", HasParent<AllocaScope>, Pure, ReturnLike, Terminator)]
#[syntax("attr-dict ($values^ `:` type($values))?")]
pub struct AllocaScopeReturn {
    #[name("results")]
    values: Operands<AnyType>,
}

/// A named buffer that lives as long as the program. Without an initial value, it is defined elsewhere.
#[op("memref.global", Symbol, verify = verify::global)]
#[syntax(
    "($sym_visibility^)? (`constant` $constant^)? $sym_name `:`",
    "custom<Initializer>($memref_type, $initial_value) attr-dict"
)]
pub struct Global {
    sym_name: Property<SymbolNameAttr>,
    sym_visibility: OptionalProperty<StrAttr>,
    #[name("type")]
    memref_type: Property<MemRefTypeAttr>,
    initial_value: OptionalProperty<AnyAttr>,
    constant: Flag,
    alignment: OptionalProperty<Alignment<I64Attr>>,
}

/// The buffer of a global.
#[op("memref.get_global", Pure, dyn SymbolUser)]
#[syntax("$global `:` type($result) attr-dict")]
pub struct GetGlobal {
    #[name("name")]
    global: Property<FlatSymbolRefAttr>,
    result: Output<AnyStaticShapeMemRef>,
}
