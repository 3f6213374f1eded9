//! The steps that find ops, and turn them into other forms.

use terrace_ir::prelude::*;
use terrace_transform::{ChangesPayload, ParamOrOps, PayloadOps, ReadsPayload, Transform, Unary};

use crate::syntax::ScalableList;
use crate::{MatchedInterface, NonNegativeList, TransposeMatmulInput, WinogradSize, verify};

/// The ops under a root that meet all the conditions.
#[op("transform.structured.match", Transform, ReadsPayload)]
#[syntax(
    "(`ops` `{` $ops^ `}`)? (`interface` `{` $interface^ `}`)? (`attributes` $op_attrs^)? (`filter_result_type`",
    "`=` $filter_result_type^)? (`filter_operand_types` `=` $filter_operand_types^)? `in` $target attr-dict `:`",
    "functional-type($target, results)"
)]
pub struct Match {
    #[reads]
    target: Operand<PayloadOps>,
    ops: OptionalProperty<StrArrayAttr>,
    interface: OptionalProperty<MatchedInterface>,
    op_attrs: OptionalProperty<DictAttr>,
    filter_result_type: OptionalProperty<TypeAttr>,
    filter_operand_types: OptionalProperty<TypeArrayAttr>,
    #[name("results")]
    #[allocates]
    outputs: Output<PayloadOps>,
}

/// Replaces each target by a copy of the op in its body.
#[op(
    "transform.structured.replace",
    Transform,
    ChangesPayload,
    IsolatedFromAbove,
    NoTerminator,
    SingleBlock,
    GraphRegions,
    verify = verify::replace
)]
#[syntax("$target attr-dict-with-keyword regions `:` custom<Unary>(type($target), type($replacement))")]
pub struct Replace {
    #[frees]
    target: Operand<PayloadOps>,
    #[allocates]
    replacement: Output<PayloadOps>,
    #[name("bodyRegion")]
    body: Body<SingleBlockRegion>,
}

op_family! {
    #[op(Transform, ChangesPayload)]
    #[syntax("$target attr-dict `:` custom<Unary>(type($target), type($transformed))")]
    struct _ {
        #[frees]
        target: Operand<PayloadOps>,
        #[allocates]
        transformed: Output<PayloadOps>,
    }

    /// Turns a named op into a `linalg.generic`.
    Generalize("transform.structured.generalize");
    /// Turns a `linalg.generic` into the named op that does the same.
    Specialize("transform.structured.specialize");
}

/// Reorders the iterators of a `linalg.generic`.
#[op("transform.structured.interchange", Transform, ChangesPayload, verify = verify::interchange)]
#[syntax(
    "$target (`iterator_interchange` `=` $iterator_interchange^)? attr-dict `:` custom<Unary>(type($target),",
    "type($transformed))"
)]
pub struct Interchange {
    #[frees]
    target: Operand<PayloadOps>,
    #[default(&[])]
    iterator_interchange: OptionalProperty<NonNegativeList>,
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

    /// Lowers the rank of a convolution or a pooling that has a window of size one.
    Decompose("transform.structured.decompose");
    /// Replaces an aggregate op, such as a softmax, by simpler ones.
    DecomposeInterface("transform.structured.decompose_interface");
    /// Moves out of loops the extractions and broadcasts that undo each other.
    HoistRedundantVectorBroadcasts("transform.structured.hoist_redundant_vector_broadcasts");
}

op_family! {
    #[op(Transform, ChangesPayload)]
    #[syntax("$target attr-dict `:` functional-type($target, results)")]
    struct _ {
        #[frees]
        target: Operand<PayloadOps>,
        #[allocates]
        transformed: Output<PayloadOps>,
    }

    /// Collapses an elementwise op to one dimension.
    FlattenElementwise("transform.structured.flatten_elementwise");
    /// Moves the output channels of a convolution's filter to the end.
    TransposeConv2D("transform.structured.transpose_conv2d");
    /// Spells out one of the transforms of that method.
    DecomposeWinogradOp("transform.structured.decompose_winograd_op");
}

