//! Fills in specs, one call a field, so that a declaration compiles to little code.

use super::{
    Arity, AttrConstraint, DefSpec, OpSpec, Presence, PropertySpec, RegionConstraint, RegionSpec, SuccessorSpec,
    TypeConstraint, ValueSpec,
};
use crate::interfaces::EffectKind;

impl OpSpec {
    /// The spec that `fill` makes of an empty one.
    pub fn declare(name: &'static str, doc: &'static str, fill: fn(&mut Self)) -> Self {
        let mut spec = Self { name: name.into(), doc: doc.into(), ..Self::default() };
        fill(&mut spec);
        spec
    }

    /// Adds a group of operands.
    pub fn operand(
        &mut self,
        name: &'static str,
        arity: Arity,
        constraint: &'static TypeConstraint,
        effects: &'static [EffectKind],
    ) {
        self.operands.push(ValueSpec { name: name.into(), arity, constraint, effects });
    }

    /// Adds a group of results.
    pub fn result(
        &mut self,
        name: &'static str,
        arity: Arity,
        constraint: &'static TypeConstraint,
        effects: &'static [EffectKind],
    ) {
        self.results.push(ValueSpec { name: name.into(), arity, constraint, effects });
    }

    /// Adds a property.
    pub fn property(&mut self, name: &'static str, constraint: &'static AttrConstraint, presence: Presence) {
        self.properties.push(PropertySpec { name: name.into(), constraint, presence });
    }

    /// Adds a region, or a list of them.
    pub fn region(&mut self, name: &'static str, arity: Arity, constraint: &'static RegionConstraint) {
        self.regions.push(RegionSpec { name: name.into(), arity, constraint });
    }

    /// Adds a successor, or a list of them.
    pub fn successor(&mut self, name: &'static str, arity: Arity) {
        self.successors.push(SuccessorSpec { name: name.into(), arity });
    }

    /// Sets the declarative syntax.
    pub fn spell(&mut self, syntax: &'static str) {
        self.syntax = Some(syntax.into());
    }

    /// Lets the ops of `dialect` go without their namespace directly inside this op.
    pub fn default_to_dialect(&mut self, dialect: &'static str) {
        self.default_dialect = Some(dialect.into());
    }
}

impl DefSpec {
    /// The spec that `fill` makes of an empty one.
    pub fn declare(name: &'static str, doc: &'static str, fill: fn(&mut Self)) -> Self {
        let mut spec = Self { name: name.into(), doc: doc.into(), ..Self::default() };
        fill(&mut spec);
        spec
    }

    /// The spec of an attribute whose one parameter, `value`, is an enum.
    pub fn of_enum(
        name: &'static str,
        doc: &'static str,
        syntax: &'static str,
        value: &'static AttrConstraint,
    ) -> Self {
        let mut spec = Self::declare(name, doc, |_| {});
        spec.param("value", value, Presence::Required);
        spec.spell(syntax);
        spec
    }

    /// Adds a parameter.
    pub fn param(&mut self, name: &'static str, constraint: &'static AttrConstraint, presence: Presence) {
        self.params.push(PropertySpec { name: name.into(), constraint, presence });
    }

    /// Sets the declarative syntax.
    pub fn spell(&mut self, syntax: &'static str) {
        self.syntax = Some(syntax.into());
    }
}
