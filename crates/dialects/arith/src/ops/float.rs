//! Arithmetic on floats. Results are rounded to the nearest value, and on a tie to the even one.

use terrace_ir::prelude::*;

use crate::FastMath;
use crate::canonicalize::*;
use crate::eval::FloatOp;
use crate::fold::float as fold;

/// The operand with the opposite sign.
#[op("arith.negf", Pure, Elementwise, SameOperandsAndResultType, Involution, fold = fold::neg)]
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
    AddF("arith.addf", Commutative, fold = fold::binary(FloatOp::Add));
    /// The difference.
    SubF("arith.subf", fold = fold::binary(FloatOp::Sub));
    /// The product.
    MulF("arith.mulf", Commutative, fold = fold::mul, canonicalize = [cancel_negations]);
    /// The quotient.
    DivF("arith.divf", fold = fold::binary(FloatOp::Div), canonicalize = [cancel_negations]);
    /// The remainder, which has the sign of the dividend.
    RemF("arith.remf", fold = fold::binary(FloatOp::Rem));
    /// The larger operand, with `+0.0` above `-0.0`; a NaN if either is one.
    MaximumF("arith.maximumf", Commutative, fold = fold::binary(FloatOp::Maximum));
    /// The smaller operand, with `-0.0` below `+0.0`; a NaN if either is one.
    MinimumF("arith.minimumf", Commutative, fold = fold::binary(FloatOp::Minimum));
    /// The larger operand, or the one that is not a NaN.
    MaxNumF("arith.maxnumf", Commutative, fold = fold::binary(FloatOp::MaxNum));
    /// The smaller operand, or the one that is not a NaN.
    MinNumF("arith.minnumf", Commutative, fold = fold::binary(FloatOp::MinNum));
}
