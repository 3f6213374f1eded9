//! `source_hash!`, by which a plugin and its host tell that they were built from the same code.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{env, fs, io};

use proc_macro2::{Span, TokenStream};
use quote::ToTokens;
use syn::{Error, Result};
use walkdir::WalkDir;

pub(crate) fn expand(with_grammar: bool) -> Result<TokenStream> {
    // The standard hasher may change with the compiler, which must be the same on both sides anyway.
    let mut hasher = DefaultHasher::new();
    let own = env::var("CARGO_MANIFEST_DIR").unwrap_or_default();
    for package in [&*own].into_iter().chain(with_grammar.then_some(terrace_format::PACKAGE_FOLDER)) {
        hash_folder(&Path::new(package).join("src"), &mut hasher)
            .map_err(|error| Error::new(Span::call_site(), format!("cannot read the source in {package}: {error}")))?;
    }
    Ok(format!("{:016x}", hasher.finish()).into_token_stream())
}

fn hash_folder(folder: &Path, hasher: &mut impl Hasher) -> io::Result<()> {
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() && entry.path().extension().is_some_and(|extension| extension == "rs") {
            fs::read(entry.path())?.hash(hasher);
        }
    }
    Ok(())
}
