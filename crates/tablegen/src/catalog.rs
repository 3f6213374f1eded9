//! Which records are the dialect's own, and what each definition is called in Rust.

use std::collections::HashMap;

use crate::names::{Scope, camel, is_reserved, snake, unprefixed};
use crate::records::{Record, Records};
use crate::source::{plain_cpp, unqualified};
use crate::{Error, Options};

/// The enums of Terrace's dialects whose names are not the ones that an import gives.
const RENAMED: [(&str, &str); 4] = [
    ("terrace_arith::FastMathFlags", "terrace_arith::FastMath"),
    ("terrace_arith::IntegerOverflowFlags", "terrace_arith::Overflow"),
    ("terrace_arith::CmpIPredicate", "terrace_arith::IntPredicate"),
    ("terrace_arith::CmpFPredicate", "terrace_arith::FloatPredicate"),
];

pub(crate) struct Catalog<'a> {
    pub(crate) records: &'a Records,
    pub(crate) dialect: Record<'a>,
    pub(crate) name: &'a str,
    pub(crate) scope: Scope,
    extension: &'a [String],
    dialects: Vec<Record<'a>>,
    /// The Rust path for each op, type, attribute and enum, by its record's name.
    paths: HashMap<&'a str, String>,
    /// The same records by their C++ class's name, with and without its namespace.
    classes: HashMap<String, Record<'a>>,
    /// The attribute that stores each enum, by the enum's record's name.
    wrappers: HashMap<&'a str, Record<'a>>,
}

fn choose_dialect<'a>(records: &'a Records, wanted: Option<&str>) -> Result<Record<'a>, Error> {
    let mut dialects = records.of_class("Dialect");
    let names = |dialects: &[Record]| dialects.iter().map(|dialect| dialect.text("name").into()).collect();
    if dialects.is_empty() {
        return Err(Error::NoDialect);
    }
    if let Some(wanted) = wanted {
        let found = dialects.iter().copied().find(|dialect| dialect.text("name") == wanted);
        return found.ok_or_else(|| Error::UnknownDialect { wanted: wanted.into(), found: names(&dialects) });
    }
    let with_ops: Vec<_> = records.of_class("Op").iter().filter_map(|op| Some(op.def("opDialect")?.name)).collect();
    dialects.retain(|dialect| with_ops.is_empty() || with_ops.contains(&dialect.name));
    match dialects[..] {
        [only] => Ok(only),
        _ => Err(Error::SeveralDialects(names(&dialects))),
    }
}

fn namespace(record: Record<'_>) -> &str {
    record.def("dialect").filter(|_| !record.has("cppNamespace")).unwrap_or(record).text("cppNamespace")
}

fn class_name(record: Record<'_>) -> &str {
    match record {
        _ if record.is("Op") => unprefixed(record.name),
        _ if record.is("EnumInfo") => record.text("className"),
        _ => record.text("cppClassName"),
    }
}

impl<'a> Catalog<'a> {
    pub(crate) fn new(records: &'a Records, options: &'a Options) -> Result<Self, Error> {
        let dialect = choose_dialect(records, options.dialect.as_deref())?;
        let mut catalog = Self {
            records,
            dialect,
            name: dialect.text("name"),
            scope: Scope::default(),
            extension: &options.extension,
            dialects: records.of_class("Dialect"),
            paths: HashMap::new(),
            classes: HashMap::new(),
            wrappers: HashMap::new(),
        };
        for attr in records.of_class("EnumAttr") {
            if let Some(info) = attr.def("enum").filter(|&info| catalog.crate_of(info) == catalog.crate_of(attr)) {
                catalog.wrappers.entry(info.name).or_insert(attr);
            }
        }
        let all = ["EnumInfo", "TypeDef", "AttrDef", "Op"].map(|class| records.of_class(class)).concat();
        if let Some(file) = options.extension.iter().find(|file| all.iter().all(|it| it.location().0 != *file)) {
            return Err(Error::UnknownFile(file.clone()));
        }
        all.into_iter().for_each(|record| catalog.add(record));
        Ok(catalog)
    }

