//! The first pass of printing, which finds what may get an alias.

use std::borrow::Cow;

use rustc_hash::FxHashSet;

use super::Printer;
use super::attrs::TypeSuffix;
use crate::spec::Instance;
use crate::{Attr, AttrData, Context, SubElement, Type, TypeData};

/// A tuple with more members than this gets an alias.
const LONGEST_PLAIN_TUPLE: usize = 16;

/// One place where something is printed.
#[derive(Clone, Copy)]
pub(super) struct Sighting {
    pub(super) element: SubElement,
    pub(super) suffix: TypeSuffix,
    /// Whether this is the location of an op, whose alias need not be defined before it.
    pub(super) trailing: bool,
}

/// The types, attributes and locations that a text holds, in order.
#[derive(Default)]
pub struct Survey {
    pub(super) sightings: Vec<Sighting>,
    seen: FxHashSet<SubElement>,
    pub(super) keeps_repeats: bool,
}

impl Survey {
    #[inline]
    pub(super) fn note(&mut self, sighting: Sighting) {
        // The locations of ops seldom repeat, so looking for repeats would cost more than it saves.
        if sighting.trailing || self.keeps_repeats || self.seen.insert(sighting.element) {
            self.sightings.push(sighting);
        }
    }

    /// Adds the survey of the text that follows.
    pub fn append(&mut self, later: Survey) {
        later.sightings.into_iter().for_each(|sighting| self.note(sighting));
    }
}

impl SubElement {
    /// The name, before any number, of the alias that this gets when it is printed.
    pub(crate) fn alias_stem(self, cx: &Context) -> Option<Cow<'static, str>> {
        let suggested = |instance: &Instance| instance.def.spec(cx).hooks.alias?(instance, cx).map(Cow::Owned);
        let stem = match self {
            Self::Location(_) => "loc",
            Self::Type(ty) => match ty.data(cx) {
                TypeData::Tuple(types) if types.len() > LONGEST_PLAIN_TUPLE => "tuple",
                TypeData::Dialect(instance) => return suggested(instance),
                _ => return None,
            },
            Self::Attr(attr) => match attr.data(cx) {
                AttrData::AffineMap(_) => "map",
                AttrData::IntegerSet(_) => "set",
                AttrData::Distinct { referenced, .. } if *referenced != Attr::UNIT => "distinct",
                AttrData::Dialect(instance) => return suggested(instance),
                _ => return None,
            },
        };
        Some(stem.into())
    }
}

impl Context {
    /// Whether anything that this context holds may get an alias. A look at all of it is often far
    /// quicker than a survey of the ops.
    pub(crate) fn may_need_aliases(&self) -> bool {
        const MOST_TO_LOOK_AT: usize = 20_000;
        let (types, attrs) = (self.types.ids(), self.attrs.ids());
        types.len() + attrs.len() > MOST_TO_LOOK_AT
            || types.map(Type).any(|ty| SubElement::Type(ty).alias_stem(self).is_some())
            || attrs.map(Attr).any(|attr| {
                matches!(attr.data(self), AttrData::Location(_)) || SubElement::Attr(attr).alias_stem(self).is_some()
            })
    }
}

/// Remembers, by id, which types and attributes hold something that gets an alias.
#[derive(Default)]
pub(super) struct AliasSearch {
    types: Vec<Option<bool>>,
    attrs: Vec<Option<bool>>,
}

impl AliasSearch {
    #[inline]
    fn answer(&mut self, element: SubElement) -> Option<&mut Option<bool>> {
        let (answers, id) = match element {
            SubElement::Type(ty) => (&mut self.types, ty.0.get() as usize),
            SubElement::Attr(attr) => (&mut self.attrs, attr.0.get() as usize),
            SubElement::Location(_) => return None,
        };
        if id >= answers.len() {
            answers.resize(id + 1, None);
        }
        Some(&mut answers[id])
    }

    #[inline]
    fn finds_alias(&mut self, cx: &Context, element: SubElement) -> bool {
        self.answer(element).map_or(Some(true), |answer| *answer).unwrap_or_else(|| self.search(cx, element))
    }

    fn search(&mut self, cx: &Context, element: SubElement) -> bool {
        // A type that holds itself meets this answer, which errs on the side of a survey.
        if let Some(answer) = self.answer(element) {
            *answer = Some(true);
        }
        let mut found = element.alias_stem(cx).is_some();
        cx.with_stack(|| element.for_each_child(cx, &mut |child| found = found || self.finds_alias(cx, child)));
        if let Some(answer) = self.answer(element) {
            *answer = Some(found);
        }
        found
    }
}

impl Printer<'_> {
    /// Whether `element` is, or holds, something that gets an alias.
    #[inline]
    pub fn may_need_survey(&mut self, element: impl Into<SubElement>) -> bool {
        self.alias_search.finds_alias(self.cx, element.into())
    }

    /// Notes `element` if this printer is surveying, and says whether it is.
    #[inline]
    pub(super) fn noted(&mut self, element: SubElement, suffix: TypeSuffix) -> bool {
        let Some(survey) = &mut self.survey else {
            return false;
        };
        if self.alias_search.finds_alias(self.cx, element) {
            survey.note(Sighting { element, suffix, trailing: false });
        }
        true
    }

    /// Prints `element`, even if it has an alias.
    pub(super) fn body(&mut self, element: SubElement, suffix: TypeSuffix) {
        match element {
            SubElement::Type(ty) => self.type_body(ty),
            SubElement::Attr(attr) => self.attr_body(attr, suffix),
            SubElement::Location(location) => _ = self.unaliased_location(location),
        }
    }
}
