//! The resources of a file.

use terrace_ir::{Blob, Context, ExternalValue, Name};

use super::numbering::Numbering;
use super::sink::{Emit, Encoded};
use super::tables::Tables;
use crate::format::resource;

/// The largest alignment that a file is padded to: that of a huge page.
const MOST_ALIGNMENT: u32 = 2 << 20;

enum Value {
    Blob(Option<Blob>),
    Bool(bool),
    String(Name),
}

/// The two sections that hold resources.
#[derive(Default)]
pub(super) struct ResourceSections {
    pub index: Vec<u8>,
    pub data: Encoded,
    elide_data: bool,
}

impl ResourceSections {
    /// Holds the external resources of the context, and those that the tables refer to.
    pub(super) fn new(cx: &Context, tables: &mut Tables, elide_data: bool) -> Result<Self, String> {
        let (mut sections, strings) = (Self { elide_data, ..Self::default() }, &mut tables.strings);
        let (mut external, mut groups) = (cx.external_resources().to_vec(), Numbering::default());
        external.iter().for_each(|resource| _ = groups.add(resource.group));
        external.sort_by_key(|resource| groups.of(&resource.group));
        sections.index.index(groups.items.len());
        for group in external.chunk_by(|a, b| a.group == b.group) {
            sections.index.index(strings.add(group[0].group));
            sections.index.index(group.len());
            group.iter().try_for_each(|each| sections.add(each.key, external_value(cx, each.value), strings))?;
        }
        if !tables.resources.items.is_empty() {
            // The builtin dialect is the first.
            sections.index.index(0);
            sections.index.index(tables.resources.items.len());
        }
        for resource in &tables.resources.items {
            sections.add(Name::get(cx, resource.key()), Value::Blob(resource.blob()), strings)?;
        }
        Ok(sections)
    }

    fn add(&mut self, key: Name, value: Value, strings: &mut Numbering<Name>) -> Result<(), String> {
        let start = self.data.len();
        match &value {
            _ if self.elide_data => {}
            Value::Blob(None) => {}
            Value::Blob(Some(blob)) if blob.alignment() > MOST_ALIGNMENT => {
                return Err(format!("in bytecode, a resource can be aligned to at most {MOST_ALIGNMENT} bytes"));
            }
            Value::Blob(Some(blob)) => {
                let alignment = blob.alignment().max(1) as usize;
                self.data.index(alignment);
                self.data.index(blob.len());
                self.data.align(alignment);
                self.data.share(blob);
            }
            Value::Bool(value) => self.data.bytes.push((*value).into()),
            Value::String(string) => self.data.index(strings.add(*string)),
        }
        self.index.index(strings.add(key));
        self.index.index(self.data.len() - start);
        self.index.push(match value {
            Value::Blob(_) => resource::BLOB,
            Value::Bool(_) => resource::BOOL,
            Value::String(_) => resource::STRING,
        });
        Ok(())
    }
}

fn external_value(cx: &Context, value: ExternalValue) -> Value {
    match value {
        ExternalValue::Bool(value) => Value::Bool(value),
        ExternalValue::String(text) => hex_blob(text.bytes(cx)).map_or(Value::String(text), |it| Value::Blob(Some(it))),
    }
}

/// The blob that `text` spells in hexadecimal, after four bytes of alignment.
fn hex_blob(text: &[u8]) -> Option<Blob> {
    let decode = |digits: &[u8]| {
        let mut bytes = vec![0; digits.len() / 2];
        faster_hex::hex_decode(digits, &mut bytes).ok().map(|()| bytes)
    };
    let (alignment, data) = text.strip_prefix(b"0x")?.split_at_checked(2 * size_of::<u32>())?;
    let alignment = u32::from_le_bytes(decode(alignment)?.try_into().ok()?);
    Some(Blob::aligned(decode(data)?, alignment)).filter(|_| alignment.is_power_of_two())
}
