//! The state that ops share: what is interned, and what is registered.

use std::num::NonZeroUsize;
use std::sync::atomic::AtomicU64;

use crate::intern::Interner;
use crate::program::host;
use crate::registry::Registry;
use crate::spec::{DefInfo, DynamicDialects, OpInfo};
use crate::threads::Threads;
use crate::{Attr, AttrData, ExternalResources, LocationData, Name, Resources, Type, TypeData};

/// How a [`Context`] behaves.
#[derive(Clone, Default, Debug)]
pub struct ContextOptions {
    /// Accept ops, types and attributes of dialects that are not registered.
    pub allow_unregistered_dialects: bool,
    /// The most threads to use; by default, one for each core.
    pub threads: Option<NonZeroUsize>,
}

/// Holds types, attributes, names and definitions. It only ever grows, so threads can share it.
///
/// An [`Ir`](crate::Ir) owns one and dereferences to it.
pub struct Context {
    pub(crate) names: Interner<Box<[u8]>>,
    pub(crate) types: Interner<TypeData>,
    /// The body of each type that has been given one.
    pub(crate) type_bodies: Interner<(Type, Attr)>,
    pub(crate) attrs: Interner<AttrData>,
    pub(crate) locations: Interner<LocationData>,
    pub(crate) files: Interner<Name>,
    /// The properties of ops that have too many to hold inline.
    pub(crate) property_lists: Interner<Box<[Option<Attr>]>>,
    pub(crate) op_infos: Interner<OpInfo>,
    pub(crate) def_infos: Interner<DefInfo>,
    pub(crate) dynamic_dialects: DynamicDialects,
    /// How many distinct attributes have been made.
    pub(crate) distinct_count: AtomicU64,
    pub(crate) threads: Threads,
    registry: Registry,
    resources: Resources,
    external_resources: ExternalResources,
    options: ContextOptions,
}

impl Default for Context {
    fn default() -> Self {
        Self::new(Registry::linked(), ContextOptions::default())
    }
}

impl Context {
    /// A context that knows the dialects in `registry`.
    pub fn new(registry: Registry, options: ContextOptions) -> Self {
        let cx = Self {
            names: Interner::default(),
            types: Interner::default(),
            type_bodies: Interner::default(),
            attrs: Interner::default(),
            locations: Interner::default(),
            files: Interner::default(),
            property_lists: Interner::default(),
            op_infos: Interner::default(),
            def_infos: Interner::default(),
            dynamic_dialects: DynamicDialects::default(),
            distinct_count: AtomicU64::new(0),
            threads: Threads::new(options.threads),
            registry,
            resources: Resources::default(),
            external_resources: ExternalResources::default(),
            options,
        };
        Name::well_known().for_each(|text| _ = Name::get(&cx, text));
        Type::well_known().for_each(|data| _ = Type::intern(&cx, data));
        Attr::well_known().for_each(|data| _ = Attr::intern(&cx, data));
        cx
    }

    /// The dialects and extensions that this context knows.
    pub fn registry(&self) -> &Registry {
        &self.registry
    }

    /// The blobs that attributes refer to by name.
    pub fn resources(&self) -> &Resources {
        &self.resources
    }

    /// What the files that were read carry for other tools.
    pub fn external_resources(&self) -> &ExternalResources {
        &self.external_resources
    }

    /// Whether ops, types and attributes of unknown dialects are accepted.
    pub fn allows_unregistered_dialects(&self) -> bool {
        self.options.allow_unregistered_dialects
    }

    /// Runs `task` on each of `items`, on as many threads as are free, and gives the results in order.
    pub fn map_in_parallel<T: Sync, R: Send>(&self, items: &[T], task: impl Fn(&T) -> R + Sync) -> Vec<R> {
        match self.threads.team(items.len()) {
            Some(team) => team.map(items, |_, item| task(item)),
            None => items.iter().map(task).collect(),
        }
    }

    /// Runs one level of a recursion over the input, on a new stack if this one is nearly full.
    #[inline]
    pub fn with_stack<R>(&self, level: impl FnOnce() -> R) -> R {
        let (mut level, mut result) = (Some(level), None);
        (host().with_stack)(&mut || result = level.take().map(|level| level()));
        result.expect("the level runs once")
    }
}
