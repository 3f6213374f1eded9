//! What encodings write to: bytes, and the tables that they refer to.

use terrace_ir::interfaces::BytecodeWriter;
use terrace_ir::{Attr, Blob, Context, Location, Name, Resource, SubElement, Type};

use super::sink::{Emit, Encoded};
use super::tables::Tables;

pub(super) struct Encoder<'a> {
    pub cx: &'a Context,
    pub tables: &'a mut Tables,
    pub out: &'a mut Encoded,
}

impl BytecodeWriter for Encoder<'_> {
    fn byte(&mut self, byte: u8) {
        self.out.bytes.push(byte);
    }

    fn unsigned(&mut self, number: u64) {
        self.out.number(number);
    }

    fn blob(&mut self, bytes: &[u8]) {
        self.out.index(bytes.len());
        self.out.bytes.extend_from_slice(bytes);
    }

    fn shared_blob(&mut self, blob: &Blob) {
        self.out.index(blob.len());
        self.out.share(blob);
    }

    fn string(&mut self, string: Name) {
        self.out.index(self.tables.strings.add(string));
    }

    fn attr(&mut self, attr: Attr) {
        self.out.index(self.tables.add_attr(self.cx, attr));
    }

    fn optional_attr(&mut self, attr: Option<Attr>) {
        self.out.flagged(attr.map_or(0, |attr| self.tables.add_attr(self.cx, attr)), attr.is_some());
    }

    fn location(&mut self, location: Location) {
        self.out.index(self.tables.attrs.add(SubElement::Location(location)));
    }

    fn ty(&mut self, ty: Type) {
        self.out.index(self.tables.types.add(ty));
    }

    fn resource(&mut self, resource: &Resource) {
        self.out.index(self.tables.resources.add(resource.clone()));
    }
}
