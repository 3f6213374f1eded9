//! Ops that stand for several loop nests.

use terrace_ir::prelude::*;

use crate::{Tensor4D, Tensor6D, WinogradSizes, verify};

/// Exponentiates the elements, and scales them so that they sum to 1 along `dimension`.
#[op("linalg.softmax", dyn DestinationStyle, dyn MemoryEffects, verify = verify::softmax)]
#[syntax(
    "attr-dict `dimension` `(` $dimension `)` `ins` `(` $input `:` type($input) `)` `outs` `(` $output",
    "`:` type($output) `)` (`->` type($result)^)?"
)]
pub struct Softmax {
    input: Operand<AnyShaped>,
    output: Operand<AnyShaped>,
    dimension: Property<I64Attr>,
    result: Outputs<AnyRankedTensor>,
}

/// Takes a convolution's filter into the domain where Winograd's algorithm multiplies.
#[op("linalg.winograd_filter_transform", dyn DestinationStyle, verify = verify::winograd_filter)]
#[syntax(
    "attr-dict `fmr` `(` $fmr `)` `ins` `(` $filter `:` type($filter) `)` `outs` `(` $output `:`",
    "type($output) `)` `->` type($result)"
)]
pub struct WinogradFilterTransform {
    filter: Operand<Tensor4D>,
    output: Operand<Tensor4D>,
    fmr: Property<WinogradSizes>,
    result: Output<Tensor4D>,
}

/// Takes a convolution's input, tile by tile, into the domain where Winograd's algorithm multiplies.
#[op("linalg.winograd_input_transform", dyn DestinationStyle, verify = verify::winograd_input)]
#[syntax(
    "attr-dict `fmr` `(` $fmr `)` `ins` `(` $input `:` type($input) `)` `outs` `(` $output `:`",
    "type($output) `)` `->` type($result)"
)]
pub struct WinogradInputTransform {
    input: Operand<Tensor4D>,
    output: Operand<Tensor6D>,
    fmr: Property<WinogradSizes>,
    result: Output<Tensor6D>,
}

/// Takes the products of Winograd's algorithm back to a convolution's output.
#[op("linalg.winograd_output_transform", dyn DestinationStyle, verify = verify::winograd_output)]
#[syntax(
    "attr-dict `fmr` `(` $fmr `)` `ins` `(` $value `:` type($value) `)` `outs` `(` $output `:`",
    "type($output) `)` `->` type($result)"
)]
pub struct WinogradOutputTransform {
    value: Operand<Tensor6D>,
    output: Operand<Tensor4D>,
    fmr: Property<WinogradSizes>,
    result: Output<Tensor4D>,
}
