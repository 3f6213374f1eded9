//! Lays the definitions out as the files of a dialect crate.

use std::collections::BTreeSet;

use crate::names::snake;
use crate::source::{WIDTH, comment, indented, literal, packed, regex, sentence};
use crate::{Draft, Importer};

/// A module is split where it would grow past this.
pub(crate) const MAX_LINES: usize = 380;
const PRELUDE: &str = "use terrace_ir::prelude::*;\n";

/// The fields that say that a dialect has a hook in C++, with the hook's name here.
const DIALECT_HOOKS: [(&str, &str); 5] = [
    ("hasConstantMaterializer", "materialize_constant"),
    ("hasCanonicalizer", "patterns"),
    ("hasOperationAttrVerify", "verify_attr"),
    ("hasRegionArgAttrVerify", "the check of attributes on arguments"),
    ("hasRegionResultAttrVerify", "the check of attributes on results"),
];

/// A file of Rust source.
pub struct SourceFile {
    /// Its path from the crate's `src` folder.
    pub path: String,
    /// What it holds.
    pub text: String,
}

/// A declaration, and the names that it declares.
pub(crate) struct Item {
    pub(crate) names: Vec<String>,
    pub(crate) text: String,
}

impl Item {
    pub(crate) fn lines(&self) -> usize {
        self.text.lines().count() + 1
    }

    /// The paths in its code, which is what is neither a comment nor a string.
    fn paths(&self) -> impl Iterator<Item = &str> {
        let tokens = regex!(r#"//.*|"(?:[^"\\]|\\.)*"|\w+(?:::\w+)*"#).find_iter(&self.text);
        tokens.map(|token| token.as_str()).filter(|token| !token.starts_with(['/', '"']))
    }
}

pub(crate) struct Module {
    /// The module at the crate's root that it is, or is in, and that module's doc.
    top: (&'static str, &'static str),
    /// Its own name, unless it is at the root.
    name: Option<String>,
    doc: String,
    items: Vec<Item>,
}

impl Module {
    /// One module for `items` or, if they are too many, a folder.
    pub(crate) fn split(top: &'static str, doc: &'static str, items: Vec<Item>) -> Vec<Self> {
        Self::folder(top, doc, vec![("general".into(), doc.into(), items)])
    }

    /// A module for each of `parts`, which are a name, a doc and items. What overflows is named by its first item.
    pub(crate) fn folder(
        top: &'static str,
        top_doc: &'static str,
        parts: Vec<(String, String, Vec<Item>)>,
    ) -> Vec<Self> {
        let mut modules: Vec<Self> = Vec::new();
        for (name, doc, items) in parts {
            let mut lines = 0;
            for item in items {
                if lines == 0 || lines + item.lines() > MAX_LINES {
                    let mut name = if lines == 0 { name.clone() } else { snake(&item.names[0]) };
                    while modules.iter().any(|module| module.name.as_ref() == Some(&name)) || name == top {
                        name = format!("more_{name}");
                    }
                    modules.push(Self { top: (top, top_doc), name: Some(name), doc: doc.clone(), items: Vec::new() });
                    lines = 0;
                }
                lines += item.lines();
                modules.last_mut().expect("one was just added").items.push(item);
            }
        }
        if let [only] = &mut modules[..] {
            (only.name, only.doc) = (None, top_doc.into());
        }
        modules
    }

    fn body(&self) -> String {
        self.items.iter().map(|item| format!("\n{}", item.text)).collect()
    }

