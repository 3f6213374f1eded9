//! Ops that make new tensors.

use terrace_ir::prelude::*;

use super::element_type;
use crate::{canonicalize, fold, verify};

/// A tensor of some shape whose elements are unspecified.
#[op(
    "tensor.empty",
    Pure,
    dyn ReifyShapes,
    verify = verify::empty,
    canonicalize = [canonicalize::empty_with_constant_sizes]
)]
#[syntax("`(` $dynamic_sizes `)` attr-dict `:` type($result)")]
pub struct Empty {
    #[name("dynamicSizes")]
    dynamic_sizes: Operands<Index>,
    result: Output<AnyRankedTensor>,
}

/// A tensor whose elements are all one value.
#[op("tensor.splat", Pure, dyn ReifyShapes, names = "splat", verify = verify::splat, fold = fold::splat)]
#[syntax("$input (`[` $dynamic_sizes^ `]`)? attr-dict `:` type($result)")]
pub struct Splat {
    #[type_from(result, element_type)]
    input: Operand<AnyType>,
    #[name("dynamicSizes")]
    dynamic_sizes: Operands<Index>,
    #[name("aggregate")]
    result: Output<AnyRankedTensor>,
}

/// A tensor of the given elements, in row-major order.
#[op("tensor.from_elements", Pure, names = "from_elements", verify = verify::from_elements, fold = fold::from_elements)]
#[syntax("$elements attr-dict `:` type($result)")]
pub struct FromElements {
    #[type_from(result, element_type)]
    elements: Operands<AnyType>,
    result: Output<AnyStaticShapeTensor>,
}

/// A tensor each of whose elements is what the body computes from its indices.
#[op(
    "tensor.generate",
    RecursiveEffects,
    ImplicitTerminator<Yield>,
    dyn ReifyShapes,
    names = "generated",
    verify = verify::generate,
    verify_regions = verify::generate_body,
    canonicalize = [canonicalize::generate_with_constant_sizes]
)]
#[syntax("$dynamic_sizes $body attr-dict `:` type($result)")]
pub struct Generate {
    #[name("dynamicExtents")]
    dynamic_sizes: Operands<Index>,
    result: Output<AnyRankedTensor>,
    body: Body<SizedRegion<1>>,
}

/// Ends the body of a `generate` or a `pad`, with one element.
#[op("tensor.yield", Pure, ReturnLike, Terminator, HasParent<(Generate, Pad)>)]
#[syntax("$value attr-dict `:` type($value)")]
pub struct Yield {
    value: Operand<AnyType>,
}

/// A tensor with a border, whose elements the body computes from their indices. `nofold` keeps it even if it is empty.
#[op(
    "tensor.pad",
    Pure,
    ImplicitTerminator<Yield>,
    dyn ReifyShapes,
    names = "padded",
    verify = verify::pad,
    verify_regions = verify::pad_body,
    fold = fold::pad,
    canonicalize = [
        canonicalize::pad_by_nothing,
        canonicalize::pad_of_cast,
        canonicalize::pad_before_cast,
        canonicalize::merge_orthogonal_pads,
        canonicalize::pad_with_constants,
        canonicalize::pad_of_pad
    ]
)]
#[syntax(
    "$source (`nofold` $nofold^)? `low` `` custom<IndexList>($low, $static_low)",
    "`high` `` custom<IndexList>($high, $static_high) $body attr-dict `:` type($source) `to` type($result)"
)]
pub struct Pad {
    source: Operand<AnyRankedTensor>,
    low: Operands<Index>,
    high: Operands<Index>,
    static_low: Property<DenseI64ArrayAttr>,
    static_high: Property<DenseI64ArrayAttr>,
    nofold: Flag,
    #[name("region")]
    body: Body<SizedRegion<1>>,
    result: Output<AnyRankedTensor>,
}

/// Tensors laid end to end along one dimension.
#[op(
    "tensor.concat",
    Pure,
    dyn ReifyShapes,
    names = "concat",
    verify = verify::concat,
    fold = fold::concat,
    canonicalize = [
        canonicalize::concat_of_one,
        canonicalize::refine_concat_inputs,
        canonicalize::refine_concat_result
    ]
)]
#[syntax("`dim` `(` $dim `)` $inputs attr-dict `:` functional-type(operands, results)")]
pub struct Concat {
    dim: Property<I64Attr>,
    inputs: Operands<AnyRankedTensor>,
    result: Output<AnyRankedTensor>,
}
