//! The steps for buffers.

use terrace_ir::prelude::*;
use terrace_transform::{ChangesPayload, LlvmTypes, NamesPatterns, NamesTypeConverter, PayloadOps, Transform};

use crate::{AllocHandle, AllocaHandle};

/// Converts types to those of `llvm`, and buffers to descriptors.
#[op("transform.apply_conversion_patterns.memref.memref_to_llvm_type_converter", NamesTypeConverter, LlvmTypes)]
#[syntax("attr-dict")]
pub struct MemrefToLlvmTypeConverter {
    #[default(false)]
    use_aligned_alloc: OptionalProperty<BoolAttr>,
    #[default(64)]
    index_bitwidth: OptionalProperty<I64Attr>,
    #[default(false)]
    use_generic_functions: OptionalProperty<BoolAttr>,
    #[default(false)]
    use_bare_ptr_call_conv: OptionalProperty<BoolAttr>,
    data_layout: OptionalProperty<StrAttr>,
}

/// Puts on the stack the buffers that are freed in their own block.
#[op("transform.apply_patterns.memref.alloc_to_alloca", NamesPatterns)]
#[syntax("(`size_limit` `(` $size_limit^ `)`)? attr-dict")]
pub struct AllocToAlloca {
    size_limit: OptionalProperty<I64Attr>,
}

op_family! {
    #[op(NamesPatterns)]
    #[syntax("attr-dict")]
    struct _ {}

    /// Spells out the ops that have no direct lowering.
    ExpandOps("transform.apply_patterns.memref.expand_ops");
    /// Computes the offsets and strides of views explicitly.
    ExpandStridedMetadata("transform.apply_patterns.memref.expand_strided_metadata");
    /// Moves the indices of an access into a view that it accesses at zero.
    ExtractAddressComputations("transform.apply_patterns.memref.extract_address_computations");
    /// Makes accesses to a view go to the buffer behind it.
    FoldMemrefAliasOps("transform.apply_patterns.memref.fold_memref_alias_ops");
    /// Gets the sizes of a result from the operands of its op.
    ResolveRankedShapedTypeResultDims("transform.apply_patterns.memref.resolve_ranked_shaped_type_result_dims");
}

/// Turns a buffer on the stack into a global one.
#[op("transform.memref.alloca_to_global", Transform, ChangesPayload, names = ValueNamer::by_field)]
#[syntax("$alloca attr-dict `:` functional-type(operands, results)")]
pub struct AllocaToGlobal {
    #[frees]
    alloca: Operand<AllocaHandle>,
    #[name("getGlobal")]
    #[allocates]
    get_global: Output<PayloadOps>,
    #[allocates]
    global: Output<PayloadOps>,
}

/// Gives successive iterations of a loop different copies of a buffer.
#[op("transform.memref.multibuffer", Transform, ChangesPayload)]
#[syntax("$target attr-dict `:` functional-type(operands, results)")]
pub struct MultiBuffer {
    #[frees]
    target: Operand<AllocHandle>,
    factor: Property<Positive<I64Attr>>,
    skip_analysis: Flag,
    #[allocates]
    transformed: Output<PayloadOps>,
}

/// Forwards stores to loads, and erases buffers that are never read.
#[op("transform.memref.erase_dead_alloc_and_stores", Transform, ChangesPayload)]
#[syntax("$target attr-dict `:` functional-type($target, results)")]
pub struct EraseDeadAllocAndStores {
    #[reads]
    target: Operand<PayloadOps>,
}

/// Enlarges a buffer to a size that does not depend on some loops.
#[op("transform.memref.make_loop_independent", Transform, ChangesPayload)]
#[syntax("$target attr-dict `:` functional-type($target, $transformed)")]
pub struct MakeMemRefLoopIndependent {
    #[frees]
    target: Operand<PayloadOps>,
    num_loops: Property<I64Attr>,
    #[allocates]
    transformed: Output<PayloadOps>,
}
