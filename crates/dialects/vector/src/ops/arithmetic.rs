//! Ops that compute with the elements of vectors.

use terrace_arith::FastMath;
use terrace_ir::prelude::*;

use crate::{CombiningKind, IteratorTypeArrayAttr, Maskable, syntax, verify};

/// Multiplies two vectors over an iteration space, and combines the products into `acc`, as a matrix product does.
#[op("vector.contract", Pure, dyn Maskable, verify = verify::contraction, parse = syntax::parse_contraction, print = syntax::print_contraction)]
pub struct Contraction {
    lhs: Operand<AnyVectorOfNonZeroRank>,
    rhs: Operand<AnyVectorOfNonZeroRank>,
    acc: Operand<AnyType>,
    indexing_maps: Property<AffineMapArrayAttr>,
    iterator_types: Property<IteratorTypeArrayAttr>,
    kind: Defaulted<CombiningKind>,
    result: Output<AnyType>,
}

/// Multiplies each element of `lhs` by each of `rhs`, which may be a scalar, and combines that with any `acc`.
#[op("vector.outerproduct", Pure, dyn Maskable, verify = verify::outer_product, parse = syntax::parse_outer_product, print = syntax::print_outer_product)]
pub struct OuterProduct {
    lhs: Operand<AnyVectorOfNonZeroRank>,
    rhs: Operand<AnyType>,
    acc: OptionalOperand<AnyVectorOfNonZeroRank>,
    kind: Defaulted<CombiningKind>,
    result: Output<AnyVectorOfNonZeroRank>,
}

/// `lhs * rhs + acc`, rounded once.
#[op("vector.fma", Pure, Elementwise)]
#[syntax("$lhs `,` $rhs `,` $acc attr-dict `:` type($lhs)")]
pub struct Fma {
    lhs: Operand<VectorOf<AnyFloat>>,
    #[same_type(lhs)]
    rhs: Operand<VectorOf<AnyFloat>>,
    #[same_type(lhs)]
    acc: Operand<VectorOf<AnyFloat>>,
    #[same_type(lhs)]
    result: Output<VectorOf<AnyFloat>>,
}

/// Combines all the elements of a vector, and any `acc`, into one scalar.
#[op("vector.reduction", Pure, dyn Maskable, verify = verify::reduction)]
#[syntax(
    "$kind `,` $vector (`,` $acc^)? (`fastmath` `` $fastmath^)? attr-dict `:` type($vector) `into`",
    "type($dest)"
)]
pub struct Reduction {
    kind: Property<CombiningKind>,
    vector: Operand<AnyVector>,
    #[same_type(dest)]
    acc: OptionalOperand<AnyType>,
    fastmath: Defaulted<FastMath>,
    dest: Output<AnyType>,
}

/// Combines the elements along some dimensions, which the result lacks.
#[op("vector.multi_reduction", Pure, dyn Maskable, verify = verify::multi_reduction)]
#[syntax("$kind `,` $source `,` $acc attr-dict $reduction_dims `:` type($source) `to` type($dest)")]
pub struct MultiDimReduction {
    kind: Property<CombiningKind>,
    source: Operand<AnyVectorOfNonZeroRank>,
    #[same_type(dest)]
    acc: Operand<AnyType>,
    reduction_dims: Property<DenseI64ArrayAttr>,
    dest: Output<AnyType>,
}

/// Gives the running reduction along one dimension, and the value that it ends at.
#[op("vector.scan", Pure, names = ValueNamer::by_field, verify = verify::scan)]
#[syntax("$kind `,` $source `,` $initial_value attr-dict `:` type($source) `,` type($initial_value)")]
pub struct Scan {
    kind: Property<CombiningKind>,
    source: Operand<AnyVectorOfNonZeroRank>,
    initial_value: Operand<AnyVector>,
    reduction_dim: Property<I64Attr>,
    inclusive: Property<BoolAttr>,
    #[same_type(source)]
    dest: Output<AnyVectorOfNonZeroRank>,
    #[same_type(initial_value)]
    accumulated_value: Output<AnyVector>,
}
