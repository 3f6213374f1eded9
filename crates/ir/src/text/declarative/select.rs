//! Picks out the parts of an op that a syntax names. The glue for custom directives calls these too.

use std::ops::Range;

use terrace_format::{Part, Select, Values};

use super::op::{Condition, Spelled, Syntax};
use crate::spec::{Arity, AttrConstraint, AttrForm};
use crate::{Attr, AttrData, Block, Ir, List, NamedAttr, Op, Region, Type, Value};

#[inline]
pub(super) fn range(op: Op, ir: &Ir, values: Values) -> Range<usize> {
    match values {
        Values::Operands(Select::Field(group)) => op.operand_range(ir, group),
        Values::Results(Select::Field(group)) => op.result_range(ir, group),
        Values::Operands(Select::All) => 0..op.operand_count(ir),
        Values::Results(Select::All) => 0..op.result_count(ir),
    }
}

#[inline]
pub(super) fn types(op: Op, ir: &Ir, values: Values) -> impl Iterator<Item = Type> {
    range(op, ir, values).map(move |position| match values {
        Values::Operands(_) => op.operand(ir, position).ty(ir),
        Values::Results(_) => op.result(ir, position).ty(ir),
    })
}

/// The operands of one field, or of all.
pub fn operands(op: Op, ir: &Ir, select: Select) -> List<Value> {
    range(op, ir, Values::Operands(select)).map(|position| op.operand(ir, position)).collect()
}

/// Their types.
pub fn operand_types(op: Op, ir: &Ir, select: Select) -> List<Type> {
    types(op, ir, Values::Operands(select)).collect()
}

/// The types of the results of one field, or of all.
pub fn result_types(op: Op, ir: &Ir, select: Select) -> List<Type> {
    types(op, ir, Values::Results(select)).collect()
}

/// The regions of one field, or of all.
pub fn regions(op: Op, ir: &Ir, select: Select) -> List<Region> {
    pick(op.regions(ir), select, |field| op.info(ir).spec.regions[field].arity)
}

/// The successors of one field, or of all.
pub fn successors(op: Op, ir: &Ir, select: Select) -> List<Block> {
    pick(op.successors(ir), select, |field| op.info(ir).spec.successors[field].arity)
}

fn pick<T>(all: impl Iterator<Item = T>, select: Select, arity: impl Fn(usize) -> Arity) -> List<T> {
    match select {
        Select::All => all.collect(),
        Select::Field(field) if arity(field) == Arity::One => all.skip(field).take(1).collect(),
        Select::Field(field) => all.skip(field).collect(),
    }
}

/// The entries of the op's `attr-dict`, sorted by name.
pub fn unspelled_attrs(op: Op, ir: &Ir) -> List<NamedAttr> {
    op.info(ir).syntax().map(|syntax| syntax.attr_dict(op, ir)).unwrap_or_default()
}

impl Syntax {
    /// The properties that have a value to show and no place of their own in the text of `op`.
    #[inline]
    pub(super) fn unspelled_properties(&self, op: Op, ir: &Ir) -> List<NamedAttr> {
        let mut attrs = List::new();
        for &(position, ref spelled) in &self.spelled {
            let Some(value) = shown_property(op, ir, position) else { continue };
            let has_place =
                matches!(spelled, Spelled::When(conditions) if conditions.iter().all(|it| it.holds(op, ir)));
            if !has_place || would_lose_type(value, op.info(ir).spec.properties[position].constraint, ir) {
                attrs.push(NamedAttr { name: op.info(ir).property_names[position], value });
            }
        }
        attrs
    }

    #[inline]
    pub(super) fn attr_dict(&self, op: Op, ir: &Ir) -> List<NamedAttr> {
        let mut attrs = if self.has_prop_dict { List::new() } else { self.unspelled_properties(op, ir) };
        let is_sorted = attrs.is_empty();
        attrs.extend_from_slice(op.discardable_attrs(ir));
        if !is_sorted {
            attrs.sort_by_key(|attr| attr.name.bytes(ir));
        }
        attrs
    }
}

/// Whether `attr` is a string with a type, for which only the full form has room.
#[inline]
fn would_lose_type(attr: Attr, constraint: &AttrConstraint, ir: &Ir) -> bool {
    !matches!(constraint.form, AttrForm::Full)
        && matches!(attr.data(ir), AttrData::String { ty, .. } if *ty != Type::NONE)
}

/// A property, unless it is absent or has its default.
#[inline]
fn shown_property(op: Op, ir: &Ir, position: usize) -> Option<Attr> {
    op.property(ir, position).filter(|&value| Some(value) != op.info(ir).default_property(position))
}

impl Condition {
    #[inline]
    pub(super) fn holds(&self, op: Op, ir: &Ir) -> bool {
        self.parts.iter().any(|&part| is_present(op, ir, part)) == self.present
    }
}

#[inline]
fn is_present(op: Op, ir: &Ir, part: Part) -> bool {
    let values = match part {
        Part::Property(position) => return shown_property(op, ir, position).is_some(),
        Part::Operands(select) => Values::Operands(select),
        Part::Types(values) => values,
        Part::Regions(select) => {
            let is_single =
                matches!(select, Select::Field(field) if op.info(ir).spec.regions[field].arity == Arity::One);
            return regions(op, ir, select).iter().any(|region| !is_single || !region.is_empty(ir));
        }
        Part::Successors(select) => return !successors(op, ir, select).is_empty(),
        Part::AttrDict | Part::PropDict => return !op.discardable_attrs(ir).is_empty(),
    };
    match (values, op.info(ir).spec.arity(values)) {
        // Lists that are all empty still have to be shown.
        (Values::Operands(Select::Field(group)), Arity::Grouped(_)) => !op.operand_lists(ir, group).is_empty(),
        _ => !range(op, ir, values).is_empty(),
    }
}
