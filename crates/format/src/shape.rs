//! A plain description of an op's fields.

/// How many things a field holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Arity {
    /// Exactly one.
    #[default]
    One,
    /// None or one.
    Optional,
    /// Any number.
    Variadic,
    /// Any number of groups, whose sizes the property at this index holds.
    Grouped(usize),
}

impl Arity {
    /// Whether the field may hold more than one thing.
    pub fn is_list(self) -> bool {
        matches!(self, Arity::Variadic | Arity::Grouped(_))
    }
}

/// An operand field or a result field, by index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// An operand field.
    Operand(usize),
    /// A result field.
    Result(usize),
}

/// A field that has a type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// An operand or result field.
    Value(Slot),
    /// The property at this index, which holds a typed attribute or a type.
    Property(usize),
}

/// How the type of a field relates to that of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// They are equal, so either gives the other.
    SameAs(Source),
    /// A function of the other's type gives this one.
    DerivedFrom(Source),
}

/// Whether a field's constraint allows just one type.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Exact {
    /// It allows several.
    #[default]
    No,
    /// It allows one.
    Yes,
    /// The caller cannot tell yet, and will check it if the plan relies on it.
    Unknown,
}

/// An operand field or a result field.
#[derive(Clone, Copy, Debug, Default)]
pub struct ValueField<'a> {
    /// The name after `$`.
    pub name: &'a str,
    /// How many values it holds.
    pub arity: Arity,
    /// Whether its constraint gives its type.
    pub exact: Exact,
    /// How its type relates to another field's.
    pub rule: Option<Rule>,
}

/// Whether a property or parameter must be given.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Presence {
    /// It must.
    #[default]
    Required,
    /// It may be absent, or has a default.
    Optional,
    /// It is a unit attribute, which means something by being there.
    Flag,
}

/// A property field.
#[derive(Clone, Copy, Debug, Default)]
pub struct PropertyField<'a> {
    /// The name after `$`.
    pub name: &'a str,
    /// Whether it must be given.
    pub presence: Presence,
}

/// A region field or a successor field.
#[derive(Clone, Copy, Debug, Default)]
pub struct PartField<'a> {
    /// The name after `$`.
    pub name: &'a str,
    /// Whether it holds any number, and not exactly one.
    pub variadic: bool,
}

/// What a format needs to know about an op.
#[derive(Clone, Debug, Default)]
pub struct OpShape<'a> {
    /// The operand fields.
    pub operands: Vec<ValueField<'a>>,
    /// The result fields.
    pub results: Vec<ValueField<'a>>,
    /// The property fields.
    pub properties: Vec<PropertyField<'a>>,
    /// The region fields.
    pub regions: Vec<PartField<'a>>,
    /// The successor fields.
    pub successors: Vec<PartField<'a>>,
    /// Whether all operands have one type.
    pub same_operand_types: bool,
    /// Whether all operands and results have one type.
    pub same_operand_and_result_types: bool,
    /// Whether a hook computes the result types.
    pub infers_results: bool,
}

impl<'a> OpShape<'a> {
    /// The field in `slot`.
    pub fn value(&self, slot: Slot) -> &ValueField<'a> {
        match slot {
            Slot::Operand(index) => &self.operands[index],
            Slot::Result(index) => &self.results[index],
        }
    }

    /// The operand slots, then the result slots.
    pub fn slots(&self) -> impl Iterator<Item = Slot> + Clone + use<> {
        let operands = (0..self.operands.len()).map(Slot::Operand);
        operands.chain((0..self.results.len()).map(Slot::Result))
    }

    /// The operand, result or property called `name`.
    pub fn source(&self, name: &str) -> Option<Source> {
        let value = self.slots().find(|&slot| self.value(slot).name == name);
        let property = || self.properties.iter().position(|field| field.name == name);
        value.map(Source::Value).or_else(|| property().map(Source::Property))
    }
}
