//! The terms over bit-vectors. Arithmetic wraps.

use terrace_ir::prelude::*;

use crate::{BitVectorAttr, BitVectorType, BoolType, BvCmpPredicate, IntType, syntax, verify};

/// Given bits.
#[op("smt.bv.constant", Pure, ConstantLike, names = syntax::name_bits)]
#[syntax("qualified($value) attr-dict")]
pub struct BvConstant {
    value: Property<BitVectorAttr>,
    #[same_type(value)]
    result: Output<BitVectorType>,
}

op_family! {
    #[op(Pure, SameOperandsAndResultType)]
    #[syntax("$input attr-dict `:` qualified(type($result))")]
    struct _ {
        input: Operand<BitVectorType>,
        result: Output<BitVectorType>,
    }

    /// Flips each bit.
    BvNot("smt.bv.not");
    /// The two's complement.
    BvNeg("smt.bv.neg");
}

op_family! {
    #[op(Pure, SameOperandsAndResultType)]
    #[syntax("$lhs `,` $rhs attr-dict `:` qualified(type($result))")]
    struct _ {
        lhs: Operand<BitVectorType>,
        rhs: Operand<BitVectorType>,
        result: Output<BitVectorType>,
    }

    /// The bits that are set in both.
    BvAnd("smt.bv.and");
    /// The bits that are set in either.
    BvOr("smt.bv.or");
    /// The bits that differ.
    BvXor("smt.bv.xor");
    /// The sum.
    BvAdd("smt.bv.add");
    /// The product.
    BvMul("smt.bv.mul");
    /// The unsigned quotient.
    BvUDiv("smt.bv.udiv");
    /// The signed quotient, rounded towards zero.
    BvSDiv("smt.bv.sdiv");
    /// The unsigned remainder.
    BvURem("smt.bv.urem");
    /// The remainder with the sign of the dividend.
    BvSRem("smt.bv.srem");
    /// The remainder with the sign of the divisor.
    BvSMod("smt.bv.smod");
    /// Shifts left.
    BvShl("smt.bv.shl");
    /// Shifts right, filling with zeros.
    BvLShr("smt.bv.lshr");
    /// Shifts right, filling with the sign.
    BvAShr("smt.bv.ashr");
}

/// Compares two bit-vectors as numbers.
#[op("smt.bv.cmp", Pure, SameTypeOperands)]
#[syntax("$pred $lhs `,` $rhs attr-dict `:` qualified(type($lhs))")]
pub struct BvCmp {
    pred: Property<BvCmpPredicate>,
    lhs: Operand<BitVectorType>,
    rhs: Operand<BitVectorType>,
    #[inferred]
    result: Output<BoolType>,
}

/// Joins two bit-vectors, the first as the high bits.
#[op("smt.bv.concat", Pure, infer = verify::concatenated)]
#[syntax("$lhs `,` $rhs attr-dict `:` qualified(type(operands))")]
pub struct Concat {
    lhs: Operand<BitVectorType>,
    rhs: Operand<BitVectorType>,
    result: Output<BitVectorType>,
}

/// A run of bits, from the lowest one given.
#[op("smt.bv.extract", Pure, verify = verify::extract)]
#[syntax("$input `from` $low_bit attr-dict `:` functional-type($input, $result)")]
pub struct Extract {
    #[name("lowBit")]
    low_bit: Property<I32Attr>,
    input: Operand<BitVectorType>,
    result: Output<BitVectorType>,
}

/// Several copies of a bit-vector, joined.
#[op("smt.bv.repeat", Pure, parse = syntax::parse_repeat, print = syntax::print_repeat, verify = verify::repeat)]
pub struct Repeat {
    input: Operand<BitVectorType>,
    result: Output<BitVectorType>,
}

/// The integer that the bits spell, signed or not.
#[op("smt.bv2int", Pure)]
#[syntax("$input (`signed` $is_signed^)? attr-dict `:` qualified(type($input))")]
pub struct Bv2Int {
    input: Operand<BitVectorType>,
    is_signed: Flag,
    #[inferred]
    result: Output<IntType>,
}
