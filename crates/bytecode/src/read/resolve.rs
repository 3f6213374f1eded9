//! Decodes the entries of the tables, each after those that it refers to.

use memchr::memmem;
use terrace_ir::interfaces::Decoded;
use terrace_ir::{DistinctAttr, LocationAttr, Parser, SubElement, limits};

use super::cursor::lookup;
use super::decoder::{Decoder, Source};
use super::tables::{Entry, Tables, starts_with};
use crate::builtin::{self, attrs::DISTINCT, with_encoding};

/// Text nests as deep as its limit inside an op's dictionary, and names and element types are levels only here.
const DEPTH: usize = limits::NESTING_DEPTH + 8;

/// How far an entry has been decoded.
#[derive(Clone, Copy)]
pub(super) enum Progress {
    Waiting,
    Started,
    Done(SubElement, Extent),
}

/// What an entry amounts to once those that it refers to are written out.
#[derive(Clone, Copy, Default)]
pub(super) struct Extent {
    depth: usize,
    /// Shared parts count each time, so this can be exponential in the size of the file.
    parts: usize,
}

/// The tables, as one entry sees them while it is decoded.
struct Resolver<'t, 'a> {
    tables: &'t mut Tables<'a>,
    /// How many entries wait for this one.
    level: usize,
    extent: Extent,
}

impl Tables<'_> {
    pub(super) fn resolve_all(&mut self) -> Decoded<()> {
        (0..self.entries.len()).try_for_each(|position| self.resolve(position, 0).map(drop))
    }

    fn resolve(&mut self, position: usize, level: usize) -> Decoded<Extent> {
        let too_deep =
            || format!("types, attributes and locations can be nested at most {} deep", limits::NESTING_DEPTH);
        match self.entries[position].progress {
            Progress::Done(_, extent) => return Ok(extent),
            Progress::Started => return Err("a type or an attribute contains itself".into()),
            Progress::Waiting if level > DEPTH => return Err(too_deep()),
            Progress::Waiting => self.entries[position].progress = Progress::Started,
        }
        let (cx, entry, is_type) = (self.file.cx, self.entries[position], position >= self.first_type);
        let resolver = Resolver { tables: self, level, extent: Extent::default() };
        let mut decoder = Decoder { data: entry.data, source: resolver };
        let element = cx.with_stack(|| decoder.entry(entry, is_type))?;
        let Extent { depth, parts } = decoder.source.extent;
        if depth > DEPTH {
            return Err(too_deep());
        }
        if parts > limits::ALIAS_EXPANSION.max(self.file.size) {
            return Err(format!("a type or an attribute stands for more than {} parts", limits::ALIAS_EXPANSION));
        }
        // Debug information shares parts heavily, and is printed with aliases.
        let has_alias = entry.dialect != builtin::NAME.as_bytes()
            || matches!(element, SubElement::Attr(attr) if attr.is::<LocationAttr>(cx));
        let extent = Extent { depth: depth + 1, parts: if has_alias { 1 } else { parts + 1 } };
        self.entries[position].progress = Progress::Done(element, extent);
        Ok(extent)
    }
}

impl Resolver<'_, '_> {
    fn need(&mut self, position: usize) -> Decoded<()> {
        let Extent { depth, parts } = self.tables.resolve(position, self.level + 1)?;
        self.extent = Extent { depth: self.extent.depth.max(depth), parts: self.extent.parts.saturating_add(parts) };
        Ok(())
    }

    /// The distinct attributes that `text` mentions. In our own files, `distinct[n]` is the attribute at index `n`.
    fn distinct_attrs(&mut self, text: &[u8]) -> Decoded<Vec<(u64, DistinctAttr)>> {
        const OPENING: &[u8] = b"distinct[";
        let mut found = Vec::new();
        for start in memmem::find_iter(text, OPENING) {
            let rest = &text[start + OPENING.len()..];
            let digits = &rest[..rest.iter().take_while(|byte| byte.is_ascii_digit()).count()];
            let Ok(index) = String::from_utf8_lossy(digits).parse() else { continue };
            let entry = self.tables.attr_entry(index).map(|position| self.tables.entries[position]);
            if entry.is_ok_and(|it| starts_with(it.data, DISTINCT) && !matches!(it.progress, Progress::Started)) {
                self.need_attr(index)?;
                found.extend(self.tables.attr(index)?.cast(self.tables.file.cx).map(|attr| (index, attr)));
            }
        }
        Ok(found)
    }
}

impl Source for Resolver<'_, '_> {
    fn tables(&self) -> &Tables<'_> {
        self.tables
    }

    fn need_attr(&mut self, index: u64) -> Decoded<()> {
        // All that a point needs is the name of its file.
        let index = self.tables.point(index).map_or(Ok(index), |mut point| point.number())?;
        self.need(self.tables.attr_entry(index)?)
    }

    fn need_type(&mut self, index: u64) -> Decoded<()> {
        lookup(&self.tables.entries[self.tables.first_type..], index, "type")?;
        self.need(self.tables.first_type + index as usize)
    }
}

impl<'a> Decoder<'a, Resolver<'_, 'a>> {
    fn entry(&mut self, entry: Entry, is_type: bool) -> Decoded<SubElement> {
        let cx = self.source.tables.file.cx;
        let element = if entry.is_text {
            self.text(is_type)?
        } else {
            let decoded = with_encoding(cx, entry.dialect, |encoding| match is_type {
                true => encoding.read_type(self, cx).map(SubElement::Type),
                false => encoding.read_attr(self, cx).map(SubElement::Attr),
            });
            let dialect = entry.dialect.escape_ascii();
            decoded.ok_or_else(|| {
                format!("the file has encodings of the dialect '{dialect}', which are not known here")
            })??
        };
        self.data.finish("a type or an attribute").map(|()| element)
    }

    fn text(&mut self, is_type: bool) -> Decoded<SubElement> {
        let text = self.data.terminated()?;
        let distinct = if self.source.tables.file.is_ours { self.source.distinct_attrs(text)? } else { Vec::new() };
        let tables = &*self.source.tables;
        let parsed = Parser::parse_all(tables.file.cx, text, |p| {
            p.adopt(&tables.resources.scope, &distinct);
            if is_type { p.ty().map(SubElement::Type) } else { p.attr().map(SubElement::Attr) }
        });
        parsed.map_err(|error| error.text().into())
    }
}
