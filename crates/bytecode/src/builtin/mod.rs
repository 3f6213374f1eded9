//! The encodings of the builtin dialect.

pub(crate) mod attrs;
mod types;

use terrace_ir::interfaces::{BytecodeEncoding, BytecodeReader, BytecodeWriter, Decoded};
use terrace_ir::{Attr, Context, Type};

pub(crate) const NAME: &str = "builtin";

pub(crate) struct Builtin;

impl BytecodeEncoding for Builtin {
    fn read_attr(&self, reader: &mut dyn BytecodeReader, cx: &Context) -> Decoded<Attr> {
        attrs::read(reader, cx)
    }

    fn read_type(&self, reader: &mut dyn BytecodeReader, cx: &Context) -> Decoded<Type> {
        types::read(reader, cx)
    }

    fn write_attr(&self, attr: Attr, writer: &mut dyn BytecodeWriter, cx: &Context) {
        attrs::write(attr, writer, cx);
    }

    fn write_type(&self, ty: Type, writer: &mut dyn BytecodeWriter, cx: &Context) {
        types::write(ty, writer, cx);
    }
}

/// Runs `work` with the encodings of the dialect called `name`, if it has any.
pub(crate) fn with_encoding<R>(cx: &Context, name: &[u8], work: impl FnOnce(&dyn BytecodeEncoding) -> R) -> Option<R> {
    if name == NAME.as_bytes() {
        return Some(work(&Builtin));
    }
    Some(work(&*cx.registry().dialect(name)?.interface::<dyn BytecodeEncoding>(cx)?))
}
