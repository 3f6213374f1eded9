//! Terminators, and the ops that mark where they lead.

use terrace_ir::prelude::*;

use crate::{BlockAddressAttr, BlockTagAttr, LlvmType, LoopAnnotationAttr, PointerType, syntax, verify};

/// Jumps to a block.
#[op("llvm.br", Pure, Terminator, dyn BranchLike)]
#[syntax("$dest (`(` $dest_operands^ `:` type($dest_operands) `)`)? attr-dict")]
pub struct Br {
    #[name("destOperands")]
    dest_operands: Operands<LlvmType>,
    loop_annotation: OptionalProperty<LoopAnnotationAttr>,
    dest: Successor,
}

/// Jumps to one of two blocks.
#[op("llvm.cond_br", Pure, Terminator, dyn BranchLike, verify = verify::cond_br)]
#[syntax(
    "$condition ( `weights` `(` $branch_weights^ `)` )? `,` $true_dest (`(` $true_dest_operands^ `:`",
    "type($true_dest_operands) `)`)? `,` $false_dest (`(` $false_dest_operands^ `:`",
    "type($false_dest_operands) `)`)? attr-dict"
)]
pub struct CondBr {
    condition: Operand<I1>,
    #[name("trueDestOperands")]
    true_dest_operands: Operands<LlvmType>,
    #[name("falseDestOperands")]
    false_dest_operands: Operands<LlvmType>,
    branch_weights: OptionalProperty<DenseI32ArrayAttr>,
    loop_annotation: OptionalProperty<LoopAnnotationAttr>,
    #[name("trueDest")]
    true_dest: Successor,
    #[name("falseDest")]
    false_dest: Successor,
}

/// Jumps to the block whose case equals an integer, or else to the default.
#[op("llvm.switch", Pure, Terminator, dyn BranchLike, verify = verify::switch, parse = syntax::parse_switch, print = syntax::print_switch)]
pub struct Switch {
    value: Operand<AnySignlessInteger>,
    #[name("defaultOperands")]
    default_operands: Operands<AnyType>,
    #[name("caseOperands")]
    #[grouped_by(case_operand_segments)]
    case_operands: Operands<AnyType>,
    case_values: OptionalProperty<AnyIntElementsAttr>,
    case_operand_segments: Property<DenseI32ArrayAttr>,
    branch_weights: OptionalProperty<DenseI32ArrayAttr>,
    #[name("defaultDestination")]
    default_destination: Successor,
    #[name("caseDestinations")]
    case_destinations: Successors,
}

/// Jumps to the one of its successors whose address it is given.
#[op("llvm.indirectbr", Pure, Terminator, dyn BranchLike, verify = verify::indirect_br, parse = syntax::parse_indirect_br, print = syntax::print_indirect_br)]
pub struct IndirectBr {
    addr: Operand<PointerType>,
    #[name("succOperands")]
    #[grouped_by(indbr_operand_segments)]
    succ_operands: Operands<AnyType>,
    indbr_operand_segments: Property<DenseI32ArrayAttr>,
    #[name("successors")]
    destinations: Successors,
}

/// Names its block, so that its address can be taken.
#[op("llvm.blocktag")]
#[syntax("$tag attr-dict")]
pub struct BlockTag {
    tag: Property<BlockTagAttr>,
}

/// The address of a tagged block.
#[op("llvm.blockaddress", Pure, ConstantLike, dyn SymbolUser)]
#[syntax("$block_addr attr-dict `:` qualified(type($res))")]
pub struct BlockAddress {
    block_addr: Property<BlockAddressAttr>,
    res: Output<PointerType>,
}

/// Ends a function or an initializer.
#[op("llvm.return", Pure, ReturnLike, Terminator, verify = verify::returned)]
#[syntax("attr-dict ($arg^ `:` type($arg))?")]
pub struct Return {
    arg: OptionalOperand<LlvmType>,
}

/// Promises that control never gets here.
#[op("llvm.unreachable", Terminator)]
#[syntax("attr-dict")]
pub struct Unreachable;

/// Receives an exception. A clause of array type is a filter; any other is a catch.
#[op("llvm.landingpad", verify = verify::landingpad, parse = syntax::parse_landingpad, print = syntax::print_landingpad)]
pub struct Landingpad {
    cleanup: Flag,
    clauses: Operands<LlvmType>,
    res: Output<LlvmType>,
}

/// Passes an exception on to the caller.
#[op("llvm.resume", Terminator)]
#[syntax("$value attr-dict `:` type($value)")]
pub struct Resume {
    value: Operand<LlvmType>,
}

impl Switch {
    /// The value of each case.
    pub fn values(self, ir: &Ir) -> Vec<ApInt> {
        let values = self.case_values_attr(ir).and_then(|values| values.cast::<DenseElementsAttr>(ir)?.values(ir));
        values.into_iter().flatten().collect()
    }
}
