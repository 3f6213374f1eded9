//! The tables that all ops share: strings, dialects, op names, properties, types and attributes.

use rustc_hash::FxHashMap;
use terrace_ir::spec::Instance;
use terrace_ir::{
    Attr, AttrData, Context, Diagnostic, DictAttr, HeaderKey, Ir, List, Name, NamedAttr, Op, OpName, PrintOptions,
    Printer, Resource, Result, StringAttr, SubElement, Type, TypeData,
};

use super::encoder::Encoder;
use super::numbering::Numbering;
use super::sink::{Emit, Encoded};
use super::survey::Survey;
use crate::builtin::{self, attrs::write_location, with_encoding};
use crate::format::since;
use crate::properties::PropertyLayout;

/// The indices of an op's name, attributes and properties.
#[derive(Clone, Copy)]
pub(super) struct Header {
    pub name: usize,
    pub attrs: Option<usize>,
    pub properties: Option<usize>,
}

/// The encoded types or the encoded attributes.
#[derive(Default)]
pub(super) struct Entries {
    pub data: Encoded,
    /// For each entry its dialect, its size, and whether it has an encoding other than text.
    pub sizes: Vec<(usize, usize, bool)>,
}

#[derive(Default)]
pub(super) struct Tables {
    pub version: u64,
    pub strings: Numbering<Name>,
    pub dialects: Numbering<Name>,
    pub resources: Numbering<Resource>,
    /// Attributes and locations.
    pub attrs: Numbering<SubElement>,
    pub types: Numbering<Type>,
    pub headers: FxHashMap<HeaderKey, Header>,
    op_names: Numbering<OpName>,
    layouts: Vec<PropertyLayout>,
    properties: Numbering<Vec<u8>>,
}

impl Tables {
    pub(super) fn new(cx: &Context, version: u64) -> Self {
        let mut tables = Self { version, ..Self::default() };
        tables.dialects.add(Name::get(cx, builtin::NAME));
        tables
    }

    pub(super) fn add_attr(&mut self, cx: &Context, attr: Attr) -> usize {
        self.attrs.add(match attr.data(cx) {
            AttrData::Location(location) => SubElement::Location(*location),
            _ => SubElement::Attr(attr),
        })
    }

    pub(super) fn add_survey(&mut self, ir: &Ir, survey: &Survey) -> Result<()> {
        survey.files.items.iter().for_each(|&file| _ = self.add_attr(ir, StringAttr::get(ir, file).into()));
        survey.types.items.iter().for_each(|&ty| _ = self.types.add(ty));
        survey.other_locations.items.iter().for_each(|&location| _ = self.attrs.add(SubElement::Location(location)));
        for &op in &survey.headers {
            if !self.headers.contains_key(&op.header_key(ir)) {
                let header = self.header(ir, op)?;
                self.headers.insert(op.header_key(ir), header);
            }
        }
        Ok(())
    }

    fn header(&mut self, ir: &Ir, op: Op) -> Result<Header> {
        let (info, name) = (op.info(ir), self.op_names.add(op.name(ir)));
        if name == self.layouts.len() {
            self.layouts.push(PropertyLayout::of(ir, op.name(ir), self.version));
        }
        let values: List<_> = op.properties(ir).collect();
        let has_properties = if info.is_registered() { !values.is_empty() } else { values[0].is_some() };
        let mut attrs = List::from_slice(op.discardable_attrs(ir));
        let mut properties = None;
        if has_properties && self.version >= since::PROPERTIES {
            properties = Some(self.add_properties(ir, name, &values).ok_or_else(|| op.error(ir, "lacks a property"))?);
        } else if has_properties && info.is_registered() {
            // To MLIR a native property is a discardable attribute here, so one that says nothing is left out.
            let is_kept = |it: &NamedAttr| {
                let is_default = |at| self.layouts[name].is_native(at) && info.default_property(at) == Some(it.value);
                !info.property_position(it.name).is_some_and(is_default)
            };
            let has_namesake = |it: NamedAttr| op.discardable_attrs(ir).iter().any(|attr| attr.name == it.name);
            if op.named_properties(ir).filter(is_kept).any(has_namesake) {
                let (problem, version) = ("has an attribute with the name of a property", since::PROPERTIES);
                return Err(op.error(ir, format_args!("{problem}, so its properties need bytecode version {version}")));
            }
            attrs.extend(op.named_properties(ir).filter(is_kept));
        } else if has_properties {
            let version = since::PROPERTIES;
            return Err(
                op.error(ir, format_args!("is unregistered, so its properties need bytecode version {version}"))
            );
        }
        let attrs = (!attrs.is_empty()).then(|| self.add_attr(ir, DictAttr::get(ir, &attrs).into()));
        Ok(Header { name, attrs, properties })
    }

    fn add_properties(&mut self, cx: &Context, name: usize, values: &[Option<Attr>]) -> Option<usize> {
        let (layouts, mut out, mut bytes) = (std::mem::take(&mut self.layouts), Encoded::default(), Vec::new());
        let written = layouts[name].write(values, &mut Encoder { cx, tables: self, out: &mut out }, cx);
        self.layouts = layouts;
        written.and(out.write_to(&mut bytes).ok()).map(|()| self.properties.add(bytes))
    }

