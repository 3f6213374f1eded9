//! The intrinsics that inform the optimizer, the debugger or the runtime.

use terrace_ir::prelude::*;

use crate::{DiExpressionAttr, DiLabelAttr, DiLocalVariableAttr, LlvmType, PointerType, syntax, verify};

/// Promises that a condition holds, and whatever its bundles say.
#[op("llvm.intr.assume", verify = verify::assume, parse = syntax::parse_assume, print = syntax::print_assume)]
pub struct Assume {
    cond: Operand<I1>,
    #[grouped_by(op_bundle_sizes)]
    op_bundle_operands: Operands<LlvmType>,
    op_bundle_sizes: Property<DenseI32ArrayAttr>,
    op_bundle_tags: OptionalProperty<ArrayAttr>,
}

/// `val`, which will most likely equal `expected`.
#[op("llvm.intr.expect", Pure, SameOperandsAndResultType)]
#[syntax("$val `,` $expected attr-dict `:` type($val)")]
pub struct Expect {
    val: Operand<AnySignlessInteger>,
    expected: Operand<AnySignlessInteger>,
    res: Output<LlvmType>,
}

/// `val`, which equals `expected` with a given probability.
#[op("llvm.intr.expect.with.probability", Pure)]
#[syntax("$val `,` $expected `,` $prob attr-dict `:` type($val)")]
pub struct ExpectWithProbability {
    val: Operand<AnySignlessInteger>,
    #[same_type(val)]
    expected: Operand<AnySignlessInteger>,
    prob: Property<F64Attr>,
    #[same_type(val)]
    res: Output<LlvmType>,
}

/// Whether the optimizer has found a value to be constant.
#[op("llvm.intr.is.constant", Pure)]
pub struct IsConstant {
    val: Operand<LlvmType>,
    res: Output<I1>,
}

/// Its operand under a new name.
#[op("llvm.intr.ssa.copy", Pure, SameOperandsAndResultType)]
#[syntax("$operand attr-dict `:` type($operand)")]
pub struct SsaCopy {
    operand: Operand<AnyType>,
    res: Output<LlvmType>,
}

/// Says where in memory a source variable lives.
#[op("llvm.intr.dbg.declare")]
#[syntax("qualified($var_info) (qualified($location_expr)^)? `=` $addr `:` qualified(type($addr)) attr-dict")]
pub struct DbgDeclare {
    addr: Operand<PointerType>,
    #[name("varInfo")]
    var_info: Property<DiLocalVariableAttr>,
    #[name("locationExpr")]
    #[default(|cx| DiExpressionAttr::get(cx, &[]))]
    location_expr: Defaulted<DiExpressionAttr>,
}

/// Says what a source variable holds from here on.
#[op("llvm.intr.dbg.value")]
#[syntax("qualified($var_info) (qualified($location_expr)^)? `=` $value `:` qualified(type($value)) attr-dict")]
pub struct DbgValue {
    value: Operand<LlvmType>,
    #[name("varInfo")]
    var_info: Property<DiLocalVariableAttr>,
    #[name("locationExpr")]
    #[default(|cx| DiExpressionAttr::get(cx, &[]))]
    location_expr: Defaulted<DiExpressionAttr>,
}

/// Says that a source label is here.
#[op("llvm.intr.dbg.label")]
#[syntax("$label attr-dict")]
pub struct DbgLabel {
    label: Property<DiLabelAttr>,
}

/// Attaches a string to a variable.
#[op("llvm.intr.var.annotation")]
pub struct VarAnnotation {
    val: Operand<PointerType>,
    annotation: Operand<PointerType>,
    #[name("fileName")]
    #[same_type(annotation)]
    file_name: Operand<PointerType>,
    line: Operand<I32>,
    #[same_type(annotation)]
    attr: Operand<PointerType>,
}

/// Its pointer, with a string attached.
#[op("llvm.intr.ptr.annotation")]
pub struct PtrAnnotation {
    #[same_type(res)]
    ptr: Operand<PointerType>,
    annotation: Operand<PointerType>,
    #[name("fileName")]
    #[same_type(annotation)]
    file_name: Operand<PointerType>,
    line: Operand<I32>,
    #[same_type(annotation)]
    attr: Operand<PointerType>,
    res: Output<PointerType>,
}

/// Its integer, with a string attached.
#[op("llvm.intr.annotation")]
pub struct Annotation {
    #[same_type(res)]
    integer: Operand<AnySignlessInteger>,
    annotation: Operand<PointerType>,
    #[name("fileName")]
    #[same_type(annotation)]
    file_name: Operand<PointerType>,
    line: Operand<I32>,
    res: Output<AnySignlessInteger>,
}

/// The number by which a landing pad reports a type of exception.
#[op("llvm.intr.eh.typeid.for")]
#[syntax("$type_info attr-dict `:` functional-type(operands, results)")]
pub struct EhTypeidFor {
    type_info: Operand<PointerType>,
    res: Output<LlvmType>,
}

op_family! {
    #[op()]
    #[syntax("attr-dict")]
    struct _ {}

    /// Stops the program.
    Trap("llvm.intr.trap");
    /// Stops in the debugger.
    DebugTrap("llvm.intr.debugtrap");
}

/// Stops the program with the code of a failed sanitizer check.
#[op("llvm.intr.ubsantrap")]
#[syntax("prop-dict attr-dict")]
pub struct UbSanTrap {
    #[name("failureKind")]
    failure_kind: Property<I8Attr>,
}
