//! Describes specs in the plain terms that the grammar checks a syntax against.

use terrace_format::{DefShape, Exact, OpShape, PartField, PropertyField, Rule, Slot, Source, ValueField};

use crate::spec::{Arity, DefSpec, OpSpec, Presence, PropertySpec, TypedField, ValueSpec};
use crate::traits::{OpTrait, SameOperandsAndResultType, SameTypeOperands, TraitSpec};

pub(super) fn def_shape(spec: &DefSpec) -> DefShape<'_> {
    DefShape { params: describe(&spec.params), self_type: spec.self_type }
}

pub(super) fn op_shape(spec: &OpSpec) -> OpShape<'_> {
    let has = |wanted: &TraitSpec| spec.traits.iter().any(|each| each.identity == wanted.identity);
    let part = |name, arity| PartField { name, variadic: arity != Arity::One };
    let mut shape = OpShape {
        operands: spec.operands.iter().map(value).collect(),
        results: spec.results.iter().map(value).collect(),
        properties: describe(&spec.properties),
        regions: spec.regions.iter().map(|region| part(&region.name, region.arity)).collect(),
        successors: spec.successors.iter().map(|successor| part(&successor.name, successor.arity)).collect(),
        same_operand_types: has(SameTypeOperands::SPEC),
        same_operand_and_result_types: has(SameOperandsAndResultType::SPEC),
        infers_results: spec.hooks.infer.is_some(),
    };
    for rule in &spec.type_rules {
        let field = match rule.to {
            TypedField::Operand(index) => &mut shape.operands[index],
            TypedField::Result(index) => &mut shape.results[index],
            TypedField::Property(_) => continue,
        };
        let source = match rule.from {
            TypedField::Operand(index) => Source::Value(Slot::Operand(index)),
            TypedField::Result(index) => Source::Value(Slot::Result(index)),
            TypedField::Property(index) => Source::Property(index),
        };
        field.rule.get_or_insert(if rule.derive.is_some() { Rule::DerivedFrom(source) } else { Rule::SameAs(source) });
    }
    shape
}

fn value(spec: &ValueSpec) -> ValueField<'_> {
    let exact = if spec.constraint.exact.is_some() { Exact::Yes } else { Exact::No };
    ValueField { name: &spec.name, arity: spec.arity, exact, rule: None }
}

fn describe(properties: &[PropertySpec]) -> Vec<PropertyField<'_>> {
    let presence = |property: &PropertySpec| match property.presence {
        Presence::Required => terrace_format::Presence::Required,
        Presence::Flag => terrace_format::Presence::Flag,
        Presence::Optional | Presence::Defaulted(_) | Presence::Implied(_) => terrace_format::Presence::Optional,
    };
    properties.iter().map(|property| PropertyField { name: &property.name, presence: presence(property) }).collect()
}
