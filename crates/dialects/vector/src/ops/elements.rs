//! Ops that take parts out of vectors, and put parts in.

use terrace_ir::prelude::*;

use crate::{ScalableVector1D, Vector1D, syntax, verify};

/// The element or smaller vector at a position in the leading dimensions. An index of -1 gives poison.
#[op("vector.extract", Pure, dyn CompatibleResults, verify = verify::extract, infer = verify::infer_extract)]
#[syntax(
    "$source `` custom<IndexList>($dynamic_position, $static_position) attr-dict `:` type($result) `from`",
    "type($source)"
)]
pub struct Extract {
    source: Operand<AnyVector>,
    dynamic_position: Operands<Index>,
    static_position: Property<DenseI64ArrayAttr>,
    result: Output<AnyType>,
}

/// `dest`, with an element or smaller vector replaced at a position in the leading dimensions.
#[op("vector.insert", Pure, verify = verify::insert)]
#[syntax(
    "$value_to_store `,` $dest custom<IndexList>($dynamic_position, $static_position) attr-dict `:`",
    "type($value_to_store) `into` type($dest)"
)]
pub struct Insert {
    #[name("valueToStore")]
    value_to_store: Operand<AnyType>,
    dest: Operand<AnyVector>,
    dynamic_position: Operands<Index>,
    static_position: Property<DenseI64ArrayAttr>,
    #[same_type(dest)]
    result: Output<AnyVector>,
}

/// Gives each element as a result, in row-major order.
#[op("vector.to_elements", Pure, infer = verify::infer_elements)]
#[syntax("$source attr-dict `:` type($source)")]
pub struct ToElements {
    source: Operand<AnyVector>,
    elements: Outputs<AnyType>,
}

/// The vector of the operands, in row-major order.
#[op("vector.from_elements", Pure, verify = verify::from_elements, parse = syntax::parse_from_elements, print = syntax::print_from_elements)]
pub struct FromElements {
    elements: Operands<AnyType>,
    dest: Output<AnyFixedVector>,
}

/// The block that has `sizes` and starts at `offsets`. Dimensions beyond those are taken whole.
#[op("vector.extract_strided_slice", Pure, verify = verify::extract_slice)]
#[syntax("$source attr-dict `:` type($source) `to` type(results)")]
pub struct ExtractStridedSlice {
    source: Operand<AnyVectorOfNonZeroRank>,
    offsets: Property<I64ArrayAttr>,
    sizes: Property<I64ArrayAttr>,
    strides: Property<I64ArrayAttr>,
    result: Output<AnyVectorOfNonZeroRank>,
}

/// `dest`, with the block that starts at `offsets` replaced.
#[op("vector.insert_strided_slice", Pure, verify = verify::insert_slice)]
#[syntax("$value_to_store `,` $dest attr-dict `:` type($value_to_store) `into` type($dest)")]
pub struct InsertStridedSlice {
    #[name("valueToStore")]
    value_to_store: Operand<AnyVectorOfNonZeroRank>,
    dest: Operand<AnyVectorOfNonZeroRank>,
    offsets: Property<I64ArrayAttr>,
    strides: Property<I64ArrayAttr>,
    #[same_type(dest)]
    result: Output<AnyVectorOfNonZeroRank>,
}

/// The run of elements that starts at `pos` in a scalable vector.
#[op("vector.scalable.extract", Pure, verify = verify::scalable_extract)]
#[syntax("$source `[` $pos `]` attr-dict `:` type($result) `from` type($source)")]
pub struct ScalableExtract {
    source: Operand<ScalableVector1D>,
    pos: Property<I64Attr>,
    result: Output<Vector1D>,
}

/// The scalable vector `dest`, with the run of elements that starts at `pos` replaced.
#[op("vector.scalable.insert", Pure, verify = verify::scalable_insert)]
#[syntax("$value_to_store `,` $dest `[` $pos `]` attr-dict `:` type($value_to_store) `into` type($dest)")]
pub struct ScalableInsert {
    #[name("valueToStore")]
    value_to_store: Operand<Vector1D>,
    dest: Operand<ScalableVector1D>,
    pos: Property<I64Attr>,
    #[same_type(dest)]
    result: Output<ScalableVector1D>,
}