    /// Encodes the attributes and the types. What one refers to joins the end of its table, so nothing recurses.
    pub(super) fn encode_entries(&mut self, cx: &Context) -> Result<[Entries; 2]> {
        let [mut attrs, mut types] = [Entries::default(), Entries::default()];
        loop {
            match (self.attrs.items.get(attrs.sizes.len()), self.types.items.get(types.sizes.len())) {
                (Some(&attr), _) => self.encode_entry(cx, attr, &mut attrs)?,
                (_, Some(&ty)) => self.encode_entry(cx, ty.into(), &mut types)?,
                _ => return Ok([attrs, types]),
            }
        }
    }

    fn encode_entry(&mut self, cx: &Context, element: SubElement, entries: &mut Entries) -> Result<()> {
        let (dialect, start) = (dialect_of(cx, element), entries.data.len());
        let mut encoder = Encoder { cx, tables: self, out: &mut entries.data };
        with_encoding(cx, dialect.unwrap_or(builtin::NAME.as_bytes()), |encoding| match element {
            SubElement::Type(ty) => encoding.write_type(ty, &mut encoder, cx),
            SubElement::Attr(attr) => encoding.write_attr(attr, &mut encoder, cx),
            SubElement::Location(location) => write_location(location, &mut encoder, cx),
        });
        let is_encoded = entries.data.len() > start;
        if !is_encoded {
            entries.data.bytes.extend(self.text(cx, element)?);
            entries.data.bytes.push(0);
        }
        let dialect = dialect.map_or(0, |name| self.dialects.add(Name::get(cx, name)));
        entries.sizes.push((dialect, entries.data.len() - start, is_encoded));
        Ok(())
    }

    /// The text of `element`. Its resources are added to the file, and `distinct[n]` is the attribute at index `n`.
    fn text(&mut self, cx: &Context, element: SubElement) -> Result<Vec<u8>> {
        let mut printer = Printer::without_aliases(cx, &PrintOptions::DEFAULT);
        element.walk(cx, &mut |part| {
            let SubElement::Attr(attr) = part else { return };
            match attr.data(cx) {
                AttrData::DenseResource(elements) => _ = self.resources.add(elements.resource().clone()),
                AttrData::Distinct { .. } => printer.number_distinct(attr, self.attrs.add(part)),
                _ => {}
            }
        });
        match element {
            SubElement::Type(ty) => _ = printer.ty(ty),
            SubElement::Attr(attr) => _ = printer.attr(attr),
            SubElement::Location(_) => unreachable!("every location has an encoding"),
        }
        let text = printer.finish()?;
        if text.contains(&0) {
            let message = "bytecode cannot hold a type or an attribute whose text has a null character";
            return Err(Diagnostic::error(terrace_ir::Location::UNKNOWN, message));
        }
        Ok(text)
    }

    pub(super) fn dialect_section(&mut self, cx: &Context) -> Vec<u8> {
        let split = |&name: &OpName| {
            let mut parts = name.bytes(cx).splitn(2, |&byte| byte == b'.').map(|part| Name::get(cx, part));
            let [dialect, mnemonic] = [(); 2].map(|()| parts.next().unwrap_or(Name::EMPTY));
            (self.dialects.add(dialect), self.strings.add(mnemonic), name.info(cx).is_registered())
        };
        let names: Vec<_> = self.op_names.items.iter().map(split).collect();
        let mut out = Vec::new();
        out.index(self.dialects.items.len());
        for &dialect in &self.dialects.items {
            out.flagged_if(self.version >= since::DIALECT_VERSIONS, self.strings.add(dialect), false);
        }
        if self.version >= since::OP_NAME_COUNT {
            out.index(names.len());
        }
        write_groups(&mut out, &names, self.version >= since::PROPERTIES);
        out
    }

    pub(super) fn string_section(&self, cx: &Context) -> Vec<u8> {
        let (strings, mut out) = (self.strings.items.iter().map(|string| string.bytes(cx)), Vec::new());
        out.index(strings.len());
        strings.clone().rev().for_each(|string| out.index(string.len() + 1));
        strings.flat_map(|string| [string, b"\0"]).for_each(|bytes| out.extend_from_slice(bytes));
        out
    }

    pub(super) fn property_section(&self) -> Vec<u8> {
        let mut out = Vec::new();
        out.index(self.properties.items.len());
        for bytes in &self.properties.items {
            out.index(bytes.len());
            out.extend_from_slice(bytes);
        }
        out
    }
}

/// Writes items that are each a dialect, a number and a flag, in runs of one dialect.
pub(super) fn write_groups(out: &mut Vec<u8>, items: &[(usize, usize, bool)], has_flags: bool) {
    for group in items.chunk_by(|a, b| a.0 == b.0) {
        out.index(group[0].0);
        out.index(group.len());
        group.iter().for_each(|&(_, number, flag)| out.flagged_if(has_flags, number, flag));
    }
}

/// The dialect of `element`, unless that is builtin.
fn dialect_of(cx: &Context, element: SubElement) -> Option<&[u8]> {
    let namespace = |instance: &Instance| instance.def.spec(cx).name.split('.').next().map(str::as_bytes);
    match element {
        SubElement::Type(ty) => match ty.data(cx) {
            TypeData::Opaque { dialect, .. } => Some(dialect.bytes(cx)),
            _ => namespace(ty.instance(cx)?),
        },
        SubElement::Attr(attr) => match attr.data(cx) {
            AttrData::Opaque { dialect, .. } => Some(dialect.bytes(cx)),
            _ => namespace(attr.instance(cx)?),
        },
        SubElement::Location(_) => None,
    }
}
