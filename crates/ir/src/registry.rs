//! Dialects and extensions, and how a program finds the ones that are linked into it.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use crate::program::{checked_namespace, registered};
use crate::spec::{DefSpec, OpSpec};
use crate::{Attr, Identity, Implementation, Ir, NamedAttr, Op, Pattern, Result, Rewriter, Type, Value, registrable};

/// A definition that has not been built yet. It costs a program two pointers until it is used.
pub struct Lazy<S> {
    /// The full name, after `!` for a type and `#` for an attribute.
    pub name: &'static str,
    /// The identity of that name.
    pub identity: Identity,
    /// Builds the definition.
    pub spec: fn() -> S,
}

impl<S> Lazy<S> {
    /// The definition called `name`.
    pub const fn new(name: &'static str, spec: fn() -> S) -> Self {
        Self { name, identity: Identity::of(name), spec }
    }
}

impl<S> Clone for Lazy<S> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<S> Copy for Lazy<S> {}

/// Creates the op that holds `value` as a constant of the given type, if the dialect has one.
pub type MaterializeConstant = fn(&mut Rewriter, Attr, Type) -> Option<Value>;

/// Checks one discardable attribute of an op.
pub type VerifyAttr = fn(Op, &Ir, NamedAttr) -> Result<()>;

/// Checks one attribute of a function's argument or result, which has the given type.
pub type VerifyValueAttr = fn(Op, &Ir, Type, NamedAttr) -> Result<()>;

/// A namespace of ops, types and attributes.
///
/// Write it as a `static` that ends in `..Dialect::EMPTY`, and pass that to [`register!`](crate::register!).
pub struct Dialect {
    /// The namespace.
    pub name: &'static str,
    /// The ops, listed with [`ops!`](crate::ops!).
    pub ops: &'static [Lazy<OpSpec>],
    /// The types, listed with [`defs!`](crate::defs!).
    pub types: &'static [Lazy<DefSpec>],
    /// The attributes, listed with [`defs!`](crate::defs!).
    pub attrs: &'static [Lazy<DefSpec>],
    /// Canonicalization patterns beyond those that the ops declare.
    pub patterns: fn() -> Vec<Pattern>,
    /// Interfaces beyond those that the definitions declare, the dialect's own among them.
    pub interfaces: fn() -> Vec<Attachment>,
    /// Turns the attributes that folds give back into ops.
    pub materialize_constant: Option<MaterializeConstant>,
    /// Whether ops in this namespace that it does not declare are accepted, in the generic form.
    pub allows_unknown_ops: bool,
    /// Checks an attribute of any op whose name starts with this namespace.
    pub verify_attr: Option<VerifyAttr>,
    /// The same for an attribute of a function's argument.
    pub verify_argument_attr: Option<VerifyValueAttr>,
    /// The same for an attribute of a function's result.
    pub verify_result_attr: Option<VerifyValueAttr>,
}

impl Dialect {
    /// A dialect with nothing in it.
    pub const EMPTY: Self = Self {
        name: "",
        ops: &[],
        types: &[],
        attrs: &[],
        patterns: Vec::new,
        interfaces: Vec::new,
        materialize_constant: None,
        allows_unknown_ops: false,
        verify_attr: None,
        verify_argument_attr: None,
        verify_result_attr: None,
    };
}

/// Additions to a dialect from another crate. They apply only if that dialect is registered.
pub struct Extension {
    /// The dialect that is extended.
    pub host: &'static str,
    /// Further ops in the host's namespace.
    pub ops: &'static [Lazy<OpSpec>],
    /// Further types in the host's namespace.
    pub types: &'static [Lazy<DefSpec>],
    /// Further attributes in the host's namespace.
    pub attrs: &'static [Lazy<DefSpec>],
    /// Further canonicalization patterns.
    pub patterns: fn() -> Vec<Pattern>,
    /// Further interfaces, listed with [`attach!`](crate::attach!).
    pub interfaces: fn() -> Vec<Attachment>,
}

impl Extension {
    /// An extension that adds nothing.
    pub const EMPTY: Self =
        Self { host: "", ops: &[], types: &[], attrs: &[], patterns: Vec::new, interfaces: Vec::new };
}

/// An interface given to a definition, or to a dialect, from outside its declaration.
pub struct Attachment {
    /// The identity of the op, type, attribute or dialect.
    pub to: Identity,
    /// The interface.
    pub implementation: Implementation,
}

/// Something that has an [`Identity`]: the typed handle of an op, type or attribute.
pub trait Identified {
    /// For an op or a dialect, the identity of its name; for a type or attribute, of `!name` or `#name`.
    const IDENTITY: Identity;
}

/// Marks the definitions that a dialect or an extension lists.
#[doc(hidden)]
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not listed in its dialect",
    label = "add it to `ops![...]` or `defs![...]`"
)]
pub trait Listed {}