    fn add(&mut self, record: Record<'a>) {
        let path = match (self.wrapped_enum(record), self.crate_of(record)) {
            (Some(info), _) => self.path(info).into(),
            (_, None) => self.scope.claim(&self.rust_name(record), if record.is("Op") { "Op" } else { "Kind" }),
            (_, Some(name)) => {
                let path = format!("terrace_{name}::{}", self.rust_name(record));
                RENAMED.iter().find(|(old, _)| *old == path).map_or(path, |(_, new)| (*new).into())
            }
        };
        self.paths.insert(record.name, path);
        let class = class_name(record);
        self.classes.insert(plain_cpp(&format!("{}::{class}", namespace(record))), record);
        if self.is_own(record) || !self.classes.contains_key(class) {
            self.classes.insert(class.into(), record);
        }
    }

    /// The name of a definition in its own crate, unless another has taken it.
    fn rust_name(&self, record: Record) -> String {
        let prefix = camel(self.dialect_of(record).unwrap_or(self.dialect).text("name"));
        let full = camel(class_name(record));
        let has_prefix = full.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(&prefix));
        let short = full.get(prefix.len()..).filter(|rest| has_prefix && rest.starts_with(char::is_uppercase));
        if record.is("Op") {
            let name = short.filter(|&rest| rest != "Op").unwrap_or(&full);
            return name.strip_suffix("Op").filter(|stem| !stem.is_empty()).unwrap_or(name).into();
        }
        match short.filter(|_| !record.is("EnumInfo")).unwrap_or(&full) {
            name if is_reserved(name) => prefix + name,
            name => name.into(),
        }
    }

    fn dialect_of(&self, record: Record<'a>) -> Option<Record<'a>> {
        let namespace = plain_cpp(record.text("cppNamespace")) + "::";
        let encloses = |dialect: &Record| namespace.starts_with(&(plain_cpp(dialect.text("cppNamespace")) + "::"));
        let by_namespace = || [self.dialect].iter().chain(&self.dialects).copied().find(encloses);
        record.def("opDialect").or(record.def("dialect")).or_else(by_namespace)
    }

    /// The dialect whose crate holds a definition, unless that is the crate being written.
    fn crate_of(&self, record: Record<'a>) -> Option<String> {
        if self.extension.iter().any(|file| file == record.location().0) {
            return None;
        }
        let dialect = self.dialect_of(record).filter(|it| it.name != self.dialect.name || self.is_extension())?;
        Some(snake(dialect.text("name")).trim_end_matches('_').into())
    }

    pub(crate) fn is_extension(&self) -> bool {
        !self.extension.is_empty()
    }

    pub(crate) fn is_own(&self, record: Record<'a>) -> bool {
        self.crate_of(record).is_none()
    }

    /// Whether a record belongs to no dialect, so that it is needed only if something uses it.
    pub(crate) fn is_stray(&self, record: Record<'a>) -> bool {
        self.dialect_of(record).is_none()
    }

    pub(crate) fn own(&self, class: &str) -> Vec<Record<'a>> {
        self.records.of_class(class).into_iter().filter(|&record| self.is_own(record)).collect()
    }

    pub(crate) fn path(&self, record: Record) -> &str {
        self.paths.get(record.name).map_or("AnyAttr", |path| path)
    }

    /// The definition of a C++ class. Those of the builtin dialect are stock kinds, and not found here.
    pub(crate) fn class(&self, cpp: &str) -> Option<Record<'a>> {
        let cpp = plain_cpp(cpp);
        let in_namespace = |record: &&Record| {
            format!("{}::{}", namespace(**record), class_name(**record)).ends_with(cpp.trim_start_matches(':'))
        };
        let found = self.classes.get(&cpp).or_else(|| self.classes.get(unqualified(&cpp)).filter(in_namespace));
        found.copied().filter(|&record| !self.is_builtin(record))
    }

    pub(crate) fn is_builtin(&self, record: Record<'a>) -> bool {
        self.crate_of(record).is_some_and(|name| name == "builtin")
    }

    /// The attribute that an enum is declared together with.
    pub(crate) fn wrapper(&self, info: Record) -> Option<Record<'a>> {
        self.wrappers.get(info.name).copied()
    }

    /// The enum that an attribute is declared together with.
    pub(crate) fn wrapped_enum(&self, attr: Record<'a>) -> Option<Record<'a>> {
        attr.def("enum").filter(|&info| self.wrapper(info).is_some_and(|wrapper| wrapper.name == attr.name))
    }

    /// The dialect's name as it starts the names of files and records.
    pub(crate) fn prefix(&self) -> String {
        camel(self.name).to_lowercase()
    }
}
