//! An op's declaration, loaded into a context.

use std::num::NonZeroU32;
use std::ops::Range;
use std::sync::OnceLock;

use super::{Arity, AttrKind, OpHandle, OpSpec, Presence, PropertySpec, ValueSpec};
use crate::constraints::DenseI32ArrayAttr;
use crate::intern::hash_of;
use crate::registry::namespace;
use crate::text::declarative::Syntax;
use crate::traits::{Flags, OpTrait, SameVariadicOperandSize, SameVariadicResultSize};
use crate::{Attr, Context, Dialect, Identity, Ir, Lazy, Name, Op, Pattern, Result, closest_match};

/// The name of an op, registered or not.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct OpName(NonZeroU32);

/// What a context knows of the ops that have one name.
pub struct OpInfo {
    /// The declaration. That of an unregistered op has only a name.
    pub spec: OpSpec,
    /// The dialect, if that is registered. [`Dialect::EMPTY`] stands for any that was defined at run time.
    pub dialect: Option<&'static Dialect>,
    pub(crate) own_name: OpName,
    pub(crate) identity: Identity,
    pub(crate) name: Box<[u8]>,
    pub(crate) registered: bool,
    pub(crate) flags: Flags,
    pub(crate) operand_layout: Layout,
    pub(crate) result_layout: Layout,
    pub(crate) property_names: Box<[Name]>,
    /// The positions of the properties, in the order of their names.
    pub(crate) sorted_properties: Box<[usize]>,
    /// For each property, what it reads as when it is not given.
    pub(crate) defaults: Box<[Option<Attr>]>,
    /// Which property is `sym_name`.
    pub(crate) symbol_name: Option<usize>,
    pub(crate) checks: Checks,
    syntax: OnceLock<Option<Syntax>>,
    patterns: OnceLock<Box<[Pattern]>>,
}

type Check = fn(Op, &Ir) -> Result<()>;

/// The checks of an op's traits, interfaces and hooks, in the order in which they run.
pub(crate) struct Checks {
    pub before_regions: Box<[Check]>,
    pub after_regions: Box<[Check]>,
}

impl Checks {
    fn of(spec: &OpSpec) -> Self {
        let (traits, interfaces) = (spec.traits.iter(), spec.interfaces.iter());
        let before = traits.clone().map(|each| each.verify).chain(interfaces.clone().map(|each| each.verify));
        let after = traits.map(|each| each.verify_regions).chain(interfaces.map(|each| each.verify_regions));
        Self {
            before_regions: before.chain([spec.hooks.verify]).flatten().collect(),
            after_regions: after.chain([spec.hooks.verify_regions]).flatten().collect(),
        }
    }
}

/// How a flat list of operands or results divides into the declared groups.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(crate) enum Layout {
    /// Every group is one value.
    Fixed,
    /// This many groups are not, and they share what is left over equally.
    Shared(usize),
    /// The property at this position holds the size of each group.
    Segmented(usize),
}

impl Layout {
    fn of(groups: &[ValueSpec], same_size: bool, sizes: &'static str, properties: &mut Vec<PropertySpec>) -> Self {
        let variadic = groups.iter().filter(|group| group.arity != Arity::One).count();
        match properties.iter().position(|property| property.name == sizes) {
            Some(declared) => Self::Segmented(declared),
            None if variadic == 0 => Self::Fixed,
            None if variadic == 1 || same_size => Self::Shared(variadic),
            None => {
                let constraint = DenseI32ArrayAttr::CONSTRAINT;
                properties.push(PropertySpec { name: sizes.into(), constraint, presence: Presence::Required });
                Self::Segmented(properties.len() - 1)
            }
        }
    }