/// Spells an op out as scalar loops.
#[op("transform.structured.convert_to_loops", Transform, ChangesPayload)]
#[syntax("$target attr-dict `:` functional-type(operands, results)")]
pub struct ConvertToLoops {
    #[frees]
    target: Operand<PayloadOps>,
    #[allocates]
    result: Output<PayloadOps>,
}

/// Turns a convolution into a gathering of its windows and a matrix product.
#[op("transform.structured.convert_conv2d_to_img2col", Transform, ChangesPayload, names = ValueNamer::by_field)]
#[syntax("$target attr-dict `:` functional-type($target, results)")]
pub struct ConvertConv2DToImg2Col {
    #[frees]
    target: Operand<PayloadOps>,
    #[allocates]
    img2col_tensor: Output<PayloadOps>,
    #[allocates]
    transformed: Output<PayloadOps>,
}

/// Makes a matrix product take one input transposed.
#[op("transform.structured.transpose_matmul", Transform, ChangesPayload)]
#[syntax("$target (`<` $input_to_transpose^ `>`)? attr-dict `:` functional-type($target, results)")]
pub struct TransposeMatmul {
    #[frees]
    target: Operand<PayloadOps>,
    #[name("inputToTranspose")]
    #[default(TransposeMatmulInput::Lhs)]
    input_to_transpose: Defaulted<TransposeMatmulInput>,
    #[allocates]
    transformed: Output<PayloadOps>,
}

/// Computes a convolution by Winograd's method.
#[op("transform.structured.winograd_conv2d", Transform, ChangesPayload)]
#[syntax("$target attr-dict `:` functional-type($target, results)")]
pub struct WinogradConv2D {
    #[frees]
    target: Operand<PayloadOps>,
    fmr: Property<WinogradSize>,
    #[allocates]
    transformed: Output<PayloadOps>,
}

/// Turns an op into vector ops, with masks if sizes are given.
#[op("transform.structured.vectorize", Transform, ChangesPayload, verify = verify::vectorize)]
#[syntax(
    "$target oilist( `vector_sizes` custom<ScalableList>($vector_sizes, $static_vector_sizes, $scalable_sizes))",
    "attr-dict `:` type($target)(`,`type($vector_sizes)^)?"
)]
pub struct Vectorize {
    #[frees]
    target: Operand<PayloadOps>,
    #[reads]
    vector_sizes: Operands<ParamOrOps>,
    #[default(&[])]
    static_vector_sizes: OptionalProperty<DenseI64ArrayAttr>,
    vectorize_nd_extract: Flag,
    assume_dynamic_dims_match_vec_sizes: Flag,
    create_named_contraction: Flag,
    #[default(&[])]
    scalable_sizes: OptionalProperty<DenseBoolArrayAttr>,
}

/// Vectorizes all that it can inside the targets, and tidies up.
#[op("transform.structured.vectorize_children_and_apply_patterns", Transform, ChangesPayload)]
#[syntax("$target attr-dict `:` functional-type(operands, results)")]
pub struct VectorizeChildrenAndApplyPatterns {
    #[frees]
    target: Operand<PayloadOps>,
    fold_type_extensions_into_contract: Flag,
    vectorize_padding: Flag,
    vectorize_nd_extract: Flag,
    flatten_1d_depthwise_conv: Flag,
    disable_multi_reduction_to_contract_patterns: Flag,
    disable_transfer_permutation_map_lowering_patterns: Flag,
    #[allocates]
    transformed: Output<PayloadOps>,
}

/// Moves out of loops the reads and writes of one place.
#[op("transform.structured.hoist_redundant_vector_transfers", Transform, ChangesPayload)]
#[syntax("$target attr-dict `:` functional-type(operands, results)")]
pub struct HoistRedundantVectorTransfers {
    #[frees]
    target: Operand<PayloadOps>,
    verify_non_zero_trip: Flag,
    #[allocates]
    transformed: Output<PayloadOps>,
}
