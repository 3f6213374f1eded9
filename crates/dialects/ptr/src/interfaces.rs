//! Memory spaces, and how generic passes see the ops.

use terrace_ir::prelude::*;

use crate::{Add, AtomicOrdering, Load, Store};

/// An attribute that names the memory that a pointer points into.
pub trait MemorySpace {
    /// Checks that values of `ty` can be loaded and stored there, with atomic instructions if `is_atomic`.
    fn verify_access(&self, _ir: &Ir, _op: Op, _ty: Type, _is_atomic: bool) -> Result<(), String> {
        Ok(())
    }
}
interface!(dyn MemorySpace for Attr);

/// The effects of one access through `pointer`. A volatile or synchronizing one is ordered against all others.
pub fn access_effects(kind: EffectKind, pointer: Value, is_barrier: bool) -> List<Effect> {
    let mut effects = list![Effect { kind, on: Some(pointer) }];
    if is_barrier {
        effects.extend([EffectKind::Write, EffectKind::Read].map(|kind| Effect { kind, on: None }));
    }
    effects
}

impl AtomicOrdering {
    fn synchronizes(self) -> bool {
        !matches!(self, Self::NotAtomic | Self::Unordered)
    }
}

impl MemoryEffects for Load {
    fn effects(&self, ir: &Ir) -> List<Effect> {
        access_effects(EffectKind::Read, self.ptr(ir), self.volatile(ir) || self.ordering(ir).synchronizes())
    }
}

impl MemoryEffects for Store {
    fn effects(&self, ir: &Ir) -> List<Effect> {
        access_effects(EffectKind::Write, self.ptr(ir), self.volatile(ir) || self.ordering(ir).synchronizes())
    }
}

impl ViewLike for Add {
    fn view_source(&self, ir: &Ir) -> Value {
        self.base(ir)
    }
}
