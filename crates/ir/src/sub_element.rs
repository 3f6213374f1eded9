//! Walking and replacing the types, attributes and locations that others are made of.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};

use crate::spec::Instance;
use crate::{
    Attr, AttrData, Context, DistinctAttr, Location, LocationData, MemRefType, Type, TypeData, UnrankedMemRefType,
};

/// A type, an attribute or a location. Any of the three can hold the others.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum SubElement {
    /// A type.
    Type(Type),
    /// An attribute.
    Attr(Attr),
    /// A location.
    Location(Location),
}

impl From<Type> for SubElement {
    fn from(ty: Type) -> Self {
        Self::Type(ty)
    }
}

impl From<Attr> for SubElement {
    fn from(attr: Attr) -> Self {
        Self::Attr(attr)
    }
}

impl From<Location> for SubElement {
    fn from(location: Location) -> Self {
        Self::Location(location)
    }
}

fn each<'a, T: Copy + Into<SubElement> + 'a>(
    items: impl IntoIterator<Item = &'a T>,
    visit: &mut dyn FnMut(SubElement),
) {
    items.into_iter().for_each(|&item| visit(item.into()));
}

impl SubElement {
    /// Visits what this holds directly, in the order in which it is written.
    pub fn for_each_child(self, cx: &Context, visit: &mut dyn FnMut(SubElement)) {
        match self {
            Self::Type(ty) => match ty.data(cx) {
                TypeData::Complex(element)
                | TypeData::Vector { element, .. }
                | TypeData::UnrankedTensor { element } => {
                    visit(Self::Type(*element));
                }
                TypeData::Tuple(types) => each(types, visit),
                TypeData::Function { inputs, results } => each(inputs.iter().chain(results), visit),
                TypeData::RankedTensor { element, encoding: attr, .. }
                | TypeData::UnrankedMemRef { element, space: attr } => {
                    visit(Self::Type(*element));
                    each(attr, visit);
                }
                TypeData::MemRef { element, layout, space, .. } => {
                    visit(Self::Type(*element));
                    each(layout.iter().chain(space), visit);
                }
                TypeData::Dialect(instance) => each(instance.params.iter().flatten().chain(&ty.body(cx)), visit),
                _ => {}
            },
            Self::Attr(attr) => match attr.data(cx) {
                AttrData::Type(ty) => visit(Self::Type(*ty)),
                AttrData::Array(elements) => each(elements, visit),
                AttrData::Dict(entries) => each(entries.iter().map(|entry| &entry.value), visit),
                AttrData::Distinct { referenced, .. } => visit(Self::Attr(*referenced)),
                AttrData::Location(location) => visit(Self::Location(*location)),
                AttrData::Dialect(instance) => each(instance.params.iter().flatten(), visit),
                _ => each(&attr.ty(cx).filter(|&ty| ty != Type::NONE), visit),
            },
            Self::Location(location) => match location.data(cx) {
                LocationData::Unknown | LocationData::File { .. } => {}
                LocationData::Named { child: Location::UNKNOWN, .. } => {}
                LocationData::Named { child, .. } => visit(child.into()),
                LocationData::CallSite { callee, caller } => each(&[callee, caller], visit),
                LocationData::Fused { parts, metadata } => {
                    each(&metadata, visit);
                    each(&parts, visit);
                }
            },
        }
    }

    /// Visits this and all that it holds at any depth, outer before inner.
    ///
    /// A part that occurs several times may be visited once or more; the cost is that of the distinct parts.
    pub fn walk(self, cx: &Context, visit: &mut dyn FnMut(SubElement)) {
        /// Most elements are so small that remembering their parts costs more than repeating them.
        const UNREMEMBERED_STEPS: usize = 32;
        let mut pending: SmallVec<[SubElement; 16]> = smallvec![self];
        let mut seen = FxHashSet::default();
        let mut steps = 0;
        while let Some(element) = pending.pop() {
            steps += 1;
            if steps <= UNREMEMBERED_STEPS || seen.insert(element) {
                visit(element);
                let first_child = pending.len();
                element.for_each_child(cx, &mut |child| pending.push(child));
                pending[first_child..].reverse();
            }
        }
    }
}

impl Attr {
    /// Visits this attribute and those that it holds at any depth, as [`SubElement::walk`] does.
    pub fn walk(self, cx: &Context, visit: &mut dyn FnMut(Attr)) {
        SubElement::Attr(self).walk(cx, &mut |element| {
            if let SubElement::Attr(attr) = element {
                visit(attr);
            }
        });
    }
}

impl Type {
    /// Visits this type and those that it holds at any depth, as [`SubElement::walk`] does.
    pub fn walk(self, cx: &Context, visit: &mut dyn FnMut(Type)) {
        SubElement::Type(self).walk(cx, &mut |element| {
            if let SubElement::Type(ty) = element {
                visit(ty);
            }
        });
    }
}

type Apply<'r, T> = dyn FnMut(&Context, T) -> Option<T> + 'r;

struct Rule<'r, T> {
    apply: Box<Apply<'r, T>>,
    done: FxHashMap<T, T>,
}

impl<T> Default for Rule<'_, T> {
    fn default() -> Self {
        Self { apply: Box::new(|_, _| None), done: FxHashMap::default() }
    }
}

