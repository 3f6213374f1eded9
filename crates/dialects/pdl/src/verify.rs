//! Checks that a pattern can be matched, and that its rewrite can be built.

use std::collections::HashSet;

use terrace_ir::prelude::*;
use terrace_ir::spec::{Arity, OpInfo, TypedField};

use crate::{
    ApplyNativeConstraint, ApplyNativeRewrite, AttributeOp, OperandOp, OperandsOp, Operation, OperationType, PatternOp,
    Replace, ResultOp, ResultsOp, Rewrite, TypeOp, TypesOp, ValueType, element_or_self,
};

fn is_in_rewrite(op: Op, ir: &Ir) -> bool {
    op.parent_op(ir).is_some_and(|parent| parent.is::<Rewrite>(ir))
}

fn is_in_matcher(op: Op, ir: &Ir) -> bool {
    op.parent_op(ir).is_some_and(|parent| parent.is::<PatternOp>(ir))
}

fn picks_results(op: Op, ir: &Ir) -> bool {
    op.is::<ResultOp>(ir) || op.is::<ResultsOp>(ir)
}

/// What a matcher declares must be tied to something. To take an op's results is not enough, unless those are used.
pub(crate) fn is_bound(op: impl Into<Op>, ir: &Ir) -> Result<()> {
    let op = op.into();
    let is_bound = !is_in_matcher(op, ir) || op.uses(ir).any(|it| !picks_results(it.user, ir) || it.user.is_used(ir));
    ensure!(op, ir, is_bound, "expected a bindable user when defined in the matcher body of a `pdl.pattern`");
    Ok(())
}

pub(crate) fn native_constraint(op: ApplyNativeConstraint, ir: &Ir) -> Result<()> {
    ensure!(op, ir, op.operand_count(ir) > 0, "expected at least one argument");
    let gives_op = op.result_types(ir).any(|ty| ty.is::<OperationType>(ir));
    ensure!(op, ir, !gives_op, "returning an operation from a constraint is not supported");
    Ok(())
}

pub(crate) fn native_rewrite(op: ApplyNativeRewrite, ir: &Ir) -> Result<()> {
    ensure!(op, ir, op.operand_count(ir) + op.result_count(ir) > 0, "expected at least one argument or result");
    Ok(())
}

pub(crate) fn attribute(op: AttributeOp, ir: &Ir) -> Result<()> {
    if op.value(ir).is_some() {
        ensure!(op, ir, op.value_type(ir).is_none(), "expected only one of [`type`, `value`] to be set");
        return Ok(());
    }
    ensure!(op, ir, !is_in_rewrite(*op, ir), "expected constant value when specified within a `pdl.rewrite`");
    is_bound(op, ir)
}

pub(crate) fn one_type(op: TypeOp, ir: &Ir) -> Result<()> {
    op.constant_type(ir).map_or_else(|| is_bound(op, ir), |_| Ok(()))
}

pub(crate) fn types(op: TypesOp, ir: &Ir) -> Result<()> {
    op.constant_types(ir).map_or_else(|| is_bound(op, ir), |_| Ok(()))
}

/// Checks that an op which lists attributes by name has one value for each.
pub fn verify_named_values(op: Op, ir: &Ir, values: &[Value], names: &[Name]) -> Result<()> {
    let (values, names) = (values.len(), names.len());
    ensure!(
        op,
        ir,
        values == names,
        "expected the same number of attribute values and attribute names, got {names} names and {values} values"
    );
    Ok(())
}

/// Whether the op has results, and their types follow from its operands and properties.
pub fn infers_result_types(info: &OpInfo) -> bool {
    let spec = &info.spec;
    let follows = |group: usize| {
        let result = &spec.results[group];
        let has_rule = spec.type_rules.iter().any(|rule| matches!(rule.to, TypedField::Result(to) if to == group));
        result.arity == Arity::One
            && (has_rule || result.constraint.exact.is_some() || info.has::<SameOperandsAndResultType>())
    };
    spec.hooks.infer.is_some() || (!spec.results.is_empty() && (0..spec.results.len()).all(follows))
}

pub(crate) fn operation(op: Operation, ir: &Ir) -> Result<()> {
    verify_named_values(*op, ir, &op.attribute_values(ir), &op.attribute_value_names(ir))?;
    if !is_in_rewrite(*op, ir) {
        return is_bound(op, ir);
    }
    let Some(name) = op.op_name(ir) else {
        bail!(op, ir, "must have an operation name when nested within a `pdl.rewrite`")
    };
    let info = OpName::get(ir, name.bytes(ir)).info(ir);
    if !info.is_registered() || infers_result_types(info) || replaces_earlier_op(*op, ir) {
        return Ok(());
    }
    let types = op.type_values(ir);
    let may_have_none = info.spec.results.iter().all(|result| result.arity != Arity::One);
    let are_known = if types.is_empty() { may_have_none } else { types.iter().all(|&ty| is_known_type(ty, *op, ir)) };
    ensure!(op, ir, are_known, "must have inferable or constrained result types when nested within `pdl.rewrite`");
    Ok(())
}

