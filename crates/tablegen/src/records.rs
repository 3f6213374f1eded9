//! TableGen's records, as its JSON gives them. A field that is absent or unset reads as empty.

use std::collections::HashMap;

use serde_json::{Map, Value};

use crate::Error;

/// The fields that the importer follows from record to record, and how far they may lead.
const LINKS: [&str; 11] = [
    "predicate",
    "children",
    "traits",
    "dependentTraits",
    "baseAttr",
    "baseType",
    "baseProperty",
    "elementAttr",
    "allowedAttributes",
    "elem",
    "valueType",
];
const MAX_DEPTH: usize = 100;

pub(crate) struct Records(Map<String, Value>);

#[derive(Clone, Copy)]
pub(crate) struct Record<'a> {
    all: &'a Records,
    pub(crate) name: &'a str,
    fields: &'a Value,
}

/// One argument of a dag.
pub(crate) struct Argument<'a> {
    pub(crate) name: &'a str,
    pub(crate) record: Option<Record<'a>>,
    /// The string that stands in place of a record.
    pub(crate) text: &'a str,
}

fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

impl Records {
    pub(crate) fn read(json: &[u8]) -> Result<Self, Error> {
        let json = json.strip_prefix("\u{feff}".as_bytes()).unwrap_or(json);
        let records = match serde_json::from_slice(json)? {
            Value::Object(map) if map.contains_key("!instanceof") => Self(map),
            _ => return Err(Error::Malformed("it has no key \"!instanceof\"".into())),
        };
        let mut depths = HashMap::new();
        for record in records.0.keys().filter_map(|name| records.get(name)) {
            record.depth(0, &mut depths)?;
        }
        Ok(records)
    }

    pub(crate) fn get(&self, name: &str) -> Option<Record<'_>> {
        self.0.get_key_value(name).map(|(name, fields)| Record { all: self, name, fields })
    }

    /// The records of a class, in the order of their source.
    pub(crate) fn of_class(&self, class: &str) -> Vec<Record<'_>> {
        let names = items(&self.0["!instanceof"][class]).iter().filter_map(Value::as_str);
        let mut records: Vec<_> = names.filter_map(|name| self.get(name)).collect();
        records.sort_by_key(|record| record.location());
        records
    }
}

impl<'a> Record<'a> {
    /// How far links lead from here. Bounding it bounds every recursion over records.
    fn depth(self, above: usize, known: &mut HashMap<&'a str, usize>) -> Result<usize, Error> {
        let mut depth = known.get(self.name).copied().unwrap_or_default();
        if above + depth > MAX_DEPTH {
            return Err(Error::Malformed(format!("'{}' is nested more than {MAX_DEPTH} deep", self.name)));
        }
        if !known.contains_key(self.name) {
            for field in LINKS {
                for linked in self.def(field).into_iter().chain(self.defs(field)) {
                    depth = depth.max(linked.depth(above + 1, known)? + 1);
                }
            }
            known.insert(self.name, depth);
        }
        Ok(depth)
    }

    fn follow(self, value: &Value) -> Option<Self> {
        self.all.get(value["def"].as_str()?)
    }

    pub(crate) fn is(self, class: &str) -> bool {
        self.texts("!superclasses").any(|each| each == class)
    }

    pub(crate) fn is_named(self) -> bool {
        !self.flag("!anonymous")
    }

    /// Its name or, if it has none, that of its nearest class.
    pub(crate) fn label(self) -> &'a str {
        if self.is_named() { self.name } else { self.texts("!superclasses").last().unwrap_or_default() }
    }

    pub(crate) fn text(self, field: &str) -> &'a str {
        self.verbatim(field).trim()
    }

    pub(crate) fn verbatim(self, field: &str) -> &'a str {
        self.fields[field].as_str().unwrap_or_default()
    }

    pub(crate) fn has(self, field: &str) -> bool {
        !self.fields[field].is_null()
    }

    pub(crate) fn texts(self, field: &str) -> impl Iterator<Item = &'a str> + use<'a> {
        items(&self.fields[field]).iter().filter_map(Value::as_str)
    }

    pub(crate) fn int(self, field: &str) -> Option<i64> {
        self.fields[field].as_i64()
    }

    pub(crate) fn flag(self, field: &str) -> bool {
        self.fields[field] == true || self.int(field).is_some_and(|bit| bit != 0)
    }

    pub(crate) fn def(self, field: &str) -> Option<Self> {
        self.follow(&self.fields[field])
    }

    pub(crate) fn defs(self, field: &str) -> Vec<Self> {
        items(&self.fields[field]).iter().filter_map(|item| self.follow(item)).collect()
    }

    pub(crate) fn dag(self, field: &str) -> Vec<Argument<'a>> {
        let argument = |pair: &'a Value| Argument {
            name: pair[1].as_str().unwrap_or_default(),
            record: self.follow(&pair[0]),
            text: pair[0].as_str().unwrap_or_default(),
        };
        items(&self.fields[field]["args"]).iter().map(argument).collect()
    }

    /// The name of its file, and its line.
    pub(crate) fn location(self) -> (&'a str, u32) {
        let (file, line) = self.texts("!locs").last().and_then(|place| place.rsplit_once(':')).unwrap_or_default();
        (file, line.parse().unwrap_or_default())
    }
}
