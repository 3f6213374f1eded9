//! The resources of a file.

use terrace_ir::interfaces::Decoded;
use terrace_ir::{Blob, ExternalResource, ExternalValue, Name, Resource, ResourceScope};

use super::cursor::Cursor;
use super::file::File;
use crate::builtin;
use crate::format::{resource, section};

/// The resources that attributes can refer to: by number, or from text by key.
#[derive(Default)]
pub(super) struct Resources {
    pub numbered: Vec<Resource>,
    pub scope: ResourceScope,
}

impl Resources {
    /// Reads them, and adds the external ones to the context.
    pub(super) fn read(file: &File) -> Decoded<Self> {
        let (cx, mut resources) = (file.cx, Self::default());
        if [section::RESOURCE_INDEX, section::RESOURCES].iter().all(|&id| file.section(id).is_err()) {
            return Ok(resources);
        }
        let (mut index, mut data) = (file.section(section::RESOURCE_INDEX)?, file.section(section::RESOURCES)?);
        for _ in 0..index.count()? {
            let group = file.string(index.number()?)?;
            for _ in 0..index.count()? {
                if let (key, kind, Some(bytes)) = next_entry(file, &mut index, &mut data)? {
                    cx.external_resources().push(ExternalResource { group, key, value: external(file, kind, bytes)? });
                }
            }
        }
        while !index.is_empty() {
            let dialect = file.dialect(index.number()?)?;
            for _ in 0..index.count()? {
                let (key, kind, bytes) = next_entry(file, &mut index, &mut data)?;
                if dialect != builtin::NAME.as_bytes() || kind != resource::BLOB {
                    let (key, dialect) = (key.text(cx), dialect.escape_ascii());
                    return Err(format!("unknown 'resource' key '{key}' for dialect '{dialect}'"));
                }
                let resource = resources.scope.resolve(cx, key.bytes(cx));
                if let Some((alignment, bytes)) = bytes.map(blob).transpose()? {
                    resource.set_blob(Some(Blob::aligned(bytes.to_vec(), alignment)));
                }
                resources.numbered.push(resource);
            }
        }
        data.finish("the resources").map(|()| resources)
    }
}

/// The key and kind of a resource, and its data unless that was left out.
fn next_entry<'a>(file: &File, index: &mut Cursor, data: &mut Cursor<'a>) -> Decoded<(Name, u8, Option<Cursor<'a>>)> {
    let (key, bytes) = (file.string(index.number()?)?, data.take(index.number()?)?);
    Ok((key, index.byte()?, Some(bytes).filter(|bytes| !bytes.is_empty())))
}

fn blob(mut data: Cursor<'_>) -> Decoded<(u32, &[u8])> {
    let (alignment, size) = (data.number()?, data.number()?);
    data.align(alignment)?;
    let bytes = data.take(size)?.rest();
    data.finish("a resource")?;
    Ok((alignment.try_into().map_err(|_| "the alignment of a resource is out of range")?, bytes))
}

fn external(file: &File, kind: u8, mut data: Cursor) -> Decoded<ExternalValue> {
    Ok(match kind {
        resource::BOOL => ExternalValue::Bool(data.byte()? != 0),
        resource::STRING => ExternalValue::String(file.string(data.number()?)?),
        resource::BLOB => {
            let (alignment, bytes) = blob(data)?;
            let [alignment, bytes] = [&alignment.to_le_bytes(), bytes].map(faster_hex::hex_string_upper);
            ExternalValue::String(Name::get(file.cx, format!("0x{alignment}{bytes}")))
        }
        _ => return Err(format!("unknown kind of resource: {kind}")),
    })
}
