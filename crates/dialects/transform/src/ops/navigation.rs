//! The ops that move through the payload, and that test it.

use terrace_ir::prelude::*;

use crate::{
    MatchCmpIPredicate, Matcher, Param, PayloadOps, PayloadValues, Positions, ReadsPayload, Transform, verify,
};

/// The ops that use one result of an op.
#[op("transform.get_consumers_of_result", Transform, ReadsPayload)]
#[syntax("$target `[` $result_number `]` attr-dict `:` functional-type(operands, results)")]
pub struct GetConsumersOfResult {
    #[reads]
    target: Operand<PayloadOps>,
    result_number: Property<I64Attr>,
    #[allocates]
    consumers: Output<PayloadOps>,
}

/// The op that gives each value.
#[op("transform.get_defining_op", Transform, ReadsPayload, Matcher)]
#[syntax("$target attr-dict `:` functional-type(operands, results)")]
pub struct GetDefiningOp {
    #[reads]
    target: Operand<PayloadValues>,
    #[allocates]
    result: Output<PayloadOps>,
}

/// For each op, the nearest one around it that meets the conditions.
#[op("transform.get_parent_op", Transform, ReadsPayload, Matcher)]
#[syntax("$target attr-dict `:` functional-type(operands, results)")]
pub struct GetParentOp {
    #[reads]
    target: Operand<PayloadOps>,
    isolated_from_above: Flag,
    allow_empty_results: Flag,
    op_name: OptionalProperty<StrAttr>,
    deduplicate: Flag,
    #[default(1)]
    nth_parent: Defaulted<Positive<I64Attr>>,
    #[allocates]
    parent: Output<PayloadOps>,
}

/// For each op, the op that gives one of its operands.
#[op("transform.get_producer_of_operand", Transform, ReadsPayload, Matcher)]
#[syntax("$target `[` $operand_number `]` attr-dict `:` functional-type(operands, results)")]
pub struct GetProducerOfOperand {
    #[reads]
    target: Operand<PayloadOps>,
    operand_number: Property<I64Attr>,
    #[allocates]
    producer: Output<PayloadOps>,
}

op_family! {
    #[op(Transform, ReadsPayload)]
    #[syntax(
        "$target `[` custom<Positions>($raw_position_list, $is_inverted, $is_all) `]` attr-dict `:`",
        "functional-type(operands, results)"
    )]
    struct _ {
        #[reads]
        target: Operand<PayloadOps>,
        raw_position_list: Property<DenseI64ArrayAttr>,
        is_inverted: Flag,
        is_all: Flag,
        #[allocates]
        result: Output<PayloadValues>,
    }

    /// Some operands of each op.
    GetOperand("transform.get_operand", Matcher, verify = verify::get_operand);
    /// Some results of each op.
    GetResult("transform.get_result", verify = verify::get_result);
}

/// The type of each value, or that of its elements.
#[op("transform.get_type", Transform, ReadsPayload, Matcher)]
#[syntax("(`elemental` $elemental^)? $value attr-dict `:` functional-type(operands, results)")]
pub struct GetType {
    #[reads]
    value: Operand<PayloadValues>,
    elemental: Flag,
    #[allocates]
    type_param: Output<Param>,
}

/// Succeeds if the handle holds no op.
#[op("transform.match.operation_empty", Transform, ReadsPayload, Matcher)]
#[syntax("$operand_handle attr-dict `:` type($operand_handle)")]
pub struct MatchOperationEmpty {
    #[reads]
    operand_handle: Operand<PayloadOps>,
}

/// Succeeds if the op has one of some names.
#[op("transform.match.operation_name", Transform, ReadsPayload, Matcher)]
#[syntax("$operand_handle $op_names attr-dict `:` type($operand_handle)")]
pub struct MatchOperationName {
    #[reads]
    operand_handle: Operand<PayloadOps>,
    op_names: Property<StrArrayAttr>,
}

/// Succeeds if the comparison holds at each position of two parameters.
#[op("transform.match.param.cmpi", Transform, SameTypeOperands, Matcher)]
#[syntax("$predicate $param `,` $reference attr-dict `:` type($param)")]
pub struct MatchParamCmpI {
    #[reads]
    param: Operand<Param>,
    #[reads]
    reference: Operand<Param>,
    predicate: Property<MatchCmpIPredicate>,
}
