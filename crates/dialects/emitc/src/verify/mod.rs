//! What the declarations cannot check.

mod expressions;
mod statements;

use terrace_ir::prelude::*;

use crate::{ArrayType, CNumber, LValueType, PointerType, VerbatimType, is_supported};

pub(crate) use self::expressions::*;
pub(crate) use self::statements::*;

pub(crate) fn array(array: ArrayType, cx: &Context) -> Result<(), String> {
    let (shape, element) = (array.shape(cx), array.element(cx));
    if shape.is_empty() || shape.iter().any(|&size| size < 0) {
        Err("shape must not be empty, nor have a negative size".into())
    } else if !is_of_kind::<Either<CNumber, PointerType>>(element, cx) {
        Err(format!("invalid array element type '{}'", element.display(cx)))
    } else {
        Ok(())
    }
}

pub(crate) fn lvalue(lvalue: LValueType, cx: &Context) -> Result<(), String> {
    match lvalue.held(cx) {
        held if held.is::<ArrayType>(cx) => Err("!emitc.lvalue cannot wrap !emitc.array type".into()),
        held if is_supported(held, cx) => Ok(()),
        held => Err(format!("!emitc.lvalue must wrap supported emitc type, but got '{}'", held.display(cx))),
    }
}

pub(crate) fn verbatim_type(ty: VerbatimType, cx: &Context) -> Result<(), String> {
    match ty.text(cx).bytes(cx) {
        [] => Err("expected non empty string in !emitc.opaque type".into()),
        [.., b'*'] => Err("pointer not allowed as outer type with !emitc.opaque, use !emitc.ptr instead".into()),
        _ => Ok(()),
    }
}

pub(crate) fn pointer(pointer: PointerType, cx: &Context) -> Result<(), String> {
    if pointer.pointee(cx).is::<LValueType>(cx) { Err("pointers to lvalues are not allowed".into()) } else { Ok(()) }
}
