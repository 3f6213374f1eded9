//! The header and sections of a file, and its tables of strings, dialects, op names and properties.

use terrace_ir::interfaces::Decoded;
use terrace_ir::{Context, Name, OpName};

use super::cursor::{Cursor, lookup};
use crate::format::{MAGIC, PRODUCER, VERSION, section, since};
use crate::properties::PropertyLayout;

/// An entry of the table of op names.
pub(super) struct OpKind {
    pub name: OpName,
    /// Whether the writer knew the op, and so stored its properties one by one.
    pub was_registered: bool,
    pub properties: PropertyLayout,
}

/// All of a file that can be read without its types and attributes.
pub(super) struct File<'a> {
    pub cx: &'a Context,
    pub version: u64,
    pub size: usize,
    /// Whether Terrace wrote it.
    pub is_ours: bool,
    pub sections: [Option<Cursor<'a>>; section::COUNT],
    pub strings: Vec<Name>,
    pub dialects: Vec<Name>,
    pub op_kinds: Vec<OpKind>,
    pub properties: Vec<Cursor<'a>>,
}

impl<'a> File<'a> {
    pub(super) fn open(cx: &'a Context, bytes: &'a [u8]) -> Decoded<Self> {
        let mut data = Cursor::new(bytes);
        if data.take(MAGIC.len() as u64)?.rest() != MAGIC {
            return Err("input buffer is not an MLIR bytecode file".into());
        }
        let (version, producer) = (data.number()?, data.terminated()?);
        if version > VERSION {
            let producer = producer.escape_ascii();
            return Err(format!(
                "bytecode version {version} is newer than the current version {VERSION}; it was written by '{producer}'"
            ));
        }
        let mut file = Self {
            cx,
            version,
            size: bytes.len(),
            is_ours: producer.starts_with(PRODUCER.as_bytes()),
            sections: Default::default(),
            strings: Vec::new(),
            dialects: Vec::new(),
            op_kinds: Vec::new(),
            properties: Vec::new(),
        };
        while !data.is_empty() {
            let (id, section) = data.section()?;
            let slot = file.sections.get_mut(usize::from(id)).ok_or_else(|| format!("invalid section ID: {id}"))?;
            if slot.replace(section).is_some() {
                return Err(format!("duplicate top-level section: {id}"));
            }
        }
        file.read_strings()?;
        file.read_dialects()?;
        if version >= since::PROPERTIES {
            file.read_properties()?;
        }
        Ok(file)
    }

    pub(super) fn section(&self, id: u8) -> Decoded<Cursor<'a>> {
        self.sections[usize::from(id)]
            .ok_or_else(|| format!("missing data for top-level section {id}; is it truncated?"))
    }

    pub(super) fn string(&self, index: u64) -> Decoded<Name> {
        lookup(&self.strings, index, "string").copied()
    }

    pub(super) fn dialect(&self, index: u64) -> Decoded<&'a [u8]> {
        Ok(lookup(&self.dialects, index, "dialect")?.bytes(self.cx))
    }

    fn read_strings(&mut self) -> Decoded<()> {
        let mut data = self.section(section::STRINGS)?;
        let sizes = (0..data.count()?).map(|_| data.number()).collect::<Decoded<Vec<_>>>()?;
        for &size in sizes.iter().rev() {
            let string = data.take(size)?.rest().strip_suffix(b"\0").ok_or("a string has no terminator")?;
            self.strings.push(Name::get(self.cx, string));
        }
        data.finish("the strings")
    }

    fn read_dialects(&mut self) -> Decoded<()> {
        let (cx, mut data) = (self.cx, self.section(section::DIALECTS)?);
        for _ in 0..data.count()? {
            let (name, has_version) = data.flagged_if(self.version >= since::DIALECT_VERSIONS)?;
            let name = self.string(name)?;
            if has_version == Some(true) {
                data.nested_section(section::DIALECT_VERSION)?;
                if cx.has_dialect(name.bytes(cx)) {
                    return Err(format!("the dialect '{}' has a version in the file, but none here", name.text(cx)));
                }
            }
            self.dialects.push(name);
        }
        if self.version >= since::OP_NAME_COUNT {
            data.count()?;
        }
        while !data.is_empty() {
            let dialect = self.dialect(data.number()?)?;
            for _ in 0..data.count()? {
                let (name, was_registered) = data.flagged_if(self.version >= since::PROPERTIES)?;
                let name = self.op_name(dialect, self.string(name)?.bytes(cx))?;
                let properties = PropertyLayout::of(cx, name, self.version);
                self.op_kinds.push(OpKind { name, was_registered: was_registered == Some(true), properties });
            }
        }
        Ok(())
    }

    fn op_name(&self, dialect: &[u8], mnemonic: &[u8]) -> Decoded<OpName> {
        let full = if mnemonic.is_empty() { dialect.to_vec() } else { [dialect, b".", mnemonic].concat() };
        if full.is_empty() || full.contains(&0) {
            return Err("an operation name is empty or has a null character".into());
        }
        let name = OpName::get(self.cx, full);
        let is_accepted = self.cx.has_dialect(dialect) || self.cx.allows_unregistered_dialects();
        if is_accepted { Ok(name) } else { Err(name.explain_unregistered(self.cx)) }
    }

    fn read_properties(&mut self) -> Decoded<()> {
        let mut data = self.section(section::PROPERTIES)?;
        if !data.is_empty() {
            self.properties = (0..data.count()?).map(|_| data.sized()).collect::<Decoded<_>>()?;
        }
        data.finish("the properties")
    }
}
