//! Where in the source an op came from.

use std::num::NonZeroU32;

use rustc_hash::FxHashSet;

use crate::{Attr, Context, List, Name};

/// A source location, in eight bytes.
///
/// A usual `file:line:column` is packed into the handle, so the parser interns nothing for it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
pub struct Location(u64);

/// A line and a column, both counted from 1.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
pub struct Position {
    /// The line.
    pub line: u32,
    /// The column, in bytes.
    pub column: u32,
}

/// What a [`Location`] is made of.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
#[expect(missing_docs, reason = "the fields are named as in the syntax of each variant")]
pub enum LocationData {
    /// `unknown`.
    Unknown,
    /// `"file":1:2` or `"file":1:2 to 3:4`. For a single point, `end` is `start`.
    File { file: Name, start: Position, end: Position },
    /// `"name"(child)`.
    Named { name: Name, child: Location },
    /// `callsite(callee at caller)`.
    CallSite { callee: Location, caller: Location },
    /// `fused<metadata>[parts]`.
    Fused { parts: List<Location>, metadata: Option<Attr> },
}

/// A file in which locations can be made without a lookup.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct SourceFile {
    name: Name,
    number: NonZeroU32,
}

// A packed location is `file | line | column`, and its file is never zero. Any other is an id.
const COLUMN_BITS: u32 = 20;
const LINE_BITS: u32 = 28;
const FILE_SHIFT: u32 = LINE_BITS + COLUMN_BITS;

impl SourceFile {
    /// The file called `name`.
    pub fn get(cx: &Context, name: Name) -> Self {
        Self { name, number: cx.files.intern(name) }
    }

    /// The file's name.
    pub fn name(self) -> Name {
        self.name
    }

    /// The location of one point in this file.
    #[inline]
    pub fn at(self, cx: &Context, line: u32, column: u32) -> Location {
        let number = self.number.get();
        if number >> (u64::BITS - FILE_SHIFT) | line >> LINE_BITS | column >> COLUMN_BITS == 0 {
            return Location(u64::from(number) << FILE_SHIFT | u64::from(line) << COLUMN_BITS | u64::from(column));
        }
        let start = Position { line, column };
        Location::intern(cx, LocationData::File { file: self.name, start, end: start })
    }
}

impl Location {
    /// No location.
    pub const UNKNOWN: Self = Self(0);

    /// The location made of `data`.
    pub fn get(cx: &Context, data: LocationData) -> Self {
        match data {
            LocationData::Unknown => Self::UNKNOWN,
            LocationData::File { file, start, end } if start == end => Self::file(cx, file, start.line, start.column),
            data => Self::intern(cx, data),
        }
    }

    /// A number that grows along a file.
    pub(crate) fn rank(self) -> u64 {
        self.0
    }

    fn intern(cx: &Context, data: LocationData) -> Self {
        Self(cx.locations.intern(data).get().into())
    }

    /// One point in a file.
    pub fn file(cx: &Context, file: Name, line: u32, column: u32) -> Self {
        SourceFile::get(cx, file).at(cx, line, column)
    }

    /// One location that stands for all of `locations`, without repeats or needless nesting.
    pub fn fused(cx: &Context, locations: &[Self], metadata: Option<Attr>) -> Self {
        let mut parts = List::new();
        for &location in locations {
            match location.data(cx) {
                LocationData::Unknown => {}
                LocationData::Fused { parts: inner, metadata: same } if same == metadata => parts.extend(inner),
                _ => parts.push(location),
            }
        }
        let mut seen = FxHashSet::default();
        parts.retain(|part| seen.insert(*part));
        match (parts.as_slice(), metadata) {
            ([], None) => return Self::UNKNOWN,
            ([only], None) => return *only,
            ([], Some(_)) => parts.push(Self::UNKNOWN),
            _ => {}
        }
        Self::intern(cx, LocationData::Fused { parts, metadata })
    }

    /// What this location is made of.
    #[inline]
    pub fn data(self, cx: &Context) -> LocationData {
        if let Some(file) = NonZeroU32::new((self.0 >> FILE_SHIFT) as u32) {
            let field = |shift: u32, bits: u32| (self.0 >> shift) as u32 & ((1 << bits) - 1);
            let start = Position { line: field(COLUMN_BITS, LINE_BITS), column: field(0, COLUMN_BITS) };
            return LocationData::File { file: *cx.files.get(file), start, end: start };
        }
        NonZeroU32::new(self.0 as u32).map_or(LocationData::Unknown, |id| cx.locations.get(id).clone())
    }

    /// The first place in a file that this location mentions.
    pub fn first_in_file(self, cx: &Context) -> Option<(Name, Position)> {
        self.find_map(
            cx,
            |data| if let LocationData::File { file, start, .. } = data { Some((*file, *start)) } else { None },
        )
    }

    /// The first thing that `pick` finds in this location or in those that it is made of.
    pub fn find_map<T>(self, cx: &Context, pick: impl Fn(&LocationData) -> Option<T>) -> Option<T> {
        let mut pending = vec![self];
        let mut seen = FxHashSet::default();
        while let Some(location) = pending.pop() {
            let data = location.data(cx);
            if let Some(found) = pick(&data) {
                return Some(found);
            }
            match data {
                _ if !seen.insert(location) => {}
                LocationData::Unknown | LocationData::File { .. } => {}
                LocationData::Named { child, .. } => pending.push(child),
                LocationData::CallSite { callee, caller } => pending.extend([caller, callee]),
                LocationData::Fused { parts, .. } => pending.extend(parts.into_iter().rev()),
            }
        }
        None
    }
}
