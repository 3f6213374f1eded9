//! Ops that ask or assert something about a buffer, without touching its elements.

use terrace_ir::prelude::*;

use crate::{canonicalize, fold, syntax, verify};

/// The size of one dimension.
#[op(
    "memref.dim",
    NoMemoryEffect,
    MemRefsNormalizable,
    dyn ConditionallySpeculatable,
    dyn DimLike,
    names = "dim",
    fold = fold::dim,
    canonicalize = [canonicalize::dim_of_reshape]
)]
#[syntax("attr-dict $source `,` $index `:` type($source)")]
pub struct Dim {
    source: Operand<AnyNon0RankedOrUnrankedMemRef>,
    index: Operand<Index>,
    result: Output<Index>,
}

/// The number of dimensions.
#[op("memref.rank", Pure, fold = fold::rank)]
#[syntax("$memref attr-dict `:` type($memref)")]
pub struct Rank {
    memref: Operand<AnyRankedOrUnrankedMemRef>,
    result: Output<Index>,
}

/// The address from which the offset and the strides count.
#[op("memref.extract_aligned_pointer_as_index", Pure, names = "intptr")]
#[syntax("$source `:` type($source) `->` type($aligned_pointer) attr-dict")]
pub struct ExtractAlignedPointerAsIndex {
    source: Operand<AnyRankedOrUnrankedMemRef>,
    aligned_pointer: Output<Index>,
}

/// Takes a strided memref apart, into what [`ReinterpretCast`](crate::ReinterpretCast) puts together.
#[op(
    "memref.extract_strided_metadata",
    Pure,
    SameVariadicResultSize,
    dyn ViewLike,
    names = syntax::name_metadata,
    infer = metadata_types,
    canonicalize = [canonicalize::simplify_metadata]
)]
#[syntax("$source `:` type($source) `->` type(results) attr-dict")]
pub struct ExtractStridedMetadata {
    source: Operand<AnyStridedMemRef>,
    base_buffer: Output<AnyStridedMemRefOfRank<0>>,
    offset: Output<Index>,
    sizes: Outputs<Index>,
    strides: Outputs<Index>,
}

fn metadata_types(state: &OpState, ir: &Ir) -> Result<List<Type>, String> {
    let source = state.operands.first().and_then(|source| source.ty(ir).cast::<MemRefType>(ir));
    let source = source.ok_or("the source must be a ranked memref")?;
    let mut types = list![Type::INDEX; 2 + 2 * source.rank(ir)];
    types[0] = MemRefType::get(ir, &[], source.element_type(ir), None, source.memory_space(ir)).into();
    Ok(types)
}

/// The same buffer, whose address is promised to be a multiple of `alignment`.
#[op(
    "memref.assume_alignment",
    Pure,
    SameOperandsAndResultType,
    dyn ViewLike,
    dyn ReifyShapes,
    names = "assume_align",
    verify = verify::assume_alignment,
    fold = fold::assume_alignment
)]
#[syntax("$memref `,` $alignment attr-dict `:` type($memref)")]
pub struct AssumeAlignment {
    memref: Operand<AnyMemRef>,
    alignment: Property<Positive<I32Attr>>,
    result: Output<AnyMemRef>,
}

/// The same buffers, which are promised not to overlap.
#[op("memref.distinct_objects", Pure, verify = verify::distinct_objects)]
#[syntax("$memrefs attr-dict `:` type($memrefs)")]
pub struct DistinctObjects {
    #[name("operands")]
    memrefs: Operands<AnyMemRef>,
    #[name("results")]
    #[same_type(memrefs)]
    outputs: Outputs<AnyMemRef>,
}
