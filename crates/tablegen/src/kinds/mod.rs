//! Translates constraints into kinds, and declares those that are not stock.

mod attrs;
mod conditions;
mod defaults;
mod naming;
mod predicates;
pub(crate) mod stock;
mod types;
mod values;

use std::collections::{HashMap, HashSet};

pub(crate) use self::types::TypeKind;
pub(crate) use self::values::argument_of;
use crate::Importer;
use crate::layout::Item;
use crate::records::{Record, Records};
use crate::source::{self, WIDTH, indented, literal, regex};

/// What sort of Rust value an attribute reads as, which decides how a default or a condition is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Sort {
    Bool,
    Integer,
    Float,
    Name,
    List,
    /// Dense elements of `i64`.
    Elements,
    Handle,
}

#[derive(Clone)]
pub(crate) struct AttrKind<'a> {
    pub(crate) path: String,
    pub(crate) sort: Sort,
    /// The enum that it holds.
    pub(crate) cases: Option<Record<'a>>,
}

impl AttrKind<'_> {
    pub(crate) fn new(path: impl Into<String>, sort: Sort) -> Self {
        Self { path: path.into(), sort, cases: None }
    }
}

/// A kind to declare.
struct Declaration<'d> {
    /// The macro that declares it, and what to add to its name if that is taken.
    form: (&'static str, &'static str),
    wider: &'d str,
    summary: &'d str,
    /// What follows the summary.
    test: Option<String>,
    /// The C++ that `test` leaves out.
    untranslated: &'d [String],
}

#[derive(Default)]
pub(crate) struct Kinds<'a> {
    pub(crate) declared: Vec<Item>,
    pub(crate) traits: Vec<Item>,
    /// The Rust name of each trait in `traits`, by its C++ name.
    pub(crate) trait_names: HashMap<String, String>,
    /// The enums that fields use, by their records' names.
    pub(crate) used_enums: HashSet<&'a str>,
    /// A name for a kind that has no better one: that of the field being read.
    pub(crate) context: String,
    /// The constraint that each predicate was made for, by the predicate's name.
    owners: HashMap<&'a str, Record<'a>>,
    types: HashMap<&'a str, TypeKind>,
    /// The name of each declared kind, by its declaration.
    by_text: HashMap<String, String>,
    /// The constraints that are being translated, one inside the other.
    open: HashSet<&'a str>,
}

impl<'a> Kinds<'a> {
    pub(crate) fn new(records: &'a Records) -> Self {
        let mut constraints = records.of_class("TypeConstraint");
        constraints.retain(|constraint| !constraint.has("baseType"));
        // Of several with one predicate, the last wins.
        constraints.sort_by_key(|it| (stock::is_stock(it.name), it.is("TypeDef"), it.is_named()));
        let owners = constraints.into_iter().filter_map(|it| Some((it.def("predicate")?.name, it))).collect();
        Self { owners, ..Self::default() }
    }
}

/// `|value, cx| a && b`.
fn closure(subject: &str, conditions: &[String]) -> Option<String> {
    let enclosed =
        |it: &String| if conditions.len() > 1 && it.contains(" || ") { format!("({it})") } else { it.clone() };
    let body = conditions.iter().map(enclosed).collect::<Vec<_>>().join(" && ");
    let cx = if body.contains("cx)") { "cx" } else { "_" };
    (!body.is_empty()).then(|| format!("|{subject}, {cx}| {body}"))
}

impl Importer<'_> {
    /// Declares a kind, unless an equal one has been, and gives its name.
    fn declare(&mut self, name: &str, kind: Declaration) -> String {
        let summary = literal(kind.summary);
        let key = format!("{} {summary} {:?} {:?}", kind.wider, kind.test, kind.untranslated);
        if let Some(name) = self.kinds.by_text.get(&key) {
            return name.clone();
        }
        let name = self.catalog.scope.claim(name, kind.form.1);
        let mut parts = vec![format!("pub {name}: {}", kind.wider), summary];
        parts.extend(kind.test);
        let one_line = parts.join(", ");
        let body = if one_line.len() + 4 <= WIDTH { one_line } else { parts.join(",\n") };
        let shorten = |code: &String| format!("the condition `{}`", regex!(r"::(mlir|llvm)::").replace_all(code, ""));
        let needs = self.require(&name, &kind.untranslated.iter().map(shorten).collect::<Vec<_>>());
        let doc = source::doc(if kind.summary.is_empty() { &name } else { kind.summary });
        let text = format!("{needs}{}!(\n{});\n", kind.form.0, indented(&(doc + &body)));
        self.kinds.declared.push(Item { names: vec![name.clone()], text });
        self.kinds.by_text.insert(key, name.clone());
        name
    }
}
