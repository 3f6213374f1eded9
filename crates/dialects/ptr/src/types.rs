//! The types.

use terrace_ir::prelude::*;
use terrace_ir::{DataLayout, HasLayout, LayoutKey, TypeLayout};

use crate::{AnyMemorySpace, SpecAttr, verify};

/// An address in a memory space.
#[type_def("ptr.ptr", summary = "pointer type", dyn HasLayout, dyn MemRefElement, dyn VectorElement)]
#[syntax("`<` $memory_space `>`")]
pub struct PtrType {
    #[name("memorySpace")]
    memory_space: AnyMemorySpace,
}

impl MemRefElement for PtrType {}
impl VectorElement for PtrType {}

impl HasLayout for PtrType {
    fn layout(&self, layout: &DataLayout) -> Option<TypeLayout> {
        let cx = layout.cx();
        let spec = layout.get(LayoutKey::Type((*self).into())).and_then(|spec| spec.cast::<SpecAttr>(cx));
        let [bits, required, preferred] =
            spec.map_or([64, 8, 8], |spec| [spec.size(cx), spec.abi(cx), spec.preferred(cx)]).map(u64::from);
        Some(TypeLayout { bits, alignment: required / 8, preferred_alignment: preferred / 8 })
    }

    fn verify_entry(&self, cx: &Context, value: Attr) -> Result<(), String> {
        if value.is::<SpecAttr>(cx) { Ok(()) } else { Err("expected a #ptr.spec".into()) }
    }

    fn may_refine(&self, cx: &Context, outer: Attr, inner: Attr) -> bool {
        outer.cast::<SpecAttr>(cx).zip(inner.cast::<SpecAttr>(cx)).is_some_and(|(outer, inner)| {
            outer.size(cx) == inner.size(cx) && outer.abi(cx).is_multiple_of(inner.abi(cx))
        })
    }
}

/// All that a memref holds besides its address.
#[type_def("ptr.ptr_metadata", summary = "Pointer metadata type", verify = verify::metadata)]
#[syntax("`<` $ty `>`")]
pub struct MetadataType {
    #[name("type")]
    ty: Type,
}

impl MetadataType {
    /// The metadata of `ty`, if it has any.
    pub fn of(ty: Type, cx: &Context) -> Option<Type> {
        Self::try_get(cx, ty).ok().map(Type::from)
    }
}
