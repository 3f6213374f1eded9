//! The ops that build and change IR.

use terrace_ir::prelude::*;
use terrace_pdl::{
    AnyPdlType, AttributeType, JoinedType, NamedValues, OperationType, TypeOrRange, TypeOrValueRange, TypeRange,
    TypeType, ValueOrRange, verify_joined_range,
};

use crate::syntax::ResultTypes;
use crate::verify;

/// Calls a rewriting function of the host.
#[op("pdl_interp.apply_rewrite")]
#[syntax("$name (`(` $args^ `:` type($args) `)`)? (`:` type($outputs)^)? attr-dict")]
pub struct ApplyRewrite {
    name: Property<StrAttr>,
    args: Operands<AnyPdlType>,
    #[name("results")]
    outputs: Outputs<AnyPdlType>,
}

/// A constant attribute.
#[op("pdl_interp.create_attribute", Pure)]
#[syntax("$value attr-dict-with-keyword")]
pub struct CreateAttribute {
    value: Property<AnyAttr>,
    #[inferred]
    attribute: Output<AttributeType>,
}

/// A constant type.
#[op("pdl_interp.create_type", Pure)]
#[syntax("$value attr-dict")]
pub struct CreateType {
    value: Property<TypeAttr>,
    #[inferred]
    result: Output<TypeType>,
}

/// A constant range of types.
#[op("pdl_interp.create_types", Pure)]
#[syntax("$value attr-dict")]
pub struct CreateTypes {
    value: Property<TypeArrayAttr>,
    #[inferred]
    result: Output<TypeRange>,
}

/// Joins single things and ranges into one range.
#[op("pdl_interp.create_range", Pure, verify = verify_joined_range)]
#[syntax("($arguments^ `:` type($arguments))? custom<JoinedType>(ref(type($arguments)), type($result)) attr-dict")]
pub struct CreateRange {
    arguments: Operands<AnyPdlType>,
    result: Output<TypeOrValueRange>,
}

/// Builds an op.
#[op("pdl_interp.create_operation", verify = verify::create_operation)]
#[syntax(
    "$op_name (`(` $input_operands^ `:` type($input_operands) `)`)? `` custom<NamedValues>($input_attributes,",
    "$input_attribute_names) custom<ResultTypes>($input_result_types, type($input_result_types),",
    "$inferred_result_types) attr-dict"
)]
pub struct CreateOperation {
    #[name("name")]
    op_name: Property<StrAttr>,
    #[name("inputOperands")]
    input_operands: Operands<ValueOrRange>,
    #[name("inputAttributes")]
    input_attributes: Operands<AttributeType>,
    #[name("inputAttributeNames")]
    input_attribute_names: Property<StrArrayAttr>,
    #[name("inputResultTypes")]
    input_result_types: Operands<TypeOrRange>,
    #[name("inferredResultTypes")]
    inferred_result_types: Flag,
    #[name("resultOp")]
    #[inferred]
    result_op: Output<OperationType>,
}

/// Replaces an op by values.
#[op("pdl_interp.replace")]
#[syntax("$input_op `with` ` ` `(` ($repl_values^ `:` type($repl_values))? `)` attr-dict")]
pub struct Replace {
    #[name("inputOp")]
    input_op: Operand<OperationType>,
    #[name("replValues")]
    repl_values: Operands<ValueOrRange>,
}

/// Erases an op.
#[op("pdl_interp.erase")]
#[syntax("$input_op attr-dict")]
pub struct Erase {
    #[name("inputOp")]
    input_op: Operand<OperationType>,
}
