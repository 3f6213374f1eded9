//! Ops that read and replace elements by their indices.

use terrace_ir::prelude::*;

use super::element_type;
use crate::{canonicalize, fold, verify};

/// One element.
#[op(
    "tensor.extract",
    Pure,
    names = "extracted",
    verify = verify::extract,
    fold = fold::extract,
    canonicalize = [
        canonicalize::extract_of_cast,
        canonicalize::extract_of_generate,
        canonicalize::extract_of_index_cast
    ]
)]
#[syntax("$tensor `[` $indices `]` attr-dict `:` type($tensor)")]
pub struct Extract {
    tensor: Operand<AnyRankedTensor>,
    indices: Operands<Index>,
    #[type_from(tensor, element_type)]
    result: Output<AnyType>,
}

/// A tensor with one element replaced.
#[op("tensor.insert", Pure, dyn DestinationStyle, names = "inserted", verify = verify::insert, fold = fold::insert)]
#[syntax("$scalar `into` $dest `[` $indices `]` attr-dict `:` type($dest)")]
pub struct Insert {
    #[type_from(dest, element_type)]
    scalar: Operand<AnyType>,
    dest: Operand<AnyRankedTensor>,
    indices: Operands<Index>,
    #[same_type(dest)]
    result: Output<AnyRankedTensor>,
}

/// The slices of a tensor at each of a list of coordinates in `gather_dims`. `unique` promises that none repeats.
#[op("tensor.gather", Pure, names = "gather", verify = verify::gather, fold = fold::gather)]
#[syntax(
    "$source `[` $indices `]` `gather_dims` `(` $gather_dims `)` (`unique` $unique^)?",
    "attr-dict `:` functional-type(operands, results)"
)]
pub struct Gather {
    source: Operand<AnyRankedTensor>,
    indices: Operand<RankedTensorOf<SignlessIntegerOrIndex>>,
    gather_dims: Property<DenseI64ArrayAttr>,
    unique: Flag,
    result: Output<AnyRankedTensor>,
}

/// A tensor with its slices at each of a list of distinct coordinates in `scatter_dims` replaced.
#[op("tensor.scatter", Pure, names = "scatter", verify = verify::scatter)]
#[syntax(
    "$source `into` $dest `[` $indices `]` `scatter_dims` `(` $scatter_dims `)` (`unique` $unique^)?",
    "attr-dict `:` functional-type(operands, results)"
)]
pub struct Scatter {
    source: Operand<AnyRankedTensor>,
    dest: Operand<AnyRankedTensor>,
    indices: Operand<RankedTensorOf<SignlessIntegerOrIndex>>,
    scatter_dims: Property<DenseI64ArrayAttr>,
    unique: Flag,
    result: Output<AnyRankedTensor>,
}
