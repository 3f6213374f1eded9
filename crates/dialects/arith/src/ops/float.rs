//! Arithmetic on floats. Results are rounded to the nearest value, and on a tie to the even one.

use terrace_ir::prelude::*;

use crate::FastMath;

/// The operand with the opposite sign.
#[op("arith.negf", Pure, Elementwise, SameOperandsAndResultType)]
#[syntax("$input (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
pub struct NegF {
    #[name("operand")]
    input: Operand<FloatLike>,
    fastmath: Defaulted<FastMath>,
    result: Output<FloatLike>,
}

op_family! {
    #[op(Pure, Elementwise, SameOperandsAndResultType)]
    #[syntax("$lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($result)")]
    struct _ {
        lhs: Operand<FloatLike>,
        rhs: Operand<FloatLike>,
        fastmath: Defaulted<FastMath>,
        result: Output<FloatLike>,
    }

    /// The sum.
    AddF("arith.addf", Commutative);
    /// The difference.
    SubF("arith.subf");
    /// The product.
    MulF("arith.mulf", Commutative);
    /// The quotient.
    DivF("arith.divf");
    /// The remainder, which has the sign of the dividend.
    RemF("arith.remf");
    /// The larger operand, with `+0.0` above `-0.0`; a NaN if either is one.
    MaximumF("arith.maximumf", Commutative);
    /// The smaller operand, with `-0.0` below `+0.0`; a NaN if either is one.
    MinimumF("arith.minimumf", Commutative);
    /// The larger operand, or the one that is not a NaN.
    MaxNumF("arith.maxnumf", Commutative);
    /// The smaller operand, or the one that is not a NaN.
    MinNumF("arith.minnumf", Commutative);
}
