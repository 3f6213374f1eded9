//! Dialects that are defined while the program runs.

use std::sync::Mutex;

use rustc_hash::FxHashSet;

use super::{AttrKind, Def, DefSpec, OpInfo, OpSpec, Text};
use crate::constraints::DenseI32ArrayAttr;
use crate::intern::{Interner, hash_of};
use crate::registry::namespace;
use crate::text::declarative::{ParamSyntax, Syntax};
use crate::threads::lock;
use crate::{Context, Identity, Ir, Op, OpName, Result, interface, is_bare_id};

/// A dialect whose specs were built at run time. [`Context::define_dialects`] takes it over.
#[derive(Default)]
pub struct DynamicDialect {
    /// The namespace, with which the names of all its specs start.
    pub name: String,
    /// The ops.
    pub ops: Vec<OpSpec>,
    /// The types.
    pub types: Vec<DefSpec>,
    /// The attributes.
    pub attrs: Vec<DefSpec>,
}

/// A dialect whose ops describe other dialects.
pub trait DescribesDialects {
    /// Defines in the context all that the verified op `root` describes.
    fn define_dialects(&self, root: Op, ir: &Ir) -> Result<()>;
}
interface!(dyn DescribesDialects for ());

/// The namespaces that a context has been given.
#[derive(Default)]
pub(crate) struct DynamicDialects {
    names: Interner<String>,
    /// Held from the check that names are free until they are taken.
    defining: Mutex<()>,
}

impl DynamicDialects {
    pub(crate) fn contains(&self, name: &[u8]) -> bool {
        self.names.find(hash_of(name), |other| other.as_bytes() == name).is_some()
    }
}

impl DynamicDialect {
    /// The op called `mnemonic` in this dialect, to add traits, interfaces or hooks to.
    pub fn op_mut(&mut self, mnemonic: &str) -> Option<&mut OpSpec> {
        let name = format!("{}.{mnemonic}", self.name);
        self.ops.iter_mut().find(|spec| spec.name == name)
    }

    fn check(&self) -> Result<(), String> {
        if !is_bare_id(self.name.as_bytes()) || self.name.contains('.') {
            return Err(format!("'{}' is not a valid name for a dialect", self.name));
        }
        self.check_names("operation", self.ops.iter().map(|spec| &spec.name))?;
        self.check_names("type", self.types.iter().map(|spec| &spec.name))?;
        self.check_names("attribute", self.attrs.iter().map(|spec| &spec.name))?;
        for spec in self.types.iter().chain(&self.attrs).filter(|spec| spec.syntax.is_some()) {
            ParamSyntax::try_compile(spec).map_err(|error| bad_syntax(&spec.name, &error.message))?;
        }
        Ok(())
    }

    fn check_names<'a>(&self, noun: &str, names: impl Iterator<Item = &'a Text>) -> Result<(), String> {
        let (prefix, mut seen) = (format!("{}.", self.name), FxHashSet::default());
        for name in names {
            if name.strip_prefix(&prefix).is_none_or(str::is_empty) {
                return Err(format!("the {noun} '{name}' must be named '{prefix}<mnemonic>'"));
            }
            if !seen.insert(name) {
                return Err(format!("the {noun} '{name}' is defined twice"));
            }
        }
        Ok(())
    }
}

impl Context {
    /// Whether a dialect of this name is registered, or has been defined.
    #[inline]
    pub fn has_dialect(&self, name: impl AsRef<[u8]>) -> bool {
        self.registry().dialect(&name).is_some() || self.dynamic_dialects.contains(name.as_ref())
    }

    /// Adds all of `dialects`, or on an error none. They are freed with the context.
    ///
    /// Ops that were created before their dialect was defined stay unregistered.
    pub fn define_dialects(&self, mut dialects: Vec<DynamicDialect>) -> Result<(), String> {
        let _defining = lock(&self.dynamic_dialects.defining);
        let (mut names, mut ops) = (FxHashSet::default(), Vec::new());
        for dialect in &mut dialects {
            dialect.check()?;
            if self.has_dialect(&dialect.name) || !names.insert(dialect.name.clone().into_bytes()) {
                return Err(format!("a dialect called '{}' already exists; choose another name", dialect.name));
            }
            for spec in dialect.ops.drain(..) {
                ops.push(self.prepare(spec)?);
            }
        }
        for dialect in dialects {
            let defs = [("!", dialect.types), ("#", dialect.attrs)];
            for (sigil, spec) in defs.into_iter().flat_map(|(sigil, all)| all.into_iter().map(move |it| (sigil, it))) {
                Def::add(self, Identity::of(&format!("{sigil}{}", spec.name)), spec);
            }
            self.dynamic_dialects.names.insert(hash_of(dialect.name.as_bytes()), dialect.name, String::eq);
        }
        for id in self.op_infos.ids() {
            let name = &*self.op_infos.get(id).name;
            if names.contains(namespace(name)) {
                self.op_infos.hide(hash_of(name), id);
            }
        }
        ops.into_iter().for_each(|info| _ = OpName::insert(self, info));
        Ok(())
    }

    fn prepare(&self, mut spec: OpSpec) -> Result<OpInfo, String> {
        for property in &mut spec.properties {
            // The verifier and the accessors read these two as sizes.
            if matches!(&*property.name, "operandSegmentSizes" | "resultSegmentSizes") {
                property.constraint = DenseI32ArrayAttr::CONSTRAINT;
            }
        }
        let name = spec.name.clone();
        let info = OpInfo::new(self, name.as_bytes(), Some(spec), Some(&crate::Dialect::EMPTY));
        if info.spec.syntax.is_some() {
            Syntax::try_compile(&info.spec).map_err(|error| bad_syntax(&name, &error.message))?;
        }
        Ok(info)
    }
}

fn bad_syntax(name: &str, message: &str) -> String {
    format!("in the syntax of '{name}': {message}")
}
