//! The ops that jump to the successor of the case that applies, or else to a default one.

use terrace_ir::prelude::*;
use terrace_pdl::{AttributeType, OperationType, TypeRange, TypeType};

use crate::{TypeLists, verify};

/// Chooses by an attribute.
#[op("pdl_interp.switch_attribute", Pure, Terminator, verify = verify::switch)]
#[syntax("$attribute `to` $case_values `(` $cases `)` attr-dict `->` $default_dest")]
pub struct SwitchAttribute {
    attribute: Operand<AttributeType>,
    #[name("caseValues")]
    case_values: Property<ArrayAttr>,
    #[name("defaultDest")]
    default_dest: Successor,
    cases: Successors,
}

op_family! {
    #[op(Pure, Terminator, verify = verify::switch)]
    #[syntax("`of` $input_op `to` $case_values `(` $cases `)` attr-dict `->` $default_dest")]
    struct _ {
        #[name("inputOp")]
        input_op: Operand<OperationType>,
        #[name("caseValues")]
        case_values: Property<I32ElementsAttr>,
        #[name("defaultDest")]
        default_dest: Successor,
        cases: Successors,
    }

    /// Chooses by how many operands an op has.
    SwitchOperandCount("pdl_interp.switch_operand_count");
    /// Chooses by how many results an op has.
    SwitchResultCount("pdl_interp.switch_result_count");
}

/// Chooses by the name of an op.
#[op("pdl_interp.switch_operation_name", Pure, Terminator, verify = verify::switch)]
#[syntax("`of` $input_op `to` $case_values `(` $cases `)` attr-dict `->` $default_dest")]
pub struct SwitchOperationName {
    #[name("inputOp")]
    input_op: Operand<OperationType>,
    #[name("caseValues")]
    case_values: Property<StrArrayAttr>,
    #[name("defaultDest")]
    default_dest: Successor,
    cases: Successors,
}

/// Chooses by a type.
#[op("pdl_interp.switch_type", Pure, Terminator, verify = verify::switch)]
#[syntax("$value `to` $case_values `(` $cases `)` attr-dict `->` $default_dest")]
pub struct SwitchType {
    value: Operand<TypeType>,
    #[name("caseValues")]
    case_values: Property<TypeArrayAttr>,
    #[name("defaultDest")]
    default_dest: Successor,
    cases: Successors,
}

/// Chooses by a range of types.
#[op("pdl_interp.switch_types", Pure, Terminator, verify = verify::switch)]
#[syntax("$value `to` $case_values `(` $cases `)` attr-dict `->` $default_dest")]
pub struct SwitchTypes {
    value: Operand<TypeRange>,
    #[name("caseValues")]
    case_values: Property<TypeLists>,
    #[name("defaultDest")]
    default_dest: Successor,
    cases: Successors,
}
