//! Works out how to find the types that are not written.

use crate::shape::{Arity, Exact, OpShape, Rule, Slot, Source};

/// Where the types of a field come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Each value has the first type of this field.
    Each(Source),
    /// The values have the types of this list, one for one.
    List(Slot),
    /// The field's own rule computes them from this field.
    Derived(Source),
    /// The field's constraint allows one type.
    Exact,
}

/// Finds the types of one field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    /// The field.
    pub target: Slot,
    /// Where its types come from.
    pub origin: Origin,
}

impl Step {
    /// The field that this step reads.
    #[inline]
    pub fn source(&self) -> Option<Source> {
        match self.origin {
            Origin::Each(source) | Origin::Derived(source) => Some(source),
            Origin::List(slot) => Some(Source::Value(slot)),
            Origin::Exact => None,
        }
    }
}

/// How to find all types from those that are given.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TypePlan {
    /// Each step reads only what was given or found by an earlier one.
    pub steps: Vec<Step>,
    /// Whether the op's hook must then compute the result types.
    pub infer: bool,
    /// The fields whose types cannot be found.
    pub missing: Vec<Slot>,
}

impl TypePlan {
    /// Plans for text that spells the types of the fields in `given`.
    pub fn for_parsing(shape: &OpShape, given: Vec<Slot>) -> Self {
        let may_infer = shape.infers_results && !given.iter().any(|s| matches!(s, Slot::Result(_)));
        let mut planner = Planner { shape, known: given, plan: TypePlan::default() };
        planner.propagate();
        while planner.assume_exact(Exact::Yes, |_| true) {}
        while planner.assume_exact(Exact::Unknown, |s| !may_infer || matches!(s, Slot::Operand(_))) {}
        let mut plan = planner.plan;
        plan.missing = shape.slots().filter(|slot| !planner.known.contains(slot)).collect();
        if may_infer {
            plan.infer = plan.missing.iter().any(|slot| matches!(slot, Slot::Result(_)));
            plan.missing.retain(|slot| matches!(slot, Slot::Operand(_)));
        }
        plan
    }

    /// Plans for a builder, which has the operands. It must be given the types in `missing`.
    pub fn for_building(shape: &OpShape) -> Self {
        let known = (0..shape.operands.len()).map(Slot::Operand).collect();
        let mut planner = Planner { shape, known, plan: TypePlan::default() };
        planner.propagate();
        while planner.assume_exact(Exact::Yes, |_| true) {}
        // A result with a rule of its own may yet follow from one without.
        while let Some(slot) = planner.unknown().min_by_key(|&s| shape.value(s).rule.is_some()) {
            if shape.infers_results {
                planner.plan.infer = true;
                break;
            }
            planner.plan.missing.push(slot);
            planner.known.push(slot);
            planner.propagate();
        }
        planner.plan
    }
}

struct Planner<'s, 'a> {
    shape: &'s OpShape<'a>,
    known: Vec<Slot>,
    plan: TypePlan,
}

impl Planner<'_, '_> {
    fn unknown(&self) -> impl Iterator<Item = Slot> {
        self.shape.slots().filter(|slot| !self.known.contains(slot))
    }

    fn add(&mut self, step: Step) {
        self.known.push(step.target);
        self.plan.steps.push(step);
    }

    fn propagate(&mut self) {
        while let Some(step) = self.next_step() {
            self.add(step);
        }
    }

    fn next_step(&self) -> Option<Step> {
        self.unknown().find_map(|target| Some(Step { target, origin: self.origin(target)? }))
    }

    /// Resolves one field by its constraint, and says whether there was one.
    fn assume_exact(&mut self, exact: Exact, eligible: impl Fn(Slot) -> bool) -> bool {
        let fits = |&slot: &Slot| self.shape.value(slot).exact == exact && self.has_known_count(slot) && eligible(slot);
        let Some(target) = self.unknown().find(fits) else { return false };
        self.add(Step { target, origin: Origin::Exact });
        self.propagate();
        true
    }

    /// Operands are counted as they are read, but only a list of types says how many results there are.
    fn has_known_count(&self, slot: Slot) -> bool {
        matches!(slot, Slot::Operand(_)) || self.shape.value(slot).arity == Arity::One
    }

    fn is_known(&self, source: Source) -> bool {
        match source {
            Source::Value(slot) => self.known.contains(&slot),
            Source::Property(_) => true,
        }
    }

    fn origin(&self, target: Slot) -> Option<Origin> {
        let shape = self.shape;
        let own = match shape.value(target).rule {
            Some(Rule::DerivedFrom(source)) if self.is_known(source) => {
                return self.equal_to(target, source).map(|_| Origin::Derived(source));
            }
            Some(Rule::SameAs(source)) => Some(source),
            _ => None,
        };
        let names_target = Some(Rule::SameAs(Source::Value(target)));
        let reversed = shape.slots().filter(|&slot| shape.value(slot).rule == names_target);
        let by_rule = own.into_iter().chain(reversed.map(Source::Value));
        let by_rule = by_rule.filter(|&source| self.is_known(source));
        let by_rule = by_rule.filter_map(|source| self.equal_to(target, source));

        let shares_type = |slot: Slot| {
            shape.same_operand_and_result_types || shape.same_operand_types && matches!(slot, Slot::Operand(_))
        };
        let usable = shares_type(target) && self.has_known_count(target);
        let by_trait = self.known.iter().filter(|&&slot| usable && shares_type(slot));
        let by_trait = by_trait.map(|&slot| Origin::Each(Source::Value(slot)));

        // A field that may be empty is the last resort.
        by_rule.chain(by_trait).min_by_key(|origin| match *origin {
            Origin::Each(Source::Value(slot)) => shape.value(slot).arity != Arity::One,
            _ => false,
        })
    }

    fn equal_to(&self, target: Slot, source: Source) -> Option<Origin> {
        let is_list = |slot| self.shape.value(slot).arity.is_list();
        match source {
            Source::Value(slot) if is_list(slot) && is_list(target) => Some(Origin::List(slot)),
            _ => self.has_known_count(target).then_some(Origin::Each(source)),
        }
    }
}
