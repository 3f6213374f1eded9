//! The names that ops suggest for their values.

use std::fmt::{self, Display, Write};

use smallvec::SmallVec;

use crate::{Ir, Location, LocationData, Name, Op, PrintOptions, Value};

/// A value's name, without the `%`.
pub(super) type Spelling = SmallVec<[u8; 16]>;

/// Collects the names that an op suggests for its results and for the arguments of its regions.
#[derive(Default)]
pub struct ValueNamer {
    pub(super) suggestions: SmallVec<[(Value, Spelling); 1]>,
}

impl ValueNamer {
    /// Suggests `%name` for `value`. A result's name also covers the unnamed results after it.
    pub fn name(&mut self, value: Value, name: impl Display) {
        self.suggestions.push((value, sanitized(name)));
    }

    /// Suggests `name` for the first result of `op`, if it has any.
    pub fn name_first_result(&mut self, op: Op, ir: &Ir, name: &str) {
        if let Some(first) = op.results(ir).next() {
            self.name(first, name);
        }
    }

    /// A `names` hook that calls each result, or group of results, by the name of its field.
    pub fn by_field(op: impl Into<Op>, ir: &Ir, namer: &mut Self) {
        let op = op.into();
        for (group, field) in op.info(ir).spec.results.iter().enumerate() {
            if let Some(first) = op.result_range(ir, group).next() {
                namer.name(op.result(ir, first), &*field.name);
            }
        }
    }

    #[inline]
    pub(super) fn of(op: Op, ir: &Ir, options: &PrintOptions) -> Self {
        let mut namer = Self::default();
        if let Some(names) = op.info(ir).spec.hooks.names.filter(|_| !options.generic) {
            names(op, ir, &mut namer);
        }
        namer
    }
}

/// The first name that `location` gives, as a value's.
pub(super) fn name_in(location: Location, ir: &Ir) -> Option<Spelling> {
    let name = |data: &LocationData| -> Option<Name> {
        if let LocationData::Named { name, .. } = data { Some(*name) } else { None }
    };
    location.find_map(ir, name).map(|name| sanitized(name.text(ir)))
}

fn sanitized(name: impl Display) -> Spelling {
    let mut spelling = Sanitizer::default();
    _ = write!(spelling, "{name}");
    spelling.0
}

/// Replaces all that a value's name cannot hold.
#[derive(Default)]
struct Sanitizer(Spelling);

impl Write for Sanitizer {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for byte in text.bytes() {
            match byte {
                b'0'..=b'9' if self.0.is_empty() => self.0.extend([b'_', byte]),
                b'0'..=b'9' | b'a'..=b'z' | b'A'..=b'Z' | b'$' | b'.' | b'_' | b'-' => self.0.push(byte),
                b' ' => self.0.push(b'_'),
                _ => write!(self, "{byte:X}")?,
            }
        }
        Ok(())
    }
}
