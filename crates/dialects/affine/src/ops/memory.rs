//! Ops that access memory at the results of a map.

use terrace_ir::prelude::*;

use crate::{AffineAccess, MapApplication, canonicalize, fold, syntax, verify};

type_kind!(
    /// A vector with at least one dimension.
    pub NonScalarVector: VectorOf<AnyType>, "vector of any type values",
    |ty, cx| ty.ranked_shape(cx).is_some_and(|shape| !shape.is_empty())
);

/// Reads one element.
#[op(
    "affine.load",
    MemRefsNormalizable,
    dyn AffineAccess,
    dyn MapApplication,
    parse = syntax::parse_load,
    print = syntax::print_load,
    verify = verify::load,
    fold = fold::load,
    canonicalize = [canonicalize::simplify_map]
)]
pub struct Load {
    #[reads]
    memref: Operand<AnyMemRef>,
    indices: Operands<Index>,
    map: Property<AffineMapAttr>,
    result: Output<AnyType>,
}

/// Writes one element.
#[op(
    "affine.store",
    MemRefsNormalizable,
    dyn AffineAccess,
    dyn MapApplication,
    parse = syntax::parse_store,
    print = syntax::print_store,
    verify = verify::store,
    fold = fold::store,
    canonicalize = [canonicalize::simplify_map]
)]
pub struct Store {
    value: Operand<AnyType>,
    #[writes]
    memref: Operand<AnyMemRef>,
    indices: Operands<Index>,
    map: Property<AffineMapAttr>,
}

/// Reads the block of elements that starts at a position and has the shape of a vector.
#[op(
    "affine.vector_load",
    MemRefsNormalizable,
    dyn AffineAccess,
    dyn MapApplication,
    parse = syntax::parse_vector_load,
    print = syntax::print_vector_load,
    verify = verify::vector_load,
    canonicalize = [canonicalize::simplify_map]
)]
pub struct VectorLoad {
    #[reads]
    memref: Operand<AnyMemRef>,
    indices: Operands<Index>,
    map: Property<AffineMapAttr>,
    result: Output<NonScalarVector>,
}

/// Writes a vector to the block of elements that starts at a position.
#[op(
    "affine.vector_store",
    MemRefsNormalizable,
    dyn AffineAccess,
    dyn MapApplication,
    parse = syntax::parse_vector_store,
    print = syntax::print_vector_store,
    verify = verify::vector_store,
    canonicalize = [canonicalize::simplify_map]
)]
pub struct VectorStore {
    value: Operand<NonScalarVector>,
    #[writes]
    memref: Operand<AnyMemRef>,
    indices: Operands<Index>,
    map: Property<AffineMapAttr>,
}

/// Hints that an element is about to be read or written. The locality runs from 0, use once, to 3, keep in cache.
#[op(
    "affine.prefetch",
    MemRefsNormalizable,
    dyn AffineAccess,
    dyn MapApplication,
    parse = syntax::parse_prefetch,
    print = syntax::print_prefetch,
    verify = verify::prefetch,
    fold = terrace_memref::fold_casts,
    canonicalize = [canonicalize::simplify_map]
)]
pub struct Prefetch {
    memref: Operand<AnyMemRef>,
    indices: Operands<Index>,
    #[name("isWrite")]
    is_write: Property<BoolAttr>,
    #[name("localityHint")]
    locality_hint: Property<AtMost<AtLeast<I32Attr, 0>, 3>>,
    #[name("isDataCache")]
    is_data_cache: Property<BoolAttr>,
    map: Property<AffineMapAttr>,
}
