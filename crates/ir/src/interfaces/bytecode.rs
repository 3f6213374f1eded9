//! How a dialect stores its types, attributes and properties in bytecode. Without this, they are stored as text.

use crate::{
    ApInt, Attachment, Attr, Blob, BoolAttr, Context, Handle, Identity, Implementation, List, Location, Name, Resource,
    Type, interface,
};

/// What was read from bytecode, or what is wrong with the bytes.
pub type Decoded<T> = Result<T, String>;

/// A dialect's own encodings. Each usually starts with a number that says what follows.
pub trait BytecodeEncoding {
    /// Reads what [`write_attr`](Self::write_attr) wrote.
    fn read_attr(&self, _reader: &mut dyn BytecodeReader, _cx: &Context) -> Decoded<Attr> {
        Err("the dialect has no encodings for attributes".into())
    }

    /// Reads what [`write_type`](Self::write_type) wrote.
    fn read_type(&self, _reader: &mut dyn BytecodeReader, _cx: &Context) -> Decoded<Type> {
        Err("the dialect has no encodings for types".into())
    }

    /// Writes `attr`. To have it stored as text, write nothing.
    fn write_attr(&self, _attr: Attr, _writer: &mut dyn BytecodeWriter, _cx: &Context) {}

    /// Writes `ty`. To have it stored as text, write nothing.
    fn write_type(&self, _ty: Type, _writer: &mut dyn BytecodeWriter, _cx: &Context) {}

    /// The properties of the op with this full name that are not stored as attributes, in the order of the file.
    fn native_properties(&self, _op: &str) -> &'static [NativeProperty] {
        &[]
    }
}
interface!(dyn BytecodeEncoding for ());

impl Attachment {
    /// Gives a dialect its encodings: `Attachment::bytecode("quant", |_| &Encoding)`.
    pub fn bytecode(dialect: &str, encoding: fn(&()) -> &(dyn BytecodeEncoding + 'static)) -> Self {
        Self { to: Identity::of(dialect), implementation: Implementation::new::<dyn BytecodeEncoding>(encoding) }
    }
}

impl crate::spec::OpInfo {
    /// Whether `value` only shares its name with the property at `position`, as it may with one that is plain data.
    pub fn is_namesake(&self, cx: &Context, position: usize, value: Attr) -> bool {
        let property = &self.spec.properties[position];
        let is_native = || {
            let encoding = self.dialect.and_then(|dialect| dialect.interface::<dyn BytecodeEncoding>(cx));
            encoding.is_some_and(|it| it.native_properties(&self.spec.name).iter().any(|it| it.name == property.name))
        };
        !(property.constraint.class)(value, cx) && is_native()
    }
}

/// A property that bytecode holds as plain data.
#[derive(Clone, Copy)]
pub struct NativeProperty {
    /// Its name in the generic form.
    pub name: &'static str,
    /// Reads its value.
    pub read: fn(&mut dyn BytecodeReader, &Context) -> Decoded<Option<Attr>>,
    /// Writes its value.
    pub write: fn(Option<Attr>, &mut dyn BytecodeWriter, &Context),
}

impl NativeProperty {
    /// A flag in one byte, which is `unit` if it is set and `false` if not.
    pub const fn flag(name: &'static str) -> Self {
        Self { read: |reader, _| Ok(Some(if reader.bool()? { Attr::UNIT } else { Attr::FALSE })), ..Self::bool(name) }
    }

    /// `true` or `false`, in one byte.
    pub const fn bool(name: &'static str) -> Self {
        Self {
            name,
            read: |reader, _| Ok(Some(BoolAttr::get(reader.bool()?).into())),
            write: |value, writer, _| writer.bool(matches!(value, Some(Attr::TRUE | Attr::UNIT))),
        }
    }
}

/// The bytes of one type, attribute or set of properties. They may be damaged.
pub trait BytecodeReader {
    /// Reads one byte.
    fn byte(&mut self) -> Decoded<u8>;
    /// Reads a number of variable width.
    fn unsigned(&mut self) -> Decoded<u64>;
    /// Reads bytes, after their number.
    fn blob(&mut self) -> Decoded<&[u8]>;
    /// Reads a reference to a string.
    fn string(&mut self) -> Decoded<Name>;
    /// Reads a reference to an attribute.
    fn attr(&mut self) -> Decoded<Attr>;
    /// Reads a reference to an attribute or to nothing.
    fn optional_attr(&mut self) -> Decoded<Option<Attr>>;
    /// Reads a reference to a location.
    fn location(&mut self) -> Decoded<Location>;
    /// Reads a reference to a type.
    fn ty(&mut self) -> Decoded<Type>;
    /// Reads a reference to a resource.
    fn resource(&mut self) -> Decoded<Resource>;
}

impl dyn BytecodeReader + '_ {
    /// Reads a byte that is zero or not.
    pub fn bool(&mut self) -> Decoded<bool> {
        Ok(self.byte()? != 0)
    }

