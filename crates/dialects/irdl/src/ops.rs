//! The ops.

use terrace_ir::prelude::*;

use crate::syntax::{AttributeEntries, DefinitionBody, Groups, NamedValues};
use crate::{AttributeType, RegionType, VariadicityArray, verify};

op_family! {
    #[op(Symbol, NoTerminator)]
    #[syntax("$sym_name attr-dict-with-keyword custom<DefinitionBody>($body)")]
    struct _ {
        sym_name: Property<SymbolNameAttr>,
        body: Body<SingleBlockRegion>,
    }

    /// Describes a dialect.
    DialectDef("irdl.dialect", IsolatedFromAbove, SymbolTable, verify = verify::dialect);
    /// Describes a type.
    TypeDef("irdl.type", HasParent<DialectDef>, NoRegionArguments, verify = verify::type_def);
    /// Describes an attribute.
    AttributeDef("irdl.attribute", HasParent<DialectDef>, NoRegionArguments, verify = verify::attribute_def);
    /// Describes an op.
    OperationDef("irdl.operation", HasParent<DialectDef>, NoRegionArguments, verify = verify::operation, verify_regions = verify::field_names);
}

/// The ops that hold constraints.
type Definition = (TypeDef, AttributeDef, OperationDef);

/// Names and constrains the parameters of a type or attribute.
#[op("irdl.parameters", HasParent<(AttributeDef, TypeDef)>, verify = verify::parameters)]
#[syntax("`` custom<NamedValues>($args, $names) attr-dict")]
pub struct Parameters {
    args: Operands<AttributeType>,
    names: Property<ArrayOf<StrAttr>>,
}

op_family! {
    #[op(HasParent<OperationDef>)]
    #[syntax("`` custom<Groups>($args, $names, $variadicity) attr-dict")]
    struct _ {
        args: Operands<AttributeType>,
        names: Property<ArrayOf<StrAttr>>,
        variadicity: Property<VariadicityArray>,
    }

    /// Names and constrains the operands of an op.
    OperandList("irdl.operands", verify = verify::operands);
    /// Names and constrains the results of an op.
    ResultList("irdl.results", verify = verify::results);
}

/// Names and constrains the attributes that an op must have.
#[op("irdl.attributes", HasParent<OperationDef>, verify = verify::attributes)]
#[syntax("custom<AttributeEntries>($args, $names) attr-dict")]
pub struct AttributeList {
    #[name("attributeValues")]
    args: Operands<AttributeType>,
    #[name("attributeValueNames")]
    names: Property<ArrayOf<StrAttr>>,
}

/// Names and constrains the regions of an op.
#[op("irdl.regions", HasParent<OperationDef>, verify = verify::regions)]
#[syntax("`` custom<NamedValues>($args, $names) attr-dict")]
pub struct RegionList {
    args: Operands<RegionType>,
    names: Property<ArrayOf<StrAttr>>,
}

/// Accepts a region, perhaps only with certain arguments or a certain number of blocks.
#[op("irdl.region", HasParent<OperationDef>, verify = verify::region)]
#[syntax(
    "`` (`(` $entry_block_args $constrained_arguments^ `)`)? `` (` ` `with` `size` $number_of_blocks^)? attr-dict"
)]
pub struct RegionShape {
    #[name("entryBlockArgs")]
    entry_block_args: Operands<AttributeType>,
    #[name("numberOfBlocks")]
    number_of_blocks: OptionalProperty<I32Attr>,
    #[name("constrainedArguments")]
    constrained_arguments: Flag,
    #[inferred]
    output: Output<RegionType>,
}

/// Accepts one attribute or type.
#[op("irdl.is", HasParent<Definition>, Pure)]
#[syntax("$expected ` ` attr-dict")]
pub struct Is {
    expected: Property<AnyAttr>,
    #[inferred]
    output: Output<AttributeType>,
}

/// Accepts every instance of one definition, given by its symbol or by a name such as `"!builtin.integer"`.
#[op("irdl.base", HasParent<Definition>, dyn SymbolUser, verify = verify::base)]
#[syntax("($base_ref^)? ($base_name^)? ` ` attr-dict")]
pub struct Base {
    base_ref: OptionalProperty<SymbolRefAttr>,
    base_name: OptionalProperty<StrAttr>,
    #[inferred]
    output: Output<AttributeType>,
}

/// Accepts the instances of one definition whose parameters meet the constraints.
#[op("irdl.parametric", HasParent<Definition>, Pure, dyn SymbolUser)]
#[syntax("$base_type `<` $args `>` ` ` attr-dict")]
pub struct Parametric {
    base_type: Property<SymbolRefAttr>,
    args: Operands<AttributeType>,
    #[inferred]
    output: Output<AttributeType>,
}

/// Accepts any attribute or type.
#[op("irdl.any", HasParent<Definition>)]
#[syntax("attr-dict")]
pub struct Any {
    #[inferred]
    output: Output<AttributeType>,
}

op_family! {
    #[op(HasParent<Definition>, SameOperandsAndResultType)]
    #[syntax("`(` $args `)` ` ` attr-dict")]
    struct _ {
        args: Operands<AttributeType>,
        #[inferred]
        output: Output<AttributeType>,
    }

    /// Accepts what one of the constraints accepts.
    AnyOf("irdl.any_of");
    /// Accepts what all of the constraints accept.
    AllOf("irdl.all_of");
}

/// A condition in C++. It can be read and written, but not loaded.
#[op("irdl.c_pred")]
#[syntax("$pred ` ` attr-dict")]
pub struct CPred {
    pred: Property<StrAttr>,
    #[inferred]
    output: Output<AttributeType>,
}
