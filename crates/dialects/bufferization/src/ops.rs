//! The ops.

use terrace_ir::prelude::*;

use crate::{AnyBufferLike, AnyTensorLike, syntax, verify};

/// A tensor that will get a buffer of its own. It holds the elements of any `copy`, and else undefined ones.
#[op("bufferization.alloc_tensor", verify = verify::alloc_tensor, parse = syntax::parse_alloc_tensor, print = syntax::print_alloc_tensor)]
pub struct AllocTensor {
    dynamic_sizes: Operands<Index>,
    copy: OptionalOperand<AnyTensor>,
    size_hint: OptionalOperand<Index>,
    memory_space: OptionalProperty<AnyAttr>,
    result: Output<AnyTensor>,
}

/// Marks where the buffer of a tensor is to be freed.
#[op("bufferization.dealloc_tensor")]
#[syntax("$tensor attr-dict `:` type($tensor)")]
pub struct DeallocTensor {
    tensor: Operand<AnyTensor>,
}

/// Demands that the elements of `source` end up in `dest`: a memref, or the buffer of a tensor.
#[op("bufferization.materialize_in_destination", dyn DestinationStyle, dyn MemoryEffects, verify = verify::materialize)]
#[syntax(
    "$source `in` (`restrict` $restrict^)? (`writable` $writable^)? $dest attr-dict `:`",
    "functional-type(operands, results)"
)]
pub struct MaterializeInDestination {
    source: Operand<AnyTensor>,
    dest: Operand<AnyShaped>,
    restrict: Flag,
    writable: Flag,
    result: OptionalOutput<AnyTensor>,
}

/// The contents of a buffer, as a tensor. `restrict` promises that no other tensor is made from that memory.
#[op("bufferization.to_tensor", verify = verify::to_tensor)]
#[syntax("$buffer (`restrict` $restrict^)? (`writable` $writable^)? attr-dict `:` type($buffer) `to`", "type($result)")]
pub struct ToTensor {
    #[reads]
    buffer: Operand<AnyBufferLike>,
    restrict: Flag,
    writable: Flag,
    result: Output<AnyTensorLike>,
}

/// The buffer that will hold a tensor.
#[op("bufferization.to_buffer", Pure, verify = verify::to_buffer)]
#[syntax("$tensor (`read_only` $read_only^)? attr-dict `:` type($tensor) `to` type($buffer)")]
pub struct ToBuffer {
    tensor: Operand<AnyTensorLike>,
    read_only: Flag,
    buffer: Output<AnyBufferLike>,
}

/// A buffer with the contents of `input`. It may be an alias, so neither may be written afterwards.
#[op("bufferization.clone")]
#[syntax("$input attr-dict `:` type($input) `to` type($output)")]
pub struct CloneOp {
    #[reads]
    input: Operand<AnyRankedOrUnrankedMemRef>,
    #[writes]
    #[allocates]
    output: Output<AnyRankedOrUnrankedMemRef>,
}

/// Frees each of `memrefs` whose condition holds, unless it aliases one of `retained`, which then comes to own it.
#[op("bufferization.dealloc", verify = verify::dealloc, infer = verify::infer_conditions)]
#[syntax(
    "(` ` `(` $memrefs^ `:` type($memrefs) `)` `if` ` ` `(` $conditions `)`)?",
    "(`retain` ` ` `(` $retained^ `:` type($retained) `)`)? attr-dict"
)]
pub struct Dealloc {
    memrefs: Operands<AnyRankedOrUnrankedMemRef>,
    conditions: Operands<I1>,
    retained: Operands<AnyRankedOrUnrankedMemRef>,
    #[name("updatedConditions")]
    updated_conditions: Outputs<I1>,
}