    /// Reads a signed number of variable width.
    pub fn signed(&mut self) -> Decoded<i64> {
        self.unsigned().map(|zigzag| (zigzag >> 1) as i64 ^ -((zigzag & 1) as i64))
    }

    /// Reads an unsigned number that must fit in `T`.
    pub fn number<T: TryFrom<u64>>(&mut self) -> Decoded<T> {
        let number = self.unsigned()?;
        T::try_from(number).map_err(|_| format!("the number {number} is out of range"))
    }

    /// Reads an integer whose width is known. A float is stored as its bits.
    pub fn int(&mut self, width: u32) -> Decoded<ApInt> {
        Ok(match width {
            0..=8 => ApInt::from_u64(width, self.byte()?.into()),
            9..=64 => ApInt::from_i64(width, self.signed()?),
            _ => ApInt::from_le_bytes(width, self.list(|it| it.signed().map(i64::to_le_bytes))?.as_flattened()),
        })
    }

    /// Reads a count, and then that many items, each of which takes at least a byte.
    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Decoded<T>) -> Decoded<List<T>> {
        (0..self.unsigned()?).map(|_| item(self)).collect()
    }

    /// Reads a reference to an attribute that must be a `T`.
    pub fn attr_as<T: Handle<Base = Attr>>(&mut self, cx: &Context) -> Decoded<T> {
        self.attr()?.cast(cx).ok_or_else(|| "an attribute is of the wrong kind".into())
    }

    /// Reads a reference to a type that must be a `T`.
    pub fn type_as<T: Handle<Base = Type>>(&mut self, cx: &Context) -> Decoded<T> {
        self.ty()?.cast(cx).ok_or_else(|| "a type is of the wrong kind".into())
    }
}

/// Takes the bytes of one type, attribute or set of properties. Each method is the reverse of a [`BytecodeReader`]'s.
pub trait BytecodeWriter {
    /// Writes one byte.
    fn byte(&mut self, byte: u8);
    /// Writes a number of variable width.
    fn unsigned(&mut self, number: u64);
    /// Writes bytes, after their number.
    fn blob(&mut self, bytes: &[u8]);
    /// Like [`blob`](Self::blob), but does not copy large data.
    fn shared_blob(&mut self, blob: &Blob);
    /// Writes a reference to a string.
    fn string(&mut self, string: Name);
    /// Writes a reference to an attribute.
    fn attr(&mut self, attr: Attr);
    /// Writes a reference to an attribute or to nothing.
    fn optional_attr(&mut self, attr: Option<Attr>);
    /// Writes a reference to a location.
    fn location(&mut self, location: Location);
    /// Writes a reference to a type.
    fn ty(&mut self, ty: Type);
    /// Writes a reference to a resource.
    fn resource(&mut self, resource: &Resource);
}

impl dyn BytecodeWriter + '_ {
    /// Writes a byte that is zero or one.
    pub fn bool(&mut self, value: bool) {
        self.byte(value.into());
    }

    /// Writes a signed number of variable width.
    pub fn signed(&mut self, number: i64) {
        self.unsigned((number << 1 ^ number >> 63) as u64);
    }

    /// Writes an integer without its width.
    pub fn int(&mut self, value: &ApInt) {
        match (value.width(), value.to_u64()) {
            (0..=8, Some(bits)) => self.byte(bits as u8),
            (9..=64, Some(bits)) => self.signed(bits as i64),
            _ => {
                let mut bytes = Vec::new();
                value.write_le_bytes(&mut bytes);
                bytes.resize(value.active_bits().div_ceil(64).max(1) as usize * 8, 0);
                self.list(bytes.as_chunks().0, |it, word| it.signed(i64::from_le_bytes(word)));
            }
        }
    }

    /// Writes the number of `items`, and then each.
    pub fn list<T: Copy>(&mut self, items: &[T], mut item: impl FnMut(&mut Self, T)) {
        self.unsigned(items.len() as u64);
        items.iter().for_each(|&each| item(self, each));
    }
}