/// Lists the ops of a dialect or an extension. Leaving one out is a compile error.
#[macro_export]
macro_rules! ops {
    ($($op:ty),* $(,)?) => {{
        $(#[allow(non_local_definitions)] impl $crate::Listed for $op {})*
        &[$(<$op as $crate::OpHandle>::DEF),*]
    }};
}

/// Lists the types or the attributes of a dialect or an extension. Leaving one out is a compile error.
#[macro_export]
macro_rules! defs {
    ($($def:ty),* $(,)?) => {{
        $(#[allow(non_local_definitions)] impl $crate::Listed for $def {})*
        &[$(<$def as $crate::spec::Defined>::DEF),*]
    }};
}

/// Lists interfaces to attach: `attach![For as dyn Bufferizable, If as dyn Bufferizable]`.
#[macro_export]
macro_rules! attach {
    ($($handle:ty as dyn $interface:path),* $(,)?) => {
        || vec![$($crate::Attachment {
            to: <$handle as $crate::Identified>::IDENTITY,
            implementation: $crate::implementation!($handle as dyn $interface),
        }),*]
    };
}

/// Lists patterns for a dialect or an extension: `patterns![dim_of_loop_result, fold_cast]`.
#[macro_export]
macro_rules! patterns {
    ($($pattern:expr),* $(,)?) => { || vec![$($crate::Pattern::new($pattern)),*] };
}

registrable!(Dialect, "dialect", |it| checked_namespace(it.name, it.ops, it.types, it.attrs));
registrable!(Extension, "extension", |it| checked_namespace(it.host, it.ops, it.types, it.attrs));

/// The dialects and extensions that a context may use.
pub struct Registry {
    /// Sorted by name.
    dialects: Vec<&'static Dialect>,
    extensions: Vec<&'static Extension>,
    attachments: OnceLock<FxHashMap<Identity, Vec<Implementation>>>,
    patterns: OnceLock<Vec<Pattern>>,
}

impl Registry {
    /// The builtin dialect alone.
    pub fn builtin() -> Self {
        Self::of(vec![&crate::builtin::DIALECT], Vec::new())
    }

    /// Everything that is linked into this program, or in the plugins that it has loaded.
    pub fn linked() -> Self {
        Self::of(registered().collect(), registered().collect())
    }

    fn of(mut dialects: Vec<&'static Dialect>, extensions: Vec<&'static Extension>) -> Self {
        dialects.sort_by_key(|dialect| dialect.name);
        Self { dialects, extensions, attachments: OnceLock::new(), patterns: OnceLock::new() }
    }

    /// Adds a dialect.
    #[must_use]
    pub fn with_dialect(mut self, dialect: &'static Dialect) -> Self {
        self.dialects.push(dialect);
        Self::of(self.dialects, self.extensions)
    }

    /// Adds an extension.
    #[must_use]
    pub fn with_extension(mut self, extension: &'static Extension) -> Self {
        self.extensions.push(extension);
        Self::of(self.dialects, self.extensions)
    }

    /// The dialects, by name.
    pub fn dialects(&self) -> &[&'static Dialect] {
        &self.dialects
    }

    /// The dialect called `name`.
    pub fn dialect(&self, name: impl AsRef<[u8]>) -> Option<&'static Dialect> {
        let position = self.dialects.binary_search_by_key(&name.as_ref(), |dialect| dialect.name.as_bytes());
        position.ok().map(|position| self.dialects[position])
    }

    /// The dialect whose namespace starts the full name of an op, type or attribute.
    pub fn dialect_of(&self, full_name: &[u8]) -> Option<&'static Dialect> {
        self.dialect(namespace(full_name))
    }

    /// The ops of `dialect`, with those that extensions add.
    pub fn ops(&self, dialect: &'static Dialect) -> impl Iterator<Item = &'static Lazy<OpSpec>> {
        dialect.ops.iter().chain(self.extensions_of(dialect).flat_map(|extension| extension.ops))
    }

    /// The full names of those ops.
    pub fn op_names(&self, dialect: &'static Dialect) -> impl Iterator<Item = String> {
        self.ops(dialect).map(|op| op.name.to_owned())
    }

    /// The types of `dialect`, with those that extensions add.
    pub fn types(&self, dialect: &'static Dialect) -> impl Iterator<Item = &'static Lazy<DefSpec>> {
        dialect.types.iter().chain(self.extensions_of(dialect).flat_map(|extension| extension.types))
    }

    /// The attributes of `dialect`, with those that extensions add.
    pub fn attrs(&self, dialect: &'static Dialect) -> impl Iterator<Item = &'static Lazy<DefSpec>> {
        dialect.attrs.iter().chain(self.extensions_of(dialect).flat_map(|extension| extension.attrs))
    }

    fn extensions_of(&self, dialect: &'static Dialect) -> impl Iterator<Item = &'static Extension> {
        self.extensions.iter().copied().filter(|extension| extension.host == dialect.name)
    }

    fn active_extensions(&self) -> impl Iterator<Item = &'static Extension> {
        self.dialects.iter().flat_map(|dialect| self.extensions_of(dialect))
    }

    pub(crate) fn attached_to(&self, subject: Identity) -> &[Implementation] {
        let by_subject = self.attachments.get_or_init(|| {
            let lists = self.dialects.iter().map(|dialect| dialect.interfaces);
            let lists = lists.chain(self.active_extensions().map(|extension| extension.interfaces));
            let mut by_subject = FxHashMap::<_, Vec<_>>::default();
            for attachment in lists.flat_map(|list| list()) {
                by_subject.entry(attachment.to).or_default().push(attachment.implementation);
            }
            by_subject
        });
        by_subject.get(&subject).map_or(&[], Vec::as_slice)
    }

    /// The canonicalization patterns that no op declares.
    pub(crate) fn patterns(&self) -> &[Pattern] {
        self.patterns.get_or_init(|| {
            let own = self.dialects.iter().flat_map(|dialect| (dialect.patterns)());
            let mut added: Vec<_> = self.active_extensions().flat_map(|extension| (extension.patterns)()).collect();
            // The order in which extensions register depends on the linker.
            added.sort_by_key(Pattern::name);
            own.chain(added).collect()
        })
    }
}

/// The part of a full name before its first dot.
pub(crate) fn namespace(full_name: &[u8]) -> &[u8] {
    full_name.split(|&byte| byte == b'.').next().unwrap_or_default()
}
