//! Comparing, and choosing by the outcome.

use terrace_ir::prelude::*;

use crate::canonicalize::*;
use crate::fold::compare as fold;
use crate::{FastMath, FloatPredicate, IntPredicate, syntax, verify};

/// `i1`, in the shape of `ty` if that has one.
pub fn bool_like(ty: Type, cx: &Context) -> Option<Type> {
    Some(ty.with_element_or_self(cx, Type::I1))
}

/// Whether two integers are in a relation.
#[op("arith.cmpi", Pure, Elementwise, SameTypeOperands, fold = fold::integers, canonicalize = [compare_narrow])]
#[syntax("$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)")]
pub struct CmpI {
    predicate: Property<IntPredicate>,
    lhs: Operand<SignlessIntegerOrIndexLike>,
    rhs: Operand<SignlessIntegerOrIndexLike>,
    #[type_from(lhs, bool_like)]
    result: Output<BoolLike>,
}

/// Whether two floats are in a relation.
#[op("arith.cmpf", Pure, Elementwise, SameTypeOperands, fold = fold::floats, canonicalize = [compare_as_integers])]
#[syntax("$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)")]
pub struct CmpF {
    predicate: Property<FloatPredicate>,
    lhs: Operand<FloatLike>,
    rhs: Operand<FloatLike>,
    fastmath: Defaulted<FastMath>,
    #[type_from(lhs, bool_like)]
    result: Output<BoolLike>,
}

/// One of two values. A condition with a shape chooses for each element.
#[op(
    "arith.select",
    Pure,
    Elementwise,
    parse = syntax::parse_select,
    print = syntax::print_select,
    verify = verify::select,
    fold = fold::select,
    canonicalize = [swap_arms, skip_repeated_choice, extend_condition]
)]
pub struct Select {
    condition: Operand<BoolLike>,
    true_value: Operand<AnyType>,
    #[same_type(true_value)]
    false_value: Operand<AnyType>,
    #[same_type(true_value)]
    result: Output<AnyType>,
}
