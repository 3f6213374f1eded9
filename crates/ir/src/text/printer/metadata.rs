//! The `{-# ... #-}` section of a file, which holds resources.

use std::mem;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{PrintLists, Printer};
use crate::{Blob, ExternalValue, Resource};

enum Value<'a> {
    Blob(Blob),
    String(&'a [u8]),
    Bool(bool),
}

struct Entry<'a> {
    group: &'a [u8],
    key: &'a [u8],
    value: Value<'a>,
}

impl Printer<'_> {
    /// Has [`file_metadata`](Self::file_metadata) print the data of `resource`.
    pub fn use_resource(&mut self, resource: &Resource) {
        if !self.is_surveying() {
            self.resources.push(resource.clone());
        }
    }

    /// Prints a blank line and `{-# ... #-}` with the resources used so far and the external ones, if there are any.
    pub fn file_metadata(&mut self) -> &mut Self {
        let cx = self.cx;
        let used = mem::take(&mut self.resources);
        let mut seen = FxHashSet::default();
        let builtin = used.iter().filter(|resource| seen.insert(resource.key())).filter_map(|resource| {
            Some(Entry { group: b"builtin", key: resource.key(), value: Value::Blob(resource.blob()?) })
        });
        let builtin: Vec<_> = builtin.filter(|entry| self.keeps(&entry.value)).collect();

        let external = cx.external_resources().to_vec().into_iter().map(|resource| {
            let value = match resource.value {
                ExternalValue::Bool(value) => Value::Bool(value),
                ExternalValue::String(text) => Value::String(text.bytes(cx)),
            };
            Entry { group: resource.group.bytes(cx), key: resource.key.bytes(cx), value }
        });
        let mut external: Vec<_> = external.filter(|entry| self.keeps(&entry.value)).collect();
        let mut groups = FxHashMap::default();
        external.sort_by_cached_key(|entry| {
            let next = groups.len();
            *groups.entry(entry.group).or_insert(next)
        });

        let mut sections = vec![("dialect_resources", builtin), ("external_resources", external)];
        sections.retain(|(_, entries)| !entries.is_empty());
        if sections.is_empty() {
            return self;
        }
        self.str("\n{-#\n").separated_by(",\n", &sections, |p, (name, entries)| p.section(name, entries)).str("\n#-}\n")
    }

    fn keeps(&self, value: &Value) -> bool {
        let printed_length = match value {
            Value::Blob(blob) => "\"0x\"".len() + 2 * (size_of::<u32>() + blob.len()),
            Value::String(text) => "\"\"".len() + text.len(),
            Value::Bool(value) => value.to_string().len(),
        };
        self.options.elide_resources_above.is_none_or(|limit| printed_length <= limit)
    }

    fn section(&mut self, name: &str, entries: &[Entry]) {
        self.str("  ").str(name).str(": {\n");
        self.separated_by(",\n", entries.chunk_by(|a, b| a.group == b.group), |p, group| {
            p.str("    ").bytes(group[0].group).str(": {\n").separated_by(",\n", group, Self::entry).str("\n    }");
        });
        self.str("\n  }");
    }

    fn entry(&mut self, entry: &Entry) {
        self.str("      ").keyword_or_string(entry.key).str(": ");
        match &entry.value {
            Value::Blob(blob) => self.resource_blob(blob),
            Value::String(text) => self.string(text),
            Value::Bool(value) => self.str(&value.to_string()),
        };
    }
}
