//! The steps for Intel's GPUs.

use terrace_ir::prelude::*;
use terrace_transform::{ChangesPayload, ParamOrOps, PayloadOps, PayloadValues, ReadsPayload, Transform};

use crate::verify;

/// The op that creates the descriptor from which a value comes.
#[op("transform.xegpu.get_desc_op", Transform, ReadsPayload)]
#[syntax("$target attr-dict `:` functional-type(operands, results)")]
pub struct GetDescOp {
    #[reads]
    target: Operand<PayloadValues>,
    #[name("descHandle")]
    #[allocates]
    desc_handle: Output<PayloadOps>,
}

/// Gives a descriptor a layout over subgroups.
#[op("transform.xegpu.set_desc_layout", Transform, ChangesPayload, verify = verify::set_desc_layout)]
#[syntax(
    "$target `sg_layout` `=` custom<IndexList>($sg_layout, $static_sg_layout) `sg_data` `=`",
    "custom<IndexList>($sg_data, $static_sg_data) (`inst_data` `=` custom<IndexList>($inst_data,",
    "$static_inst_data)^)? (`slice_dims` `=` $slice_dims^)? attr-dict `:` functional-type(operands, results)"
)]
pub struct SetDescLayout {
    #[frees]
    target: Operand<PayloadOps>,
    #[reads]
    sg_layout: Operands<ParamOrOps>,
    #[reads]
    sg_data: Operands<ParamOrOps>,
    #[reads]
    inst_data: Operands<ParamOrOps>,
    #[default(&[])]
    static_sg_layout: OptionalProperty<DenseI64ArrayAttr>,
    #[default(&[])]
    static_sg_data: OptionalProperty<DenseI64ArrayAttr>,
    #[default(&[])]
    static_inst_data: OptionalProperty<DenseI64ArrayAttr>,
    #[default(&[])]
    slice_dims: OptionalProperty<DenseI64ArrayAttr>,
    #[allocates]
    transformed: Output<PayloadOps>,
}

/// Gives an operand or a result of an op such a layout.
#[op("transform.xegpu.set_op_layout_attr", Transform, ChangesPayload, verify = verify::set_op_layout_attr)]
#[syntax(
    "$target (`result` $result^)? (`index` `=` $index^)? `sg_layout` `=` custom<IndexList>($sg_layout,",
    "$static_sg_layout) `sg_data` `=` custom<IndexList>($sg_data, $static_sg_data) (`inst_data` `=`",
    "custom<IndexList>($inst_data, $static_inst_data)^)? (`slice_dims` `=` $slice_dims^)? attr-dict `:`",
    "qualified(type(operands))"
)]
pub struct SetOpLayoutAttr {
    #[reads]
    target: Operand<PayloadOps>,
    #[default(0)]
    index: OptionalProperty<I64Attr>,
    #[reads]
    sg_layout: Operands<ParamOrOps>,
    #[reads]
    sg_data: Operands<ParamOrOps>,
    #[reads]
    inst_data: Operands<ParamOrOps>,
    #[default(&[])]
    static_sg_layout: OptionalProperty<DenseI64ArrayAttr>,
    #[default(&[])]
    static_sg_data: OptionalProperty<DenseI64ArrayAttr>,
    #[default(&[])]
    static_inst_data: OptionalProperty<DenseI64ArrayAttr>,
    #[default(&[])]
    slice_dims: OptionalProperty<DenseI64ArrayAttr>,
    result: Flag,
}

/// Sets how many threads a launch has.
#[op("transform.xegpu.set_gpu_launch_threads", Transform, ChangesPayload, verify = verify::set_gpu_launch_threads)]
#[syntax("$target `threads` `=` custom<IndexList>($threads, $static_threads) attr-dict `:` qualified(type(operands))")]
pub struct SetGpuLaunchThreads {
    #[reads]
    target: Operand<PayloadOps>,
    #[reads]
    threads: Operands<ParamOrOps>,
    #[default(&[])]
    static_threads: OptionalProperty<DenseI64ArrayAttr>,
}

/// Fetches a tile some iterations before it is loaded.
#[op("transform.xegpu.insert_prefetch", Transform, ChangesPayload)]
#[syntax(
    "$target `nb_prefetch` `=` ($dynamic_nb_prefetch^):($static_nb_prefetch)? attr-dict `:`",
    "functional-type(operands, results)"
)]
pub struct InsertPrefetch {
    #[reads]
    target: Operand<PayloadValues>,
    #[reads]
    dynamic_nb_prefetch: OptionalOperand<ParamOrOps>,
    #[default(1)]
    static_nb_prefetch: OptionalProperty<I64Attr>,
    #[allocates]
    desc_op: Output<PayloadOps>,
}

/// Changes the layout of a value before it is used.
#[op("transform.xegpu.convert_layout", Transform, ChangesPayload, verify = verify::convert_layout)]
#[syntax(
    "$target `input_sg_layout` `=` custom<IndexList>($input_sg_layout, $static_input_sg_layout) `input_sg_data`",
    "`=` custom<IndexList>($input_sg_data, $static_input_sg_data) (`input_inst_data` `=`",
    "custom<IndexList>($input_inst_data, $static_input_inst_data)^)? `target_sg_layout` `=`",
    "custom<IndexList>($target_sg_layout, $static_target_sg_layout) `target_sg_data` `=`",
    "custom<IndexList>($target_sg_data, $static_target_sg_data) (`target_inst_data` `=`",
    "custom<IndexList>($target_inst_data, $static_target_inst_data)^)? attr-dict `:` functional-type(operands,",
    "results)"
)]
pub struct ConvertLayout {
    #[reads]
    target: Operand<PayloadValues>,
    #[reads]
    input_sg_layout: Operands<ParamOrOps>,
    #[reads]
    input_sg_data: Operands<ParamOrOps>,
    #[reads]
    input_inst_data: Operands<ParamOrOps>,
    #[reads]
    target_sg_layout: Operands<ParamOrOps>,
    #[reads]
    target_sg_data: Operands<ParamOrOps>,
    #[reads]
    target_inst_data: Operands<ParamOrOps>,
    #[default(&[])]
    static_input_sg_layout: OptionalProperty<DenseI64ArrayAttr>,
    #[default(&[])]
    static_input_sg_data: OptionalProperty<DenseI64ArrayAttr>,
    #[default(&[])]
    static_input_inst_data: OptionalProperty<DenseI64ArrayAttr>,
    #[default(&[])]
    static_target_sg_layout: OptionalProperty<DenseI64ArrayAttr>,
    #[default(&[])]
    static_target_sg_data: OptionalProperty<DenseI64ArrayAttr>,
    #[default(&[])]
    static_target_inst_data: OptionalProperty<DenseI64ArrayAttr>,
    #[name("newConvertOp")]
    #[allocates]
    new_convert_op: Output<PayloadOps>,
}
