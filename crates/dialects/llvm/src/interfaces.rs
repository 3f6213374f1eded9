//! How generic passes see the ops.

use terrace_ir::prelude::*;
use terrace_ptr::access_effects;

use crate::{
    AddrSpaceCast, AddressSpaceAttr, AtomicOrdering, Br, Call, CondBr, Func, Gep, IndirectBr, InlineAsm, Invoke, Load,
    Poison, PoisonAttr, SDiv, Store, Switch, UDiv, Undef, UndefAttr, Zero, ZeroAttr, types,
};

impl FunctionLike for Func {
    fn argument_types(&self, ir: &Ir) -> List<Type> {
        self.signature(ir).params(ir)
    }

    fn returned_types(&self, ir: &Ir) -> List<Type> {
        self.signature(ir).result(ir).into_iter().collect()
    }

    fn argument_attrs(&self, ir: &Ir) -> Option<List<DictAttr>> {
        self.arg_attrs(ir)
    }

    fn result_attrs(&self, ir: &Ir) -> Option<List<DictAttr>> {
        self.res_attrs(ir)
    }

    fn allows_public_declarations(&self) -> bool {
        true
    }
}

/// Without a callee's name, the first operand points to the function.
macro_rules! call_like {
    ($($op:ident),*) => {$(
        impl CallLike for $op {
            fn target(&self, ir: &Ir) -> Callee {
                match self.callee(ir) {
                    Some(name) => Callee::Symbol(SymbolRefAttr::flat(ir, name)),
                    None => Callee::Value(self.callee_operands(ir)[0]),
                }
            }

            fn passed_arguments(&self, ir: &Ir) -> List<Value> {
                self.callee_operands(ir).into_iter().skip(usize::from(self.callee(ir).is_none())).collect()
            }
        }
    )*};
}

call_like!(Call, Invoke);

impl BranchLike for Br {
    fn successor_operands(&self, _: &Ir, _: usize) -> SuccessorOperands {
        Self::DEST_OPERANDS.into()
    }
}

impl BranchLike for CondBr {
    fn successor_operands(&self, _: &Ir, position: usize) -> SuccessorOperands {
        if position == 0 { Self::TRUE_DEST_OPERANDS.into() } else { Self::FALSE_DEST_OPERANDS.into() }
    }
}

impl BranchLike for Invoke {
    fn successor_operands(&self, _: &Ir, position: usize) -> SuccessorOperands {
        if position == 0 { Self::NORMAL_DEST_OPERANDS.into() } else { Self::UNWIND_DEST_OPERANDS.into() }
    }
}

impl BranchLike for Switch {
    fn successor_operands(&self, _: &Ir, position: usize) -> SuccessorOperands {
        match position.checked_sub(1) {
            None => Self::DEFAULT_OPERANDS.into(),
            Some(list) => SuccessorOperands { list, ..Self::CASE_OPERANDS.into() },
        }
    }
}

impl BranchLike for IndirectBr {
    fn successor_operands(&self, _: &Ir, list: usize) -> SuccessorOperands {
        SuccessorOperands { list, ..Self::SUCC_OPERANDS.into() }
    }
}

impl AtomicOrdering {
    fn synchronizes(self) -> bool {
        !matches!(self, Self::NotAtomic | Self::Unordered)
    }
}

impl MemoryEffects for Load {
    fn effects(&self, ir: &Ir) -> List<Effect> {
        access_effects(EffectKind::Read, self.addr(ir), self.volatile(ir) || self.ordering(ir).synchronizes())
    }
}

impl MemoryEffects for Store {
    fn effects(&self, ir: &Ir) -> List<Effect> {
        access_effects(EffectKind::Write, self.addr(ir), self.volatile(ir) || self.ordering(ir).synchronizes())
    }
}

impl MemoryEffects for InlineAsm {
    fn effects(&self, ir: &Ir) -> List<Effect> {
        let kinds = [EffectKind::Write, EffectKind::Read].into_iter().filter(|_| self.has_side_effects(ir));
        kinds.map(|kind| Effect { kind, on: None }).collect()
    }
}

impl ConditionallySpeculatable for UDiv {
    fn is_speculatable(&self, ir: &Ir) -> bool {
        self.rhs(ir).constant_int(ir).is_some_and(|divisor| !divisor.is_zero())
    }
}

impl ConditionallySpeculatable for SDiv {
    fn is_speculatable(&self, ir: &Ir) -> bool {
        self.rhs(ir).constant_int(ir).is_some_and(|divisor| !divisor.is_zero() && !divisor.is_all_ones())
    }
}

impl ImpliedConstant for Undef {
    fn value(&self, ir: &Ir) -> Attr {
        UndefAttr::get(ir).into()
    }
}

impl ImpliedConstant for Poison {
    fn value(&self, ir: &Ir) -> Attr {
        PoisonAttr::get(ir).into()
    }
}

impl ImpliedConstant for Zero {
    fn value(&self, ir: &Ir) -> Attr {
        ZeroAttr::get(ir).into()
    }
}

impl ViewLike for Gep {
    fn view_source(&self, ir: &Ir) -> Value {
        self.base(ir)
    }
}

impl ViewLike for AddrSpaceCast {
    fn view_source(&self, ir: &Ir) -> Value {
        self.arg(ir)
    }
}

/// A memory space that stands for one of LLVM's address spaces, which makes a `!ptr.ptr` into it an LLVM type.
pub trait NumberedSpace {
    /// The address space.
    fn number(&self, cx: &Context) -> u32;
}
interface!(dyn NumberedSpace for Attr);

/// Checks that LLVM can load and store values of `ty`, with atomic instructions if `is_atomic`.
pub fn verify_access(ir: &Ir, op: Op, ty: Type, is_atomic: bool) -> Result<(), String> {
    if !types::is_loadable(ty, ir) {
        Err(format!("type must be LLVM type with size, but got '{}'", ty.display(ir)))
    } else if is_atomic && !types::is_atomic(ty, op, ir) {
        Err(format!("unsupported type '{}' for atomic access", ty.display(ir)))
    } else {
        Ok(())
    }
}

impl NumberedSpace for AddressSpaceAttr {
    fn number(&self, cx: &Context) -> u32 {
        self.address_space(cx)
    }
}

impl terrace_ptr::MemorySpace for AddressSpaceAttr {
    fn verify_access(&self, ir: &Ir, op: Op, ty: Type, is_atomic: bool) -> Result<(), String> {
        verify_access(ir, op, ty, is_atomic)
    }
}
