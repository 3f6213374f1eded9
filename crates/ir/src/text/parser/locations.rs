//! Locations.

use super::{ParseLists, Parser, decimal_value};
use crate::text::lexer::{TokenKind, unescape};
use crate::{List, Location, LocationData, Name, Position, Result, SourceFile, SubElement};

impl<'a> Parser<'a> {
    /// Reads `loc(...)`.
    pub fn wrapped_location(&mut self) -> Result<Location> {
        if let Some(location) = self.point_in_latest_file() {
            return Ok(location);
        }
        self.expect("loc")?;
        self.expect_in("(", "in inline location")?;
        let location = self.location_body()?;
        self.expect_in(")", "in inline location")?;
        Ok(location)
    }

    /// Reads `loc("file":1:2)` without making tokens of it, if that is next and names the same file as the last.
    /// A file with locations has one such for each op.
    #[inline]
    fn point_in_latest_file(&mut self) -> Option<Location> {
        let (quoted, file) = self.caches.file?;
        let rest = self.text()[self.token().start..].strip_prefix(b"loc(")?.strip_prefix(quoted)?;
        let (line, rest) = colon_number(rest)?;
        let (column, rest) = colon_number(rest)?;
        self.lexer.resume_at(self.text().len() - rest.strip_prefix(b")")?.len());
        Some(file.at(self, line, column))
    }

    /// Reads what stands inside `loc(...)`. An alias must have been defined.
    pub fn location_body(&mut self) -> Result<Location> {
        if let Some(quoted) = self.take(TokenKind::String) {
            return if self.eat(":") { self.file_location(quoted) } else { self.named_location(quoted) };
        }
        match self.spelling() {
            [b'#', ..] => self.location_attr(),
            b"callsite" => self.nested(Self::call_site_location),
            b"fused" => self.nested(Self::fused_location),
            _ if self.eat("unknown") => Ok(Location::UNKNOWN),
            _ => Err(self.expected("location instance")),
        }
    }

    fn location_attr(&mut self) -> Result<Location> {
        let first = self.token();
        let element = if self.at_alias() { self.alias_use()? } else { self.attr()?.into() };
        match element {
            SubElement::Location(location) => Ok(location),
            other => {
                Err(self.error_at(first, format_args!("expected location attribute, but got {}", other.display(self))))
            }
        }
    }

    /// Reads the rest of `"file":line:column to line:column` after the first colon.
    fn file_location(&mut self, quoted: &'a [u8]) -> Result<Location> {
        let file = match self.caches.file {
            Some((spelling, file)) if spelling == quoted => file,
            _ => self.caches.file.insert((quoted, SourceFile::get(self.cx, Name::get(self.cx, unescape(quoted))))).1,
        };
        let line = self.position_part("line")?;
        if !self.eat(":") {
            return Ok(file.at(self, line, 0));
        }
        let column = self.position_part("column")?;
        if !self.eat("to") {
            return Ok(file.at(self, line, column));
        }
        let end_line = if self.peek() == TokenKind::Integer { self.position_part("line")? } else { line };
        if !self.eat(":") {
            return Err(self.expected("either integer or `:` post `to` in FileLineColRange"));
        }
        let end = Position { line: end_line, column: self.position_part("column")? };
        Ok(Location::get(self, LocationData::File { file: file.name(), start: Position { line, column }, end }))
    }

    #[inline]
    fn position_part(&mut self, part: &str) -> Result<u32> {
        let number = self.peek_u64().and_then(|number| u32::try_from(number).ok());
        let number = number.ok_or_else(|| self.expected(format_args!("integer {part} number in FileLineColRange")))?;
        self.advance();
        Ok(number)
    }

    fn named_location(&mut self, quoted: &[u8]) -> Result<Location> {
        let mut child = Location::UNKNOWN;
        if self.eat("(") {
            child = self.nested(Self::location_body)?;
            self.expect_in(")", "after child location of NameLoc")?;
        }
        Ok(Location::get(self, LocationData::Named { name: Name::get(self, unescape(quoted)), child }))
    }

    fn call_site_location(&mut self) -> Result<Location> {
        self.advance();
        self.expect_in("(", "in callsite location")?;
        let callee = self.location_body()?;
        self.expect_in("at", "in callsite location")?;
        let caller = self.location_body()?;
        self.expect_in(")", "in callsite location")?;
        Ok(Location::get(self, LocationData::CallSite { callee, caller }))
    }

    fn fused_location(&mut self) -> Result<Location> {
        self.advance();
        let mut metadata = None;
        if self.eat("<") {
            metadata = Some(self.attr()?);
            self.expect_in(">", "after fused location metadata")?;
        }
        self.expect_in("[", "in fused location")?;
        let parts = if self.at("]") { List::new() } else { self.separated(Self::location_body)? };
        self.expect_in("]", "in fused location")?;
        Ok(Location::fused(self, &parts, metadata))
    }
}

/// The number of a leading `:12`, and what follows it.
#[inline]
fn colon_number(text: &[u8]) -> Option<(u32, &[u8])> {
    let text = text.strip_prefix(b":")?;
    let (digits, rest) = text.split_at(text.iter().position(|byte| !byte.is_ascii_digit()).filter(|&end| end > 0)?);
    Some((decimal_value(digits)?.try_into().ok()?, rest))
}
