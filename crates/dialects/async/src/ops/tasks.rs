//! Ops that start work and wait for it.

use terrace_ir::prelude::*;

use crate::syntax::Awaited;
use crate::{Future, GroupType, TokenType, ValueType, syntax, verify};

/// Runs its body at some time after its operands are ready, with their payloads as its arguments.
#[op(
    "async.execute",
    ImplicitTerminator<Yield>,
    AutomaticAllocationScope,
    RecursiveEffects,
    dyn RegionBranch,
    names = ValueNamer::by_field,
    parse = syntax::parse_execute,
    print = syntax::print_execute,
    verify = verify::execute
)]
pub struct Execute {
    dependencies: Operands<TokenType>,
    #[name("bodyOperands")]
    inputs: Operands<Future>,
    #[inferred]
    token: Output<TokenType>,
    #[name("bodyResults")]
    outputs: Outputs<ValueType>,
    #[name("bodyRegion")]
    body: Body<SingleBlockRegion>,
}

/// Gives the payloads of an [`Execute`]'s results.
#[op("async.yield", Pure, Terminator, ReturnLike, HasParent<Execute>)]
#[syntax("($values^ `:` type($values))? attr-dict")]
pub struct Yield {
    #[name("operands")]
    values: Operands<AnyType>,
}

/// A function whose caller goes on at once, and gets results that become ready later.
#[op(
    "async.func",
    Symbol,
    IsolatedFromAbove,
    dyn FunctionLike,
    default_dialect = "async",
    parse = parse_function,
    print = print_function,
    verify = verify::func
)]
pub struct Func {
    sym_name: Property<SymbolNameAttr>,
    function_type: Property<TypeAttrOf<FunctionType>>,
    sym_visibility: OptionalProperty<StrAttr>,
    arg_attrs: OptionalProperty<DictArrayAttr>,
    res_attrs: OptionalProperty<DictArrayAttr>,
    body: Body<AnyRegion>,
}

/// Starts a [`Func`].
#[op("async.call", dyn CallLike, dyn SymbolUser)]
#[syntax("$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, results)")]
pub struct Call {
    callee: Property<FlatSymbolRefAttr>,
    #[name("operands")]
    arguments: Operands<AnyType>,
    arg_attrs: OptionalProperty<DictArrayAttr>,
    res_attrs: OptionalProperty<DictArrayAttr>,
    outputs: Outputs<Future>,
}

/// Gives the payloads of a [`Func`]'s results.
#[op("async.return", Pure, Terminator, ReturnLike, HasParent<Func>, verify = verify::returned)]
#[syntax("attr-dict ($values^ `:` type($values))?")]
pub struct Return {
    #[name("operands")]
    values: Operands<AnyType>,
}

/// Waits until its operand is ready, and gives any payload.
#[op("async.await", verify = verify::awaited)]
#[syntax("$future `:` custom<Awaited>(type($future), type($payload)) attr-dict")]
pub struct Await {
    #[name("operand")]
    future: Operand<Future>,
    #[name("result")]
    payload: OptionalOutput<AnyType>,
}

op_family! {
    #[op()]
    #[syntax("$size `:` type($result) attr-dict")]
    struct _ {
        size: Operand<Index>,
        #[inferred]
        result: Output<GroupType>,
    }

    /// An empty group that is to get `size` members.
    CreateGroup("async.create_group", Pure);
    /// Has the runtime allocate a group for `size` members.
    RuntimeCreateGroup("async.runtime.create_group");
}

/// Makes a token or value a member of a group, and gives its position there.
#[op("async.add_to_group")]
#[syntax("$member `,` $group `:` type($member) attr-dict")]
pub struct AddToGroup {
    #[name("operand")]
    member: Operand<Future>,
    group: Operand<GroupType>,
    rank: Output<Index>,
}

/// Waits until every member of a group is ready.
#[op("async.await_all")]
#[syntax("$group attr-dict")]
pub struct AwaitAll {
    #[name("operand")]
    group: Operand<GroupType>,
}
