//! The checks of the ops that address or access memory.

use terrace_ir::prelude::*;

use crate::{
    Alloca, ArrayType, AtomicBinOp, AtomicCmpXchg, AtomicOrdering, AtomicRmw, DereferenceableAttr, Fence, Gep,
    GepNoWrapFlags, IntToPtr, Load, MaskedGather, MaskedScatter, PointerType, Store, StructType, TargetExtType,
};

use crate::AtomicOrdering::{AcqRel, Acquire, NotAtomic, Release, Unordered};
use crate::types::{is_atomic, is_float, lanes};

pub(crate) fn alloca(op: Alloca, ir: &Ir) -> Result<()> {
    let is_allowed = op.elem_type(ir).cast::<TargetExtType>(ir).is_none_or(|ty| ty.can_be_in_memory(ir));
    ensure!(op, ir, is_allowed, "this target extension type cannot be used in alloca");
    Ok(())
}

pub(crate) fn gep(op: Gep, ir: &Ir) -> Result<()> {
    let indices = op.raw_constant_indices(ir);
    let dynamic = indices.iter().filter(|&&index| index == Gep::DYNAMIC_INDEX).count();
    ensure!(op, ir, op.dynamic_indices(ir).len() == dynamic, "needs {dynamic} dynamic indices");
    ensure!(op, ir, op.no_wrap_flags(ir) != GepNoWrapFlags::INBOUNDS_FLAG, "'inbounds_flag' cannot be used directly.");
    let mut ty = op.elem_type(ir);
    for (position, &index) in indices.iter().enumerate().skip(1) {
        ty = if let Some(ty) = ty.cast::<StructType>(ir) {
            ensure!(op, ir, index != Gep::DYNAMIC_INDEX, "expected index {position} indexing a struct to be constant");
            let element = usize::try_from(index).ok().and_then(|index| ty.element(ir, index));
            element.ok_or_else(|| op.error(ir, format_args!("index {position} indexing a struct is out of bounds")))?
        } else if let Some(ty) = ty.cast::<ArrayType>(ir) {
            ty.element_type(ir)
        } else if let Some(ty) = ty.cast::<VectorType>(ir) {
            ty.element_type(ir)
        } else {
            bail!(op, ir, "type '{}' cannot be indexed (index #{position})", ty.display(ir))
        };
    }
    Ok(())
}

/// What a load and a store have in common.
struct Access {
    ty: Type,
    ordering: AtomicOrdering,
    is_aligned: bool,
    has_scope: bool,
}

impl Access {
    fn verify(self, op: Op, ir: &Ir, forbidden: AtomicOrdering) -> Result<()> {
        if self.ordering == NotAtomic {
            ensure!(op, ir, !self.has_scope, "expected syncscope to be null for non-atomic access");
            return Ok(());
        }
        ensure!(op, ir, is_atomic(self.ty, op, ir), "unsupported type '{}' for atomic access", self.ty.display(ir));
        let is_allowed = self.ordering != forbidden && self.ordering != AcqRel;
        ensure!(op, ir, is_allowed, "unsupported ordering '{}'", terrace_ir::spec::Enumeration::keyword(self.ordering));
        ensure!(op, ir, self.is_aligned, "expected alignment for atomic access");
        Ok(())
    }
}

pub(crate) fn load(op: Load, ir: &Ir) -> Result<()> {
    let (ty, is_aligned, has_scope) = (op.res_type(ir), op.alignment(ir).is_some(), op.syncscope(ir).is_some());
    dereferenceable(op.into(), ir, op.dereferenceable(ir), ty)?;
    Access { ty, ordering: op.ordering(ir), is_aligned, has_scope }.verify(op.into(), ir, Release)
}

pub(crate) fn store(op: Store, ir: &Ir) -> Result<()> {
    let (ty, is_aligned, has_scope) = (op.value_type(ir), op.alignment(ir).is_some(), op.syncscope(ir).is_some());
    Access { ty, ordering: op.ordering(ir), is_aligned, has_scope }.verify(op.into(), ir, Acquire)
}

pub(crate) fn int_to_ptr(op: IntToPtr, ir: &Ir) -> Result<()> {
    dereferenceable(op.into(), ir, op.dereferenceable(ir), op.res_type(ir))
}

fn dereferenceable(op: Op, ir: &Ir, promise: Option<DereferenceableAttr>, result: Type) -> Result<()> {
    ensure!(
        op,
        ir,
        promise.is_none() || result.is::<PointerType>(ir),
        "expected op to return a single LLVM pointer type"
    );
    Ok(())
}

fn at_least_monotonic(op: Op, ir: &Ir, ordering: AtomicOrdering) -> Result<()> {
    ensure!(op, ir, !matches!(ordering, NotAtomic | Unordered), "ordering must be at least 'monotonic'");
    Ok(())
}

pub(crate) fn atomic_rmw(op: AtomicRmw, ir: &Ir) -> Result<()> {
    use AtomicBinOp::{Fadd, Fmax, Fmaximum, Fmin, Fminimum, Fsub, Xchg};
    let ty = op.val_type(ir);
    match op.bin_op(ir) {
        Fadd | Fsub | Fmin | Fmax | Fminimum | Fmaximum => {
            ensure!(op, ir, is_float(ty.element_type_or_self(ir), ir), "expected LLVM IR floating point type");
        }
        Xchg => ensure!(op, ir, is_atomic(ty, op.into(), ir), "unexpected LLVM IR type for 'xchg' bin_op"),
        _ => {
            ensure!(op, ir, [Type::I8, Type::I16, Type::I32, Type::I64].contains(&ty), "expected LLVM IR integer type")
        }
    }
    at_least_monotonic(op.into(), ir, op.ordering(ir))
}

pub(crate) fn cmpxchg(op: AtomicCmpXchg, ir: &Ir) -> Result<()> {
    ensure!(op, ir, is_atomic(op.val_type(ir), op.into(), ir), "unexpected LLVM IR type");
    at_least_monotonic(op.into(), ir, op.success_ordering(ir))?;
    at_least_monotonic(op.into(), ir, op.failure_ordering(ir))?;
    let releases = matches!(op.failure_ordering(ir), Release | AcqRel);
    ensure!(op, ir, !releases, "failure ordering cannot be 'release' or 'acq_rel'");
    Ok(())
}

/// The type of a value paired with a flag.
pub(crate) fn with_flag(ty: Type, cx: &Context) -> Option<Type> {
    StructType::try_literal(cx, &[ty, Type::I1], false).ok().map(Type::from)
}

pub(crate) fn fence(op: Fence, ir: &Ir) -> Result<()> {
    let is_strong = matches!(op.ordering(ir), Acquire | Release | AcqRel | AtomicOrdering::SeqCst);
    ensure!(op, ir, is_strong, "can be given only acquire, release, acq_rel, and seq_cst orderings");
    Ok(())
}

pub(crate) fn gather(op: MaskedGather, ir: &Ir) -> Result<()> {
    ensure!(op, ir, lanes(op.ptrs_type(ir), ir) == lanes(op.res_type(ir), ir), "needs one pointer for each element");
    Ok(())
}

pub(crate) fn scatter(op: MaskedScatter, ir: &Ir) -> Result<()> {
    ensure!(op, ir, lanes(op.ptrs_type(ir), ir) == lanes(op.value_type(ir), ir), "needs one pointer for each element");
    Ok(())
}
