//! Ops on whole sparse tensors.

use terrace_ir::prelude::*;

use crate::{Direction, EncodingAttr, Length, LevelTensor, SortAlgorithm, SparseSlice, SparseTensor, verify};

/// Reads a sparse tensor from a source, such as the name of a file.
#[op("sparse_tensor.new", Pure)]
#[syntax("$source attr-dict `:` type($source) `to` type($result)")]
pub struct New {
    source: Operand<AnyType>,
    result: Output<SparseTensor>,
}

/// Writes a sparse tensor to a destination, such as the name of a file.
#[op("sparse_tensor.out")]
#[syntax("$tensor `,` $dest attr-dict `:` type($tensor) `,` type($dest)")]
pub struct Out {
    tensor: Operand<SparseTensor>,
    dest: Operand<AnyType>,
}

/// Shows a sparse tensor's buffers to the user.
#[op("sparse_tensor.print")]
#[syntax("$tensor attr-dict `:` type($tensor)")]
pub struct Print {
    tensor: Operand<SparseTensor>,
}

/// The sparse tensor whose buffers are given.
#[op("sparse_tensor.assemble", Pure, verify = verify::assemble)]
#[syntax("` ` `(` $levels `)` `,` $values attr-dict `:` `(` type($levels) `)` `,` type($values) `to` type($result)")]
pub struct Assemble {
    levels: Operands<LevelTensor>,
    values: Operand<AnyRankedTensor>,
    result: Output<SparseTensor>,
}

/// Copies a sparse tensor's buffers out, and says how much of each copy is filled.
#[op(
    "sparse_tensor.disassemble",
    Pure,
    SameVariadicResultSize,
    names = ValueNamer::by_field,
    verify = verify::disassemble
)]
#[syntax(
    "$tensor attr-dict `:` type($tensor) `out_lvls` `(` $out_levels `:` type($out_levels) `)` `out_vals` `(`",
    "$out_values `:` type($out_values) `)` `->` `(` type($ret_levels) `)` `,` type($ret_values) `,` `(`",
    "type($lvl_lens) `)` `,` type($val_len)"
)]
pub struct Disassemble {
    tensor: Operand<SparseTensor>,
    out_levels: Operands<LevelTensor>,
    out_values: Operand<AnyRankedTensor>,
    ret_levels: Outputs<LevelTensor>,
    ret_values: Output<AnyRankedTensor>,
    lvl_lens: Outputs<Length>,
    val_len: Output<Length>,
}

/// The same elements with another encoding, or with none.
#[op("sparse_tensor.convert", Pure, verify = verify::convert)]
#[syntax("$source attr-dict `:` type($source) `to` type($dest)")]
pub struct Convert {
    source: Operand<AnyRankedTensor>,
    dest: Output<AnyRankedTensor>,
}

/// The same levels, seen as other dimensions.
#[op("sparse_tensor.reinterpret_map", NoMemoryEffect, verify = verify::reinterpret_map)]
#[syntax("$source attr-dict `:` type($source) `to` type($dest)")]
pub struct ReinterpretMap {
    source: Operand<SparseTensor>,
    dest: Output<SparseTensor>,
}

/// Joins tensors along a dimension.
#[op("sparse_tensor.concatenate", Pure, verify = verify::concatenate)]
#[syntax("$inputs attr-dict `:` type($inputs) `to` type($result)")]
pub struct Concatenate {
    inputs: Operands<AnyRankedTensor>,
    dimension: Property<IndexAttr>,
    result: Output<AnyRankedTensor>,
}

/// Sorts a list of coordinate tuples.
#[op("sparse_tensor.reorder_coo", Pure, verify = verify::reorder_coo)]
#[syntax("$algorithm $input_coo attr-dict `:` type($input_coo) `to` type($result_coo)")]
pub struct ReorderCoo {
    input_coo: Operand<SparseTensor>,
    algorithm: Property<SortAlgorithm>,
    result_coo: Output<SparseTensor>,
}

/// A tensor once its storage is up to date, after any insertions.
#[op("sparse_tensor.load", SameOperandsAndResultType)]
#[syntax("$tensor (`hasInserts` $has_inserts^)? attr-dict `:` type($tensor)")]
pub struct Load {
    tensor: Operand<SparseTensor>,
    #[name("hasInserts")]
    has_inserts: Flag,
    result: Output<AnyTensor>,
}

/// How many elements are stored, zeros among them.
#[op("sparse_tensor.number_of_entries", Pure)]
#[syntax("$tensor attr-dict `:` type($tensor)")]
pub struct NumberOfEntries {
    tensor: Operand<SparseTensor>,
    result: Output<Index>,
}

/// The size of a level.
#[op("sparse_tensor.lvl", NoMemoryEffect, dyn ConditionallySpeculatable, verify = verify::level_size)]
#[syntax("attr-dict $source `,` $index `:` type($source)")]
pub struct LevelSize {
    source: Operand<SparseTensor>,
    index: Operand<Index>,
    result: Output<Index>,
}

op_family! {
    #[op(Pure)]
    #[syntax("$slice `at` $dim attr-dict `:` type($slice)")]
    struct _ { slice: Operand<SparseSlice>, dim: Property<IndexAttr>, result: Output<Index> }

    /// Where a slice starts in one dimension.
    SliceOffset("sparse_tensor.slice.offset", verify = verify::slice_offset);
    /// How far apart a slice's elements are in one dimension.
    SliceStride("sparse_tensor.slice.stride", verify = verify::slice_stride);
}

/// Turns the coordinates of dimensions into those of levels, or the reverse.
#[op("sparse_tensor.crd_translate", Pure, verify = verify::translate)]
#[syntax("$direction `[` $in_crds `]` `as` $encoder attr-dict `:` type($out_crds)")]
pub struct TranslateCoordinates {
    in_crds: Operands<Index>,
    direction: Property<Direction>,
    encoder: Property<EncodingAttr>,
    out_crds: Outputs<Index>,
}

/// Whether sparse tensors are lowered to calls into the runtime, rather than to buffers.
#[op("sparse_tensor.has_runtime_library")]
#[syntax("attr-dict")]
pub struct HasRuntimeLibrary {
    result: Output<I1>,
}