    fn file(&self, declared: &BTreeSet<&str>) -> SourceFile {
        let is_here = |name: &str| self.items.iter().flat_map(|item| &item.names).any(|own| own == name);
        let used = self.items.iter().flat_map(Item::paths).filter_map(|path| path.split("::").next());
        // The cases of an enum may share their names with other definitions.
        let used: BTreeSet<_> =
            used.filter(|name| self.top.0 != "enums" && declared.contains(name) && !is_here(name)).collect();
        let used: Vec<String> = used.into_iter().map(Into::into).collect();
        let imports = match (&used[..], used.join(", ")) {
            ([], _) => String::new(),
            ([only], _) => format!("\nuse crate::{only};\n"),
            (_, line) if line.len() + "use crate::{};".len() < WIDTH - 1 => format!("\nuse crate::{{{line}}};\n"),
            _ => format!("\nuse crate::{{\n{}}};\n", packed(&used, WIDTH - 5)),
        };
        let path = self.name.as_ref().map_or(format!("{}.rs", self.top.0), |name| format!("{}/{name}.rs", self.top.0));
        SourceFile { path, text: format!("//! {}\n\n{PRELUDE}{imports}{}", self.doc, self.body()) }
    }
}

/// The crates that `modules` name.
pub(crate) fn dependencies(modules: &[Module]) -> BTreeSet<String> {
    let paths = modules.iter().flat_map(|module| &module.items).flat_map(Item::paths);
    let crates = paths.filter_map(|path| path.split_once("::")?.0.strip_prefix("terrace_"));
    crates.filter(|&name| name != "ir").map(|name| format!("terrace-{name}")).collect()
}

/// The crate's doc, and the static that lists its definitions.
pub(crate) struct Registration {
    doc: String,
    text: String,
}

impl Importer<'_> {
    pub(crate) fn registration(&mut self) -> Registration {
        let (dialect, name, is_extension) = (self.catalog.dialect, self.catalog.name, self.catalog.is_extension());
        let (title, ty, key) = match is_extension {
            true => (format!("an extension of the `{name}` dialect"), "Extension", "host"),
            false => (format!("the `{name}` dialect"), "Dialect", "name"),
        };
        let mut fields = format!("{key}: {},\n", literal(name));
        for (field, class) in [("ops: ops!", "Op"), ("types: defs!", "TypeDef"), ("attrs: defs!", "AttrDef")] {
            let names: Vec<String> = self.catalog.own(class).iter().map(|&it| self.catalog.path(it).into()).collect();
            match names.join(", ") {
                line if line.is_empty() => {}
                line if line.len() < WIDTH - 20 => fields += &format!("{field}[{line}],\n"),
                _ => fields += &format!("{field}[\n{}],\n", packed(&names, WIDTH - 8)),
            }
        }
        let hooks = DIALECT_HOOKS.iter().filter(|hook| !is_extension && dialect.flag(hook.0));
        let needs = self.require(name, &hooks.map(|hook| hook.1.into()).collect::<Vec<_>>());
        let (title, id) = (sentence(&title), ty.to_uppercase());
        let summary = if self.prose && !is_extension { sentence(dialect.text("summary")) } else { String::new() };
        let fields = indented(&format!("{fields}..{ty}::EMPTY"));
        Registration {
            doc: comment("//!", &format!("{title} {summary}")),
            text: format!(
                "{needs}/// {title}\n#[rustfmt::skip]\npub static {id}: {ty} = {ty} {{\n{fields}}};\nregister!({id});\n"
            ),
        }
    }
}

/// The `mod` lines and the `pub use` lines for some modules.
fn declarations<'a>(names: impl Iterator<Item = &'a str>) -> (String, String) {
    let names: BTreeSet<_> = names.collect();
    names.iter().map(|name| (format!("mod {name};\n"), format!("pub use self::{name}::*;\n"))).unzip()
}

impl Draft {
    /// The files of the crate's `src` folder.
    pub fn files(&self) -> Vec<SourceFile> {
        let items = self.modules.iter().flat_map(|module| &module.items);
        let declared = items.flat_map(|item| &item.names).map(String::as_str).collect();
        let mut files: Vec<_> = self.modules.iter().map(|module| module.file(&declared)).collect();
        for folder in self.modules.chunk_by(|a, b| a.top == b.top).filter(|modules| modules.len() > 1) {
            let (mods, uses) = declarations(folder.iter().filter_map(|module| module.name.as_deref()));
            let (name, doc) = folder[0].top;
            files.push(SourceFile { path: format!("{name}/mod.rs"), text: format!("//! {doc}\n\n{mods}\n{uses}") });
        }
        let (mods, uses) = declarations(self.modules.iter().map(|module| module.top.0));
        // The whole prelude would clash with the names that are exported here.
        let used = ["Dialect", "Extension", "defs", "ops", "register"];
        let is_used =
            |name: &&str| [" = ", "!"].iter().any(|it| self.registration.text.contains(&format!("{name}{it}")));
        let imports =
            format!("use terrace_ir::{{{}}};\n", used.into_iter().filter(is_used).collect::<Vec<_>>().join(", "));
        let parts = [&*self.registration.doc, &mods, &imports, &uses, &self.registration.text];
        let text = parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n");
        files.push(SourceFile { path: "lib.rs".into(), text });
        files
    }

    /// All the source as one file.
    pub fn single_file(&self) -> String {
        let bodies: String = self.modules.iter().map(Module::body).collect();
        format!("{}\n{PRELUDE}\n{}{bodies}", self.registration.doc, self.registration.text)
    }
}
