//! What ops do to memory, and whether they may be removed or moved.

use std::ops::Range;

use crate::spec::ValueSpec;
use crate::traits::{
    AlwaysSpeculatable, NoMemoryEffect, ReadsMemory, RecursiveEffects, RecursivelySpeculatable, Symbol, Terminator,
    WritesMemory,
};
use crate::{Ir, List, Op, Value, interface};

/// Something that an op may do to memory.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum EffectKind {
    /// Reads it.
    Read,
    /// Writes it.
    Write,
    /// Allocates it, until it is freed.
    Allocate,
    /// Allocates it, until the nearest automatic allocation scope ends.
    AllocateOnStack,
    /// Frees it.
    Free,
}

/// One effect of one op.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Effect {
    /// What is done.
    pub kind: EffectKind,
    /// The memory that it is done to; without one, it may be any.
    pub on: Option<Value>,
}

/// An op whose effects depend on more than its name. Others declare theirs on their fields, or with traits.
pub trait MemoryEffects {
    /// The effects, not counting those of the ops inside.
    fn effects(&self, ir: &Ir) -> List<Effect>;
}
interface!(dyn MemoryEffects for Op);

/// An op that may be speculated with some operands or attributes, but not with others.
pub trait ConditionallySpeculatable {
    /// Whether the op, apart from any ops inside it, always ends and has no undefined behaviour.
    fn is_speculatable(&self, ir: &Ir) -> bool;
}
interface!(dyn ConditionallySpeculatable for Op);

impl Op {
    /// The effects of the op itself, not counting the ops inside it, or `None` if they are unknown.
    pub fn own_effects(self, ir: &Ir) -> Option<List<Effect>> {
        let info = self.info(ir);
        if info.has::<NoMemoryEffect>() {
            return Some(List::new());
        }
        if let Some(op) = self.interface::<dyn MemoryEffects>(ir) {
            return Some(op.effects(ir));
        }
        let mut effects = List::new();
        let mut is_declared = info.has::<RecursiveEffects>();
        let mut add =
            |groups: &[ValueSpec], range: fn(Op, &Ir, usize) -> Range<usize>, value: fn(Op, &Ir, usize) -> Value| {
                for (group, spec) in groups.iter().enumerate().filter(|(_, spec)| !spec.effects.is_empty()) {
                    is_declared = true;
                    for on in range(self, ir, group).map(|position| Some(value(self, ir, position))) {
                        effects.extend(spec.effects.iter().map(|&kind| Effect { kind, on }));
                    }
                }
            };
        add(&info.spec.operands, Op::operand_range, Op::operand);
        add(&info.spec.results, Op::result_range, Op::result);
        effects.extend(info.has::<ReadsMemory>().then_some(Effect { kind: EffectKind::Read, on: None }));
        effects.extend(info.has::<WritesMemory>().then_some(Effect { kind: EffectKind::Write, on: None }));
        (is_declared || !effects.is_empty()).then_some(effects)
    }

    /// Whether the effects of the op and of the ops inside it are all known and `allowed`.
    ///
    /// `allowed` gets the effects of one op at a time.
    pub fn all_effects(self, ir: &Ir, mut allowed: impl FnMut(Op, &[Effect]) -> bool) -> bool {
        let mut walk = self.walk(ir);
        while let Some(op) = walk.next() {
            if !op.has::<RecursiveEffects>(ir) {
                walk.skip_regions();
            }
            if !op.has::<NoMemoryEffect>(ir) && !op.own_effects(ir).is_some_and(|effects| allowed(op, &effects)) {
                return false;
            }
        }
        true
    }

    /// The effects of the op and of the ops inside it, or `None` if some are unknown.
    pub fn effects(self, ir: &Ir) -> Option<List<Effect>> {
        let mut all = List::new();
        let are_known = self.all_effects(ir, |_, effects| {
            all.extend_from_slice(effects);
            true
        });
        are_known.then_some(all)
    }

    /// Whether the op is known not to touch memory.
    #[inline]
    pub fn is_effect_free(self, ir: &Ir) -> bool {
        self.has::<NoMemoryEffect>(ir) || self.all_effects(ir, |_, effects| effects.is_empty())
    }

    /// Whether the op always ends and has no undefined behaviour, so that it may run where it would not have.
    pub fn is_speculatable(self, ir: &Ir) -> bool {
        let mut walk = self.walk(ir);
        while let Some(op) = walk.next() {
            if op.has::<AlwaysSpeculatable>(ir) {
                walk.skip_regions();
            } else if !op.has::<RecursivelySpeculatable>(ir)
                && !op.interface::<dyn ConditionallySpeculatable>(ir).is_some_and(|op| op.is_speculatable(ir))
            {
                return false;
            }
        }
        true
    }

    /// Whether the op does nothing but compute its results.
    pub fn is_pure(self, ir: &Ir) -> bool {
        self.is_effect_free(ir) && self.is_speculatable(ir)
    }

    /// Whether the op could be erased if its results were unused: it only reads, or touches what it allocates.
    #[inline]
    pub fn is_dead_if_unused(self, ir: &Ir) -> bool {
        let info = self.info(ir);
        if info.has::<Terminator>() || info.has::<Symbol>() {
            return false;
        }
        info.has::<NoMemoryEffect>() || self.all_effects(ir, |op, effects| are_unobservable(op, ir, effects))
    }

    /// Whether the op can be erased as it is.
    #[inline]
    pub fn is_trivially_dead(self, ir: &Ir) -> bool {
        !self.is_used(ir) && self.is_dead_if_unused(ir)
    }
}

fn are_unobservable(op: Op, ir: &Ir, effects: &[Effect]) -> bool {
    let allocates = |value: Value| {
        let is_allocation = |effect: &Effect| matches!(effect.kind, EffectKind::Allocate | EffectKind::AllocateOnStack);
        value.defining_op(ir) == Some(op)
            && effects.iter().any(|effect| effect.on == Some(value) && is_allocation(effect))
    };
    effects.iter().all(|effect| effect.kind == EffectKind::Read || effect.on.is_some_and(allocates))
}
