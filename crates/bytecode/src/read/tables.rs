//! The tables of types and attributes.
//!
//! Most entries are the `file:line:column` of one op. Those are decoded where they are used, and so on every thread.

use terrace_ir::interfaces::Decoded;
use terrace_ir::{Attr, Location, LocationAttr, SourceFile, StringAttr, SubElement, Type};

use super::cursor::{Cursor, lookup, out_of_range};
use super::file::File;
use super::resolve::Progress;
use super::resources::Resources;
use crate::builtin::{self, attrs::FILE_POINT};
use crate::format::section;

/// Where to find an attribute.
#[derive(Clone, Copy)]
enum Slot {
    /// A point in a file, which these bytes of the section encode.
    Point { start: u32, size: u8 },
    /// Anything else, at this position among the entries.
    Entry(u32),
}

/// A type, or an attribute that is no point in a file.
#[derive(Clone, Copy)]
pub(super) struct Entry<'a> {
    pub data: Cursor<'a>,
    pub dialect: &'a [u8],
    pub is_text: bool,
    pub progress: Progress,
}

pub(super) struct Tables<'a> {
    pub file: File<'a>,
    pub resources: Resources,
    /// The attributes, and from `first_type` on the types.
    pub entries: Vec<Entry<'a>>,
    pub first_type: usize,
    attrs: Vec<Slot>,
    section: &'a [u8],
}

/// The file of the latest point that was decoded, with the index of its name.
pub(super) type LatestFile = Option<(u64, SourceFile)>;

impl<'a> Tables<'a> {
    pub(super) fn read(file: File<'a>) -> Decoded<Self> {
        let (mut sizes, mut data) = (file.section(section::ENTRY_SIZES)?, file.section(section::ENTRIES)?);
        let (attr_count, type_count, section) = (sizes.count()?, sizes.count()?, data.rest());
        let (mut attrs, mut entries) = (Vec::with_capacity(attr_count), Vec::new());
        while !sizes.is_empty() {
            let dialect = file.dialect(sizes.number()?)?;
            let is_builtin = dialect == builtin::NAME.as_bytes();
            for _ in 0..sizes.count()? {
                let ((size, is_encoded), start) = (sizes.flagged()?, section.len() - data.rest().len());
                let data = data.take(size)?;
                if attrs.len() < attr_count {
                    if let (Ok(start), Ok(size)) = (start.try_into(), size.try_into())
                        && is_builtin
                        && is_encoded
                        && starts_with(data, FILE_POINT)
                    {
                        attrs.push(Slot::Point { start, size });
                        continue;
                    }
                    attrs.push(Slot::Entry(entries.len().try_into().map_err(|_| "there are too many attributes")?));
                }
                entries.push(Entry { data, dialect, is_text: !is_encoded, progress: Progress::Waiting });
            }
        }
        data.finish("the types and attributes")?;
        let first_type = attrs.iter().filter(|slot| matches!(slot, Slot::Entry(_))).count();
        if (attrs.len(), entries.len() - first_type) != (attr_count, type_count) {
            return Err("there are not as many types and attributes as the file says".into());
        }
        let mut tables = Self { resources: Resources::read(&file)?, file, entries, first_type, attrs, section };
        tables.resolve_all()?;
        Ok(tables)
    }

    /// The bytes after the code of the attribute at `index`, if that is a point in a file.
    #[inline]
    pub(super) fn point(&self, index: u64) -> Option<Cursor<'a>> {
        let Slot::Point { start, size } = *self.attrs.get(usize::try_from(index).ok()?)? else { return None };
        Some(Cursor::new(&self.section[start as usize..][1..size.into()]))
    }

    /// The position among the entries of the attribute at `index`.
    #[inline]
    pub(super) fn attr_entry(&self, index: u64) -> Decoded<usize> {
        match lookup(&self.attrs, index, "attribute")? {
            Slot::Entry(position) => Ok(*position as usize),
            Slot::Point { .. } => Err("a location stands where another attribute is expected".into()),
        }
    }

    /// The attribute at `index`, which is no point in a file.
    #[inline]
    pub(super) fn attr(&self, index: u64) -> Decoded<Attr> {
        match self.entries[self.attr_entry(index)?].progress {
            Progress::Done(SubElement::Attr(attr), _) => Ok(attr),
            _ => Err(out_of_range("attribute", index)),
        }
    }

    #[inline]
    pub(super) fn ty(&self, index: u64) -> Decoded<Type> {
        match lookup(&self.entries[self.first_type..], index, "type")?.progress {
            Progress::Done(SubElement::Type(ty), _) => Ok(ty),
            _ => Err(out_of_range("type", index)),
        }
    }

    #[inline]
    pub(super) fn location(&self, index: u64, latest: &mut LatestFile) -> Decoded<Location> {
        let cx = self.file.cx;
        let Some(mut data) = self.point(index) else {
            return Ok(self.attr(index)?.cast::<LocationAttr>(cx).ok_or("expected a location")?.value(cx));
        };
        let name = data.number()?;
        let file = match *latest {
            Some((known, file)) if known == name => file,
            _ => {
                let string = self.attr(name)?.cast::<StringAttr>(cx).ok_or("the name of a file is no string")?;
                latest.insert((name, SourceFile::get(cx, string.value(cx)))).1
            }
        };
        match (data.number()?.try_into(), data.number()?.try_into()) {
            (Ok(line), Ok(column)) => data.finish("a location").map(|()| file.at(cx, line, column)),
            _ => Err("a line or a column is out of range".into()),
        }
    }
}

/// Whether `data` starts with `code`, in one byte.
#[inline]
pub(super) fn starts_with(data: Cursor, code: u64) -> bool {
    data.rest().first().is_some_and(|&byte| u64::from(byte) == code << 1 | 1)
}