    /// Where `group` lies among `count` values. The op must have been verified for this to be in bounds.
    #[inline]
    pub(crate) fn range(
        self,
        groups: &[ValueSpec],
        group: usize,
        count: usize,
        property: impl FnOnce(usize) -> Option<Attr>,
        cx: &Context,
    ) -> Range<usize> {
        match self {
            Self::Fixed => group..group + 1,
            Self::Shared(variadic) => {
                let each = (count + variadic).saturating_sub(groups.len()) / variadic;
                let size = |spec: &ValueSpec| if spec.arity == Arity::One { 1 } else { each };
                let start = groups[..group].iter().map(size).sum();
                start..start + size(&groups[group])
            }
            Self::Segmented(position) => {
                let sizes = property(position).expect("an op with several variadic groups has their sizes");
                // Every accessor of such an op comes here, so the sizes are read where they are stored.
                let (sizes, _) = crate::DenseArrayAttr(sizes).array(cx).bytes().as_chunks();
                let size = |bytes: &[u8; 4]| i32::from_le_bytes(*bytes) as usize;
                let start = sizes[..group].iter().map(size).sum();
                start..start + size(&sizes[group])
            }
        }
    }
}

impl OpName {
    /// The name of the op `T`.
    #[inline]
    pub fn of<T: OpHandle>(cx: &Context) -> Self {
        Self::load(cx, &T::DEF)
    }

    fn load(cx: &Context, def: &Lazy<OpSpec>) -> Self {
        let name = def.name.as_bytes();
        Self::loaded(cx, name).unwrap_or_else(|| Self::add(cx, name, Some((def.spec)())))
    }

    /// The op called `name`, which is unregistered if no dialect defines it.
    #[inline]
    pub fn get(cx: &Context, name: impl AsRef<[u8]>) -> Self {
        let name = name.as_ref();
        Self::loaded(cx, name).unwrap_or_else(|| Self::add(cx, name, Self::declaration(cx, name)))
    }

    #[inline]
    fn loaded(cx: &Context, name: &[u8]) -> Option<Self> {
        cx.op_infos.find(hash_of(name), |info| *info.name == *name).map(Self)
    }

    fn declaration(cx: &Context, name: &[u8]) -> Option<OpSpec> {
        let def = cx.registry().ops(cx.registry().dialect_of(name)?).find(|def| def.name.as_bytes() == name)?;
        Some((def.spec)())
    }

    #[cold]
    fn add(cx: &Context, name: &[u8], spec: Option<OpSpec>) -> Self {
        let dynamic = || cx.dynamic_dialects.contains(namespace(name)).then_some(&Dialect::EMPTY);
        Self::insert(cx, OpInfo::new(cx, name, spec, cx.registry().dialect_of(name).or_else(dynamic)))
    }

    pub(super) fn insert(cx: &Context, info: OpInfo) -> Self {
        let tell = |info: &mut OpInfo, id| info.own_name = Self(id);
        Self(cx.op_infos.insert_with_id(hash_of(&*info.name), info, |a, b| a.name == b.name, tell))
    }

    /// What is known of ops with this name.
    #[inline]
    pub fn info(self, cx: &Context) -> &OpInfo {
        cx.op_infos.get(self.0)
    }

    /// The full name.
    pub fn text(self, cx: &Context) -> &str {
        &self.info(cx).spec.name
    }

    /// The full name, which for an unregistered op need not be UTF-8.
    pub fn bytes(self, cx: &Context) -> &[u8] {
        &self.info(cx).name
    }

    /// Why no op has this name, and what the user can do about it.
    pub fn explain_unregistered(self, cx: &Context) -> String {
        let (name, advice) = (self.text(cx), self.advice_for_unregistered(cx));
        let dialect = String::from_utf8_lossy(namespace(name.as_bytes()));
        match self.info(cx).dialect {
            Some(_) => format!("unregistered operation '{name}' found in dialect '{dialect}'{advice}"),
            None => format!("operation '{name}' belongs to an unregistered dialect{advice}"),
        }
    }

    /// The end of a message about this unregistered name: the op that was meant, or how to get the dialect.
    pub(crate) fn advice_for_unregistered(self, cx: &Context) -> String {
        let (name, registry) = (self.text(cx), cx.registry());
        let namespace = name.split('.').next().unwrap_or_default();
        let dialect = closest_match(namespace, registry.dialects().iter().map(|dialect| dialect.name));
        let known =
            dialect.and_then(|dialect| registry.dialect(dialect)).into_iter().flat_map(|it| registry.op_names(it));
        match (closest_match(name, known), self.info(cx).dialect) {
            (Some(meant), _) => format!("; did you mean '{meant}'?"),
            (None, Some(_)) => String::new(),
            (None, None) => format!(
                "; link the dialect '{namespace}' or load it with --load-dialect-plugin, \
                 or write the generic form and pass --allow-unregistered-dialect"
            ),
        }
    }

