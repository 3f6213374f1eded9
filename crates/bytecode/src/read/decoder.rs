//! What encodings read from: bytes, and the tables that they refer to.

use terrace_ir::interfaces::{BytecodeReader, Decoded};
use terrace_ir::{Attr, Location, LocationAttr, Name, Resource, Type};

use super::cursor::{Cursor, lookup};
use super::tables::Tables;

/// Tables that are complete, or ones that decode each entry when it is first asked for.
pub(super) trait Source {
    fn tables(&self) -> &Tables<'_>;

    /// Makes sure that the attribute at `index` is decoded.
    fn need_attr(&mut self, _index: u64) -> Decoded<()> {
        Ok(())
    }

    /// Makes sure that the type at `index` is decoded.
    fn need_type(&mut self, _index: u64) -> Decoded<()> {
        Ok(())
    }
}

impl Source for &Tables<'_> {
    fn tables(&self) -> &Tables<'_> {
        self
    }
}

pub(super) struct Decoder<'a, S> {
    pub data: Cursor<'a>,
    pub source: S,
}

impl<S: Source> Decoder<'_, S> {
    fn attr_at(&mut self, index: u64) -> Decoded<Attr> {
        self.source.need_attr(index)?;
        let tables = self.source.tables();
        match tables.point(index) {
            Some(_) => Ok(LocationAttr::get(tables.file.cx, tables.location(index, &mut None)?).into()),
            None => tables.attr(index),
        }
    }
}

impl<S: Source> BytecodeReader for Decoder<'_, S> {
    fn byte(&mut self) -> Decoded<u8> {
        self.data.byte()
    }

    fn unsigned(&mut self) -> Decoded<u64> {
        self.data.number()
    }

    fn blob(&mut self) -> Decoded<&[u8]> {
        Ok(self.data.sized()?.rest())
    }

    fn string(&mut self) -> Decoded<Name> {
        self.source.tables().file.string(self.data.number()?)
    }

    fn attr(&mut self) -> Decoded<Attr> {
        let index = self.data.number()?;
        self.attr_at(index)
    }

    fn optional_attr(&mut self) -> Decoded<Option<Attr>> {
        let (index, is_present) = self.data.flagged()?;
        is_present.then(|| self.attr_at(index)).transpose()
    }

    fn location(&mut self) -> Decoded<Location> {
        let index = self.data.number()?;
        self.source.need_attr(index)?;
        self.source.tables().location(index, &mut None)
    }

    fn ty(&mut self) -> Decoded<Type> {
        let index = self.data.number()?;
        self.source.need_type(index)?;
        self.source.tables().ty(index)
    }

    fn resource(&mut self) -> Decoded<Resource> {
        lookup(&self.source.tables().resources.numbered, self.data.number()?, "resource").cloned()
    }
}
