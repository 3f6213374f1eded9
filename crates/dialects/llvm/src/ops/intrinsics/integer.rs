//! The intrinsics on integers.

use terrace_ir::prelude::*;

use crate::{Integers, LlvmType};

/// The magnitude of a signed integer.
#[op("llvm.intr.abs", Pure)]
pub struct Abs {
    #[name("in")]
    input: Operand<Integers>,
    is_int_min_poison: Property<I1Attr>,
    res: Output<LlvmType>,
}

op_family! {
    #[op(Pure, SameOperandsAndResultType)]
    #[syntax("`(` operands `)` attr-dict `:` functional-type(operands, results)")]
    struct _ {
        #[name("in")]
        input: Operand<Integers>,
        res: Output<LlvmType>,
    }

    /// The bits in the opposite order.
    BitReverse("llvm.intr.bitreverse");
    /// The bytes in the opposite order.
    ByteSwap("llvm.intr.bswap");
    /// How many bits are set.
    CtPop("llvm.intr.ctpop");
}

op_family! {
    #[op(Pure, SameOperandsAndResultType)]
    struct _ {
        #[name("in")]
        input: Operand<Integers>,
        is_zero_poison: Property<I1Attr>,
        res: Output<LlvmType>,
    }

    /// How many zeros lie above the highest set bit.
    CountLeadingZeros("llvm.intr.ctlz");
    /// How many zeros lie below the lowest set bit.
    CountTrailingZeros("llvm.intr.cttz");
}

op_family! {
    #[op(Pure, SameOperandsAndResultType)]
    #[syntax("`(` operands `)` attr-dict `:` functional-type(operands, results)")]
    struct _ {
        a: Operand<Integers>,
        b: Operand<Integers>,
        c: Operand<Integers>,
        res: Output<LlvmType>,
    }

    /// The high half of `a` joined to `b` and shifted left by `c`.
    Fshl("llvm.intr.fshl");
    /// The low half of `a` joined to `b` and shifted right by `c`.
    Fshr("llvm.intr.fshr");
}

op_family! {
    #[op(Pure, SameOperandsAndResultType)]
    #[syntax("`(` operands `)` attr-dict `:` functional-type(operands, results)")]
    struct _ {
        a: Operand<Integers>,
        b: Operand<Integers>,
        res: Output<LlvmType>,
    }

    /// The greater of two signed integers.
    SMax("llvm.intr.smax");
    /// The lesser of two signed integers.
    SMin("llvm.intr.smin");
    /// The greater of two unsigned integers.
    UMax("llvm.intr.umax");
    /// The lesser of two unsigned integers.
    UMin("llvm.intr.umin");
    /// A signed sum that stops at the ends of the range.
    SAddSat("llvm.intr.sadd.sat");
    /// An unsigned sum that stops at the greatest value.
    UAddSat("llvm.intr.uadd.sat");
    /// A signed difference that stops at the ends of the range.
    SSubSat("llvm.intr.ssub.sat");
    /// An unsigned difference that stops at zero.
    USubSat("llvm.intr.usub.sat");
    /// A signed left shift that stops at the ends of the range.
    SShlSat("llvm.intr.sshl.sat");
    /// An unsigned left shift that stops at the greatest value.
    UShlSat("llvm.intr.ushl.sat");
}

op_family! {
    #[op(Pure, SameTypeOperands)]
    #[syntax("`(` operands `)` attr-dict `:` functional-type(operands, results)")]
    struct _ {
        a: Operand<Integers>,
        b: Operand<Integers>,
        res: Output<Integers>,
    }

    /// -1, 0 or 1, as signed `a` is less than, equal to or greater than `b`.
    SCmp("llvm.intr.scmp");
    /// -1, 0 or 1, as unsigned `a` is less than, equal to or greater than `b`.
    UCmp("llvm.intr.ucmp");
}

op_family! {
    #[op(Pure, SameOperandsElementType)]
    struct _ {
        lhs: Operand<Integers>,
        rhs: Operand<Integers>,
        res: Output<LlvmType>,
    }

    /// A signed sum, and whether it wrapped.
    SAddWithOverflow("llvm.intr.sadd.with.overflow");
    /// An unsigned sum, and whether it wrapped.
    UAddWithOverflow("llvm.intr.uadd.with.overflow");
    /// A signed difference, and whether it wrapped.
    SSubWithOverflow("llvm.intr.ssub.with.overflow");
    /// An unsigned difference, and whether it wrapped.
    USubWithOverflow("llvm.intr.usub.with.overflow");
    /// A signed product, and whether it wrapped.
    SMulWithOverflow("llvm.intr.smul.with.overflow");
    /// An unsigned product, and whether it wrapped.
    UMulWithOverflow("llvm.intr.umul.with.overflow");
}
