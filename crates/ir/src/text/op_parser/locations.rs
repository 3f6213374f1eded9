//! The locations of ops and arguments, whose aliases may be defined after them.

use memchr::{memchr_iter, memrchr};

use super::{OpParser, Span};
use crate::{Diagnostic, Location, Op, Result, TokenKind, Value};

#[derive(Clone, Copy, Debug)]
pub(super) enum WrittenLocation {
    Known(Location),
    /// An alias that has not been defined yet.
    Deferred(Span),
}

#[derive(Default)]
pub(super) struct DeferredLocations {
    ops: Vec<(Op, Span)>,
    arguments: Vec<(Value, Span)>,
}

impl DeferredLocations {
    pub(super) fn append(&mut self, mut later: Self) {
        self.ops.append(&mut later.ops);
        self.arguments.append(&mut later.arguments);
    }

    /// Forgets those that are written at `offset` or later.
    pub(super) fn forget_from(&mut self, offset: usize) {
        self.ops.retain(|(_, alias)| alias.start < offset);
        self.arguments.retain(|(_, alias)| alias.start < offset);
    }
}

impl OpParser<'_> {
    /// Reads any `loc(...)` that is next, for something that keeps no location.
    pub fn skip_location(&mut self) -> Result<()> {
        self.optional_written_location().map(drop)
    }

    #[inline]
    pub(super) fn optional_written_location(&mut self) -> Result<Option<WrittenLocation>> {
        self.eat("loc").then(|| self.written_location()).transpose()
    }

    fn written_location(&mut self) -> Result<WrittenLocation> {
        self.expect_in("(", "in location")?;
        let is_alias = self.peek() == TokenKind::HashId && !self.spelling().contains(&b'.');
        let location = if is_alias && self.alias(self.spelling()).is_none() {
            let alias = self.span();
            self.advance();
            WrittenLocation::Deferred(alias)
        } else {
            WrittenLocation::Known(self.location_body()?)
        };
        self.expect_in(")", "in location")?;
        Ok(location)
    }

    #[inline]
    pub(super) fn trailing_location(&mut self, op: Op) -> Result<()> {
        match self.optional_written_location()? {
            None => {}
            Some(WrittenLocation::Known(location)) => self.rw.set_op_location(op, location),
            Some(WrittenLocation::Deferred(alias)) => self.deferred.ops.push((op, alias)),
        }
        Ok(())
    }

    pub(super) fn locate_argument(&mut self, argument: Value, location: WrittenLocation) {
        match location {
            WrittenLocation::Known(location) => self.rw.set_argument_location(argument, location),
            WrittenLocation::Deferred(alias) => self.deferred.arguments.push((argument, alias)),
        }
    }

    pub(super) fn resolve_deferred_locations(&mut self) -> Result<()> {
        let DeferredLocations { ops, arguments } = std::mem::take(&mut self.deferred);
        // Custom syntax may have rebuilt what it read.
        for (op, alias) in ops {
            let location = self.deferred_location(alias)?;
            if op.is_live(&self.rw) {
                self.rw.set_op_location(op, location);
            }
        }
        for (argument, alias) in arguments {
            let location = self.deferred_location(alias)?;
            if argument.is_live(&self.rw) {
                self.rw.set_argument_location(argument, location);
            }
        }
        Ok(())
    }

    #[inline]
    fn deferred_location(&self, alias: Span) -> Result<Location> {
        self.location_alias(self.text_of(alias)).ok_or_else(|| self.not_a_location(alias))
    }

    #[cold]
    fn not_a_location(&self, alias: Span) -> Diagnostic {
        let (text, end) = (self.text(), self.token());
        let line = end.line - memchr_iter(b'\n', &text[alias.start..end.start]).count() as u32;
        let column = alias.start - memrchr(b'\n', &text[..alias.start]).map_or(0, |newline| newline + 1) + 1;
        let name = String::from_utf8_lossy(self.text_of(alias));
        let message = match self.alias(self.text_of(alias)) {
            Some(_) => format!("expected location, but found the attribute '{name}'"),
            None => format!("operation location alias was never defined: '{name}'"),
        };
        Diagnostic::error(Location::file(self, self.file(), line, column as u32), message)
    }
}