/// Replaces types, attributes and locations wherever they occur inside others, and remembers its answers.
///
/// What a rule gives is final. Where it gives `None`, the element is rebuilt from its replaced parts.
/// The type of a number or of a constant's elements decides how its bits are read, so it is left alone.
#[derive(Default)]
pub struct Replacer<'r> {
    types: Rule<'r, Type>,
    attrs: Rule<'r, Attr>,
    locations: Rule<'r, Location>,
}

macro_rules! replace {
    ($rule:ident: $handle:ty, $set:ident, $whole:ident, $parts:ident) => {
        #[doc = concat!("Sets the rule for each [`", stringify!($handle), "`].")]
        #[must_use]
        pub fn $set(mut self, rule: impl FnMut(&Context, $handle) -> Option<$handle> + 'r) -> Self {
            self.$rule = Rule { apply: Box::new(rule), done: FxHashMap::default() };
            self
        }

        /// What `old` becomes.
        pub fn $whole(&mut self, cx: &Context, old: $handle) -> $handle {
            if let Some(&new) = self.$rule.done.get(&old) {
                return new;
            }
            let new = (self.$rule.apply)(cx, old).unwrap_or_else(|| cx.with_stack(|| self.$parts(cx, old)));
            self.$rule.done.insert(old, new);
            new
        }
    };
}

impl<'r> Replacer<'r> {
    replace!(types: Type, on_types, ty, parts_of_type);
    replace!(attrs: Attr, on_attrs, attr, parts_of_attr);
    replace!(locations: Location, on_locations, location, parts_of_location);

    /// `ty`, rebuilt from what its parts become.
    pub fn parts_of_type(&mut self, cx: &Context, ty: Type) -> Type {
        let mut data = ty.data(cx).clone();
        match &mut data {
            TypeData::Complex(element) | TypeData::Vector { element, .. } | TypeData::UnrankedTensor { element } => {
                *element = self.ty(cx, *element);
            }
            TypeData::Tuple(types) => types.iter_mut().for_each(|ty| *ty = self.ty(cx, *ty)),
            TypeData::Function { inputs, results } => {
                inputs.iter_mut().chain(results).for_each(|ty| *ty = self.ty(cx, *ty));
            }
            TypeData::RankedTensor { element, encoding, .. } => {
                (*element, *encoding) = (self.ty(cx, *element), self.optional(cx, *encoding));
            }
            TypeData::MemRef { shape, element, layout, space } => {
                let element = self.ty(cx, *element);
                return MemRefType::get(cx, shape, element, self.optional(cx, *layout), self.optional(cx, *space))
                    .into();
            }
            TypeData::UnrankedMemRef { element, space } => {
                return UnrankedMemRefType::get(cx, self.ty(cx, *element), self.optional(cx, *space)).into();
            }
            TypeData::Dialect(instance) => self.params(cx, instance),
            _ => return ty,
        }
        Type::intern(cx, data)
    }

    /// `attr`, rebuilt from what its parts become.
    pub fn parts_of_attr(&mut self, cx: &Context, attr: Attr) -> Attr {
        let data = match *attr.data(cx) {
            AttrData::String { value, ty } if ty != Type::NONE => AttrData::String { value, ty: self.ty(cx, ty) },
            AttrData::Type(ty) => AttrData::Type(self.ty(cx, ty)),
            AttrData::Array(ref elements) => AttrData::Array(elements.iter().map(|&it| self.attr(cx, it)).collect()),
            AttrData::Dict(ref entries) => {
                let mut entries = entries.clone();
                entries.iter_mut().for_each(|entry| entry.value = self.attr(cx, entry.value));
                AttrData::Dict(entries)
            }
            AttrData::Distinct { referenced, .. } => {
                let new = self.attr(cx, referenced);
                return if new == referenced { attr } else { DistinctAttr::create(cx, new).into() };
            }
            AttrData::Location(location) => AttrData::Location(self.location(cx, location)),
            AttrData::Dialect(ref instance) => {
                let mut instance = instance.clone();
                self.params(cx, &mut instance);
                AttrData::Dialect(instance)
            }
            _ => return attr,
        };
        Attr::intern(cx, data)
    }

    /// `location`, rebuilt from what its parts become.
    pub fn parts_of_location(&mut self, cx: &Context, location: Location) -> Location {
        let mut data = location.data(cx);
        match &mut data {
            LocationData::Unknown | LocationData::File { .. } => return location,
            LocationData::Named { child, .. } => *child = self.location(cx, *child),
            LocationData::CallSite { callee, caller } => {
                (*callee, *caller) = (self.location(cx, *callee), self.location(cx, *caller));
            }
            LocationData::Fused { parts, metadata } => {
                *metadata = self.optional(cx, *metadata);
                parts.iter_mut().for_each(|part| *part = self.location(cx, *part));
            }
        }
        Location::get(cx, data)
    }

    fn optional(&mut self, cx: &Context, attr: Option<Attr>) -> Option<Attr> {
        attr.map(|attr| self.attr(cx, attr))
    }

    fn params(&mut self, cx: &Context, instance: &mut Instance) {
        instance.params.iter_mut().for_each(|param| *param = self.optional(cx, *param));
    }
}
