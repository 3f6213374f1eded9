//! The steps that decide where data is kept.

use terrace_ir::prelude::*;
use terrace_scf::DeviceMappingArrayAttr;
use terrace_transform::{AnyOpType, AnyValueType, ChangesPayload, PayloadOps, PayloadValues, Transform, Unary};

use crate::verify;

/// Gives the result of an op a new buffer.
#[op(
    "transform.structured.bufferize_to_allocation",
    Transform,
    dyn MemoryEffects,
    names = ValueNamer::by_field,
    verify = verify::bufferize_to_allocation
)]
#[syntax("$target attr-dict `:` type($target)")]
pub struct BufferizeToAllocation {
    target: Operand<PayloadOps>,
    memory_space: OptionalProperty<AnyAttr>,
    #[default(|cx| Name::get(cx, "bufferization.materialize_in_destination"))]
    memcpy_op: Defaulted<StrAttr>,
    #[default(|cx| Name::get(cx, "memref.alloc"))]
    alloc_op: Defaulted<StrAttr>,
    bufferize_destination_only: Flag,
    emit_dealloc: Flag,
    #[inferred]
    allocated_buffer: Output<AnyValueType>,
    #[inferred]
    new_ops: Output<AnyOpType>,
}

/// Copies a tensor into a new allocation, perhaps in another memory space.
#[op("transform.structured.promote_tensor", Transform, ChangesPayload, SameOperandsAndResultType)]
#[syntax("(`to` $memory_space^)? $tensor attr-dict `:` type($tensor)")]
pub struct PromoteTensor {
    #[reads]
    tensor: Operand<PayloadValues>,
    memory_space: OptionalProperty<AnyAttr>,
    #[allocates]
    promoted: Output<PayloadValues>,
}

/// Copies the views that an op works on into buffers of their own.
#[op("transform.structured.promote", Transform, ChangesPayload)]
#[syntax("$target attr-dict `:` custom<Unary>(type($target), type($transformed))")]
pub struct Promote {
    #[frees]
    target: Operand<PayloadOps>,
    operands_to_promote: Defaulted<I64ArrayAttr>,
    use_full_tile_buffers: Defaulted<BoolArrayAttr>,
    use_full_tiles_by_default: Flag,
    use_original_subview_size: Flag,
    use_alloca: Flag,
    memory_space: OptionalProperty<AnyAttr>,
    mapping: OptionalProperty<DeviceMappingArrayAttr>,
    alignment: OptionalProperty<I64Attr>,
    #[allocates]
    transformed: Output<PayloadOps>,
}

/// Reuses an operand that is not read in place of an empty destination.
#[op("transform.structured.eliminate_empty_tensors", Transform, ChangesPayload)]
#[syntax("$target attr-dict `:` type($target)")]
pub struct EliminateLinalgOpAnchoredEmptyTensors {
    #[reads]
    target: Operand<PayloadOps>,
}

/// Makes an op that creates a tensor write into a destination.
#[op("transform.structured.rewrite_in_destination_passing_style", Transform, ChangesPayload)]
#[syntax("$target attr-dict `:` functional-type($target, results)")]
pub struct RewriteInDestinationPassingStyle {
    #[frees]
    target: Operand<PayloadOps>,
    #[allocates]
    transformed: Output<PayloadOps>,
}

op_family! {
    #[op(Transform, ChangesPayload)]
    #[syntax("$target attr-dict `:` functional-type(operands, results)")]
    struct _ {
        #[frees]
        target: Operand<PayloadOps>,
        #[allocates]
        transformed: Output<PayloadOps>,
    }

    /// Turns a `linalg.copy` of buffers into a `memref.copy`.
    LinalgCopyToMemref("transform.structured.linalg_copy_to_memref");
    /// Makes the copy in the insertion of a slice an op of its own.
    InsertSliceToCopy("transform.structured.insert_slice_to_copy");
}
