//! The ops.

use terrace_ir::prelude::*;

use crate::syntax::{InitialValue, TokenOrdering, VisibilityKeyword};
use crate::{TokenType, syntax, verify};

op_family! {
    #[op(Symbol, IsolatedFromAbove, dyn FunctionLike, parse = parse_function, print = print_function)]
    struct _ {
        sym_name: Property<SymbolNameAttr>,
        function_type: Property<TypeAttrOf<FunctionType>>,
        arg_attrs: OptionalProperty<DictArrayAttr>,
        res_attrs: OptionalProperty<DictArrayAttr>,
        sym_visibility: OptionalProperty<StrAttr>,
        body: Body<AnyRegion>,
    }

    /// A function whose ops run in order.
    Func("ml_program.func");
    /// A function whose ops run as their operands become ready.
    Subgraph("ml_program.subgraph", GraphRegions, SingleBlock);
}

terrace_ir::function_like!(Func, Subgraph);

op_family! {
    #[op(Pure, Terminator, ReturnLike, verify = verify_return)]
    #[syntax("attr-dict ($values^ `:` type($values))?")]
    struct _ {
        #[name("operands")]
        values: Operands<AnyType>,
    }

    /// Gives the results of a [`Func`].
    Return("ml_program.return", HasParent<Func>);
    /// Gives the results of a [`Subgraph`].
    GraphOutput("ml_program.output", HasParent<Subgraph>);
}

/// A named variable or constant that outlives every call.
#[op("ml_program.global", Symbol, verify = verify::global)]
#[syntax(
    "custom<VisibilityKeyword>($sym_visibility) (`mutable` $is_mutable^)? $sym_name `` custom<InitialValue>($ty,",
    "$value) attr-dict"
)]
pub struct Global {
    sym_name: Property<SymbolNameAttr>,
    #[name("type")]
    ty: Property<TypeAttr>,
    is_mutable: Flag,
    value: OptionalProperty<AnyAttr>,
    sym_visibility: OptionalProperty<StrAttr>,
}

op_family! {
    #[op(dyn SymbolUser)]
    #[syntax("$global `:` type($result) attr-dict")]
    struct _ { global: Property<SymbolRefAttr>, result: Output<AnyType> }

    /// What a global holds now.
    GlobalLoad("ml_program.global_load", ReadsMemory, names = syntax::name_load);
    /// What an immutable global holds.
    GlobalLoadConst("ml_program.global_load_const", Pure, names = syntax::name_load_const);
}

/// Changes a mutable global.
#[op("ml_program.global_store", WritesMemory, dyn SymbolUser)]
#[syntax("$global `=` $value `:` type($value) attr-dict")]
pub struct GlobalStore {
    global: Property<SymbolRefAttr>,
    value: Operand<AnyType>,
}

/// A [`GlobalLoad`] that tokens order.
#[op("ml_program.global_load_graph", ReadsMemory, dyn SymbolUser, names = ValueNamer::by_field)]
#[syntax("$global `` custom<TokenOrdering>($after, type($done)) `:` type($result) attr-dict")]
pub struct GlobalLoadGraph {
    global: Property<SymbolRefAttr>,
    #[name("consumeTokens")]
    after: Operands<TokenType>,
    result: Output<AnyType>,
    #[name("produceToken")]
    #[inferred]
    done: Output<TokenType>,
}

/// A [`GlobalStore`] that tokens order.
#[op("ml_program.global_store_graph", WritesMemory, dyn SymbolUser)]
#[syntax("$global `=` $value `` custom<TokenOrdering>($after, type($done)) `:` type($value) attr-dict")]
pub struct GlobalStoreGraph {
    global: Property<SymbolRefAttr>,
    value: Operand<AnyType>,
    #[name("consumeTokens")]
    after: Operands<TokenType>,
    #[name("produceToken")]
    #[inferred]
    done: Output<TokenType>,
}

/// A token that waits for nothing.
#[op("ml_program.token", Pure)]
#[syntax("attr-dict")]
pub struct Token {
    #[inferred]
    token: Output<TokenType>,
}
