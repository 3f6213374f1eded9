//! Ops that give another view of the same memory.

use terrace_ir::prelude::*;

use crate::{MemRefs, canonicalize, fold, syntax, verify};

op_family! {
    #[op(Pure, MemRefsNormalizable, SameOperandsAndResultShape, dyn ViewLike)]
    #[syntax("$source attr-dict `:` type($source) `to` type($dest)")]
    struct _ {
        source: Operand<AnyRankedOrUnrankedMemRef>,
        dest: Output<AnyRankedOrUnrankedMemRef>,
    }

    /// The same buffer, with a type that knows more or less of its shape and layout.
    Cast("memref.cast", CastLike, names = "cast", verify = verify::cast, fold = fold::cast);
    /// The same buffer, seen from another memory space.
    MemorySpaceCast(
        "memref.memory_space_cast",
        CastLike,
        SameOperandsAndResultElementType,
        names = "memspacecast",
        verify = verify::memory_space_cast, fold = fold::memory_space_cast);
}

/// The memory of a buffer with a new offset, sizes and strides, which take no account of the old ones.
#[op(
    "memref.reinterpret_cast",
    Pure,
    MemRefsNormalizable,
    dyn SliceLike,
    dyn ViewLike,
    names = "reinterpret_cast",
    verify = verify::reinterpret_cast,
    fold = fold::reinterpret_cast,
    canonicalize = [canonicalize::reassemble_metadata, canonicalize::reinterpret_with_constants]
)]
#[syntax(
    "$source `to` `offset` `` `:` custom<IndexList>($offsets, $static_offsets)",
    "`` `,` `sizes` `` `:` custom<IndexList>($sizes, $static_sizes)",
    "`` `,` `strides` `` `:` custom<IndexList>($strides, $static_strides)",
    "attr-dict `:` type($source) `to` type($result)"
)]
pub struct ReinterpretCast {
    source: Operand<AnyRankedOrUnrankedMemRef>,
    offsets: Operands<Index>,
    sizes: Operands<Index>,
    strides: Operands<Index>,
    static_offsets: Property<DenseI64ArrayAttr>,
    static_sizes: Property<DenseI64ArrayAttr>,
    static_strides: Property<DenseI64ArrayAttr>,
    result: Output<AnyStridedMemRef>,
}

/// A slice of a buffer, from which dimensions of size 1 may be left out.
#[op(
    "memref.subview",
    Pure,
    dyn SliceLike,
    dyn ViewLike,
    names = "subview",
    verify = verify::subview,
    fold = fold::subview,
    canonicalize = [canonicalize::subview_with_constants, canonicalize::subview_of_cast, canonicalize::whole_subview]
)]
#[syntax(
    "$source `` custom<IndexList>($offsets, $static_offsets) custom<IndexList>($sizes, $static_sizes)",
    "custom<IndexList>($strides, $static_strides) attr-dict `:` type($source) `to` type($result)"
)]
pub struct SubView {
    source: Operand<AnyMemRef>,
    offsets: Operands<Index>,
    sizes: Operands<Index>,
    strides: Operands<Index>,
    static_offsets: Property<DenseI64ArrayAttr>,
    static_sizes: Property<DenseI64ArrayAttr>,
    static_strides: Property<DenseI64ArrayAttr>,
    result: Output<AnyMemRef>,
}

/// Some of a buffer of bytes, seen as elements of any type and shape.
#[op(
    "memref.view",
    Pure,
    dyn ViewLike,
    names = "view",
    verify = verify::view,
    fold = fold::view,
    canonicalize = [canonicalize::view_with_constant_sizes, canonicalize::view_of_cast]
)]
#[syntax("$source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict `:` type($source) `to` type($result)")]
pub struct View {
    source: Operand<MemRefRankOf<I8, 1>>,
    byte_shift: Operand<Index>,
    sizes: Operands<Index>,
    result: Output<AnyMemRef>,
}

/// A buffer with its dimensions in another order.
#[op(
    "memref.transpose",
    Pure,
    names = "transpose",
    parse = syntax::parse_transpose,
    print = syntax::print_transpose,
    verify = verify::transpose,
    fold = fold::transpose
)]
pub struct Transpose {
    #[name("in")]
    source: Operand<AnyStridedMemRef>,
    permutation: Property<AffineMapAttr>,
    result: Output<AnyStridedMemRef>,
}

/// A contiguous buffer with the shape that another buffer holds.
#[op("memref.reshape", Pure, dyn ViewLike, names = "reshape", verify = verify::reshape)]
#[syntax("$source `(` $shape `)` attr-dict `:` functional-type(operands, results)")]
pub struct Reshape {
    source: Operand<AnyRankedOrUnrankedMemRef>,
    #[reads]
    shape: Operand<MemRefRankOf<Either<AnySignlessInteger, Index>, 1>>,
    result: Output<AnyRankedOrUnrankedMemRef>,
}

/// A buffer with each dimension split into a group of them.
#[op(
    "memref.expand_shape",
    Pure,
    dyn ViewLike,
    dyn ReifyShapes,
    names = "expand_shape",
    verify = verify::expand_shape,
    fold = reshapes::fold_expand::<MemRefs>,
    canonicalize = [
        reshapes::expand_of_expand::<MemRefs>,
        reshapes::expand_of_collapse::<MemRefs>,
        canonicalize::expand_of_cast
    ]
)]
#[syntax(
    "$source $reassociation `output_shape` custom<IndexList>($output_shape, $static_output_shape)",
    "attr-dict `:` type($source) `into` type($result)"
)]
pub struct ExpandShape {
    #[name("src")]
    source: Operand<AnyStridedMemRef>,
    reassociation: Property<IndexListArrayAttr>,
    output_shape: Operands<Index>,
    static_output_shape: Property<DenseI64ArrayAttr>,
    result: Output<AnyStridedMemRef>,
}

/// A buffer with each group of dimensions, which must lie in memory without gaps, merged into one.
#[op(
    "memref.collapse_shape",
    Pure,
    dyn ViewLike,
    names = "collapse_shape",
    verify = verify::collapse_shape,
    fold = reshapes::fold_collapse::<MemRefs>,
    canonicalize = [
        reshapes::collapse_of_collapse::<MemRefs>,
        reshapes::collapse_of_expand::<MemRefs>,
        canonicalize::collapse_of_cast
    ]
)]
#[syntax("$source $reassociation attr-dict `:` type($source) `into` type($result)")]
pub struct CollapseShape {
    #[name("src")]
    source: Operand<AnyStridedMemRef>,
    reassociation: Property<IndexListArrayAttr>,
    result: Output<AnyStridedMemRef>,
}
