//! The steps that turn tensors into buffers.

use terrace_ir::prelude::*;
use terrace_transform::{ChangesPayload, PayloadOps, Transform};

use crate::{AllocTensorHandle, EmptyHandle, LayoutMapOption, verify};

/// Gives every tensor inside the targets a buffer, in place where that is safe.
#[op("transform.bufferization.one_shot_bufferize", Transform, ChangesPayload, verify = verify::one_shot_bufferize)]
#[syntax(
    "(`layout` `{` $function_boundary_type_conversion^ `}`)? $target attr-dict `:` functional-type($target,",
    "results)"
)]
pub struct OneShotBufferize {
    #[frees]
    target: Operand<PayloadOps>,
    function_boundary_type_conversion: OptionalProperty<LayoutMapOption>,
    allow_return_allocs_from_loops: Defaulted<BoolAttr>,
    allow_unknown_ops: Defaulted<BoolAttr>,
    bufferize_function_boundaries: Defaulted<BoolAttr>,
    dump_alias_sets: Defaulted<BoolAttr>,
    test_analysis_only: Defaulted<BoolAttr>,
    print_conflicts: Defaulted<BoolAttr>,
    #[default(true)]
    check_parallel_regions: Defaulted<BoolAttr>,
    #[default(|cx| Name::get(cx, "memref.copy"))]
    memcpy_op: Defaulted<StrAttr>,
    #[allocates]
    transformed: Output<PayloadOps>,
}

op_family! {
    #[op(Transform, ChangesPayload)]
    #[syntax("$target attr-dict `:` type($target)")]
    struct _ {
        #[reads]
        target: Operand<PayloadOps>,
    }

    /// Moves allocations out of loops.
    BufferLoopHoisting("transform.bufferization.buffer_loop_hoisting");
    /// Computes straight into the destination that an empty tensor ends up in.
    EliminateEmptyTensors("transform.bufferization.eliminate_empty_tensors");
}

/// Turns an empty tensor into one that asks for a buffer.
#[op("transform.bufferization.empty_tensor_to_alloc_tensor", Transform, ChangesPayload)]
#[syntax("$target attr-dict `:` functional-type(operands, results)")]
pub struct EmptyTensorToAllocTensor {
    #[frees]
    target: Operand<EmptyHandle>,
    #[allocates]
    transformed: Output<AllocTensorHandle>,
}
