//! Compiles the syntax of an op.

use terrace_format::{Element, Error, OpFormat, OpItem, Origin, Part, Select, Slot, Source, Values};

use super::shape::op_shape;
use super::steps::{Literal, Step, last_run};
use crate::spec::{Arity, AttrConstraint, AttrForm, OpSpec, Presence, TypeConstraint, ValueSpec};

/// The declarative syntax of an op, compiled.
pub struct Syntax {
    pub(super) steps: Steps,
    /// How to find the types that the text leaves out.
    pub(super) types: Box<[TypeStep]>,
    /// Whether the op's hook then gives the result types.
    pub(super) infer: bool,
    /// The properties that may have to go into a dictionary, by position.
    pub(super) spelled: Box<[(usize, Spelled)]>,
    /// Whether `prop-dict`, and not `attr-dict`, holds the other properties.
    pub(super) has_prop_dict: bool,
}

pub(super) type Steps = Vec<Step<Item>>;

pub(super) enum TypeStep {
    /// One value has the type of another. Fields are counted through the operands, then the results.
    Copy {
        from: usize,
        to: usize,
    },
    Follow(terrace_format::Step),
}

/// When a property has a place of its own in the text.
#[derive(Clone)]
pub(super) enum Spelled {
    Never,
    /// Whenever the branches of these optional groups are taken, and so always if there are none.
    When(Vec<Condition>),
}

/// Holds if whether any of `parts` is present equals `present`.
#[derive(Clone)]
pub(super) struct Condition {
    pub(super) parts: Vec<Part>,
    pub(super) present: bool,
}

pub(super) enum Item {
    Newline,
    /// An operand field that holds exactly one.
    Operand(Single),
    Operands(Select),
    /// The type of a field that holds exactly one value.
    Type(Single, TypeConstraint),
    /// The types of any other field. There may be none unless they are `needed`.
    Types {
        of: Values,
        needed: bool,
    },
    Property {
        position: usize,
        constraint: AttrConstraint,
        needed: bool,
    },
    Flag(usize),
    Regions(Select),
    Successors(Select),
    AttrDict {
        keyword: bool,
    },
    PropDict,
    FunctionalType(Values, Values),
    Custom(usize),
    Group(Box<Group>),
    Clauses(Vec<Clause>),
}

/// A field that holds exactly one value.
#[derive(Clone, Copy)]
pub(super) struct Single {
    pub(super) slot: Slot,
    /// Its place among the operand fields, then the result fields.
    pub(super) field: usize,
    /// Whether no field before it varies in size, so that its index is the position of its value.
    pub(super) is_fixed: bool,
}

impl Single {
    fn new(spec: &OpSpec, slot: Slot) -> Self {
        let (before, field) = match slot {
            Slot::Operand(index) => (&spec.operands[..index], index),
            Slot::Result(index) => (&spec.results[..index], spec.operands.len() + index),
        };
        Self { slot, field, is_fixed: before.iter().all(|it| it.arity == Arity::One) }
    }
}

pub(super) struct Group {
    pub(super) lead: Lead,
    /// When `then` is printed.
    pub(super) condition: Condition,
    pub(super) then: Steps,
    pub(super) otherwise: Steps,
}

/// How the parser tells that an optional group is there.
pub(super) enum Lead {
    Literal(Literal),
    /// The next token starts this part.
    Part(Part),
    /// The next token starts an attribute in this form.
    Property(AttrConstraint),
    /// A custom directive, which is the step at this index, finds any of these parts.
    Custom(usize, Vec<Part>),
}

pub(super) struct Clause {
    pub(super) keyword: Literal,
    pub(super) condition: Condition,
    /// These start with the keyword.
    pub(super) steps: Steps,
}

impl Syntax {
    /// Compiles the syntax of `spec`, which is known to be valid.
    pub(crate) fn compile(spec: &OpSpec) -> Self {
        Self::try_compile(spec).unwrap_or_else(|error| panic!("the syntax of '{}' is not valid: {error}", spec.name))
    }

    /// Whether some type of the op is not written, but follows from another.
    pub(crate) fn leaves_out_types(&self) -> bool {
        !self.types.is_empty()
    }

