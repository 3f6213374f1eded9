//! What a field of a definition accepts.

use super::{DefSpec, EnumSpec};
use crate::{Attr, Context, Ir, Lazy, Parser, Printer, Region, Result, Type};

/// A set of types.
#[derive(Clone, Copy)]
pub struct TypeConstraint {
    /// Completes "operand #0 must be ...".
    pub summary: fn() -> String,
    /// Whether a type is in the set.
    pub accepts: fn(Type, &Context) -> bool,
    /// The only type in the set, which syntax and builders can then leave out.
    pub exact: Option<fn(&Context) -> Type>,
    /// The definition that all types in the set share, whose name syntax can then leave out.
    pub def: Option<Lazy<DefSpec>>,
    /// The sort of type that all in the set are. Custom syntax refuses others, and leaves the rest to the verifier.
    pub class: Option<TypeClass>,
}

/// A sort of type, such as all ranked tensors.
#[derive(Clone, Copy)]
pub struct TypeClass {
    /// The name of its definition, if it has just one.
    pub name: Option<&'static str>,
    /// Whether a type is of this sort.
    pub matches: fn(Type, &Context) -> bool,
}

/// Names a set of types in a declaration: the `K` of `Operand<K>`.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a kind of type", note = "declare one with `type_kind!`")]
pub trait TypeKind {
    /// The set.
    const CONSTRAINT: &'static TypeConstraint;
}

/// A set of attributes, and how custom syntax writes its members.
#[derive(Clone, Copy)]
pub struct AttrConstraint {
    /// Completes "failed to satisfy constraint: ...".
    pub summary: fn() -> String,
    /// Whether an attribute is in the set.
    pub accepts: fn(Attr, &Context) -> bool,
    /// Whether an attribute is of the right sort. Custom syntax refuses others, and leaves the rest to the verifier.
    pub class: fn(Attr, &Context) -> bool,
    /// How custom syntax writes a member.
    pub form: AttrForm,
}

/// How custom syntax writes an attribute: each way leaves out something that its set implies.
#[derive(Clone, Copy)]
pub enum AttrForm {
    /// In full.
    Full,
    /// Without its type, which is this one.
    OfType(fn(&Context) -> Type),
    /// Without a type. Where it is optional, only a token of this kind, or an alias, starts one.
    Opening(crate::TokenKind),
    /// Without the name of its definition.
    Stripped(Lazy<DefSpec>),
    /// As the type that it holds, without the name of that type's definition.
    StrippedType(Lazy<DefSpec>),
    /// As the keywords for an integer.
    Keyword(&'static EnumSpec),
    /// As the elements of an array, with commas between them and no brackets.
    Separated(&'static AttrConstraint),
    /// In a way of its own.
    Own {
        /// Whether the current token starts a member.
        starts: fn(&Parser) -> bool,
        /// Reads a member.
        parse: fn(&mut Parser) -> Result<Attr>,
        /// Writes a member.
        print: fn(Attr, &mut Printer),
    },
}

/// Names a set of attributes in a declaration, and the Rust value that its members stand for.
#[diagnostic::on_unimplemented(message = "`{Self}` is not a kind of attribute", note = "declare one with `attr_kind!`")]
pub trait AttrKind {
    /// What an accessor gives.
    type Value;
    /// What a builder or a setter takes.
    type Input<'a>;
    /// The set.
    const CONSTRAINT: &'static AttrConstraint;

    /// The value of a member of the set.
    fn read(attr: Attr, cx: &Context) -> Self::Value;

    /// The member that stands for `value`.
    fn make(value: Self::Input<'_>, cx: &Context) -> Attr;

    /// What an accessor gave, as a builder takes it.
    fn lend(value: &Self::Value) -> Self::Input<'_>;
}

/// A set of regions.
pub struct RegionConstraint {
    /// Completes "failed to verify constraint: ...".
    pub summary: fn() -> String,
    /// Whether a region is in the set.
    pub accepts: fn(Region, &Ir) -> bool,
}

/// Names a set of regions in a declaration: the `K` of `Body<K>`.
pub trait RegionKind {
    /// The set.
    const CONSTRAINT: &'static RegionConstraint;
}
