//! The ops that accumulate outer products in a tile.

use terrace_ir::prelude::*;

use crate::CombiningKind;
use crate::kinds::*;
use crate::verify::{self, FourWay, OuterProducts};

/// The outer product of two vectors, added to or subtracted from any `acc`.
#[op("arm_sme.outerproduct", Pure, OuterProducts)]
#[syntax(
    "$lhs `,` $rhs oilist( `kind` `` $kind | `acc` `` `(` $acc `)` | `masks` `` `(` $lhs_mask `,`",
    "$rhs_mask `)` ) attr-dict `:` type($lhs) `,` type($rhs)"
)]
pub struct OuterProduct {
    lhs: Operand<SveVector>,
    #[same_type(lhs)]
    rhs: Operand<SveVector>,
    #[name("lhsMask")]
    #[type_from(lhs, type_rule::mask)]
    lhs_mask: OptionalOperand<Predicate>,
    #[name("rhsMask")]
    #[type_from(rhs, type_rule::mask)]
    rhs_mask: OptionalOperand<Predicate>,
    #[type_from(lhs, verify::square)]
    acc: OptionalOperand<SmeTile>,
    kind: Defaulted<CombiningKind>,
    #[type_from(lhs, verify::square)]
    result: Output<SmeTile>,
}

op_family! {
    #[op(Pure, OuterProducts)]
    #[syntax(
        "$lhs `,` $rhs oilist( `acc` `` `(` $acc `)` | `masks` `` `(` $lhs_mask `,` $rhs_mask `)` ) attr-dict",
        "`:` type($lhs) `,` type($rhs) `into` type($result)"
    )]
    struct _ {
        lhs: Operand<RegisterOf<Either<F16, BF16>>>,
        #[same_type(lhs)]
        rhs: Operand<AnyVectorOfNonZeroRank>,
        #[name("lhsMask")]
        #[type_from(lhs, type_rule::mask)]
        lhs_mask: OptionalOperand<AnyVectorOfNonZeroRank>,
        #[name("rhsMask")]
        #[type_from(rhs, type_rule::mask)]
        rhs_mask: OptionalOperand<AnyVectorOfNonZeroRank>,
        #[same_type(result)]
        acc: OptionalOperand<AnyVectorOfNonZeroRank>,
        result: Output<TileOf<F32>>,
    }

    /// Adds two outer products of floats to a tile of wider ones.
    FMopa2Way("arm_sme.fmopa_2way");
    /// Subtracts two outer products of floats from a tile of wider ones.
    FMops2Way("arm_sme.fmops_2way");
}

op_family! {
    #[op(Pure, OuterProducts)]
    #[syntax(
        "$lhs `,` $rhs oilist( `acc` `` `(` $acc `)` | `masks` `` `(` $lhs_mask `,` $rhs_mask `)` ) attr-dict",
        "`:` type($lhs) `,` type($rhs) `into` type($result)"
    )]
    struct _ {
        lhs: Operand<RegisterOf<I16>>,
        #[same_type(lhs)]
        rhs: Operand<AnyVectorOfNonZeroRank>,
        #[name("lhsMask")]
        #[type_from(lhs, type_rule::mask)]
        lhs_mask: OptionalOperand<AnyVectorOfNonZeroRank>,
        #[name("rhsMask")]
        #[type_from(rhs, type_rule::mask)]
        rhs_mask: OptionalOperand<AnyVectorOfNonZeroRank>,
        #[same_type(result)]
        acc: OptionalOperand<AnyVectorOfNonZeroRank>,
        result: Output<TileOf<I32>>,
    }

    /// Adds two outer products of signed integers to a tile of wider ones.
    SMopa2Way("arm_sme.smopa_2way");
    /// Subtracts two outer products of signed integers from a tile of wider ones.
    SMops2Way("arm_sme.smops_2way");
    /// Adds two outer products of unsigned integers to a tile of wider ones.
    UMopa2Way("arm_sme.umopa_2way");
    /// Subtracts two outer products of unsigned integers from a tile of wider ones.
    UMops2Way("arm_sme.umops_2way");
}

op_family! {
    #[op(Pure, OuterProducts, FourWay)]
    #[syntax(
        "$lhs `,` $rhs oilist( `acc` `` `(` $acc `)` | `masks` `` `(` $lhs_mask `,` $rhs_mask `)` ) attr-dict",
        "`:` type($lhs) `,` type($rhs) `into` type($result)"
    )]
    struct _ {
        lhs: Operand<RegisterOf<Either<I8, I16>>>,
        #[same_type(lhs)]
        rhs: Operand<AnyVectorOfNonZeroRank>,
        #[name("lhsMask")]
        #[type_from(lhs, type_rule::mask)]
        lhs_mask: OptionalOperand<AnyVectorOfNonZeroRank>,
        #[name("rhsMask")]
        #[type_from(rhs, type_rule::mask)]
        rhs_mask: OptionalOperand<AnyVectorOfNonZeroRank>,
        #[same_type(result)]
        acc: OptionalOperand<AnyVectorOfNonZeroRank>,
        result: Output<Either<TileOf<I32>, TileOf<I64>>>,
    }

    /// Adds four outer products of signed integers to a tile of wider ones.
    SMopa4Way("arm_sme.smopa_4way");
    /// Subtracts four outer products of signed integers from a tile of wider ones.
    SMops4Way("arm_sme.smops_4way");
    /// Adds four outer products of unsigned integers to a tile of wider ones.
    UMopa4Way("arm_sme.umopa_4way");
    /// Subtracts four outer products of unsigned integers from a tile of wider ones.
    UMops4Way("arm_sme.umops_4way");
    /// Adds four outer products of signed by unsigned integers to a tile of wider ones.
    SuMopa4Way("arm_sme.sumopa_4way");
    /// Subtracts four outer products of signed by unsigned integers from a tile of wider ones.
    SuMops4Way("arm_sme.sumops_4way");
    /// Adds four outer products of unsigned by signed integers to a tile of wider ones.
    UsMopa4Way("arm_sme.usmopa_4way");
    /// Subtracts four outer products of unsigned by signed integers from a tile of wider ones.
    UsMops4Way("arm_sme.usmops_4way");
}
