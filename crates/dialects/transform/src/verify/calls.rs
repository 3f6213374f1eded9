//! Checks of named sequences, and of the ops that call them.

use std::collections::HashSet;
use std::fmt::Arguments;

use terrace_ir::prelude::*;

use super::other_sort;
use crate::{
    CONSUMED, CollectMatching, ForeachMatch, HandleSort, Include, NamedSequence, READONLY, Transform,
    WITH_NAMED_SEQUENCE, Yield, consumed_handles,
};

pub(crate) fn named_sequence(op: NamedSequence, ir: &Ir) -> Result<()> {
    let mut outer = op.ancestors(ir).filter(|&outer| outer != *op);
    let table = outer.clone().find(|outer| outer.has::<SymbolTable>(ir));
    let is_allowed = table.is_none_or(|table| table.attr(ir, Name::get(ir, WITH_NAMED_SEQUENCE)).is_some());
    ensure!(op, ir, is_allowed, "expects the parent symbol table to have the '{WITH_NAMED_SEQUENCE}' attribute");
    ensure!(op, ir, !outer.any(|outer| outer.has::<Transform>(ir)), "cannot be defined inside another transform op");

    let Some(body) = op.body(ir).entry(ir) else { return marks(op, ir, true) };
    let Some(last) = body.last_op(ir) else { bail!(op, ir, "expected a non-empty body block") };
    ensure!(op, ir, last.is::<Yield>(ir), "expected 'transform.yield' as terminator");
    let results = op.returned_types(ir);
    let yields_all = last.operand_count(ir) == results.len();
    ensure!(last, ir, yields_all, "expected terminator to have as many operands as the parent op has results");
    if let Some(position) = last.operand_types(ir).zip(results).position(|(found, expected)| found != expected) {
        bail!(last, ir, "the type of the terminator operand #{position} must match the type of the parent op's result");
    }
    marks(op, ir, false)?;

    let consumed: HashSet<Value> = body.ops(ir).flat_map(|step| consumed_handles(step, ir)).collect();
    for (position, argument) in body.arguments(ir).enumerate() {
        let is_broken = consumed.contains(&argument) && op.is_marked(ir, position, READONLY);
        ensure!(op, ir, !is_broken, "argument #{position} is consumed in the body but is not marked as such");
    }
    Ok(())
}

/// Checks that no argument is both consumed and read-only and, if they `are_required`, that each is one of them.
fn marks(op: NamedSequence, ir: &Ir, are_required: bool) -> Result<()> {
    for position in 0..op.argument_types(ir).len() {
        match (op.is_marked(ir, position, CONSUMED), op.is_marked(ir, position, READONLY)) {
            (true, true) => bail!(op, ir, "argument #{position} cannot be both readonly and consumed"),
            (false, false) if are_required => {
                bail!(op, ir, "must provide consumed/readonly status for arguments of external or called ops")
            }
            _ => {}
        }
    }
    Ok(())
}

fn resolve(user: Op, ir: &Ir, role: &str, name: SymbolRefAttr) -> Result<NamedSequence> {
    let found = user.resolve_symbol(ir, name).and_then(|symbol| symbol.cast(ir));
    let name = name.display(ir);
    found.ok_or_else(|| user.error(ir, format_args!("unresolved {role} symbol {name}: it must be a named sequence")))
}

/// Checks that the handles which are `passed` are as many as those `taken`, and of the same sorts.
fn handles_agree(op: Op, ir: &Ir, passed: &[Type], taken: &[Type], what: Arguments) -> Result<()> {
    let (given, expected) = (passed.len(), taken.len());
    ensure!(op, ir, given == expected, "incorrect number of {what}: {given} are passed and {expected} taken");
    match other_sort(ir, passed.iter().copied(), taken.iter().copied()) {
        Some(position) => bail!(op, ir, "mismatching type interfaces at #{position} of the {what}"),
        None => Ok(()),
    }
}

impl SymbolUser for Include {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        let callee = resolve(**self, ir, "target", self.callee(ir))?;
        let arguments = callee.argument_types(ir);
        ensure!(self, ir, self.operand_count(ir) == arguments.len(), "incorrect number of operands for callee");
        if let Some(position) = self.operand_types(ir).zip(arguments).position(|(found, expected)| found != expected) {
            bail!(self, ir, "operand type mismatch: #{position} differs from the callee's argument");
        }
        let results: List<_> = self.result_types(ir).collect();
        handles_agree(**self, ir, &callee.returned_types(ir), &results, format_args!("results for callee"))?;
        marks(callee, ir, true)
    }
}

impl SymbolUser for CollectMatching {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        let matcher = resolve(**self, ir, "matcher", self.matcher(ir))?;
        let takes_op = matches!(*matcher.argument_types(ir), [ty] if HandleSort::of(ty, ir) == Some(HandleSort::Ops));
        ensure!(self, ir, takes_op, "expected the matcher to take one operation handle argument");
        ensure!(self, ir, matcher.is_marked(ir, 0, READONLY), "expected the matcher argument to be marked readonly");
        let results: List<_> = self.result_types(ir).collect();
        handles_agree(**self, ir, &matcher.returned_types(ir), &results, format_args!("matcher results"))
    }
}

pub(crate) fn foreach_match(op: ForeachMatch, ir: &Ir) -> Result<()> {
    let count = op.matchers(ir).len();
    ensure!(op, ir, count == op.actions(ir).len(), "expected the same number of matchers and actions");
    ensure!(op, ir, count > 0, "expected at least one match/action pair");
    Ok(())
}

impl SymbolUser for ForeachMatch {
    fn verify_symbol_uses(&self, ir: &Ir) -> Result<()> {
        let op = **self;
        let operands: List<_> = op.operand_types(ir).collect();
        let outputs: List<_> = self.forwarded_outputs(ir).iter().map(|output| output.ty(ir)).collect();
        for (matcher, action) in self.matchers(ir).into_iter().zip(self.actions(ir)) {
            let (from, to) = (matcher.display(ir), action.display(ir));
            let (matcher, action) = (resolve(op, ir, "matcher", matcher)?, resolve(op, ir, "action", action)?);
            marks(matcher, ir, true)?;
            marks(action, ir, true)?;
            handles_agree(op, ir, &operands, &matcher.argument_types(ir), format_args!("arguments of {from}"))?;
            if let Some(position) = (0..operands.len()).find(|&position| matcher.is_marked(ir, position, CONSUMED)) {
                bail!(op, ir, "does not expect matcher symbol to consume its operand #{position}");
            }
            let matched = matcher.returned_types(ir);
            handles_agree(op, ir, &matched, &action.argument_types(ir), format_args!("arguments of {to}"))?;
            handles_agree(op, ir, &action.returned_types(ir), &outputs, format_args!("results of {to}"))?;
        }
        Ok(())
    }
}
