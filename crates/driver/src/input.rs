//! The input: its bytes, its lines, and its parts.

use std::cell::OnceCell;
use std::fs::{self, File};
use std::io::{self, Read};
use std::ops::{Deref, Range};
use std::path::{Path, PathBuf};

use memchr::{memchr_iter, memmem, memrchr};
use memmap2::Mmap;
use terrace_bytecode::is_bytecode;
use terrace_ir::Position;

use crate::failure::Failure;

/// The text that is being processed.
pub(crate) struct Input {
    /// The file name in locations.
    pub name: String,
    /// Where the text can be read a second time, as a pipe's cannot.
    path: Option<PathBuf>,
    text: OnceCell<Text>,
    line_ends: OnceCell<Vec<usize>>,
}

impl Input {
    /// Reads the file at `path`, or `stdin` if that is `-`.
    pub(crate) fn read(path: &Path, stdin: &mut dyn Read) -> Result<Self, Failure> {
        let is_stdin = path.as_os_str() == "-";
        let mut text = Vec::new();
        let text =
            if is_stdin { stdin.read_to_end(&mut text).map(|_| Box::new(text) as Text) } else { read_file(path) };
        Ok(Self {
            name: if is_stdin { "<stdin>".into() } else { path.to_string_lossy().into_owned() },
            path: (!is_stdin && path.is_file()).then(|| path.into()),
            text: text.map_err(|error| Failure::of_file("open input file", path, error))?.into(),
            line_ends: OnceCell::new(),
        })
    }

    pub(crate) fn text(&self) -> &[u8] {
        let read_again =
            || self.path.as_ref().and_then(|path| read_file(path).ok()).unwrap_or_else(|| Box::new(Vec::new()));
        self.text.get_or_init(read_again)
    }

    /// Frees the text, if it can be read again should a diagnostic quote it.
    pub(crate) fn release(&mut self) {
        if self.path.is_some() {
            self.text.take();
            self.line_ends.take();
        }
    }

    /// The line with this number, without its line break or a byte order mark.
    pub(crate) fn line(&self, number: u32) -> Option<&[u8]> {
        let text = Some(self.text()).filter(|text| !is_bytecode(text))?;
        let ends = self.line_ends.get_or_init(|| memchr_iter(b'\n', text).chain([text.len()]).collect());
        let index = (number as usize).checked_sub(1)?;
        let end = *ends.get(index)?;
        let line = match index.checked_sub(1) {
            Some(previous) => &text[ends[previous] + 1..end],
            None => text[..end].strip_prefix("\u{feff}".as_bytes()).unwrap_or(&text[..end]),
        };
        Some(line.strip_suffix(b"\r").unwrap_or(line))
    }

    /// The parts between occurrences of `marker`, or the whole input if that is empty or the input is bytecode.
    pub(crate) fn split(&self, marker: &str) -> Split {
        let text = self.text();
        let marker = if is_bytecode(text) { "" } else { marker };
        let mut split = Split::default();
        let mut cursor = Cursor { text, offset: 0, position: Position { line: 1, column: 1 } };
        let mut part = Part { bytes: 0..text.len(), start: cursor.position };
        // Looking for all but the end of the marker also finds those that were mistyped.
        let stem = &marker.as_bytes()[..if marker.len() > 4 { marker.len() - 2 } else { marker.len() }];
        for start in memmem::find_iter(text, stem).take_while(|_| !marker.is_empty()) {
            if start < part.bytes.start {
                continue;
            }
            let end = start + marker.len();
            // The `// -----0` of a ruler is no marker.
            if text[start..].starts_with(marker.as_bytes()) && text.get(end) != Some(&b'0') {
                split.parts.push(Part { bytes: part.bytes.start..start, ..part });
                part = Part { bytes: end..text.len(), start: cursor.advance(end) };
            } else {
                split.near_misses.push(cursor.advance(start));
            }
        }
        split.parts.push(part);
        split
    }
}

type Text = Box<dyn Deref<Target = [u8]>>;

/// Maps a large file, since copying one takes as long as parsing it, and reads any other.
#[expect(unsafe_code, reason = "no one can promise that a file stays as it is")]
fn read_file(path: &Path) -> io::Result<Text> {
    const LARGE: u64 = 1 << 20;
    if fs::metadata(path)?.len() < LARGE {
        return Ok(Box::new(fs::read(path)?));
    }
    // SAFETY: this program never writes into a file that exists: it renames a new one over it. That no other
    // program does while it is being read is a documented condition, as it is for any compiler.
    Ok(Box::new(unsafe { Mmap::map(&File::open(path)?) }?))
}

#[derive(Default)]
pub(crate) struct Split {
    pub parts: Vec<Part>,
    /// Where something stands that is nearly a marker.
    pub near_misses: Vec<Position>,
}

/// A piece of the input that is processed by itself.
pub(crate) struct Part {
    pub bytes: Range<usize>,
    pub start: Position,
}

/// Turns ascending offsets into positions, in one pass.
struct Cursor<'a> {
    text: &'a [u8],
    offset: usize,
    position: Position,
}

impl Cursor<'_> {
    fn advance(&mut self, offset: usize) -> Position {
        let passed = &self.text[self.offset..offset];
        self.offset = offset;
        self.position.line += memchr_iter(b'\n', passed).count() as u32;
        self.position.column = match memrchr(b'\n', passed) {
            Some(last) => (passed.len() - last) as u32,
            None => self.position.column + passed.len() as u32,
        };
        self.position
    }
}
