//! The locations that are a `file:line:column`.
//!
//! Nearly every op has its own, so they are not looked up in a table. An op shares the entry of the op before it, if
//! that has the same location, and any other point gets a new entry.

use terrace_ir::{Context, Location, LocationData, Name, Position, StringAttr, SubElement};

use super::sink::Emit;
use super::tables::Tables;
use crate::builtin::attrs::FILE_POINT;

#[inline]
pub(super) fn as_point(cx: &Context, location: Location) -> Option<(Name, Position)> {
    match location.data(cx) {
        LocationData::File { file, start, end } if start == end => Some((file, start)),
        _ => None,
    }
}

/// The entries for the points of one part of the IR.
pub(super) struct Points {
    pub entries: Vec<u8>,
    pub sizes: Vec<u8>,
    next_index: usize,
    /// The file of the latest point, with the index of its name.
    latest_file: Option<(Name, usize)>,
}

impl Points {
    pub(super) fn starting_at(next_index: usize) -> Self {
        Self { entries: Vec::new(), sizes: Vec::new(), next_index, latest_file: None }
    }

    /// The index among the attributes of `location`, which gets a new entry if it is a point.
    #[inline]
    pub(super) fn index(&mut self, cx: &Context, tables: &Tables, location: Location) -> usize {
        let Some((file, Position { line, column })) = as_point(cx, location) else {
            return tables.attrs.of(&SubElement::Location(location));
        };
        let name = match self.latest_file {
            Some((known, name)) if known == file => name,
            _ => {
                self.latest_file.insert((file, tables.attrs.of(&SubElement::Attr(StringAttr::get(cx, file).into())))).1
            }
        };
        let start = self.entries.len();
        self.entries.number(FILE_POINT);
        self.entries.index(name);
        self.entries.number(line.into());
        self.entries.number(column.into());
        self.sizes.flagged(self.entries.len() - start, true);
        self.next_index += 1;
        self.next_index - 1
    }
}
