//! Bringing plugins into the process.

#![allow(unsafe_code, reason = "loading a library runs its code")]

use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use libloading::Library;
use terrace_ir::program::{ENTRY_SYMBOL, Entry, Refusal, host};

use crate::{Error, Manifest, Problem};

/// The plugins that have been loaded. Holding this lock is the right to load another.
static LOADED: Mutex<Vec<Manifest>> = Mutex::new(Vec::new());

/// Loads plugins, each after those that it needs. Contexts and pipelines that are created later have their items.
///
/// A plugin is trusted as any other code in the process is. It is never unloaded, and loading it again does nothing.
pub fn load(paths: &[impl AsRef<Path>]) -> Result<(), Error> {
    let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
    let read = |path: &Path| Ok((path.to_owned(), Manifest::read(path)?));
    let mut pending: Vec<(PathBuf, Manifest)> =
        paths.iter().map(|path| read(path.as_ref())).collect::<Result<_, _>>()?;
    while !pending.is_empty() {
        let program = Manifest::of_host();
        let fits = |(_, manifest): &(_, Manifest)| manifest.check(&program).is_ok();
        // If none fits, the one to report is one that waits for no other.
        let is_independent = |(_, manifest): &(_, Manifest)| {
            manifest.needs().all(|(needed, _)| pending.iter().all(|(_, other)| other.name != needed))
        };
        let next = pending.iter().position(fits).or_else(|| pending.iter().position(is_independent));
        let (path, manifest) = pending.remove(next.unwrap_or(0));
        if !loaded.contains(&manifest) {
            manifest
                .check(&program)
                .and_then(|()| open(&path, &manifest))
                .map_err(|problem| Error::new(&path, problem))?;
            loaded.push(manifest);
        }
    }
    Ok(())
}

/// Runs a plugin whose manifest has been checked, and registers its own items.
fn open(path: &Path, manifest: &Manifest) -> Result<(), Problem> {
    // The system would look for a bare file name in its library folders, and not find the file that was checked.
    let path = path.canonicalize().map_err(Problem::Unreadable)?;
    // SAFETY: the user has asked for this code to run. It stays loaded, since the host keeps pointers into it.
    let library = ManuallyDrop::new(unsafe { Library::new(path) }.map_err(Problem::Unloadable)?);
    // SAFETY: by its manifest, the plugin has this compiler and this source of the core, and so this `Entry`.
    let enter = unsafe { library.get::<Entry>(ENTRY_SYMBOL.as_bytes()) }.map_err(|_| Problem::NotAPlugin)?;
    let registrations = enter(host()).map_err(|refusal| match refusal {
        Refusal::AllocatedEarly => Problem::AllocatedEarly,
        Refusal::HasOtherHost => Problem::HasOtherHost,
    })?;
    // The plugin has copies of its dependencies too, but the host's are the ones in use.
    let own = format!("{}\t", manifest.name);
    host().add(registrations.into_iter().filter(|registration| registration.record().starts_with(own.as_bytes())));
    Ok(())
}
