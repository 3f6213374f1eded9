//! Arithmetic and logic on integers. Unless an op says otherwise, it wraps on overflow.

use terrace_ir::prelude::*;

use crate::canonicalize::*;
use crate::eval::IntOp;
use crate::fold::integer as fold;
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
    AddI("arith.addi", Commutative, fold = fold::add, canonicalize = [merge_into_sum, subtract_negated]);
    /// The difference.
    SubI("arith.subi", fold = fold::sub, canonicalize = [merge_into_difference, cancel_minuend]);
    /// The product.
    MulI(
        "arith.muli",
        Commutative,
        names = syntax::name_product,
        fold = fold::plain(IntOp::Mul),
        canonicalize = [merge_into_product]
    );
    /// Shifts left. Shifting by the width or more gives poison.
    ShLI("arith.shli", fold = fold::plain(IntOp::Shl));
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
    DivUI("arith.divui", dyn ConditionallySpeculatable, fold = fold::div(IntOp::DivU, Overflow::NUW));
    /// The signed quotient, rounded toward zero. With `exact`, a remainder makes it poison.
    DivSI("arith.divsi", dyn ConditionallySpeculatable, fold = fold::div(IntOp::DivS, Overflow::NSW));
    /// Shifts right, filling with zeros. With `exact`, losing a set bit makes it poison.
    ShRUI("arith.shrui", AlwaysSpeculatable, fold = fold::plain(IntOp::ShrU));
    /// Shifts right, filling with the sign. With `exact`, losing a set bit makes it poison.
    ShRSI("arith.shrsi", AlwaysSpeculatable, fold = fold::plain(IntOp::ShrS));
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
    CeilDivUI("arith.ceildivui", dyn ConditionallySpeculatable, fold = fold::plain(IntOp::CeilDivU));
    /// The signed quotient, rounded up.
    CeilDivSI("arith.ceildivsi", dyn ConditionallySpeculatable, fold = fold::plain(IntOp::CeilDivS));
    /// The signed quotient, rounded down.
    FloorDivSI("arith.floordivsi", dyn ConditionallySpeculatable, fold = fold::plain(IntOp::FloorDivS));
    /// The unsigned remainder.
    RemUI("arith.remui", dyn ConditionallySpeculatable, fold = fold::rem(IntOp::RemU));
    /// The signed remainder, which has the sign of the dividend.
    RemSI("arith.remsi", dyn ConditionallySpeculatable, fold = fold::rem(IntOp::RemS));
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
    AndI("arith.andi", Idempotent, fold = fold::and, canonicalize = [extend_after_logic]);
    /// The bits that are set in either operand.
    OrI("arith.ori", Idempotent, fold = fold::or, canonicalize = [extend_after_logic]);
    /// The bits in which the operands differ.
    XOrI("arith.xori", fold = fold::xor, canonicalize = [invert_comparison, extend_after_logic]);
    /// The larger signed number.
    MaxSI("arith.maxsi", fold = fold::extreme(IntOp::MaxS));
    /// The larger unsigned number.
    MaxUI("arith.maxui", fold = fold::extreme(IntOp::MaxU));
    /// The smaller signed number.
    MinSI("arith.minsi", fold = fold::extreme(IntOp::MinS));
    /// The smaller unsigned number.
    MinUI("arith.minui", fold = fold::extreme(IntOp::MinU));
}

/// The sum, and whether it wrapped as an unsigned number.
#[op(
    "arith.addui_extended",
    Pure,
    Commutative,
    Elementwise,
    names = syntax::name_sum_and_carry,
    fold = fold::add_extended,
    canonicalize = [drop_unused_carry]
)]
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
    MulSIExtended(
        "arith.mulsi_extended",
        fold = fold::mul_extended(IntOp::MulHighS),
        canonicalize = [spread_sign, drop_unused_high]
    );
    /// Both halves of the unsigned product of twice the width.
    MulUIExtended(
        "arith.mului_extended",
        fold = fold::mul_extended(IntOp::MulHighU),
        canonicalize = [drop_unused_high]
    );
}
