//! The primitives of the format, and bytes among which large blobs stand without being copied.

use std::io::{self, Write};

use terrace_ir::Blob;

use crate::format::{PADDING, section};

/// A smaller blob costs less to copy than to write by itself.
const SMALLEST_SHARED: usize = 16 << 10;

pub(super) trait Emit {
    /// Appends a number whose first byte has as many trailing zeros as it has further bytes.
    fn number(&mut self, number: u64);

    /// Appends a count or an index.
    #[inline(always)]
    fn index(&mut self, index: usize) {
        self.number(index as u64);
    }

    /// Appends a number with a flag in its lowest bit.
    #[inline(always)]
    fn flagged(&mut self, number: usize, flag: bool) {
        self.number((number as u64) << 1 | u64::from(flag));
    }

    /// Appends a number with a flag if `has_flag`, and otherwise a plain one.
    fn flagged_if(&mut self, has_flag: bool, number: usize, flag: bool) {
        if has_flag { self.flagged(number, flag) } else { self.index(number) }
    }
}

impl Emit for Vec<u8> {
    #[inline(always)]
    fn number(&mut self, number: u64) {
        if number < 1 << 7 {
            self.push((number as u8) << 1 | 1);
        } else if number < 1 << 56 {
            let (further, start) = (number.ilog2() / 7, self.len());
            self.extend_from_slice(&((number << 1 | 1) << further).to_le_bytes());
            self.truncate(start + 1 + further as usize);
        } else {
            self.push(0);
            self.extend_from_slice(&number.to_le_bytes());
        }
    }
}

/// A file, or a part of one, that is ready to be written.
#[derive(Default)]
pub struct Encoded {
    pub(super) bytes: Vec<u8>,
    /// Each goes before the byte at its offset.
    blobs: Vec<(usize, Blob)>,
    shared_size: usize,
    /// What the offset of the first byte must be a multiple of, unless that is 0.
    alignment: usize,
}

impl From<Vec<u8>> for Encoded {
    fn from(bytes: Vec<u8>) -> Self {
        Self { bytes, ..Self::default() }
    }
}

impl Emit for Encoded {
    #[inline]
    fn number(&mut self, number: u64) {
        self.bytes.number(number);
    }
}

impl Encoded {
    /// Writes all of it.
    pub fn write_to(&self, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
        let mut start = 0;
        for (offset, blob) in &self.blobs {
            out.write_all(&self.bytes[start..*offset])?;
            out.write_all(blob)?;
            start = *offset;
        }
        out.write_all(&self.bytes[start..])
    }

    pub(super) fn len(&self) -> usize {
        self.bytes.len() + self.shared_size
    }

    pub(super) fn share(&mut self, blob: &Blob) {
        if blob.len() < SMALLEST_SHARED {
            return self.bytes.extend_from_slice(blob);
        }
        self.blobs.push((self.bytes.len(), blob.clone()));
        self.shared_size += blob.len();
    }

    pub(super) fn align(&mut self, alignment: usize) {
        let padding = self.len().next_multiple_of(alignment) - self.len();
        self.bytes.resize(self.bytes.len() + padding, PADDING);
        self.alignment = self.alignment.max(alignment);
    }

    pub(super) fn append(&mut self, later: Self) {
        let start = self.bytes.len();
        self.blobs.extend(later.blobs.into_iter().map(|(offset, blob)| (start + offset, blob)));
        self.shared_size += later.shared_size;
        self.bytes.extend_from_slice(&later.bytes);
    }

    pub(super) fn section(&mut self, id: u8, contents: impl Into<Self>) {
        let contents = contents.into();
        let is_aligned = contents.alignment > 1;
        self.bytes.push(if is_aligned { id | section::IS_ALIGNED } else { id });
        self.index(contents.len());
        if is_aligned {
            self.index(contents.alignment);
            self.align(contents.alignment);
        }
        self.append(contents);
    }
}
