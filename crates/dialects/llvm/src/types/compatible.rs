//! Which types LLVM has, and what it allows with each.

use terrace_ir::prelude::*;

use crate::{
    LabelType, LlvmFunctionType, MetadataType, NumberedSpace, PointerType, PpcFp128Type, StructType, TargetExtType,
    TokenType, VoidType,
};

/// Whether LLVM has `ty` and every type inside it.
pub fn is_compatible(ty: Type, cx: &Context) -> bool {
    let mut is_compatible = true;
    ty.walk(cx, &mut |part| is_compatible &= is_compatible_outside(part, cx));
    is_compatible
}

/// Whether LLVM has `ty`, whatever is inside it.
pub fn is_compatible_outside(ty: Type, cx: &Context) -> bool {
    match ty.data(cx) {
        TypeData::Integer { signedness, .. } => *signedness == Signedness::Signless,
        TypeData::Float(_) => is_float(ty, cx),
        TypeData::Vector { shape, .. } => shape.len() == 1,
        TypeData::Dialect(_) => is_own(ty, cx) || is_pointer(ty, cx),
        _ => false,
    }
}

/// Whether `ty` is defined by this dialect.
pub(super) fn is_own(ty: Type, cx: &Context) -> bool {
    ty.instance(cx).is_some_and(|instance| instance.def.spec(cx).name.starts_with("llvm."))
}

/// Whether `ty` is one of LLVM's floats.
pub fn is_float(ty: Type, cx: &Context) -> bool {
    match ty.float_format(cx) {
        Some(format) => format.width() >= 16 && format.width().is_multiple_of(16),
        None => ty.is::<PpcFp128Type>(cx),
    }
}

/// Whether `ty` is this dialect's pointer, or the `ptr` dialect's in one of LLVM's address spaces.
pub fn is_pointer(ty: Type, cx: &Context) -> bool {
    ty.is::<PointerType>(cx)
        || ty
            .cast::<terrace_ptr::PtrType>(cx)
            .is_some_and(|ty| ty.memory_space(cx).interface::<dyn NumberedSpace>(cx).is_some())
}

/// Whether `ty` is one of LLVM's vectors.
pub fn is_vector(ty: Type, cx: &Context) -> bool {
    let TypeData::Vector { shape, element, .. } = ty.data(cx) else { return false };
    let is_builtin_float = element.is_float(cx) && is_float(*element, cx);
    shape.len() == 1 && (element.is_signless_integer(cx) || is_builtin_float || is_pointer(*element, cx))
}

/// Whether an array or a struct may hold `ty`.
pub(super) fn is_member(ty: Type, cx: &Context) -> bool {
    has_contents(ty, cx) && !ty.is::<LlvmFunctionType>(cx)
}

/// Whether there can be a global of type `ty`.
pub(crate) fn has_contents(ty: Type, cx: &Context) -> bool {
    !(ty.is::<VoidType>(cx) || ty.is::<LabelType>(cx) || ty.is::<MetadataType>(cx) || ty.is::<TokenType>(cx))
}

/// Whether `ty` has a size, so that it can be loaded and stored.
pub fn is_loadable(ty: Type, cx: &Context) -> bool {
    is_compatible_outside(ty, cx)
        && (ty.instance(cx).is_none()
            || is_member(ty, cx)
                && ty.cast::<StructType>(cx).is_none_or(|ty| ty.definition(cx).is_some())
                && ty.cast::<TargetExtType>(cx).is_none_or(|ty| ty.can_be_in_memory(cx)))
}

/// Whether `op` can load or store `ty` in one step.
pub(crate) fn is_atomic(ty: Type, op: Op, ir: &Ir) -> bool {
    let bits = match ty.int_or_float_width(ir) {
        Some(width) if ty.is_integer(ir) || is_float(ty, ir) => width.into(),
        _ if ty.is::<PointerType>(ir) => terrace_ir::DataLayout::at(ir, op).of(ty).map_or(0, |layout| layout.bits),
        _ => return ty.is::<PpcFp128Type>(ir),
    };
    bits >= 8 && bits.is_power_of_two()
}

/// The number of elements of a vector, and whether the hardware multiplies it.
pub(crate) fn lanes(ty: Type, cx: &Context) -> Option<(i64, bool)> {
    let vector = ty.cast::<VectorType>(cx)?;
    Some((*vector.shape(cx).first()?, vector.is_scalable(cx)))
}
