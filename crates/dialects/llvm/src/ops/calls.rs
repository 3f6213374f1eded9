//! Calls.

use terrace_ir::prelude::*;

use crate::{
    AccessGroupArrayAttr, AliasScopeArrayAttr, AsmDialect, CConv, FastmathFlags, LlvmFunctionType, LlvmType,
    MemoryEffectsAttr, PointerType, TailCallKind, TbaaTagArrayAttr, syntax, verify,
};

/// Calls the function `callee`, or without that the one that the first operand points to.
#[op("llvm.call", dyn CallLike, dyn SymbolUser, verify = verify::call, parse = syntax::parse_call, print = syntax::print_call)]
pub struct Call {
    var_callee_type: OptionalProperty<TypeAttrOf<LlvmFunctionType>>,
    callee: OptionalProperty<FlatSymbolRefAttr>,
    callee_operands: Operands<LlvmType>,
    #[name("fastmathFlags")]
    fastmath_flags: Defaulted<FastmathFlags>,
    #[name("CConv")]
    #[default(CConv::C)]
    c_conv: Defaulted<CConv>,
    #[name("TailCallKind")]
    #[default(TailCallKind::None)]
    tail_call_kind: Defaulted<TailCallKind>,
    memory_effects: OptionalProperty<MemoryEffectsAttr>,
    convergent: Flag,
    no_unwind: Flag,
    will_return: Flag,
    #[grouped_by(op_bundle_sizes)]
    op_bundle_operands: Operands<LlvmType>,
    op_bundle_sizes: Property<DenseI32ArrayAttr>,
    op_bundle_tags: OptionalProperty<ArrayAttr>,
    arg_attrs: OptionalProperty<DictArrayAttr>,
    res_attrs: OptionalProperty<DictArrayAttr>,
    no_inline: Flag,
    always_inline: Flag,
    inline_hint: Flag,
    access_groups: OptionalProperty<AccessGroupArrayAttr>,
    alias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    noalias_scopes: OptionalProperty<AliasScopeArrayAttr>,
    tbaa: OptionalProperty<TbaaTagArrayAttr>,
    result: OptionalOutput<LlvmType>,
}

/// A call that goes on in one block if it returns, and in another if it throws.
#[op("llvm.invoke", Terminator, dyn BranchLike, dyn CallLike, verify = verify::invoke, parse = syntax::parse_invoke, print = syntax::print_invoke)]
pub struct Invoke {
    var_callee_type: OptionalProperty<TypeAttrOf<LlvmFunctionType>>,
    callee: OptionalProperty<FlatSymbolRefAttr>,
    callee_operands: Operands<LlvmType>,
    arg_attrs: OptionalProperty<DictArrayAttr>,
    res_attrs: OptionalProperty<DictArrayAttr>,
    #[name("normalDestOperands")]
    normal_dest_operands: Operands<LlvmType>,
    #[name("unwindDestOperands")]
    unwind_dest_operands: Operands<LlvmType>,
    branch_weights: OptionalProperty<DenseI32ArrayAttr>,
    #[name("CConv")]
    #[default(CConv::C)]
    c_conv: Defaulted<CConv>,
    #[grouped_by(op_bundle_sizes)]
    op_bundle_operands: Operands<LlvmType>,
    op_bundle_sizes: Property<DenseI32ArrayAttr>,
    op_bundle_tags: OptionalProperty<ArrayAttr>,
    result: OptionalOutput<LlvmType>,
    #[name("normalDest")]
    normal_dest: Successor,
    #[name("unwindDest")]
    unwind_dest: Successor,
}

/// Calls any of LLVM's intrinsics by its name.
#[op("llvm.call_intrinsic", verify = verify::call_intrinsic, parse = syntax::parse_call_intrinsic, print = syntax::print_call_intrinsic)]
pub struct CallIntrinsic {
    intrin: Property<StrAttr>,
    args: Operands<LlvmType>,
    #[name("fastmathFlags")]
    fastmath_flags: Defaulted<FastmathFlags>,
    #[grouped_by(op_bundle_sizes)]
    op_bundle_operands: Operands<LlvmType>,
    op_bundle_sizes: Property<DenseI32ArrayAttr>,
    op_bundle_tags: OptionalProperty<ArrayAttr>,
    arg_attrs: OptionalProperty<DictArrayAttr>,
    res_attrs: OptionalProperty<DictArrayAttr>,
    #[name("results")]
    outputs: OptionalOutput<LlvmType>,
}

/// Runs a piece of assembly.
#[op("llvm.inline_asm", dyn MemoryEffects, verify = verify::inline_asm)]
#[syntax(
    "(`has_side_effects` $has_side_effects^)? (`is_align_stack` $is_align_stack^)? (`tail_call_kind` `=`",
    "$tail_call_kind^)? (`asm_dialect` `=` $asm_dialect^)? (`operand_attrs` `=` $operand_attrs^)?",
    "attr-dict $asm_string `,` $constraints operands `:` functional-type(operands, results)"
)]
pub struct InlineAsm {
    #[name("operands")]
    inputs: Operands<LlvmType>,
    asm_string: Property<StrAttr>,
    constraints: Property<StrAttr>,
    has_side_effects: Flag,
    is_align_stack: Flag,
    #[default(TailCallKind::None)]
    tail_call_kind: Defaulted<TailCallKind>,
    asm_dialect: OptionalProperty<AsmDialect>,
    operand_attrs: OptionalProperty<ArrayAttr>,
    res: OptionalOutput<LlvmType>,
}

/// Takes the next of a function's variable arguments.
#[op("llvm.va_arg")]
#[syntax("$arg attr-dict `:` functional-type($arg, $res)")]
pub struct VaArg {
    arg: Operand<PointerType>,
    res: Output<LlvmType>,
}
