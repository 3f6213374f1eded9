//! Turns a TableGen dialect, as `llvm-tblgen --dump-json` writes it, into Terrace definitions.
//!
//! What TableGen declares is translated. What it leaves to C++ is listed as a [`Hook`], and left out of the
//! definitions, so that they compile as they are.

mod catalog;
mod defs;
mod enums;
mod kinds;
mod layout;
mod names;
mod ops;
mod records;
mod source;
mod syntax;

use std::collections::BTreeSet;

use self::catalog::Catalog;
use self::kinds::Kinds;
pub use self::layout::SourceFile;
use self::layout::{Module, Registration};
use self::records::Records;

/// What to import, and how.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The dialect's name. It is needed only where the input defines ops of several.
    pub dialect: Option<String>,
    /// If not empty, only what these `.td` files define is imported, as an extension of the dialect.
    pub extension: Vec<String>,
    /// Whether to leave out the summaries that would become doc comments.
    pub no_prose: bool,
}

/// Why nothing could be imported.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// The input is not JSON.
    #[error("this is not JSON ({0}); give the output of `llvm-tblgen --dump-json`")]
    Json(#[from] serde_json::Error),
    /// The input is JSON, but TableGen did not write it.
    #[error("this is not the output of `llvm-tblgen --dump-json`: {0}")]
    Malformed(String),
    /// The input defines no dialect.
    #[error("the input defines no dialect")]
    NoDialect,
    /// The input has no dialect of the name that was asked for.
    #[error("the input has no dialect '{wanted}'; it has {}", found.join(", "))]
    UnknownDialect {
        /// The name that was asked for.
        wanted: String,
        /// The dialects that it has.
        found: Vec<String>,
    },
    /// The input defines several dialects.
    #[error("the input defines several dialects ({}); choose one with --dialect", .0.join(", "))]
    SeveralDialects(Vec<String>),
    /// A file that was named as an extension defines nothing.
    #[error("the input has nothing from a file called '{0}'")]
    UnknownFile(String),
}

/// Something that was written in C++, and remains to be written in Rust.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hook {
    /// The op, type, attribute, kind or dialect that needs it.
    pub owner: String,
    /// What is needed.
    pub what: String,
}

/// An imported dialect.
pub struct Draft {
    /// The dialect's name.
    pub dialect: String,
    /// How many ops it has.
    pub op_count: usize,
    /// How many of them keep the generic form until a hook is written.
    pub ops_awaiting_syntax: usize,
    /// What remains to be written.
    pub hooks: Vec<Hook>,
    /// The crates that the source names, besides `terrace-ir`.
    pub dependencies: BTreeSet<String>,
    modules: Vec<Module>,
    registration: Registration,
}

/// The state of one import.
struct Importer<'a> {
    catalog: Catalog<'a>,
    kinds: Kinds<'a>,
    prose: bool,
    hooks: Vec<Hook>,
}

impl Importer<'_> {
    /// Lists what `owner` needs, and gives the same as comments to stand above it.
    fn require(&mut self, owner: &str, needs: &[String]) -> String {
        self.hooks.extend(needs.iter().map(|what| Hook { owner: owner.into(), what: source::one_line(what) }));
        if needs.is_empty() {
            String::new()
        } else {
            source::comment("//", &format!("To write: {}.", needs.join("; ")))
        }
    }

    /// The doc comment for a summary, unless prose is left out.
    fn doc(&self, summary: &str) -> String {
        if self.prose { source::doc(summary) } else { String::new() }
    }
}

/// Imports the dialect that `json` describes.
pub fn import(json: &[u8], options: &Options) -> Result<Draft, Error> {
    let records = Records::read(json)?;
    let catalog = Catalog::new(&records, options)?;
    let mut importer = Importer { catalog, kinds: Kinds::new(&records), prose: !options.no_prose, hooks: Vec::new() };

    let registration = importer.registration();
    let ops = importer.ops();
    let (op_count, ops_awaiting_syntax) = (ops.len(), ops.iter().filter(|op| op.awaits_syntax).count());
    let (types, attrs) = (importer.defs("TypeDef"), importer.defs("AttrDef"));
    let mut modules = ops::modules(&ops, &importer.catalog.prefix());
    modules.extend(Module::split("types", "The types.", types));
    modules.extend(Module::split("attrs", "The attributes.", attrs));
    modules.extend(Module::split("enums", "The enums.", importer.enums()));
    modules.extend(Module::split("kinds", "What fields accept, beyond the stock kinds.", importer.kinds.declared));
    modules.extend(Module::split("traits", "The traits.", importer.kinds.traits));
    Ok(Draft {
        dialect: importer.catalog.name.into(),
        op_count,
        ops_awaiting_syntax,
        hooks: importer.hooks,
        dependencies: layout::dependencies(&modules),
        modules,
        registration,
    })
}
