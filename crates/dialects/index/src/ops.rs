//! The ops.

use terrace_arith::eval::IntOp;
use terrace_ir::prelude::*;

use crate::canonicalize::{compare_terms, merge_constants};
use crate::{Predicate, fold};

/// An index. A target of 32 bits drops its upper half.
#[op("index.constant", ConstantLike, Pure, names = name_constant)]
#[syntax("attr-dict $value")]
pub struct Constant {
    value: Property<IndexAttr>,
    result: Output<Index>,
}

fn name_constant(op: Constant, ir: &Ir, namer: &mut ValueNamer) {
    namer.name(op.result(ir), format_args!("idx{}", op.value(ir)));
}

/// `true` or `false`, which is what a comparison folds to.
#[op("index.bool.constant", ConstantLike, Pure, names = name_bool)]
#[syntax("attr-dict $value")]
pub struct BoolConstant {
    value: Property<BoolAttr>,
    result: Output<I1>,
}

fn name_bool(op: BoolConstant, ir: &Ir, namer: &mut ValueNamer) {
    namer.name(op.result(ir), op.value(ir));
}

pub(crate) fn materialize(rw: &mut Rewriter, value: Attr, ty: Type) -> Option<Value> {
    let value = value.cast::<IntegerAttr>(rw).filter(|value| value.ty(rw) == ty)?.to_i64(rw)?;
    match ty {
        Type::INDEX => Some(Constant::build(rw, value).result(rw)),
        Type::I1 => Some(BoolConstant::build(rw, value != 0).result(rw)),
        _ => None,
    }
}

/// The number of bits in an index on the target.
#[op("index.sizeof", Pure)]
#[syntax("attr-dict")]
pub struct SizeOf {
    result: Output<Index>,
}

op_family! {
    #[op(NoMemoryEffect)]
    #[syntax("$lhs `,` $rhs attr-dict")]
    struct _ {
        lhs: Operand<Index>,
        rhs: Operand<Index>,
        result: Output<Index>,
    }

    /// The wrapped difference.
    Sub("index.sub", AlwaysSpeculatable, fold = fold::arithmetic(IntOp::Sub));
    /// The signed quotient, rounded toward zero.
    DivS("index.divs", fold = fold::constants(IntOp::DivS));
    /// The unsigned quotient, rounded down.
    DivU("index.divu", fold = fold::constants(IntOp::DivU));
    /// The signed quotient, rounded up.
    CeilDivS("index.ceildivs", fold = fold::constants(IntOp::CeilDivS));
    /// The unsigned quotient, rounded up.
    CeilDivU("index.ceildivu", fold = fold::constants(IntOp::CeilDivU));
    /// The signed quotient, rounded down.
    FloorDivS("index.floordivs", fold = fold::constants(IntOp::FloorDivS));
    /// The signed remainder, which has the sign of the dividend.
    RemS("index.rems", fold = fold::constants(IntOp::RemS));
    /// The unsigned remainder.
    RemU("index.remu", fold = fold::constants(IntOp::RemU));
    /// Shifts left. Shifting by the width or more gives poison.
    Shl("index.shl", AlwaysSpeculatable, fold = fold::constants(IntOp::Shl));
    /// Shifts right, filling with the sign.
    ShrS("index.shrs", AlwaysSpeculatable, fold = fold::constants(IntOp::ShrS));
    /// Shifts right, filling with zeros.
    ShrU("index.shru", AlwaysSpeculatable, fold = fold::constants(IntOp::ShrU));
}

op_family! {
    #[op(Pure, Commutative)]
    #[syntax("$lhs `,` $rhs attr-dict")]
    struct _ {
        lhs: Operand<Index>,
        rhs: Operand<Index>,
        result: Output<Index>,
    }

    /// The wrapped sum.
    Add("index.add", fold = fold::arithmetic(IntOp::Add), canonicalize = [merge_constants(IntOp::Add)]);
    /// The wrapped product.
    Mul("index.mul", fold = fold::arithmetic(IntOp::Mul), canonicalize = [merge_constants(IntOp::Mul)]);
    /// The bits that are set in both operands.
    And("index.and", fold = fold::constants(IntOp::And), canonicalize = [merge_constants(IntOp::And)]);
    /// The bits that are set in either operand.
    Or("index.or", fold = fold::constants(IntOp::Or), canonicalize = [merge_constants(IntOp::Or)]);
    /// The bits in which the operands differ.
    XOr("index.xor", fold = fold::constants(IntOp::Xor), canonicalize = [merge_constants(IntOp::Xor)]);
    /// The larger signed number.
    MaxS("index.maxs", fold = fold::constants(IntOp::MaxS), canonicalize = [merge_constants(IntOp::MaxS)]);
    /// The larger unsigned number.
    MaxU("index.maxu", fold = fold::constants(IntOp::MaxU), canonicalize = [merge_constants(IntOp::MaxU)]);
    /// The smaller signed number.
    MinS("index.mins", fold = fold::constants(IntOp::MinS), canonicalize = [merge_constants(IntOp::MinS)]);
    /// The smaller unsigned number.
    MinU("index.minu", fold = fold::constants(IntOp::MinU), canonicalize = [merge_constants(IntOp::MinU)]);
}

/// Whether two indices are in a relation.
#[op("index.cmp", Pure, fold = fold::compare, canonicalize = [compare_terms])]
#[syntax("`` $predicate `(` $lhs `,` $rhs `)` attr-dict")]
pub struct Cmp {
    #[name("pred")]
    predicate: Property<Predicate>,
    lhs: Operand<Index>,
    rhs: Operand<Index>,
    result: Output<I1>,
}

op_family! {
    #[op(Pure, verify = terrace_arith::verify_index_cast)]
    #[syntax("$input attr-dict `:` type($input) `to` type($output)")]
    struct _ {
        input: Operand<Either<AnyInteger, Index>>,
        output: Output<Either<AnyInteger, Index>>,
    }

    /// Converts between `index` and an integer, by truncating or by widening with the sign.
    CastS("index.casts", fold = fold::cast(true));
    /// Converts between `index` and an integer, by truncating or by widening with zeros.
    CastU("index.castu", fold = fold::cast(false));
}