    /// Compiles the syntax of `spec`. Check an op that is defined at run time with this before registering it.
    pub fn try_compile(spec: &OpSpec) -> Result<Self, Error> {
        let format = OpFormat::compile(spec.syntax.as_deref().unwrap_or_default(), &op_shape(spec))?;
        if format.customs.len() != spec.directives.len() {
            return Err(Error { offset: 0, message: "each custom directive needs an implementation".into() });
        }
        let mut compiler = Compiler {
            spec,
            format: &format,
            conditions: Vec::new(),
            spelled: vec![Spelled::Never; spec.properties.len()],
            parts: Vec::new(),
        };
        let steps = compiler.steps(&format.elements, Vec::new());
        compiler.imply_sizes();
        let has_prop_dict = compiler.parts.contains(&Part::PropDict);
        let always_has_place = |position: usize, spelled: &Spelled| {
            let constraint = spec.properties[position].constraint;
            let may_lose_type =
                matches!(constraint.form, AttrForm::OfType(_) | AttrForm::Opening(_) | AttrForm::Own { .. });
            matches!(spelled, Spelled::When(conditions) if conditions.is_empty()) && !may_lose_type
        };
        let spelled = compiler.spelled.into_iter().enumerate().filter(|(at, it)| !always_has_place(*at, it)).collect();
        let types = format.types.steps.iter().map(|&step| type_step(spec, step)).collect();
        Ok(Self { steps, types, infer: format.types.infer, spelled, has_prop_dict })
    }
}

fn type_step(spec: &OpSpec, step: terrace_format::Step) -> TypeStep {
    let single = |slot| match slot {
        Slot::Operand(index) => (spec.operands[index].arity == Arity::One).then_some(index),
        Slot::Result(index) => (spec.results[index].arity == Arity::One).then_some(spec.operands.len() + index),
    };
    match step.origin {
        Origin::Each(Source::Value(source)) if let (Some(from), Some(to)) = (single(source), single(step.target)) => {
            TypeStep::Copy { from, to }
        }
        _ => TypeStep::Follow(step),
    }
}

struct Compiler<'a> {
    spec: &'a OpSpec,
    format: &'a OpFormat<'a>,
    /// What holds where the current element is printed.
    conditions: Vec<Condition>,
    spelled: Vec<Spelled>,
    /// All parts met so far.
    parts: Vec<Part>,
}

