//! Why a plugin is refused.

use std::io;
use std::path::{Path, PathBuf};

use crate::Item;

/// A plugin that cannot be loaded.
#[derive(Debug, thiserror::Error)]
#[error("cannot load the plugin '{}': {problem}", path.display())]
pub struct Error {
    /// The file.
    pub path: PathBuf,
    /// What is wrong, and what to do about it.
    pub problem: Box<Problem>,
}

impl Error {
    pub(crate) fn new(path: &Path, problem: Problem) -> Self {
        Self { path: path.into(), problem: Box::new(problem) }
    }
}

/// What is wrong with a plugin.
#[derive(Debug, thiserror::Error)]
#[expect(missing_docs, reason = "each message says what its variant means")]
pub enum Problem {
    #[error("{0}; give the path that `terrace plugin build` prints")]
    Unreadable(io::Error),
    #[error("it is truncated, or no shared library ({0}); build it again with `terrace plugin build`")]
    NotALibrary(String),
    #[error(
        "it is a library, but no Terrace plugin; build one with `terrace plugin build`, in a crate that calls `register!`"
    )]
    NotAPlugin,
    #[error("its manifest is damaged; build it again with `terrace plugin build`")]
    DamagedManifest,
    #[error("it was built with {what} {plugin}, but this program with {host}; {remedy}")]
    OtherBuild { what: &'static str, plugin: String, host: String, remedy: &'static str },
    #[error("it needs {package}{}, which this program lacks; load that as a plugin too, or link it in", holding(items))]
    MissingPackage { package: String, items: Vec<Item> },
    #[error("it extends the dialect '{0}', which this program lacks; load that as a plugin too, or link it in")]
    MissingHostDialect(String),
    #[error(
        "it was built with {package} {plugin}, but this program with {host}; build both from the same source of {package}"
    )]
    OtherSource { package: String, plugin: String, host: String },
    #[error(
        "{plugin} registers the {item}, but this program has that from {owner}; rename it, or leave one of them out"
    )]
    NameTaken { item: Item, plugin: String, owner: String },
    #[error("this program already has another {0}; leave one of them out")]
    PackageTaken(String),
    #[error("the system refuses it: {0}")]
    Unloadable(libloading::Error),
    #[error("it allocated memory before this program could hand it its allocator; remove its static constructors")]
    AllocatedEarly,
    #[error("another copy of Terrace in this process has loaded it; load a copy of the file instead")]
    HasOtherHost,
}

fn holding(items: &[Item]) -> String {
    items.iter().find(|item| item.kind == "dialect").map_or_else(String::new, |dialect| format!(" (the {dialect})"))
}
