//! Canonical forms.

use terrace_ir::prelude::*;

use crate::{Call, CallIndirect, Constant};

/// call_indirect (constant @f)(args)  =>  call @f(args)
pub(crate) fn call_constant_directly(op: CallIndirect, rw: &mut Rewriter) -> Option<()> {
    let function = op.callee(rw).defining::<Constant>(rw)?.value(rw);
    let result_types: List<Type> = op.result_types(rw).collect();
    let call = Call::build(rw, function, &op.callee_operands(rw), &result_types);
    call.set_arg_attrs(rw, op.arg_attrs(rw).as_deref()).set_res_attrs(rw, op.res_attrs(rw).as_deref());
    rw.replace(op, *call)
}