/// Such an op takes its result types from the one that it replaces.
fn replaces_earlier_op(op: Op, ir: &Ir) -> bool {
    let is_earlier = |other: Op| other.parent_block(ir) != op.parent_block(ir) || other.is_before(ir, op);
    let mut replacements = op.uses(ir).filter(|it| it.position > 0).filter_map(|it| it.user.cast::<Replace>(ir));
    replacements.any(|replace| replace.op_value(ir).defining_op(ir).is_some_and(is_earlier))
}

/// Whether `ty` is a constant, comes from native code, or is fixed by the match, by the time that `built` is built.
fn is_known_type(ty: Value, built: Op, ir: &Ir) -> bool {
    let is_matched = || {
        ty.users(ir).any(|user| {
            user.parent_block(ir) != built.parent_block(ir)
                && (user.is::<OperandOp>(ir) || user.is::<OperandsOp>(ir) || user.is::<Operation>(ir))
        })
    };
    if let Some(op) = ty.defining::<TypeOp>(ir) {
        return op.constant_type(ir).is_some() || is_matched();
    }
    if let Some(op) = ty.defining::<TypesOp>(ir) {
        return op.constant_types(ir).is_some() || is_matched();
    }
    ty.defining::<ApplyNativeRewrite>(ir).is_some()
}

pub(crate) fn pattern(op: PatternOp, ir: &Ir) -> Result<()> {
    let body = op.body(ir);
    let ends_in_rewrite = body.ops(ir).last().is_some_and(|last| last.is::<Rewrite>(ir));
    ensure!(op, ir, ends_in_rewrite, "expected body to terminate with `pdl.rewrite`");
    if let Some(stranger) = body.walk(ir).find(|inner| !inner.name(ir).bytes(ir).starts_with(b"pdl.")) {
        let error = op.error(ir, "expected only `pdl` operations within the pattern body");
        return Err(error.with_note(stranger.location(ir), "this op is of another dialect"));
    }
    let has_op = body.ops(ir).any(|inner| inner.is::<Operation>(ir));
    ensure!(op, ir, has_op, "the pattern must contain at least one `pdl.operation`");

    let is_node = |inner: Op| {
        inner.is::<Operation>(ir) || inner.is::<OperandOp>(ir) || inner.is::<OperandsOp>(ir) || picks_results(inner, ir)
    };
    let is_rewritten = |inner: Op| inner.uses(ir).any(|it| it.user.is::<Rewrite>(ir) || is_in_rewrite(it.user, ir));
    let mut needed = body.ops(ir).filter(|&inner| is_node(inner) && is_rewritten(inner));
    let reached = connected_to(needed.next(), ir);
    let Some(apart) = needed.find(|inner| !reached.contains(inner)) else { return Ok(()) };
    let error = op.error(ir, "the operations must form a connected component");
    Err(error.with_note(apart.location(ir), "nothing in the match leads to this"))
}

/// The ops of a matcher that can be reached from `start` along uses, in either direction.
fn connected_to(start: Option<Op>, ir: &Ir) -> HashSet<Op> {
    let (mut reached, mut pending) = (HashSet::new(), Vec::from_iter(start));
    while let Some(op) = pending.pop() {
        if !is_in_matcher(op, ir) || op.is::<Rewrite>(ir) || !reached.insert(op) {
            continue;
        }
        let sources = match op.cast::<Operation>(ir) {
            Some(operation) => operation.operand_values(ir),
            None if picks_results(op, ir) => op.operands(ir).collect(),
            None => List::new(),
        };
        pending.extend(sources.iter().filter_map(|source| source.defining_op(ir)));
        pending.extend(op.uses(ir).map(|it| it.user));
    }
    reached
}

/// The `verify` hook of an op that joins its operands into the range that is its result.
pub fn verify_joined_range(op: impl Into<Op>, ir: &Ir) -> Result<()> {
    let op = op.into();
    let expected = element_or_self(op.result(ir, 0).ty(ir), ir);
    match op.operand_types(ir).map(|ty| element_or_self(ty, ir)).find(|&found| found != expected) {
        Some(found) => {
            let (expected, found) = (expected.display(ir), found.display(ir));
            bail!(op, ir, "expected operand to have element type '{expected}', but got '{found}'")
        }
        None => Ok(()),
    }
}

pub(crate) fn replace(op: Replace, ir: &Ir) -> Result<()> {
    let has_both = op.repl_operation(ir).is_some() && !op.repl_values(ir).is_empty();
    ensure!(
        op,
        ir,
        !has_both,
        "expected no replacement values to be provided when the replacement operation is present"
    );
    Ok(())
}

pub(crate) fn results(op: ResultsOp, ir: &Ir) -> Result<()> {
    let is_valid = op.index(ir).is_some() || !op.val_type(ir).is::<ValueType>(ir);
    ensure!(op, ir, is_valid, "expected `pdl.range<value>` result type when no index is specified");
    Ok(())
}

pub(crate) fn rewrite(op: Rewrite, ir: &Ir) -> Result<()> {
    let has_body = !op.body(ir).is_empty(ir);
    if op.native_name(ir).is_some() {
        ensure!(op, ir, !has_body, "expected rewrite region to be empty when rewrite is external");
        return Ok(());
    }
    ensure!(op, ir, has_body, "expected rewrite region to be non-empty if external name is not specified");
    ensure!(
        op,
        ir,
        op.external_args(ir).is_empty(),
        "expected no external arguments when the rewrite is specified inline"
    );
    Ok(())
}
