//! The ops that test something, and jump one way if it holds and another if not.

use terrace_ir::prelude::*;
use terrace_pdl::{AnyPdlType, AttributeType, OperationType, TypeRange, TypeType};

/// Asks a function of the host.
#[op("pdl_interp.apply_constraint", Terminator)]
#[syntax("$name `(` $args `:` type($args) `)` (`:` type($outputs)^)? attr-dict `->` successors")]
pub struct ApplyConstraint {
    name: Property<StrAttr>,
    args: Operands<AnyPdlType>,
    #[name("isNegated")]
    is_negated: Defaulted<BoolAttr>,
    #[name("results")]
    outputs: Outputs<AnyPdlType>,
    #[name("trueDest")]
    true_dest: Successor,
    #[name("falseDest")]
    false_dest: Successor,
}

/// Tests that two things are the same.
#[op("pdl_interp.are_equal", Pure, Terminator, SameTypeOperands)]
#[syntax("operands `:` type($lhs) attr-dict `->` successors")]
pub struct AreEqual {
    lhs: Operand<AnyPdlType>,
    rhs: Operand<AnyPdlType>,
    #[name("trueDest")]
    true_dest: Successor,
    #[name("falseDest")]
    false_dest: Successor,
}

/// Tests that a look-up found something.
#[op("pdl_interp.is_not_null", Pure, Terminator)]
#[syntax("$value `:` type($value) attr-dict `->` successors")]
pub struct IsNotNull {
    value: Operand<AnyPdlType>,
    #[name("trueDest")]
    true_dest: Successor,
    #[name("falseDest")]
    false_dest: Successor,
}

/// Compares an attribute with a constant.
#[op("pdl_interp.check_attribute", Pure, Terminator)]
#[syntax("$attribute `is` $constant_value attr-dict `->` successors")]
pub struct CheckAttribute {
    attribute: Operand<AttributeType>,
    #[name("constantValue")]
    constant_value: Property<AnyAttr>,
    #[name("trueDest")]
    true_dest: Successor,
    #[name("falseDest")]
    false_dest: Successor,
}

op_family! {
    #[op(Pure, Terminator)]
    #[syntax("`of` $input_op `is` (`at_least` $compare_at_least^)? $count attr-dict `->` successors")]
    struct _ {
        #[name("inputOp")]
        input_op: Operand<OperationType>,
        count: Property<NonNegative<I32Attr>>,
        #[name("compareAtLeast")]
        compare_at_least: Flag,
        #[name("trueDest")]
        true_dest: Successor,
        #[name("falseDest")]
        false_dest: Successor,
    }

    /// Tests that an op has exactly, or at least, so many operands.
    CheckOperandCount("pdl_interp.check_operand_count");
    /// Tests that an op has exactly, or at least, so many results.
    CheckResultCount("pdl_interp.check_result_count");
}

/// Compares the name of an op with a constant.
#[op("pdl_interp.check_operation_name", Pure, Terminator)]
#[syntax("`of` $input_op `is` $name attr-dict `->` successors")]
pub struct CheckOperationName {
    #[name("inputOp")]
    input_op: Operand<OperationType>,
    name: Property<StrAttr>,
    #[name("trueDest")]
    true_dest: Successor,
    #[name("falseDest")]
    false_dest: Successor,
}

/// Compares a type with a constant.
#[op("pdl_interp.check_type", Pure, Terminator)]
#[syntax("$value `is` $ty attr-dict `->` successors")]
pub struct CheckType {
    value: Operand<TypeType>,
    #[name("type")]
    ty: Property<TypeAttr>,
    #[name("trueDest")]
    true_dest: Successor,
    #[name("falseDest")]
    false_dest: Successor,
}

/// Compares a range of types with a constant list.
#[op("pdl_interp.check_types", Pure, Terminator)]
#[syntax("$value `are` $types attr-dict `->` successors")]
pub struct CheckTypes {
    value: Operand<TypeRange>,
    types: Property<TypeArrayAttr>,
    #[name("trueDest")]
    true_dest: Successor,
    #[name("falseDest")]
    false_dest: Successor,
}
