//! The ops that move through the IR that is matched. Each gives null where there is nothing to find.

use terrace_ir::prelude::*;
use terrace_pdl::{
    AnyPdlType, AttributeType, OperationRange, OperationType, RangeType, TypeOrRange, TypeType, ValueOrRange, ValueType,
};

use crate::verify;

/// An op's attribute of some name.
#[op("pdl_interp.get_attribute", Pure)]
#[syntax("$name `of` $input_op attr-dict")]
pub struct GetAttribute {
    #[name("inputOp")]
    input_op: Operand<OperationType>,
    name: Property<StrAttr>,
    #[inferred]
    attribute: Output<AttributeType>,
}

/// The type that an attribute has.
#[op("pdl_interp.get_attribute_type", Pure)]
#[syntax("`of` $value attr-dict")]
pub struct GetAttributeType {
    value: Operand<AttributeType>,
    #[inferred]
    result: Output<TypeType>,
}

/// The op that gives a value, or the first value of a range.
#[op("pdl_interp.get_defining_op", Pure)]
#[syntax("`of` $value `:` type($value) attr-dict")]
pub struct GetDefiningOp {
    value: Operand<ValueOrRange>,
    #[name("inputOp")]
    #[inferred]
    input_op: Output<OperationType>,
}

op_family! {
    #[op(Pure)]
    #[syntax("$index `of` $input_op attr-dict")]
    struct _ {
        #[name("inputOp")]
        input_op: Operand<OperationType>,
        index: Property<NonNegative<I32Attr>>,
        #[inferred]
        value: Output<ValueType>,
    }

    /// One operand of an op.
    GetOperand("pdl_interp.get_operand");
    /// One result of an op.
    GetResult("pdl_interp.get_result");
}

op_family! {
    #[op(Pure)]
    #[syntax("($index^)? `of` $input_op `:` type($value) attr-dict")]
    struct _ {
        #[name("inputOp")]
        input_op: Operand<OperationType>,
        index: OptionalProperty<NonNegative<I32Attr>>,
        value: Output<ValueOrRange>,
    }

    /// All operands of an op, or one declared group of them.
    GetOperands("pdl_interp.get_operands");
    /// All results of an op, or one declared group of them.
    GetResults("pdl_interp.get_results");
}

/// The ops that use a value, or any value of a range.
#[op("pdl_interp.get_users", Pure)]
#[syntax("`of` $value `:` type($value) attr-dict")]
pub struct GetUsers {
    value: Operand<ValueOrRange>,
    #[inferred]
    operations: Output<OperationRange>,
}

/// The type of a value, or the types of a range.
#[op("pdl_interp.get_value_type", Pure)]
#[syntax("`of` $value `:` type($result) attr-dict")]
pub struct GetValueType {
    #[type_from(result, verify::values_with)]
    value: Operand<ValueOrRange>,
    result: Output<TypeOrRange>,
}

/// One element of a range.
#[op("pdl_interp.extract", Pure)]
#[syntax("$index `of` $range `:` type($result) attr-dict")]
pub struct Extract {
    #[type_from(result, verify::range_of)]
    range: Operand<RangeType>,
    index: Property<NonNegative<I32Attr>>,
    result: Output<AnyPdlType>,
}
