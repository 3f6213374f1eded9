//! The declaration of an op.

use std::marker::PhantomData;

pub use terrace_format::Arity;

use super::{AttrConstraint, RegionConstraint, Text, TypeConstraint};
use crate::interfaces::EffectKind;
use crate::{
    Attr, Context, Folded, Handle, Identified, Implementation, Ir, Lazy, List, Op, OpParser, OpPrinter, OpState,
    Pattern, Result, Rewriter, TraitSpec, Type, ValueNamer,
};

/// The typed handle of one op, as `#[op]` declares it.
pub trait OpHandle: Handle<Base = Op> + Identified {
    /// The op's full name.
    const NAME: &'static str;
    /// The op's definition.
    const DEF: Lazy<OpSpec>;
}

/// Everything that is declared about an op.
#[derive(Default)]
pub struct OpSpec {
    /// The full name, such as `arith.addi`.
    pub name: Text,
    /// What the op does.
    pub doc: Text,
    /// The groups of operands.
    pub operands: Vec<ValueSpec>,
    /// The groups of results.
    pub results: Vec<ValueSpec>,
    /// The inherent attributes. Segment sizes are added to them when the op is loaded.
    pub properties: Vec<PropertySpec>,
    /// The regions. Only the last may be variadic.
    pub regions: Vec<RegionSpec>,
    /// The successors. Only the last may be variadic.
    pub successors: Vec<SuccessorSpec>,
    /// How the types of fields follow from each other.
    pub type_rules: Vec<TypeRule>,
    /// The traits.
    pub traits: Vec<&'static TraitSpec>,
    /// The interfaces. Those of extensions are added when the op is loaded.
    pub interfaces: Vec<Implementation>,
    /// The canonicalization patterns.
    pub patterns: Vec<Pattern>,
    /// The declarative syntax.
    pub syntax: Option<Text>,
    /// The `custom<...>` directives of the syntax, in their order.
    pub directives: Vec<Directive>,
    /// The dialect whose ops need no namespace directly inside this op.
    pub default_dialect: Option<Text>,
    /// Whether the generic form writes the properties among the attributes, and not in `<{...}>`.
    pub properties_as_attrs: bool,
    /// What a declaration cannot say.
    pub hooks: OpHooks,
}

/// Gives the result types that the rest of an op calls for, or why there are none.
pub type InferResultTypes = fn(&OpState, &Ir) -> Result<List<Type>, String>;

/// The hand-written parts of an op.
#[derive(Default)]
pub struct OpHooks {
    /// What the hooks of an op that is defined at run time need.
    pub state: crate::State,
    /// Checks the op. Every op around and inside it has the fields that it declares by then.
    pub verify: Option<fn(Op, &Ir) -> Result<()>>,
    /// Checks the op once the ops in its regions have been checked.
    pub verify_regions: Option<fn(Op, &Ir) -> Result<()>>,
    /// Simplifies the op without creating another.
    pub fold: Option<fn(Op, &mut Rewriter) -> Option<Folded>>,
    /// Infers the result types. The verifier holds the op to them.
    pub infer: Option<InferResultTypes>,
    /// Suggests names for the op's results and its regions' arguments.
    pub names: Option<fn(Op, &Ir, &mut ValueNamer)>,
    /// Reads what follows the op's name, in place of a declarative syntax.
    pub parse: Option<fn(&mut OpParser, &mut OpState) -> Result<()>>,
    /// Writes what follows the op's name, in place of a declarative syntax.
    pub print: Option<fn(Op, &mut OpPrinter)>,
}

/// A group of operands or results.
pub struct ValueSpec {
    /// The field's name.
    pub name: Text,
    /// The size of the group.
    pub arity: Arity,
    /// The types that its values may have.
    pub constraint: &'static TypeConstraint,
    /// What the op does to the memory behind them.
    pub effects: &'static [EffectKind],
}

/// Whether a property or a parameter may be left out.
#[derive(Clone, Copy)]
pub enum Presence {
    /// It must be given.
    Required,
    /// It may be absent.
    Optional,
    /// A unit attribute that means something by being there.
    Flag,
    /// This value is stored when none is given.
    Defaulted(fn(&Context) -> Attr),
    /// It may be absent, and then reads as this value.
    Implied(fn(&Context) -> Attr),
}

/// An inherent attribute of an op, or a parameter of a type or attribute.
pub struct PropertySpec {
    /// The name in the generic form.
    pub name: Text,
    /// The attributes that it may hold.
    pub constraint: &'static AttrConstraint,
    /// Whether it may be left out.
    pub presence: Presence,
}

/// A region, or a list of them.
pub struct RegionSpec {
    /// The field's name.
    pub name: Text,
    /// [`Arity::One`] or [`Arity::Variadic`].
    pub arity: Arity,
    /// The regions that it may be.
    pub constraint: &'static RegionConstraint,
}

/// A successor, or a list of them.
pub struct SuccessorSpec {
    /// The field's name.
    pub name: Text,
    /// [`Arity::One`] or [`Arity::Variadic`].
    pub arity: Arity,
}

/// A field that has a type, by its position among its kind.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum TypedField {
    /// A group of operands.
    Operand(usize),
    /// A group of results.
    Result(usize),
    /// A property that holds a typed attribute.
    Property(usize),
}

/// Says that the type of one field follows from that of another.
#[derive(Clone, Copy)]
pub struct TypeRule {
    /// The field whose type is known.
    pub from: TypedField,
    /// The field whose type follows.
    pub to: TypedField,
    /// Gives the type of `to`, or nothing if `from` has an unfit type. Without it, the two are the same.
    pub derive: Option<fn(Type, &Context) -> Option<Type>>,
}

/// The two halves of a `custom<...>` directive, bound to the fields that it is given.
pub struct Directive {
    /// Reads the fields.
    pub parse: fn(&mut OpParser, &mut crate::text::declarative::ParsedFields) -> Result<()>,
    /// Writes the fields.
    pub print: fn(Op, &mut OpPrinter),
}

/// Names a group of operands of some op.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct OperandKey(pub usize);

/// Names a property of some op, whose kind is `K`.
pub struct PropertyKey<K>(pub usize, PhantomData<K>);

impl<K> PropertyKey<K> {
    /// The key of the property at `position`.
    pub const fn new(position: usize) -> Self {
        Self(position, PhantomData)
    }
}

impl<K> Clone for PropertyKey<K> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<K> Copy for PropertyKey<K> {}
