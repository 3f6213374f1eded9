//! The declaration of a dialect's type or attribute.

use std::num::NonZeroU32;
use std::sync::OnceLock;

use super::{Presence, PropertySpec, Text};
use crate::text::declarative::ParamSyntax;
use crate::{Attr, AttrData, Context, Identity, Implementation, Lazy, List, Parser, Printer, Result, Type, TypeData};

/// A type, attribute or enum that a dialect lists.
pub trait Defined {
    /// The definition. Its identity is that of `!name` for a type, and of `#name` for an attribute.
    const DEF: Lazy<DefSpec>;
}

/// The parameters of a type or attribute. An optional one that is left out is `None`.
pub type Params = List<Option<Attr>>;

/// Everything that is declared about a type or an attribute.
#[derive(Default)]
pub struct DefSpec {
    /// The full name, such as `llvm.ptr`.
    pub name: Text,
    /// What it stands for.
    pub doc: Text,
    /// The parameters.
    pub params: Vec<PropertySpec>,
    /// For a typed attribute, the position of the parameter that holds its type.
    pub self_type: Option<usize>,
    /// The interfaces.
    pub interfaces: Vec<Implementation>,
    /// The declarative syntax of what follows the name.
    pub syntax: Option<Text>,
    /// The `custom<...>` directives of the syntax, in their order.
    pub directives: Vec<ParamDirective>,
    /// What a declaration cannot say.
    pub hooks: DefHooks,
}

/// Checks parameters that each meet their constraint.
pub type VerifyParams = fn(&[Option<Attr>], &Context) -> Result<(), String>;

/// Checks an instance whose parameters each meet their constraint.
pub type VerifyInstance = fn(&Instance, &Context) -> Result<(), String>;

/// The hand-written parts of a type or an attribute.
#[derive(Default)]
pub struct DefHooks {
    /// What the hooks of a definition that is made at run time need.
    pub state: crate::State,
    /// Checks the parameters.
    pub verify: Option<VerifyParams>,
    /// The same, for a check that needs the definition.
    pub verify_instance: Option<VerifyInstance>,
    /// Suggests an alias to print it by.
    pub alias: Option<fn(&Instance, &Context) -> Option<String>>,
    /// Reads what follows the name, in place of a declarative syntax.
    pub parse: Option<fn(&mut Parser) -> Result<Params>>,
    /// Writes what follows the name, in place of a declarative syntax.
    pub print: Option<fn(&Instance, &mut Printer)>,
}

/// The two halves of a `custom<...>` directive, bound to the parameters that it is given.
pub struct ParamDirective {
    /// Reads the parameters.
    pub parse: fn(&mut Parser, &mut [Option<Attr>]) -> Result<()>,
    /// Writes the parameters.
    pub print: fn(&[Option<Attr>], &mut Printer),
}

/// A definition that a context has loaded.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Def(NonZeroU32);

pub(crate) struct DefInfo {
    identity: Identity,
    spec: DefSpec,
    syntax: OnceLock<ParamSyntax>,
}

/// A definition with its parameters: one type or attribute of a dialect.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Instance {
    /// The definition.
    pub def: Def,
    /// One entry for each of its parameters.
    pub params: Params,
}

impl Def {
    /// Loads a definition.
    pub fn get(cx: &Context, lazy: &Lazy<DefSpec>) -> Self {
        Self::loaded(cx, lazy.identity).unwrap_or_else(|| Self::add(cx, lazy.identity, (lazy.spec)()))
    }

    fn loaded(cx: &Context, identity: Identity) -> Option<Self> {
        cx.def_infos.find(identity.0, |info| info.identity == identity).map(Self)
    }

    pub(super) fn add(cx: &Context, identity: Identity, spec: DefSpec) -> Self {
        let info = DefInfo { identity, spec, syntax: OnceLock::new() };
        Self(cx.def_infos.insert(identity.0, info, |a, b| a.identity == b.identity))
    }

    /// The declaration.
    #[inline]
    pub fn spec(self, cx: &Context) -> &DefSpec {
        &cx.def_infos.get(self.0).spec
    }

    /// The identity of `!name` or `#name`.
    #[inline]
    pub fn identity(self, cx: &Context) -> Identity {
        cx.def_infos.get(self.0).identity
    }

    /// The declarative syntax, compiled on first use.
    pub(crate) fn syntax(self, cx: &Context) -> &ParamSyntax {
        let info = cx.def_infos.get(self.0);
        info.syntax.get_or_init(|| ParamSyntax::compile(&info.spec))
    }

    /// Fills in the defaults of `params`, and checks them.
    pub fn instantiate(self, cx: &Context, mut params: Params) -> Result<Instance, String> {
        let spec = self.spec(cx);
        if params.len() != spec.params.len() {
            return Err(format!("'{}' takes {} parameters, not {}", spec.name, spec.params.len(), params.len()));
        }
        for (param, declared) in params.iter_mut().zip(&spec.params) {
            match (*param, declared.presence) {
                (Some(attr), _) => declared.check_param(attr, cx)?,
                (None, Presence::Required) => return Err(format!("'{}' requires '{}'", spec.name, declared.name)),
                (None, Presence::Defaulted(default) | Presence::Implied(default)) => *param = Some(default(cx)),
                _ => {}
            }
        }
        spec.hooks.verify.map_or(Ok(()), |verify| verify(&params, cx))?;
        let instance = Instance { def: self, params };
        spec.hooks.verify_instance.map_or(Ok(()), |verify| verify(&instance, cx))?;
        Ok(instance)
    }
}

impl PropertySpec {
    /// Checks the value of a parameter against its constraint.
    pub(crate) fn check_param(&self, attr: Attr, cx: &Context) -> Result<(), String> {
        if (self.constraint.accepts)(attr, cx) {
            return Ok(());
        }
        let (summary, found) = ((self.constraint.summary)(), attr.display(cx));
        Err(format!("failed to verify '{}': {summary}, but got {found}", self.name))
    }
}

impl Instance {
    /// The type, where the definition is of a type.
    pub fn into_type(self, cx: &Context) -> Type {
        Type::intern(cx, TypeData::Dialect(self))
    }

    /// The attribute, where the definition is of an attribute.
    pub fn into_attr(self, cx: &Context) -> Attr {
        Attr::intern(cx, AttrData::Dialect(self))
    }
}

impl Context {
    /// The definition of the type whose full name is `name`.
    pub fn type_def(&self, name: &[u8]) -> Option<Def> {
        self.find_def(b"!", name, |dialect| self.registry().types(dialect))
    }

    /// The definition of the attribute whose full name is `name`.
    pub fn attr_def(&self, name: &[u8]) -> Option<Def> {
        self.find_def(b"#", name, |dialect| self.registry().attrs(dialect))
    }

    fn find_def<I: Iterator<Item = &'static Lazy<DefSpec>>>(
        &self,
        sigil: &[u8],
        name: &[u8],
        listed: impl FnOnce(&'static crate::Dialect) -> I,
    ) -> Option<Def> {
        let identity = Identity::of_bytes(&[sigil, name].concat());
        let def = match self.registry().dialect_of(name) {
            Some(dialect) => Def::get(self, listed(dialect).find(|lazy| lazy.identity == identity)?),
            None => Def::loaded(self, identity)?,
        };
        (def.spec(self).name.as_bytes() == name).then_some(def)
    }
}
