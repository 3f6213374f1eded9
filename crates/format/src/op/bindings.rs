//! Tracks which parts of an op a format has spelled, so that each is spelled once.

use super::{Part, Select, Values};
use crate::error::{Result, fail};
use crate::plan::TypePlan;
use crate::shape::{OpShape, Slot};

pub(super) struct Bindings<'s> {
    shape: &'s OpShape<'s>,
    bound: Vec<Part>,
}

impl<'s> Bindings<'s> {
    pub(super) fn new(shape: &'s OpShape<'s>) -> Self {
        Self { shape, bound: Vec::new() }
    }

    pub(super) fn bind(&mut self, offset: usize, part: Part) -> Result<Part> {
        if self.bound.iter().any(|&other| covers(other, part) || covers(part, other)) {
            return fail(offset, format!("{} is already in the format", self.describe(part)));
        }
        self.bound.push(part);
        Ok(part)
    }

    pub(super) fn refer(&self, offset: usize, part: Part) -> Result<Part> {
        if self.bound.contains(&part) {
            return Ok(part);
        }
        fail(offset, format!("{} must be in the format before `ref` names it", self.describe(part)))
    }

    fn has(&self, part: Part) -> bool {
        self.bound.iter().any(|&other| covers(other, part))
    }

    /// Checks that nothing is left out, and plans how to find the types that are.
    pub(super) fn finish(&self, end: usize) -> Result<TypePlan> {
        let shape = self.shape;
        let fields = |count| (0..count).map(Select::Field);
        let mut needed = (fields(shape.operands.len()).map(Part::Operands))
            .chain(fields(shape.regions.len()).map(Part::Regions))
            .chain(fields(shape.successors.len()).map(Part::Successors))
            .chain([Part::AttrDict]);
        if let Some(part) = needed.find(|&part| !self.has(part)) {
            return fail(end, format!("{} is missing from the format", self.describe(part)));
        }
        let given = shape.slots().filter(|&slot| self.has(types_of(slot))).collect();
        let plan = TypePlan::for_parsing(shape, given);
        match plan.missing.first() {
            Some(&slot) => {
                let name = shape.value(slot).name;
                let hint = format!("add `type(${name})` to the format, or a rule to the field");
                fail(end, format!("the type of `{name}` cannot be inferred; {hint}"))
            }
            None => Ok(plan),
        }
    }

    pub(super) fn describe(&self, part: Part) -> String {
        format!("`{}`", self.spell(part))
    }

    fn spell(&self, part: Part) -> String {
        use Select::{All, Field};
        let shape = self.shape;
        match part {
            Part::Operands(Field(index)) => format!("${}", shape.operands[index].name),
            Part::Property(index) => format!("${}", shape.properties[index].name),
            Part::Regions(Field(index)) => format!("${}", shape.regions[index].name),
            Part::Successors(Field(index)) => format!("${}", shape.successors[index].name),
            Part::Types(Values::Operands(of)) => {
                format!("type({})", self.spell(Part::Operands(of)))
            }
            Part::Types(Values::Results(Field(i))) => format!("type(${})", shape.results[i].name),
            Part::Types(Values::Results(All)) => "type(results)".into(),
            Part::Operands(All) => "operands".into(),
            Part::Regions(All) => "regions".into(),
            Part::Successors(All) => "successors".into(),
            Part::AttrDict => "attr-dict".into(),
            Part::PropDict => "prop-dict".into(),
        }
    }
}

fn types_of(slot: Slot) -> Part {
    Part::Types(match slot {
        Slot::Operand(index) => Values::Operands(Select::Field(index)),
        Slot::Result(index) => Values::Results(Select::Field(index)),
    })
}

/// Whether spelling `whole` spells `part`.
fn covers(whole: Part, part: Part) -> bool {
    use Select::All;
    whole == part
        || matches!(
            (whole, part),
            (Part::Operands(All), Part::Operands(_))
                | (Part::Regions(All), Part::Regions(_))
                | (Part::Successors(All), Part::Successors(_))
                | (Part::Types(Values::Operands(All)), Part::Types(Values::Operands(_)))
                | (Part::Types(Values::Results(All)), Part::Types(Values::Results(_)))
        )
}
