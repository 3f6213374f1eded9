//! The terms of integer arithmetic.

use terrace_ir::prelude::*;

use crate::syntax::Unbounded;
use crate::{BitVectorType, BoolType, IntPredicate, IntType, syntax};

/// An integer, of any size.
#[op("smt.int.constant", Pure, ConstantLike, names = syntax::name_int)]
#[syntax("custom<Unbounded>($value) attr-dict")]
pub struct IntConstant {
    value: Property<IntegerAttr>,
    #[inferred]
    result: Output<IntType>,
}

/// The magnitude.
#[op("smt.int.abs", Pure)]
#[syntax("$input attr-dict")]
pub struct IntAbs {
    input: Operand<IntType>,
    #[inferred]
    result: Output<IntType>,
}

op_family! {
    #[op(Pure, Commutative)]
    #[syntax("$inputs attr-dict")]
    struct _ {
        inputs: Operands<IntType>,
        #[inferred]
        result: Output<IntType>,
    }

    /// The sum.
    IntAdd("smt.int.add");
    /// The product.
    IntMul("smt.int.mul");
}

op_family! {
    #[op(Pure)]
    #[syntax("$lhs `,` $rhs attr-dict")]
    struct _ {
        lhs: Operand<IntType>,
        rhs: Operand<IntType>,
        #[inferred]
        result: Output<IntType>,
    }

    /// The difference.
    IntSub("smt.int.sub");
    /// The quotient that leaves a remainder of zero or more.
    IntDiv("smt.int.div");
    /// That remainder.
    IntMod("smt.int.mod");
}

/// Compares two integers.
#[op("smt.int.cmp", Pure)]
#[syntax("$pred $lhs `,` $rhs attr-dict")]
pub struct IntCmp {
    pred: Property<IntPredicate>,
    lhs: Operand<IntType>,
    rhs: Operand<IntType>,
    #[inferred]
    result: Output<BoolType>,
}

/// The low bits of an integer in two's complement.
#[op("smt.int2bv", Pure)]
#[syntax("$input attr-dict `:` qualified(type($result))")]
pub struct Int2Bv {
    input: Operand<IntType>,
    result: Output<BitVectorType>,
}
