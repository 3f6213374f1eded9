//! Whether a plugin fits a program.

use crate::{Build, Manifest, Problem};

impl Manifest {
    /// Checks that the plugin with this manifest can join `host`.
    pub fn check(&self, host: &Manifest) -> Result<(), Problem> {
        self.build.check(&host.build)?;
        self.check_needs(host)?;
        self.build.check_layout(&host.build)?;
        self.check_names(host)
    }

    fn check_needs(&self, host: &Manifest) -> Result<(), Problem> {
        let mut needs: Vec<_> = self.needs().collect();
        // Where the core differs, so does all that is built on it, and the core is the one to name.
        needs.sort_by_key(|(name, _)| *name != "terrace-ir");
        for (name, needed) in needs {
            let Some(source) = host.packages.get(name).map(|package| &package.source) else {
                return Err(Problem::MissingPackage { package: name.into(), items: needed.items.clone() });
            };
            if *source != needed.source {
                let [plugin, host] = [&needed.source, source].map(|source| {
                    source.clone().map_or_else(String::new, |(version, hash)| format!("{version} (source {hash})"))
                });
                return Err(Problem::OtherSource { package: name.into(), plugin, host });
            }
        }
        let known = host.packages.values().flat_map(|package| &package.items).chain(self.provides());
        let is_missing = |name: &str| !known.clone().any(|item| item.kind == "dialect" && item.name == name);
        // A crate with a dialect of its own may extend others just in case they are there.
        match self.provides().iter().find(|item| is_missing(&item.name)) {
            Some(item) if self.provides().iter().all(|item| item.kind == "extension") => {
                Err(Problem::MissingHostDialect(item.name.clone()))
            }
            _ => Ok(()),
        }
    }

    fn check_names(&self, host: &Manifest) -> Result<(), Problem> {
        for item in self.provides().iter().filter(|item| item.kind != "extension") {
            if let Some((owner, _)) = host.packages.iter().find(|(_, package)| package.items.contains(item)) {
                return Err(Problem::NameTaken { item: item.clone(), plugin: self.name.clone(), owner: owner.clone() });
            }
        }
        if host.packages.contains_key(&self.name) { Err(Problem::PackageTaken(self.name.clone())) } else { Ok(()) }
    }
}

impl Build {
    fn check(&self, host: &Self) -> Result<(), Problem> {
        same("Terrace", &self.api, &host.api, "make it depend on this program's version, and build it again")?;
        same("the compiler", &self.compiler, &host.compiler, "build it again with this program's compiler")?;
        same("the target", &self.target, &host.target, "build it again for this program's target")?;
        same("the panic strategy", &self.panic, &host.panic, "give `panic` one value in both Cargo profiles")
    }

    fn check_layout(&self, host: &Self) -> Result<(), Problem> {
        let remedy = "build both with the same RUSTFLAGS, and the same features of Terrace's dependencies";
        same("the type layouts", &self.layout, &host.layout, remedy)
    }
}

fn same<T: PartialEq + ToString>(
    what: &'static str,
    plugin: &T,
    host: &T,
    remedy: &'static str,
) -> Result<(), Problem> {
    if plugin == host {
        return Ok(());
    }
    Err(Problem::OtherBuild { what, plugin: plugin.to_string(), host: host.to_string(), remedy })
}
