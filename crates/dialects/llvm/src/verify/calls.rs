//! The checks of calls.

use terrace_ir::LocationData;
use terrace_ir::prelude::*;

use crate::{
    Assume, Call, CallIntrinsic, DiSubprogramAttr, Func, IFunc, InlineAsm, Invoke, Landingpad, LlvmFunctionType,
    PointerType, TailCallKind,
};

fn bundles(op: Op, ir: &Ir, count: usize, tags: Option<ArrayAttr>) -> Result<()> {
    let tags = tags.map_or(&[][..], |tags| tags.elements(ir));
    ensure!(op, ir, tags.iter().all(|tag| tag.is::<StringAttr>(ir)), "operand bundle tag must be a StringAttr");
    ensure!(op, ir, tags.len() == count, "expected {count} operand bundle tags, but actually got {}", tags.len());
    Ok(())
}

/// Checks that `op`, which passes `arguments`, agrees with the function type `callee`.
fn signature(op: Op, ir: &Ir, arguments: &[Value], callee: LlvmFunctionType) -> Result<()> {
    let params = callee.params(ir);
    let (passed, taken) = (arguments.len(), params.len());
    let is_enough = passed == taken || passed > taken && callee.is_variadic(ir);
    ensure!(op, ir, is_enough, "incorrect number of operands ({passed}) for callee (expecting: {taken})");
    for (position, (argument, param)) in arguments.iter().zip(params).enumerate() {
        let (found, declared) = (argument.ty(ir).display(ir), param.display(ir));
        let is_same = argument.ty(ir) == param;
        ensure!(op, ir, is_same, "operand type mismatch for operand {position}: '{found}' != '{declared}'");
    }
    match (op.result_types(ir).next(), callee.result(ir)) {
        (None, Some(_)) => bail!(op, ir, "expected function call to produce a value"),
        (Some(_), None) => bail!(op, ir, "calling function with void result must not produce values"),
        (Some(found), Some(declared)) if found != declared => {
            bail!(op, ir, "result type mismatch: '{}' != '{}'", found.display(ir), declared.display(ir))
        }
        _ => Ok(()),
    }
}

/// Checks the operands of a call or an invoke, as far as that takes no symbol.
fn callsite(op: Op, ir: &Ir, is_direct: bool, operands: &[Value], variadic: Option<Type>) -> Result<()> {
    let arguments = match operands {
        _ if is_direct => operands,
        [pointer, arguments @ ..] if pointer.ty(ir).is::<PointerType>(ir) => arguments,
        [other, ..] => bail!(op, ir, "indirect call expects a pointer as callee: '{}'", other.ty(ir).display(ir)),
        [] => bail!(op, ir, "must have either a `callee` attribute or at least an operand"),
    };
    let Some(callee) = variadic.map(LlvmFunctionType::assume) else { return Ok(()) };
    ensure!(op, ir, callee.is_variadic(ir), "expected var_callee_type to be a variadic function type");
    signature(op, ir, arguments, callee)
}

pub(crate) fn call(op: Call, ir: &Ir) -> Result<()> {
    callsite(op.into(), ir, op.callee(ir).is_some(), &op.callee_operands(ir), op.var_callee_type(ir))?;
    bundles(op.into(), ir, op.op_bundle_sizes(ir).len(), op.op_bundle_tags(ir))
}

impl SymbolUser for Call {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        let (op, Some(name)) = (Op::from(*self), self.callee(ir)) else { return Ok(()) };
        let Some(callee) = op.resolve_flat_symbol(ir, name) else {
            bail!(op, ir, "'{}' does not reference a symbol in the current scope", name.text(ir))
        };
        let ty = match callee.cast::<Func>(ir) {
            Some(function) => Some(function.function_type(ir)),
            None => callee.cast::<IFunc>(ir).map(|function| function.i_func_type(ir)),
        };
        let Some(ty) = ty.and_then(|ty| ty.cast::<LlvmFunctionType>(ir)) else {
            bail!(op, ir, "'{}' does not reference a valid LLVM function or IFunc", name.text(ir))
        };
        let loses_scope = op.location(ir) == Location::UNKNOWN
            && callee.cast::<Func>(ir).is_some_and(|callee| has_debug_info(callee, ir))
            && op.enclosing::<Func>(ir).is_some_and(|caller| has_debug_info(caller, ir));
        ensure!(op, ir, !loses_scope, "needs a location, since its function and its callee have debug info");
        let is_typed = !ty.is_variadic(ir) || self.var_callee_type(ir).is_some();
        ensure!(op, ir, is_typed, "missing var_callee_type attribute for vararg call");
        signature(op, ir, &self.callee_operands(ir), ty)
    }
}

fn has_debug_info(function: Func, ir: &Ir) -> bool {
    let LocationData::Fused { metadata: Some(scope), .. } = Op::from(function).location(ir).data(ir) else {
        return false;
    };
    scope.is::<DiSubprogramAttr>(ir) && !function.body(ir).is_empty(ir)
}

pub(crate) fn invoke(op: Invoke, ir: &Ir) -> Result<()> {
    super::weights(op.into(), ir, op.branch_weights(ir))?;
    callsite(op.into(), ir, op.callee(ir).is_some(), &op.callee_operands(ir), op.var_callee_type(ir))?;
    let lands = op.unwind_dest(ir).first_op(ir).is_some_and(|first| first.is::<Landingpad>(ir));
    ensure!(op, ir, lands, "first operation in unwind destination should be a llvm.landingpad operation");
    bundles(op.into(), ir, op.op_bundle_sizes(ir).len(), op.op_bundle_tags(ir))
}

pub(crate) fn call_intrinsic(op: CallIntrinsic, ir: &Ir) -> Result<()> {
    ensure!(op, ir, op.intrin(ir).bytes(ir).starts_with(b"llvm."), "intrinsic name must start with 'llvm.'");
    bundles(op.into(), ir, op.op_bundle_sizes(ir).len(), op.op_bundle_tags(ir))
}

pub(crate) fn assume(op: Assume, ir: &Ir) -> Result<()> {
    bundles(op.into(), ir, op.op_bundle_sizes(ir).len(), op.op_bundle_tags(ir))
}

pub(crate) fn inline_asm(op: InlineAsm, ir: &Ir) -> Result<()> {
    let is_allowed = op.tail_call_kind(ir) != TailCallKind::MustTail;
    ensure!(op, ir, is_allowed, "tail call kind 'musttail' is not supported by this operation");
    Ok(())
}
