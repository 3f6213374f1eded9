//! The types.

use terrace_ir::prelude::*;

use crate::{CNumber, syntax, verify};

/// `T[2][3]`.
#[type_def("emitc.array", summary = "EmitC array type", parse = syntax::parse_array, print = syntax::print_array, verify = verify::array)]
pub struct ArrayType {
    shape: DenseI64ArrayAttr,
    element: Type,
}

/// A place that holds a value, and can be assigned to.
#[type_def("emitc.lvalue", summary = "EmitC lvalue type", verify = verify::lvalue)]
#[syntax("`<` qualified($held) `>`")]
pub struct LValueType {
    held: Type,
}

/// A type, as its source text.
#[type_def("emitc.opaque", summary = "EmitC opaque type", verify = verify::verbatim_type)]
#[syntax("`<` $text `>`")]
pub struct VerbatimType {
    text: Name,
}

/// `T*`.
#[type_def("emitc.ptr", summary = "EmitC pointer type", verify = verify::pointer)]
#[syntax("`<` qualified($pointee) `>`")]
pub struct PointerType {
    pointee: Type,
}

/// `size_t`.
#[type_def("emitc.size_t")]
pub struct SizeType;

/// `ssize_t`.
#[type_def("emitc.ssize_t")]
pub struct SignedSizeType;

/// `ptrdiff_t`.
#[type_def("emitc.ptrdiff_t")]
pub struct PointerDifferenceType;

/// The type of what `ty` holds, if it is an [`LValueType`].
pub fn held_type(ty: Type, cx: &Context) -> Option<Type> {
    Some(ty.cast::<LValueType>(cx)?.held(cx))
}

/// Whether C or C++ has a spelling for `ty`.
pub fn is_supported(ty: Type, cx: &Context) -> bool {
    let is_element = |element: Type| !element.is::<ArrayType>(cx) && is_supported(element, cx);
    cx.with_stack(|| {
        if let Some(pointer) = ty.cast::<PointerType>(cx) {
            is_supported(pointer.pointee(cx), cx)
        } else if let Some(array) = ty.cast::<ArrayType>(cx) {
            is_element(array.element(cx))
        } else if let Some(tensor) = ty.cast::<TensorType>(cx) {
            tensor.has_static_shape(cx) && is_element(tensor.element_type(cx))
        } else if let Some(tuple) = ty.cast::<TupleType>(cx) {
            tuple.types(cx).iter().copied().all(is_element)
        } else {
            is_of_kind::<CNumber>(ty, cx)
        }
    })
}
