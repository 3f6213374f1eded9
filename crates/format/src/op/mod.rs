//! The format of an op.

mod bindings;
mod check;

use crate::element::Element;
use crate::error::Error;
use crate::plan::TypePlan;
use crate::shape::OpShape;

/// One field of some kind, or all of that kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Select {
    /// The field at this index.
    Field(usize),
    /// Every field, as one list.
    All,
}

/// Some of an op's operands or results.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Values {
    /// Operands.
    Operands(Select),
    /// Results.
    Results(Select),
}

/// A part of an op that a format can spell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// `$operand` or `operands`.
    Operands(Select),
    /// `type(...)`.
    Types(Values),
    /// `$property`.
    Property(usize),
    /// `$region` or `regions`.
    Regions(Select),
    /// `$successor` or `successors`.
    Successors(Select),
    /// `attr-dict` or `attr-dict-with-keyword`.
    AttrDict,
    /// `prop-dict`.
    PropDict,
}

/// An argument of a custom directive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Argument<'a> {
    /// A part that the directive parses and prints.
    Bound(Part),
    /// `ref(...)`: a part that was parsed earlier.
    Ref(Part),
    /// A string that holds an expression.
    Code(&'a str),
}

/// `custom<Name>(arguments)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Custom<'a> {
    /// The path between the angle brackets.
    pub name: &'a str,
    /// The arguments.
    pub arguments: Vec<Argument<'a>>,
}

impl Custom<'_> {
    /// The parts that the directive parses.
    pub fn bound(&self) -> impl Iterator<Item = Part> {
        self.arguments.iter().filter_map(|argument| match argument {
            Argument::Bound(part) => Some(*part),
            Argument::Ref(_) | Argument::Code(_) => None,
        })
    }
}

/// A variable or directive in the format of an op.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpItem {
    /// A part in its usual form.
    Part(Part),
    /// A property or type with its dialect and mnemonic, or `attr-dict-with-keyword`.
    Qualified(Part),
    /// A unit property that has no text: being in the branch or clause that holds it sets it.
    Flag(usize),
    /// `functional-type(inputs, results)`.
    FunctionalType(Values, Values),
    /// The directive at this index in [`OpFormat::customs`].
    Custom(usize),
}

/// The checked format of an op.
#[derive(Clone, Debug)]
pub struct OpFormat<'a> {
    /// What follows the op's name.
    pub elements: Vec<Element<'a, OpItem>>,
    /// The custom directives, in order of appearance.
    pub customs: Vec<Custom<'a>>,
    /// How to find the types that the format leaves out.
    pub types: TypePlan,
}

impl<'a> OpFormat<'a> {
    /// Checks `source` against the op's fields.
    pub fn compile(source: &'a str, shape: &OpShape) -> Result<Self, Error> {
        check::check(source, shape)
    }

    /// The parts that `item` parses and prints.
    pub fn parts(&self, item: OpItem) -> Vec<Part> {
        parts(&self.customs, item)
    }
}

fn parts(customs: &[Custom], item: OpItem) -> Vec<Part> {
    match item {
        OpItem::Part(part) | OpItem::Qualified(part) => vec![part],
        OpItem::Flag(index) => vec![Part::Property(index)],
        OpItem::FunctionalType(inputs, results) => vec![Part::Types(inputs), Part::Types(results)],
        OpItem::Custom(index) => customs[index].bound().collect(),
    }
}
