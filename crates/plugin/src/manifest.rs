//! What a plugin, or this program, says about itself.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::path::Path;

use object::{Object, ObjectSection, ReadCache};
use semver::Version;
use terrace_ir::program::{BUILD, SECTIONS, host};

use crate::{Error, Problem};

/// How a plugin or a program was built, and what is linked into it.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Manifest {
    /// The package that was built as the plugin.
    pub name: String,
    /// How it was built.
    pub build: Build,
    /// The packages that register something, by name: the plugin's own, and those that it depends on.
    pub packages: BTreeMap<String, Package>,
}

/// What must be the same for two pieces of code to share Rust values.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Build {
    /// The version of Terrace.
    pub api: Version,
    /// What `rustc --version` said.
    pub compiler: String,
    /// The target triple.
    pub target: String,
    /// `unwind` or `abort`.
    pub panic: String,
    /// The sizes of some shared types.
    pub layout: String,
}

/// One Cargo package.
#[derive(Clone, PartialEq, Eq, Debug, Default)]
pub struct Package {
    /// Its version and the hash of its source, unless it only holds passes, whose code no one shares.
    pub source: Option<(String, String)>,
    /// What it registers, in order.
    pub items: Vec<Item>,
}

/// Something that is registered.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub struct Item {
    /// `dialect`, `extension` or `pass`.
    pub kind: String,
    /// Its name; for an extension, that of the dialect that it extends.
    pub name: String,
}

impl Manifest {
    /// Reads the manifest of the plugin at `path`, without running any of its code.
    pub fn read(path: &Path) -> Result<Self, Error> {
        let read = || {
            let file = ReadCache::new(File::open(path).map_err(Problem::Unreadable)?);
            let library = object::File::parse(&file).map_err(|error| Problem::NotALibrary(error.to_string()))?;
            let section = SECTIONS.iter().find_map(|name| library.section_by_name(name)).ok_or(Problem::NotAPlugin)?;
            Self::parse(section.data().map_err(|error| Problem::NotALibrary(error.to_string()))?)
        };
        read().map_err(|problem| Error::new(path, problem))
    }

    /// The manifest of this program, with the plugins that it has loaded.
    pub fn of_host() -> Self {
        let mut records = format!("this program\tplugin\t{}\n", BUILD.join("\t")).into_bytes();
        records.extend(host().registrations().iter().flat_map(|registration| registration.record()));
        Self::parse(&records).expect("a program can read its own manifest")
    }

    fn parse(records: &[u8]) -> Result<Self, Problem> {
        let (mut export, mut packages) = (None, BTreeMap::<String, Package>::new());
        // The linker may put zeros between the lines.
        for line in String::from_utf8_lossy(records).split(['\n', '\0']).filter(|line| !line.is_empty()) {
            match *line.split('\t').collect::<Vec<_>>() {
                [package, "plugin", api, ref rest @ ..] => {
                    export = export.or(Some((package.to_owned(), Build::parse(api, rest)?)));
                }
                [package, "crate", version, hash] => {
                    packages.entry(package.into()).or_default().source = Some((version.into(), hash.into()));
                }
                [package, kind, name, ..] => {
                    packages
                        .entry(package.into())
                        .or_default()
                        .items
                        .push(Item { kind: kind.into(), name: name.into() });
                }
                _ => return Err(Problem::DamagedManifest),
            }
        }
        packages.values_mut().for_each(|package| package.items.sort());
        let (name, build) = export.ok_or(Problem::NotAPlugin)?;
        Ok(Self { name, build, packages })
    }

    /// What the plugin itself registers.
    pub fn provides(&self) -> &[Item] {
        self.packages.get(&self.name).map_or(&[], |package| &package.items)
    }

    /// The packages that its host must have, built from the same source.
    pub fn needs(&self) -> impl Iterator<Item = (&str, &Package)> {
        let is_shared = |(name, package): &(&str, &Package)| *name != self.name && package.source.is_some();
        self.packages.iter().map(|(name, package)| (name.as_str(), package)).filter(is_shared)
    }
}

impl Build {
    /// Another version may have more fields or fewer, and must still be refused for its version.
    fn parse(api: &str, rest: &[&str]) -> Result<Self, Problem> {
        let [compiler, target, panic, layout] =
            std::array::from_fn(|at| rest.get(at).copied().unwrap_or("").to_owned());
        Ok(Self { api: api.parse().map_err(|_| Problem::DamagedManifest)?, compiler, target, panic, layout })
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let of = if self.kind == "extension" { " of" } else { "" };
        write!(f, "{}{of} '{}'", self.kind, self.name)
    }
}

impl fmt::Display for Manifest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Build { api, compiler, target, panic, .. } = &self.build;
        let (version, _) = self.packages.get(&self.name).and_then(|package| package.source.clone()).unwrap_or_default();
        writeln!(f, "plugin    {} {version}\nterrace   {api}\ncompiler  {compiler}", self.name)?;
        writeln!(f, "target    {target}\npanic     {panic}")?;
        self.provides().iter().try_for_each(|item| writeln!(f, "provides  {item}"))?;
        for (name, (version, hash)) in self.needs().filter_map(|(name, package)| Some((name, package.source.as_ref()?)))
        {
            writeln!(f, "needs     {name} {version}, source {hash}")?;
        }
        Ok(())
    }
}
