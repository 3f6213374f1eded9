//! The ops.

use terrace_ir::prelude::*;

use crate::kinds::*;
use crate::verify;

/// Multiplies signed integers into ones that are twice as wide.
#[op("arm_neon.intr.smull", Pure)]
#[syntax("$a `,` $b attr-dict `:` type($a) `to` type($res)")]
pub struct SMull {
    a: Operand<Factors>,
    #[same_type(a)]
    b: Operand<Factors>,
    #[type_from(a, verify::widened)]
    res: Output<Products>,
}

op_family! {
    #[op(Pure)]
    #[syntax("$a `,` $b `,` $c attr-dict `:` type($b) `,` type($c) `to` type($res)")]
    struct _ {
        a: Operand<DotSums>,
        b: Operand<DotBytes>,
        #[same_type(b)]
        c: Operand<DotBytes>,
        #[same_type(a)]
        res: Output<DotSums>,
    }

    /// Adds to each lane of `a` the signed inner product of the four bytes that `b` and `c` have in its place.
    Sdot("arm_neon.intr.sdot", verify = verify::sdot);
    /// An [`Sdot`] whose groups of four bytes are the rows of matrices.
    Sdot2d("arm_neon.2d.sdot", verify = verify::sdot_2d);
}

op_family! {
    #[op(Pure)]
    #[syntax("$acc `,` $src1 `,` $src2 attr-dict `:` type($src1) `to` type($res)")]
    struct _ {
        acc: Operand<I32x4>,
        src1: Operand<I8x16>,
        #[same_type(src1)]
        src2: Operand<I8x16>,
        #[same_type(acc)]
        res: Output<I32x4>,
    }

    /// Adds to a 2x2 matrix the product of a 2x8 and an 8x2 matrix of signed bytes.
    Smmla("arm_neon.intr.smmla");
    /// An [`Smmla`] of unsigned bytes.
    Ummla("arm_neon.intr.ummla");
    /// An [`Smmla`] whose first factor is unsigned.
    Usmmla("arm_neon.intr.usmmla");
}

/// Adds to a 2x2 matrix of `f32` the product of a 2x4 and a 4x2 matrix of `bf16`.
#[op("arm_neon.intr.bfmmla", Pure)]
#[syntax("$acc `,` $src1 `,` $src2 attr-dict `:` type($src1) `to` type($res)")]
pub struct Bfmmla {
    acc: Operand<F32x4>,
    src1: Operand<BF16x8>,
    #[same_type(src1)]
    src2: Operand<BF16x8>,
    #[same_type(acc)]
    res: Output<F32x4>,
}
