//! Arithmetic and logic on integers. Unless an op says otherwise, it wraps on overflow.

use terrace_ir::prelude::*;

use crate::{Overflow, syntax};

op_family! {
    #[op(Pure, Elementwise, SameOperandsAndResultType)]
    #[syntax("$lhs `,` $rhs (`overflow` `` $overflow^)? attr-dict `:` type($result)")]
    struct _ {
        lhs: Operand<SignlessIntegerOrIndexLike>,
        rhs: Operand<SignlessIntegerOrIndexLike>,
        #[name("overflowFlags")]
        overflow: Defaulted<Overflow>,
        result: Output<SignlessIntegerOrIndexLike>,
    }

    /// The sum.
    AddI("arith.addi", Commutative);
    /// The difference.
    SubI("arith.subi");
    /// The product.
    MulI("arith.muli", Commutative, names = syntax::name_product);
    /// Shifts left. Shifting by the width or more gives poison.
    ShLI("arith.shli");
}

op_family! {
    #[op(NoMemoryEffect, Elementwise, SameOperandsAndResultType)]
    #[syntax("$lhs `,` $rhs (`exact` $is_exact^)? attr-dict `:` type($result)")]
    struct _ {
        lhs: Operand<SignlessIntegerOrIndexLike>,
        rhs: Operand<SignlessIntegerOrIndexLike>,
        #[name("isExact")]
        is_exact: Flag,
        result: Output<SignlessIntegerOrIndexLike>,
    }

    /// The unsigned quotient, rounded down. With `exact`, a remainder makes it poison.
    DivUI("arith.divui", dyn ConditionallySpeculatable);
    /// The signed quotient, rounded toward zero. With `exact`, a remainder makes it poison.
    DivSI("arith.divsi", dyn ConditionallySpeculatable);
    /// Shifts right, filling with zeros. With `exact`, losing a set bit makes it poison.
    ShRUI("arith.shrui", AlwaysSpeculatable);
    /// Shifts right, filling with the sign. With `exact`, losing a set bit makes it poison.
    ShRSI("arith.shrsi", AlwaysSpeculatable);
}

op_family! {
    #[op(NoMemoryEffect, Elementwise, SameOperandsAndResultType)]
    #[syntax("$lhs `,` $rhs attr-dict `:` type($result)")]
    struct _ {
        lhs: Operand<SignlessIntegerOrIndexLike>,
        rhs: Operand<SignlessIntegerOrIndexLike>,
        result: Output<SignlessIntegerOrIndexLike>,
    }

    /// The unsigned quotient, rounded up.
    CeilDivUI("arith.ceildivui", dyn ConditionallySpeculatable);
    /// The signed quotient, rounded up.
    CeilDivSI("arith.ceildivsi", dyn ConditionallySpeculatable);
    /// The signed quotient, rounded down.
    FloorDivSI("arith.floordivsi", dyn ConditionallySpeculatable);
    /// The unsigned remainder.
    RemUI("arith.remui", dyn ConditionallySpeculatable);
    /// The signed remainder, which has the sign of the dividend.
    RemSI("arith.remsi", dyn ConditionallySpeculatable);
}

op_family! {
    #[op(Pure, Commutative, Elementwise, SameOperandsAndResultType)]
    #[syntax("$lhs `,` $rhs attr-dict `:` type($result)")]
    struct _ {
        lhs: Operand<SignlessIntegerOrIndexLike>,
        rhs: Operand<SignlessIntegerOrIndexLike>,
        result: Output<SignlessIntegerOrIndexLike>,
    }

    /// The bits that are set in both operands.
    AndI("arith.andi", Idempotent);
    /// The bits that are set in either operand.
    OrI("arith.ori", Idempotent);
    /// The bits in which the operands differ.
    XOrI("arith.xori");
    /// The larger signed number.
    MaxSI("arith.maxsi");
    /// The larger unsigned number.
    MaxUI("arith.maxui");
    /// The smaller signed number.
    MinSI("arith.minsi");
    /// The smaller unsigned number.
    MinUI("arith.minui");
}

/// The sum, and whether it wrapped as an unsigned number.
#[op("arith.addui_extended", Pure, Commutative, Elementwise, names = syntax::name_sum_and_carry)]
#[syntax("$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)")]
pub struct AddUIExtended {
    lhs: Operand<SignlessIntegerOrIndexLike>,
    #[same_type(lhs)]
    rhs: Operand<SignlessIntegerOrIndexLike>,
    #[same_type(lhs)]
    sum: Output<SignlessIntegerOrIndexLike>,
    overflow: Output<BoolLike>,
}

op_family! {
    #[op(Pure, Commutative, Elementwise, names = syntax::name_halves)]
    #[syntax("$lhs `,` $rhs attr-dict `:` type($lhs)")]
    struct _ {
        lhs: Operand<SignlessIntegerOrIndexLike>,
        #[same_type(lhs)]
        rhs: Operand<SignlessIntegerOrIndexLike>,
        #[same_type(lhs)]
        low: Output<SignlessIntegerOrIndexLike>,
        #[same_type(lhs)]
        high: Output<SignlessIntegerOrIndexLike>,
    }

    /// Both halves of the signed product of twice the width.
    MulSIExtended("arith.mulsi_extended");
    /// Both halves of the unsigned product of twice the width.
    MulUIExtended("arith.mului_extended");
}
