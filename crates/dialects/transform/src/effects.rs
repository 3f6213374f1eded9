//! What ops do to handles and to the payload, where their fields cannot say it.

use terrace_ir::prelude::*;

use crate::{ApplyConversionPatterns, CONSUMED, Foreach, Include, NamedSequence, READONLY, Sequence};

/// The handles that `op` consumes, and that may not be used after it.
pub fn consumed_handles(op: Op, ir: &Ir) -> List<Value> {
    let effects = op.own_effects(ir).unwrap_or_default();
    effects.iter().filter(|effect| effect.kind == EffectKind::Free).filter_map(|effect| effect.on).collect()
}

fn produced(op: Op, ir: &Ir) -> impl Iterator<Item = Effect> {
    op.results(ir).map(|result| Effect { kind: EffectKind::Allocate, on: Some(result) })
}

const CHANGES_PAYLOAD: Effect = Effect { kind: EffectKind::Write, on: None };

/// The effects of an op that changes the payload, and either consumes all its operands or reads them.
pub fn changing_effects(op: Op, ir: &Ir, consumes: bool) -> List<Effect> {
    let kind = if consumes { EffectKind::Free } else { EffectKind::Read };
    let used = op.operands(ir).map(|operand| Effect { kind, on: Some(operand) });
    used.chain(produced(op, ir)).chain([CHANGES_PAYLOAD]).collect()
}

/// The effects of an op that runs its regions with its operands as their arguments.
pub fn body_effects(op: Op, ir: &Ir) -> List<Effect> {
    let read = op.operands(ir).map(|operand| Effect { kind: EffectKind::Read, on: Some(operand) });
    let mut effects: List<_> = read.chain(produced(op, ir)).collect();
    let mut on_payload = List::new();
    for step in op.children(ir) {
        for effect in ir.with_stack(|| step.own_effects(ir)).unwrap_or_else(|| list![CHANGES_PAYLOAD]) {
            match effect.on {
                None if !on_payload.contains(&effect) => on_payload.push(effect),
                Some(handle) if effect.kind == EffectKind::Free => {
                    let is_argument = handle.argument_of(ir).is_some_and(|block| block.parent_op(ir) == Some(op));
                    let operand = is_argument.then(|| op.operands(ir).nth(handle.position(ir))).flatten();
                    effects.extend(operand.map(|operand| Effect { on: Some(operand), ..effect }));
                }
                _ => {}
            }
        }
    }
    effects.extend(on_payload);
    effects
}

impl MemoryEffects for Sequence {
    fn effects(&self, ir: &Ir) -> List<Effect> {
        body_effects(**self, ir)
    }
}

impl MemoryEffects for Foreach {
    fn effects(&self, ir: &Ir) -> List<Effect> {
        body_effects(**self, ir)
    }
}

impl MemoryEffects for ApplyConversionPatterns {
    fn effects(&self, ir: &Ir) -> List<Effect> {
        changing_effects(**self, ir, !self.preserve_handles(ir))
    }
}

impl NamedSequence {
    /// Whether the argument at `position` has the attribute `mark`: [`CONSUMED`] or [`READONLY`].
    ///
    /// A caller may ask before the sequence has been verified.
    pub fn is_marked(self, ir: &Ir, position: usize, mark: &str) -> bool {
        let marks = || self.attr(ir, Name::get(ir, "arg_attrs"))?.cast::<ArrayAttr>(ir)?.elements(ir).get(position);
        marks().and_then(|marks| marks.cast::<DictAttr>(ir)?.lookup_text(ir, mark)).is_some()
    }
}

impl MemoryEffects for Include {
    fn effects(&self, ir: &Ir) -> List<Effect> {
        let callee = self.resolve_symbol(ir, self.callee(ir)).and_then(|callee| callee.cast::<NamedSequence>(ir));
        let Some(callee) = callee else { return changing_effects(**self, ir, false) };
        let used = self.operands(ir).enumerate().filter_map(|(position, operand)| {
            let marks = [(CONSUMED, EffectKind::Free), (READONLY, EffectKind::Read)];
            let (_, kind) = marks.into_iter().find(|(mark, _)| callee.is_marked(ir, position, mark))?;
            Some(Effect { kind, on: Some(operand) })
        });
        used.chain(produced(**self, ir)).chain([CHANGES_PAYLOAD]).collect()
    }
}