    /// A small number that no other name in the context has, for indexing a table.
    #[inline]
    pub fn index(self) -> usize {
        self.0.get() as usize
    }
}

impl OpInfo {
    pub(super) fn new(cx: &Context, name: &[u8], declared: Option<OpSpec>, dialect: Option<&'static Dialect>) -> Self {
        let registered = declared.is_some();
        // No typed handle may match an unregistered op, whatever its name hashes to.
        let identity = if registered { Identity::of_bytes(name) } else { Identity(0) };
        let unregistered = || OpSpec { name: String::from_utf8_lossy(name).into_owned().into(), ..OpSpec::default() };
        let mut spec = declared.unwrap_or_else(unregistered);
        spec.interfaces.extend(cx.registry().attached_to(identity));

        let flags = spec.traits.iter().fold(Flags::NONE, |flags, each| flags.with(each.flags));
        let same_size = flags.contains(SameVariadicOperandSize::SPEC.flags);
        let operand_layout = Layout::of(&spec.operands, same_size, "operandSegmentSizes", &mut spec.properties);
        let same_size = flags.contains(SameVariadicResultSize::SPEC.flags);
        let result_layout = Layout::of(&spec.results, same_size, "resultSegmentSizes", &mut spec.properties);

        let default = |property: &PropertySpec| match property.presence {
            Presence::Defaulted(default) | Presence::Implied(default) => Some(default(cx)),
            _ => None,
        };
        let mut sorted_properties: Box<[usize]> = (0..spec.properties.len()).collect();
        sorted_properties.sort_by_key(|&position| &spec.properties[position].name);
        Self {
            own_name: OpName(NonZeroU32::MAX),
            sorted_properties,
            dialect,
            identity,
            name: name.into(),
            registered,
            flags,
            operand_layout,
            result_layout,
            property_names: spec.properties.iter().map(|property| Name::get(cx, &*property.name)).collect(),
            defaults: spec.properties.iter().map(default).collect(),
            symbol_name: spec.properties.iter().position(|property| property.name == "sym_name"),
            checks: Checks::of(&spec),
            syntax: OnceLock::new(),
            patterns: OnceLock::new(),
            spec,
        }
    }

    /// Whether a dialect defines the op.
    #[inline]
    pub fn is_registered(&self) -> bool {
        self.registered
    }

    /// The identity of the op's name, if it is registered.
    #[inline]
    pub fn identity(&self) -> Identity {
        self.identity
    }

    /// Whether the op has the trait `T`.
    #[inline]
    pub fn has<T: OpTrait>(&self) -> bool {
        if T::SPEC.flags == Flags::NONE {
            self.spec.traits.iter().any(|each| each.identity == T::SPEC.identity)
        } else {
            self.flags.contains(T::SPEC.flags)
        }
    }

    /// The position of the property called `name`.
    #[inline]
    pub fn property_position(&self, name: Name) -> Option<usize> {
        self.property_names.iter().position(|&each| each == name)
    }

    /// What the property at `position` reads as when it is not given.
    #[inline]
    pub fn default_property(&self, position: usize) -> Option<Attr> {
        self.defaults[position]
    }

    /// The declarative syntax, compiled on first use.
    #[inline]
    pub(crate) fn syntax(&self) -> Option<&Syntax> {
        self.syntax.get_or_init(|| self.spec.syntax.is_some().then(|| Syntax::compile(&self.spec))).as_ref()
    }

    /// The op's canonicalization patterns, with those of dialects and extensions, best first.
    pub fn canonicalization_patterns(&self, cx: &Context) -> &[Pattern] {
        self.patterns.get_or_init(|| {
            let added = cx.registry().patterns().iter().filter(|pattern| pattern.may_match(self));
            let mut patterns: Box<[_]> = self.spec.patterns.iter().chain(added).cloned().collect();
            patterns.sort_by_key(|pattern| std::cmp::Reverse(pattern.benefit()));
            patterns
        })
    }
}
