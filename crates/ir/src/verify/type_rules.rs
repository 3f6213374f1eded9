//! Holds an op to the ways in which its types follow from each other.

use crate::interfaces::CompatibleResults;
use crate::spec::{Arity, InferResultTypes, Layout, OpInfo, OpSpec, TypeRule, TypedField};
use crate::{Diagnostic, Ir, List, Op, OpState, Result, Type, ensure};

#[inline]
pub(super) fn verify_rule(op: Op, ir: &Ir, info: &OpInfo, rule: &TypeRule) -> Result<()> {
    let (from, to) = (field_types(op, ir, info, rule.from), field_types(op, ir, info, rule.to));
    let expected = |ty: Type| rule.derive.map_or(Some(ty), |derive| derive(ty, ir));
    let holds = match *from {
        [only] if !is_list(&info.spec, rule.from) => to.iter().all(|&ty| Some(ty) == expected(only)),
        _ if is_list(&info.spec, rule.from) && is_list(&info.spec, rule.to) => {
            from.iter().map(|&ty| expected(ty)).eq(to.iter().map(|&ty| Some(ty)))
        }
        _ => to.iter().all(|&to| from.iter().all(|&from| expected(from) == Some(to))),
    };
    if holds { Ok(()) } else { Err(broken_rule(op, ir, rule, from.first().copied().and_then(expected))) }
}

#[cold]
fn broken_rule(op: Op, ir: &Ir, rule: &TypeRule, expected: Option<Type>) -> Diagnostic {
    let spec = &op.info(ir).spec;
    let (from, to) = (field_name(spec, rule.from), field_name(spec, rule.to));
    let claim = match (rule.derive, expected) {
        (None, _) => format!("all of {{{from}, {to}}} have same type"),
        (_, Some(expected)) => format!("'{to}' has the type '{}', which follows from '{from}'", expected.display(ir)),
        (_, None) => format!("the type of '{to}' follows from that of '{from}'"),
    };
    op.error(ir, format_args!("failed to verify that {claim}"))
}

#[inline]
fn field_types(op: Op, ir: &Ir, info: &OpInfo, field: TypedField) -> List<Type> {
    match field {
        TypedField::Operand(at) if info.operand_layout == Layout::Fixed => {
            List::from_elem(op.operand(ir, at).ty(ir), 1)
        }
        TypedField::Result(at) if info.result_layout == Layout::Fixed => List::from_elem(op.result(ir, at).ty(ir), 1),
        TypedField::Operand(group) => op.operand_range(ir, group).map(|at| op.operand(ir, at).ty(ir)).collect(),
        TypedField::Result(group) => op.result_range(ir, group).map(|at| op.result(ir, at).ty(ir)).collect(),
        TypedField::Property(at) => {
            op.property(ir, at).and_then(|attr| crate::spec::type_in(attr, ir)).into_iter().collect()
        }
    }
}

#[inline]
fn is_list(spec: &OpSpec, field: TypedField) -> bool {
    let arity = match field {
        TypedField::Operand(group) => spec.operands[group].arity,
        TypedField::Result(group) => spec.results[group].arity,
        TypedField::Property(_) => Arity::One,
    };
    !matches!(arity, Arity::One | Arity::Optional)
}

fn field_name(spec: &OpSpec, field: TypedField) -> &str {
    match field {
        TypedField::Operand(group) => &spec.operands[group].name,
        TypedField::Result(group) => &spec.results[group].name,
        TypedField::Property(position) => &spec.properties[position].name,
    }
}

pub(super) fn verify_inferred(op: Op, ir: &Ir, infer: InferResultTypes) -> Result<()> {
    let inferred = infer(&OpState::of(op, ir), ir)
        .map_err(|reason| op.error(ir, format_args!("failed to infer returned types: {reason}")))?;
    let agree = |(declared, &inferred): (Type, &Type)| {
        declared == inferred
            || op
                .interface::<dyn CompatibleResults>(ir)
                .is_some_and(|op| op.is_compatible_result(ir, inferred, declared))
    };
    let list = |types: &mut dyn Iterator<Item = Type>| {
        types.map(|ty| format!("'{}'", ty.display(ir))).collect::<Vec<_>>().join(", ")
    };
    ensure!(
        op,
        ir,
        op.result_count(ir) == inferred.len() && op.result_types(ir).zip(&inferred).all(agree),
        "inferred type(s) {} are incompatible with return type(s) of operation {}",
        list(&mut inferred.iter().copied()),
        list(&mut op.result_types(ir))
    );
    Ok(())
}
