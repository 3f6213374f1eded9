//! The checks that declarations cannot give.

use terrace_ir::prelude::*;

use crate::{
    AtomicOrdering, Diff, FromPtr, Gather, Load, MaskedLoad, MaskedStore, MemorySpace, MetadataType, PtrType, Scatter,
    SpecAttr, Store, ToPtr,
};

pub(crate) fn is_pointer(ty: Type, cx: &Context) -> Result<(), String> {
    if ty.is::<PtrType>(cx) { Ok(()) } else { Err(format!("expected a '!ptr.ptr', but found '{}'", ty.display(cx))) }
}

pub(crate) fn metadata(metadata: MetadataType, cx: &Context) -> Result<(), String> {
    let ty = metadata.ty(cx);
    if ty.is::<BaseMemRefType>(cx) { Ok(()) } else { Err(format!("'{}' has no pointer metadata", ty.display(cx))) }
}

pub(crate) fn spec(spec: SpecAttr, cx: &Context) -> Result<(), String> {
    let (required, preferred) = (spec.abi(cx), spec.preferred(cx));
    let entries =
        [("size", spec.size(cx)), ("abi", required), ("preferred", preferred), ("index", spec.index(cx).unwrap_or(0))];
    match entries.iter().find(|(_, bits)| !bits.is_multiple_of(8)) {
        Some((name, _)) => Err(format!("{name} entry must be divisible by 8")),
        None if required > preferred => Err("the preferred alignment is less than the ABI alignment".into()),
        None => Ok(()),
    }
}

/// Checks a conversion between `pointer` and `memref`.
fn conversion(op: Op, ir: &Ir, pointer: Type, memref: Type) -> Result<()> {
    let Some(memref) = memref.cast::<BaseMemRefType>(ir) else {
        bail!(op, ir, "cannot convert a pointer to a pointer")
    };
    let is_same = memref.memory_space(ir) == Some(PtrType::assume(pointer).memory_space(ir));
    ensure!(op, ir, is_same, "expected the input and output to have the same memory space");
    Ok(())
}

pub(crate) fn from_ptr(op: FromPtr, ir: &Ir) -> Result<()> {
    conversion(op.into(), ir, op.ptr_type(ir), op.result_type(ir))
}

pub(crate) fn to_ptr(op: ToPtr, ir: &Ir) -> Result<()> {
    conversion(op.into(), ir, op.result_type(ir), op.ptr_type(ir))
}

/// A load or a store.
struct Access {
    pointers: Type,
    value: Type,
    alignment: Option<i64>,
}

impl Access {
    fn verify(self, op: Op, ir: &Ir, is_atomic: bool) -> Result<()> {
        let pointer = PtrType::assume(self.pointers.element_type_or_self(ir));
        if let Some(space) = pointer.memory_space(ir).interface::<dyn MemorySpace>(ir) {
            space.verify_access(ir, op, self.value, is_atomic).map_err(|problem| op.error(ir, problem))?;
        }
        let is_aligned = self.alignment.is_none_or(|bytes| bytes > 0 && bytes.count_ones() == 1);
        ensure!(op, ir, is_aligned, "alignment must be a power of 2");
        let has_pointer_for_each =
            !self.pointers.is::<ShapedType>(ir) || have_same_shape(ir, self.pointers, self.value);
        ensure!(op, ir, has_pointer_for_each, "needs pointers and values in containers of the same kind and shape");
        Ok(())
    }

    fn verify_ordered(self, op: Op, ir: &Ir, ordering: AtomicOrdering, has_scope: bool) -> Result<()> {
        let is_atomic = ordering != AtomicOrdering::NotAtomic;
        ensure!(op, ir, !is_atomic || self.alignment.is_some(), "expected alignment for atomic access");
        ensure!(op, ir, is_atomic || !has_scope, "expected syncscope to be null for non-atomic access");
        self.verify(op, ir, is_atomic)
    }
}

fn have_same_shape(cx: &Context, a: Type, b: Type) -> bool {
    a.identity(cx) == b.identity(cx) && a.ranked_shape(cx) == b.ranked_shape(cx)
}

pub(crate) fn load(op: Load, ir: &Ir) -> Result<()> {
    let ordering = op.ordering(ir);
    ensure!(op, ir, !matches!(ordering, AtomicOrdering::Release | AtomicOrdering::AcqRel), "cannot release");
    let access = Access { pointers: op.ptr_type(ir), value: op.value_type(ir), alignment: op.alignment(ir) };
    access.verify_ordered(op.into(), ir, ordering, op.syncscope(ir).is_some())
}

pub(crate) fn store(op: Store, ir: &Ir) -> Result<()> {
    let ordering = op.ordering(ir);
    ensure!(op, ir, !matches!(ordering, AtomicOrdering::Acquire | AtomicOrdering::AcqRel), "cannot acquire");
    let access = Access { pointers: op.ptr_type(ir), value: op.value_type(ir), alignment: op.alignment(ir) };
    access.verify_ordered(op.into(), ir, ordering, op.syncscope(ir).is_some())
}

pub(crate) fn gather(op: Gather, ir: &Ir) -> Result<()> {
    let access = Access { pointers: op.ptrs_type(ir), value: op.result_type(ir), alignment: op.alignment(ir) };
    access.verify(op.into(), ir, false)
}

pub(crate) fn scatter(op: Scatter, ir: &Ir) -> Result<()> {
    let access = Access { pointers: op.ptrs_type(ir), value: op.value_type(ir), alignment: op.alignment(ir) };
    access.verify(op.into(), ir, false)
}

pub(crate) fn masked_load(op: MaskedLoad, ir: &Ir) -> Result<()> {
    let access = Access { pointers: op.ptr_type(ir), value: op.result_type(ir), alignment: op.alignment(ir) };
    access.verify(op.into(), ir, false)
}

pub(crate) fn masked_store(op: MaskedStore, ir: &Ir) -> Result<()> {
    let access = Access { pointers: op.ptr_type(ir), value: op.value_type(ir), alignment: op.alignment(ir) };
    access.verify(op.into(), ir, false)
}

/// A single base or offset goes with each of the other's elements.
pub(crate) fn infer_add(state: &OpState, ir: &Ir) -> Result<List<Type>, String> {
    let [base, offset] = *state.operands else { return Err("expected a base and an offset".into()) };
    let (base, offset) = (base.ty(ir), offset.ty(ir));
    match (base.is::<ShapedType>(ir), offset.is::<ShapedType>(ir)) {
        (false, true) if base.is::<PtrType>(ir) => Ok(list![offset.with_element_or_self(ir, base)]),
        (true, true) if !have_same_shape(ir, base, offset) => {
            Err("the base and the offset must be containers of the same kind and shape".into())
        }
        _ => Ok(list![base]),
    }
}

pub(crate) fn diff(op: Diff, ir: &Ir) -> Result<()> {
    let (pointers, result) = (op.lhs_type(ir), op.result_type(ir));
    let is_same = !pointers.is::<ShapedType>(ir) || pointers.identity(ir) == result.identity(ir);
    ensure!(op, ir, is_same, "expected the result to have the same container type as the operands");
    Ok(())
}