impl Compiler<'_> {
    fn steps(&mut self, elements: &[Element<OpItem>], mut steps: Steps) -> Steps {
        for element in elements {
            match element {
                Element::Literal { text, spaced } => last_run(&mut steps).push(text, *spaced),
                Element::Space => last_run(&mut steps).text.push(' '),
                Element::Newline => steps.push(Step::Item(Item::Newline)),
                Element::Item { item, spaced } => {
                    if *spaced {
                        last_run(&mut steps).text.push(' ');
                    }
                    steps.push(Step::Item(self.item(*item)));
                }
                Element::Group(group) => steps.push(Step::Item(Item::Group(Box::new(self.group(group))))),
                Element::Clauses(clauses) => {
                    steps.push(Step::Item(Item::Clauses(clauses.iter().map(|clause| self.clause(clause)).collect())));
                }
            }
        }
        steps
    }

    fn steps_when(&mut self, condition: Condition, elements: &[Element<OpItem>], start: Steps) -> Steps {
        self.conditions.push(condition);
        let steps = self.steps(elements, start);
        self.conditions.pop();
        steps
    }

    fn group(&mut self, group: &terrace_format::Group<OpItem>) -> Group {
        let condition = Condition { parts: self.optional_parts(group.anchor), present: !group.inverted };
        let opposite = Condition { present: group.inverted, ..condition.clone() };
        let then = self.steps_when(condition.clone(), &group.then, Vec::new());
        let otherwise = self.steps_when(opposite, &group.otherwise, Vec::new());
        let lead = then.iter().enumerate().find_map(|(index, step)| match step {
            Step::Run(run) => run.literals.first().cloned().map(Lead::Literal),
            Step::Item(item) => self.lead(index, item),
        });
        Group { lead: lead.expect("the grammar checks how a group starts"), condition, then, otherwise }
    }

    fn lead(&self, index: usize, item: &Item) -> Option<Lead> {
        Some(match *item {
            Item::Operands(select) => Lead::Part(Part::Operands(select)),
            Item::Types { of, .. } => Lead::Part(Part::Types(of)),
            Item::Regions(select) => Lead::Part(Part::Regions(select)),
            Item::Successors(select) => Lead::Part(Part::Successors(select)),
            Item::Property { constraint, .. } => Lead::Property(constraint),
            Item::Custom(custom) => Lead::Custom(index, self.optional_parts(OpItem::Custom(custom))),
            _ => return None,
        })
    }

    fn clause(&mut self, clause: &terrace_format::Clause<OpItem>) -> Clause {
        let mut parts = Vec::new();
        for element in &clause.elements {
            element.for_each_item(&mut |&item| parts.extend(self.optional_parts(item)));
        }
        let condition = Condition { parts, present: true };
        let mut start = Vec::new();
        last_run(&mut start).push(clause.keyword, clause.spaced);
        let steps = self.steps_when(condition.clone(), &clause.elements, start);
        Clause { keyword: Literal::new(clause.keyword), condition, steps }
    }

    /// The parts of `item` that can tell whether it is there.
    fn optional_parts(&self, item: OpItem) -> Vec<Part> {
        let mut parts = self.format.parts(item);
        parts.retain(|&part| match part {
            Part::Operands(select) => self.spec.arity(Values::Operands(select)) != Arity::One,
            Part::Types(values) => self.spec.arity(values) != Arity::One,
            Part::Successors(Select::Field(index)) => self.spec.successors[index].arity != Arity::One,
            _ => true,
        });
        parts
    }

    /// Whether the element being compiled is printed only when `part` is present.
    fn is_implied(&self, part: Part) -> bool {
        self.conditions.iter().any(|condition| condition.present && condition.parts == [part])
    }

    fn item(&mut self, item: OpItem) -> Item {
        for part in self.format.parts(item) {
            self.parts.push(part);
            if let Part::Property(position) = part {
                // A property that has a value to show meets any condition that asks for it.
                let open = self.conditions.iter().filter(|it| !(it.present && it.parts.contains(&part)));
                self.spelled[position] = Spelled::When(open.cloned().collect());
            }
        }
        match item {
            OpItem::Part(part) => self.part(part, false),
            OpItem::Qualified(part) => self.part(part, true),
            OpItem::Flag(position) => Item::Flag(position),
            OpItem::FunctionalType(inputs, results) => Item::FunctionalType(inputs, results),
            OpItem::Custom(index) => Item::Custom(index),
        }
    }

    fn part(&self, part: Part, qualified: bool) -> Item {
        let spec = self.spec;
        let single = |slot, declared: &ValueSpec| {
            let def = declared.constraint.def.filter(|_| !qualified);
            let class = declared.constraint.class.filter(|_| !qualified);
            Item::Type(Single::new(spec, slot), TypeConstraint { def, class, ..*declared.constraint })
        };
        match part {
            Part::Operands(Select::Field(index)) if spec.operands[index].arity == Arity::One => {
                Item::Operand(Single::new(spec, Slot::Operand(index)))
            }
            Part::Operands(select) => Item::Operands(select),
            Part::Types(of) => match (of, spec.arity(of)) {
                (Values::Operands(Select::Field(index)), Arity::One) => {
                    single(Slot::Operand(index), &spec.operands[index])
                }
                (Values::Results(Select::Field(index)), Arity::One) => {
                    single(Slot::Result(index), &spec.results[index])
                }
                (Values::Results(Select::All), _) => {
                    Item::Types { of, needed: spec.results.iter().any(|it| it.arity == Arity::One) }
                }
                _ => Item::Types { of, needed: self.is_implied(part) },
            },
            Part::Property(position) => {
                let declared = &spec.properties[position];
                let needed = !matches!(declared.presence, Presence::Optional | Presence::Flag) || self.is_implied(part);
                Item::Property { position, constraint: declared.constraint.qualified(qualified), needed }
            }
            Part::Regions(select) => Item::Regions(select),
            Part::Successors(select) => Item::Successors(select),
            Part::AttrDict => Item::AttrDict { keyword: qualified },
            Part::PropDict => Item::PropDict,
        }
    }

    /// Marks the properties that only count things which the text shows field by field.
    fn imply_sizes(&mut self) {
        let lumps_operands = self.parts.contains(&Part::Operands(Select::All));
        let lumps_results = self.parts.contains(&Part::Types(Values::Results(Select::All)));
        for (position, property) in self.spec.properties.iter().enumerate() {
            let implied = match &*property.name {
                "operandSegmentSizes" => !lumps_operands,
                "resultSegmentSizes" => !lumps_results,
                _ => !lumps_operands && self.spec.operands.iter().any(|it| it.arity == Arity::Grouped(position)),
            };
            if implied {
                self.spelled[position] = Spelled::When(Vec::new());
            }
        }
    }
}

impl OpSpec {
    #[inline]
    pub(super) fn arity(&self, values: Values) -> Arity {
        match values {
            Values::Operands(Select::Field(index)) => self.operands[index].arity,
            Values::Results(Select::Field(index)) => self.results[index].arity,
            _ => Arity::Variadic,
        }
    }
}
