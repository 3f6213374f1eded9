//! The ops: first those that describe a match, then those that rewrite it.

use terrace_ir::prelude::*;

use crate::syntax::GroupType;
use crate::{
    AnyPdlType, AttributeType, JoinedType, NamedValues, OperationType, TypeOrRange, TypeOrValueRange, TypeRange,
    TypeType, ValueOrRange, ValueRange, ValueType, verify, verify_joined_range,
};

/// One pattern: a description of what to match, which ends in its rewrite.
#[op("pdl.pattern", IsolatedFromAbove, SingleBlock, Symbol, default_dialect = "pdl", verify_regions = verify::pattern)]
#[syntax("($sym_name^)? `:` `benefit` `(` $benefit `)` attr-dict-with-keyword $body")]
pub struct PatternOp {
    benefit: Property<NonNegative<I16Attr>>,
    sym_name: OptionalProperty<SymbolNameAttr>,
    #[name("bodyRegion")]
    body: Body<SingleBlockRegion>,
}

/// An op to match or, in a rewrite, to build.
#[op("pdl.operation", verify = verify::operation)]
#[syntax(
    "($op_name^)? (`(` $operand_values^ `:` type($operand_values) `)`)? custom<NamedValues>($attribute_values,",
    "$attribute_value_names) (`->` `(` $type_values^ `:` type($type_values) `)`)? attr-dict"
)]
pub struct Operation {
    #[name("opName")]
    op_name: OptionalProperty<StrAttr>,
    #[name("operandValues")]
    operand_values: Operands<ValueOrRange>,
    #[name("attributeValues")]
    attribute_values: Operands<AttributeType>,
    #[name("attributeValueNames")]
    attribute_value_names: Property<StrArrayAttr>,
    #[name("typeValues")]
    type_values: Operands<TypeOrRange>,
    #[inferred]
    op: Output<OperationType>,
}

/// A value from outside the match, perhaps of a given type.
#[op("pdl.operand", HasParent<PatternOp>, verify = verify::is_bound)]
#[syntax("(`:` $value_type^)? attr-dict")]
pub struct OperandOp {
    #[name("valueType")]
    value_type: OptionalOperand<TypeType>,
    #[name("value")]
    #[inferred]
    val: Output<ValueType>,
}

/// Any number of values from outside the match.
#[op("pdl.operands", HasParent<PatternOp>, verify = verify::is_bound)]
#[syntax("(`:` $value_type^)? attr-dict")]
pub struct OperandsOp {
    #[name("valueType")]
    value_type: OptionalOperand<TypeRange>,
    #[name("value")]
    #[inferred]
    val: Output<ValueRange>,
}

/// An attribute: a constant one, one of a given type, or any.
#[op("pdl.attribute", verify = verify::attribute)]
#[syntax("(`:` $value_type^)? (`=` $value^)? attr-dict-with-keyword")]
pub struct AttributeOp {
    #[name("valueType")]
    value_type: OptionalOperand<TypeType>,
    value: OptionalProperty<AnyAttr>,
    #[inferred]
    attr: Output<AttributeType>,
}

/// A type: a constant one, or any.
#[op("pdl.type", verify = verify::one_type)]
#[syntax("attr-dict (`:` $constant_type^)?")]
pub struct TypeOp {
    #[name("constantType")]
    constant_type: OptionalProperty<TypeAttr>,
    #[inferred]
    result: Output<TypeType>,
}

/// A list of types: a constant one, or any.
#[op("pdl.types", verify = verify::types)]
#[syntax("attr-dict (`:` $constant_types^)?")]
pub struct TypesOp {
    #[name("constantTypes")]
    constant_types: OptionalProperty<TypeArrayAttr>,
    #[inferred]
    result: Output<TypeRange>,
}

/// The result of an op at one position.
#[op("pdl.result", Pure)]
#[syntax("$index `of` $parent attr-dict")]
pub struct ResultOp {
    parent: Operand<OperationType>,
    index: Property<I32Attr>,
    #[inferred]
    val: Output<ValueType>,
}

/// All results of an op, or one of its declared groups of them.
#[op("pdl.results", Pure, verify = verify::results)]
#[syntax("($index^)? `of` $parent custom<GroupType>(ref($index), type($val)) attr-dict")]
pub struct ResultsOp {
    parent: Operand<OperationType>,
    index: OptionalProperty<I32Attr>,
    val: Output<ValueOrRange>,
}

/// Makes the match depend on a function that the host has registered.
#[op("pdl.apply_native_constraint", HasParent<PatternOp>, verify = verify::native_constraint)]
#[syntax("$name `(` $args `:` type($args) `)` (`:` type($outputs)^)? attr-dict")]
pub struct ApplyNativeConstraint {
    name: Property<StrAttr>,
    args: Operands<AnyPdlType>,
    #[name("isNegated")]
    is_negated: Defaulted<BoolAttr>,
    #[name("results")]
    outputs: Outputs<AnyPdlType>,
}

/// What to do with a match: its body, or else a function of the host.
#[op(
    "pdl.rewrite",
    Terminator,
    HasParent<PatternOp>,
    NoTerminator,
    NoRegionArguments,
    SingleBlock,
    default_dialect = "pdl",
    verify_regions = verify::rewrite
)]
#[syntax(
    "($root^)? (`with` $native_name^ (`(` $external_args^ `:` type($external_args) `)`)?)? ($body^)?",
    "attr-dict-with-keyword"
)]
pub struct Rewrite {
    root: OptionalOperand<OperationType>,
    #[name("name")]
    native_name: OptionalProperty<StrAttr>,
    #[name("externalArgs")]
    external_args: Operands<AnyPdlType>,
    #[name("bodyRegion")]
    body: Body<AnyRegion>,
}

/// Calls a function of the host as one step of a rewrite.
#[op("pdl.apply_native_rewrite", HasParent<Rewrite>, verify = verify::native_rewrite)]
#[syntax("$name (`(` $args^ `:` type($args) `)`)? (`:` type($outputs)^)? attr-dict")]
pub struct ApplyNativeRewrite {
    name: Property<StrAttr>,
    args: Operands<AnyPdlType>,
    #[name("results")]
    outputs: Outputs<AnyPdlType>,
}

/// Joins single things and ranges into one range.
#[op("pdl.range", Pure, HasParent<Rewrite>, verify = verify_joined_range)]
#[syntax("($arguments^ `:` type($arguments))? custom<JoinedType>(ref(type($arguments)), type($result)) attr-dict")]
pub struct RangeOp {
    arguments: Operands<AnyPdlType>,
    result: Output<TypeOrValueRange>,
}

/// Replaces an op by values, or by the results of another.
#[op("pdl.replace", HasParent<Rewrite>, verify = verify::replace)]
#[syntax("$op_value `with` (`(` $repl_values^ `:` type($repl_values) `)`)? ($repl_operation^)? attr-dict")]
pub struct Replace {
    #[name("opValue")]
    op_value: Operand<OperationType>,
    #[name("replOperation")]
    repl_operation: OptionalOperand<OperationType>,
    #[name("replValues")]
    repl_values: Operands<ValueOrRange>,
}

/// Erases an op.
#[op("pdl.erase", HasParent<Rewrite>)]
#[syntax("$op_value attr-dict")]
pub struct Erase {
    #[name("opValue")]
    op_value: Operand<OperationType>,
}
