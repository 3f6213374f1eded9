//! Arithmetic, logic and comparisons.

use terrace_ir::prelude::*;

use crate::{
    FCmpPredicate, FastmathFlags, Floats, ICmpPredicate, IntegerOverflowFlags, Integers, Pointers, ScalarOrVectorOf,
};

use crate::syntax::Quoted;

op_family! {
    #[op(Pure, SameOperandsAndResultType)]
    #[syntax("$lhs `,` $rhs (`overflow` `` `<` $overflow_flags^ `>`)? attr-dict `:` type($res)")]
    struct _ {
        lhs: Operand<Integers>,
        rhs: Operand<Integers>,
        #[name("overflowFlags")]
        overflow_flags: Defaulted<Unquoted<IntegerOverflowFlags>>,
        res: Output<Integers>,
    }

    /// Adds integers.
    Add("llvm.add", Commutative);
    /// Subtracts integers.
    Sub("llvm.sub");
    /// Multiplies integers.
    Mul("llvm.mul", Commutative);
    /// Shifts left.
    Shl("llvm.shl");
}

op_family! {
    #[op(SameOperandsAndResultType)]
    #[syntax("(`exact` $is_exact^)? $lhs `,` $rhs attr-dict `:` type($res)")]
    struct _ {
        lhs: Operand<Integers>,
        rhs: Operand<Integers>,
        #[name("isExact")]
        is_exact: Flag,
        res: Output<Integers>,
    }

    /// Divides unsigned integers.
    UDiv("llvm.udiv", NoMemoryEffect, dyn ConditionallySpeculatable);
    /// Divides signed integers, rounding toward zero.
    SDiv("llvm.sdiv", NoMemoryEffect, dyn ConditionallySpeculatable);
    /// Shifts right, filling with zeros.
    LShr("llvm.lshr", Pure);
    /// Shifts right, filling with the sign.
    AShr("llvm.ashr", Pure);
}

op_family! {
    #[op(Pure, SameOperandsAndResultType)]
    #[syntax("$lhs `,` $rhs attr-dict `:` type($res)")]
    struct _ {
        lhs: Operand<Integers>,
        rhs: Operand<Integers>,
        res: Output<Integers>,
    }

    /// What is left after an unsigned division.
    URem("llvm.urem");
    /// What is left after a signed division; it has the sign of `lhs`.
    SRem("llvm.srem");
    /// The bits that both operands have.
    And("llvm.and");
    /// The bits that exactly one operand has.
    XOr("llvm.xor");
}

/// The bits that either operand has. `disjoint` promises that none is in both.
#[op("llvm.or", Pure, SameOperandsAndResultType)]
#[syntax("(`disjoint` $is_disjoint^)? $lhs `,` $rhs attr-dict `:` type($res)")]
pub struct Or {
    lhs: Operand<Integers>,
    rhs: Operand<Integers>,
    #[name("isDisjoint")]
    is_disjoint: Flag,
    res: Output<Integers>,
}

/// Compares integers or pointers.
#[op("llvm.icmp", Pure, SameTypeOperands)]
#[syntax("custom<Quoted>($predicate) $lhs `,` $rhs attr-dict `:` type($lhs)")]
pub struct ICmp {
    predicate: Property<ICmpPredicate>,
    lhs: Operand<Either<Integers, Pointers>>,
    rhs: Operand<Either<Integers, Pointers>>,
    #[type_from(lhs, type_rule::mask)]
    res: Output<ScalarOrVectorOf<I1>>,
}

/// Compares floats.
#[op("llvm.fcmp", Pure, SameTypeOperands)]
#[syntax("custom<Quoted>($predicate) $lhs `,` $rhs attr-dict `:` type($lhs)")]
pub struct FCmp {
    predicate: Property<FCmpPredicate>,
    lhs: Operand<Floats>,
    rhs: Operand<Floats>,
    #[name("fastmathFlags")]
    fastmath_flags: Defaulted<FastmathFlags>,
    #[type_from(lhs, type_rule::mask)]
    res: Output<ScalarOrVectorOf<I1>>,
}

op_family! {
    #[op(Pure, SameOperandsAndResultType)]
    #[syntax("$lhs `,` $rhs attr-dict `:` type($res)")]
    struct _ {
        lhs: Operand<Floats>,
        rhs: Operand<Floats>,
        #[name("fastmathFlags")]
        fastmath_flags: Defaulted<FastmathFlags>,
        res: Output<Floats>,
    }

    /// Adds floats.
    FAdd("llvm.fadd");
    /// Subtracts floats.
    FSub("llvm.fsub");
    /// Multiplies floats.
    FMul("llvm.fmul");
    /// Divides floats.
    FDiv("llvm.fdiv");
    /// What is left after a division of floats; it has the sign of `lhs`.
    FRem("llvm.frem");
}

/// Flips the sign of a float.
#[op("llvm.fneg", Pure, SameOperandsAndResultType)]
#[syntax("$operand attr-dict `:` type($res)")]
pub struct FNeg {
    operand: Operand<Floats>,
    #[name("fastmathFlags")]
    fastmath_flags: Defaulted<FastmathFlags>,
    res: Output<Floats>,
}
