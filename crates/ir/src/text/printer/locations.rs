//! Locations.

use super::attrs::TypeSuffix;
use super::survey::Sighting;
use super::{PrintLists, Printer};
use crate::{Location, LocationData, Name, Position};

impl Printer<'_> {
    /// Prints `loc(...)`, around its alias if it has one.
    pub fn location(&mut self, location: Location) -> &mut Self {
        if self.options.pretty_debug_info && !self.is_surveying() {
            return self.unaliased_location(location);
        }
        self.str("loc(").location_part(location).str(")")
    }

    /// Prints ` loc(...)` after an op, if the options ask for it. Its alias may be defined at the end of the file.
    #[inline]
    pub fn trailing_location(&mut self, location: Location) -> &mut Self {
        if self.options.debug_info {
            match &mut self.survey {
                Some(survey) => {
                    survey.note(Sighting { element: location.into(), suffix: TypeSuffix::Always, trailing: true })
                }
                None => _ = self.str(" ").location(location),
            }
        }
        if self.overflow == Some(Location::UNKNOWN) {
            self.overflow = Some(location);
        }
        self
    }

    /// Prints ` loc(...)` after a block argument, if the options ask for it. Only its parts use their aliases.
    #[inline]
    pub fn argument_location(&mut self, location: Location) -> &mut Self {
        if !self.options.debug_info || self.noted(location.into(), TypeSuffix::Always) {
            return self;
        }
        self.str(" ").unaliased_location(location)
    }

    pub(super) fn unaliased_location(&mut self, location: Location) -> &mut Self {
        match self.options.pretty_debug_info {
            true => self.location_body(location),
            false => self.str("loc(").location_body(location).str(")"),
        }
    }

    fn location_part(&mut self, location: Location) -> &mut Self {
        if self.noted(location.into(), TypeSuffix::Always) || self.alias(location.into()) {
            return self;
        }
        self.location_body(location)
    }

    fn location_body(&mut self, location: Location) -> &mut Self {
        let (cx, pretty) = (self.cx, self.options.pretty_debug_info);
        match location.data(cx) {
            LocationData::Unknown => self.str(if pretty { "[unknown]" } else { "unknown" }),
            LocationData::File { .. } if self.is_surveying() => self,
            LocationData::File { file, start, end } => self.file_range(file, start, end),
            LocationData::Named { name, child: Location::UNKNOWN } => self.string(name.bytes(cx)),
            LocationData::Named { name, child } => {
                self.nested(|p| _ = p.string(name.bytes(cx)).str("(").location_part(child).str(")"))
            }
            LocationData::CallSite { callee, caller } if pretty => {
                let one_line = matches!(
                    (callee.data(cx), caller.data(cx)),
                    (LocationData::Named { .. }, LocationData::File { .. })
                );
                self.nested(|p| {
                    _ = p.location_part(callee).str(if one_line { " at " } else { "\n at " }).location_part(caller)
                })
            }
            LocationData::CallSite { callee, caller } => {
                self.nested(|p| _ = p.str("callsite(").location_part(callee).str(" at ").location_part(caller).str(")"))
            }
            LocationData::Fused { parts, metadata } => self.nested(|p| {
                p.str(if pretty { "" } else { "fused" });
                if let Some(metadata) = metadata {
                    p.str("<").attr(metadata).str(">");
                }
                p.str("[").separated(parts, |p, part| _ = p.location_part(part)).str("]");
            }),
        }
    }

    fn file_range(&mut self, file: Name, start: Position, end: Position) -> &mut Self {
        match self.quoted_file {
            _ if self.options.pretty_debug_info => _ = self.bytes(file.bytes(self.cx)),
            Some((latest, ref quoted)) if latest == file => self.out.extend_from_slice(quoted),
            _ => {
                let start = self.out.len();
                self.string(file.bytes(self.cx));
                let (_, mut quoted) = self.quoted_file.take().unwrap_or((file, Vec::new()));
                self.out[start..].clone_into(&mut quoted);
                self.quoted_file = Some((file, quoted));
            }
        }
        self.str(":").int(start.line).str(":").int(start.column);
        match end {
            _ if end == start => self,
            _ if end.line == start.line => self.str(" to :").int(end.column),
            _ => self.str(" to ").int(end.line).str(":").int(end.column),
        }
    }
}
