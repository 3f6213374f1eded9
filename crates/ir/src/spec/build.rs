//! Creates an op from its fields, and finds the types that were left out.

use terrace_format::{Origin, Slot, Source, Step};

use super::{Arity, OpSpec, TypedField};
use crate::{Attr, Block, Context, List, Op, OpName, OpState, Rewriter, Type, TypeAttr, Value};

/// What an op's `build` function was given, with one entry for each declared field.
#[doc(hidden)]
pub struct OpParts<'a> {
    pub name: OpName,
    pub operands: &'a [&'a [Value]],
    pub properties: &'a [Option<Attr>],
    pub successors: &'a [&'a [Block]],
    /// How many regions the list of regions starts with.
    pub listed_regions: usize,
    /// Empty where `steps` or the op's hook find the types.
    pub results: &'a [&'a [Type]],
    pub steps: &'a [Step],
    pub infer: bool,
}

impl OpParts<'_> {
    /// Creates the op. A result whose type cannot be found gets `none`, and the verifier says why.
    pub fn build(&self, rw: &mut Rewriter) -> Op {
        let mut state = OpState::new(rw, self.name, rw.location());
        for group in self.operands {
            state.add_operands(group);
        }
        state.properties[..self.properties.len()].copy_from_slice(self.properties);
        for group in self.successors {
            state.successors.extend_from_slice(group);
        }
        if self.listed_regions > 0 {
            let count = self.name.info(rw).spec.regions.len() - 1 + self.listed_regions;
            state.regions.extend((0..count).map(|_| rw.new_region()));
        }
        self.add_results(&mut state, rw);
        rw.create(state)
    }

    fn add_results(&self, state: &mut OpState, rw: &Rewriter) {
        let info = self.name.info(rw);
        let spec = &info.spec;
        if let (true, Some(infer)) = (self.infer, spec.hooks.infer) {
            state.complete(rw, info);
            let unknown = || spec.results.iter().filter(|it| it.arity == Arity::One).map(|_| Type::NONE).collect();
            state.results = infer(state, rw).unwrap_or_else(|_| unknown());
            return;
        }
        let mut results: List<List<Type>> = self.results.iter().map(|&group| List::from_slice(group)).collect();
        for step in self.steps {
            let Slot::Result(target) = step.target else { continue };
            let sources: List<Type> = match step.source() {
                Some(Source::Value(Slot::Operand(group))) => {
                    self.operands[group].iter().map(|value| value.ty(rw)).collect()
                }
                Some(Source::Value(Slot::Result(group))) => results[group].clone(),
                Some(Source::Property(position)) => {
                    let attr = state.properties[position].or(info.default_property(position));
                    attr.and_then(|attr| type_in(attr, rw)).into_iter().collect()
                }
                None => List::new(),
            };
            let count = if spec.results[target].arity == Arity::One { 1 } else { sources.len() };
            let found = (0..count).map(|index| spec.follow(*step, sources.get(index).copied(), rw));
            results[target] = found.map(|ty| ty.unwrap_or(Type::NONE)).collect();
        }
        for group in &results {
            state.add_results(group);
        }
    }
}

/// The type that a rule sees in a property: that of its value, or the one that it holds.
pub(crate) fn type_in(attr: Attr, cx: &Context) -> Option<Type> {
    attr.ty(cx).or_else(|| Some(attr.cast::<TypeAttr>(cx)?.value(cx)))
}

impl OpSpec {
    /// The type that `step` gives a value, where its source has the type `source`.
    #[inline]
    pub(crate) fn follow(&self, step: Step, source: Option<Type>, cx: &Context) -> Option<Type> {
        let (field, declared) = match step.target {
            Slot::Operand(group) => (TypedField::Operand(group), &self.operands[group]),
            Slot::Result(group) => (TypedField::Result(group), &self.results[group]),
        };
        match step.origin {
            Origin::Each(_) | Origin::List(_) => source,
            Origin::Derived(_) => self.type_rules.iter().find(|rule| rule.to == field)?.derive?(source?, cx),
            Origin::Exact => Some(declared.constraint.exact?(cx)),
        }
    }
}
