//! The terms of logic.

use terrace_ir::prelude::*;

use crate::syntax::{CalleeType, SharedType};
use crate::{AnyNonFuncSmtType, AnySmtType, BoolType, FuncType, Yield, syntax, types, verify};

/// True or false.
#[op("smt.constant", Pure, ConstantLike, names = syntax::name_bool)]
#[syntax("$value attr-dict")]
pub struct BoolConstant {
    value: Property<BoolAttr>,
    #[inferred]
    result: Output<BoolType>,
}

/// The opposite.
#[op("smt.not", Pure)]
#[syntax("$input attr-dict")]
pub struct Not {
    input: Operand<BoolType>,
    #[inferred]
    result: Output<BoolType>,
}

op_family! {
    #[op(Pure)]
    #[syntax("$inputs attr-dict")]
    struct _ {
        inputs: Operands<BoolType>,
        #[inferred]
        result: Output<BoolType>,
    }

    /// Whether all hold.
    And("smt.and");
    /// Whether any holds.
    Or("smt.or");
    /// Whether an odd number hold.
    Xor("smt.xor");
}

/// Whether the second holds wherever the first does.
#[op("smt.implies", Pure)]
#[syntax("$lhs `,` $rhs attr-dict")]
pub struct Implies {
    lhs: Operand<BoolType>,
    rhs: Operand<BoolType>,
    #[inferred]
    result: Output<BoolType>,
}

op_family! {
    #[op(Pure, SameTypeOperands, verify = verify::two_or_more)]
    #[syntax("$inputs attr-dict `:` custom<SharedType>(ref($inputs), type($inputs))")]
    struct _ {
        inputs: Operands<AnyNonFuncSmtType>,
        #[inferred]
        result: Output<BoolType>,
    }

    /// Whether all are the same.
    Eq("smt.eq");
    /// Whether no two are the same.
    Distinct("smt.distinct");
}

/// One of two terms, by a condition.
#[op("smt.ite", Pure)]
#[syntax("$cond `,` $then_value `,` $else_value attr-dict `:` qualified(type($result))")]
pub struct Ite {
    cond: Operand<BoolType>,
    #[name("thenValue")]
    then_value: Operand<AnySmtType>,
    #[name("elseValue")]
    #[same_type(then_value)]
    else_value: Operand<AnySmtType>,
    #[same_type(then_value)]
    result: Output<AnySmtType>,
}

/// The value of a function at some arguments.
#[op("smt.apply_func", Pure, verify = verify::apply_func)]
#[syntax("$func `(` $args `)` attr-dict `:` custom<CalleeType>(type($func), type($args))")]
pub struct ApplyFunc {
    func: Operand<FuncType>,
    args: Operands<AnyNonFuncSmtType>,
    #[type_from(func, types::func_result)]
    result: Output<AnyNonFuncSmtType>,
}

op_family! {
    #[op(RecursivelySpeculatable, RecursiveEffects, ImplicitTerminator<Yield>)]
    #[syntax(
        "($bound_var_names^)? (`no_pattern` $no_pattern^)? (`weight` $weight^)? attr-dict-with-keyword $body",
        "(`patterns` $patterns^)?"
    )]
    struct _ {
        weight: Defaulted<I32Attr>,
        #[name("noPattern")]
        no_pattern: Flag,
        #[name("boundVarNames")]
        bound_var_names: OptionalProperty<StrArrayAttr>,
        #[inferred]
        result: Output<BoolType>,
        body: Body<SingleBlockRegion>,
        patterns: Bodies<SingleBlockRegion>,
    }

    /// Whether the body holds for every value of its arguments.
    Forall("smt.forall", verify_regions = verify::forall);
    /// Whether the body holds for some value of its arguments.
    Exists("smt.exists", verify_regions = verify::exists);
}
