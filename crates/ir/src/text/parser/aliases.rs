//! Aliases: `#name = attribute` and `!name = type`.

use std::mem;
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::{Parser, decimal_value};
use crate::text::lexer::TokenKind;
use crate::{AttrData, Diagnostic, DistinctAttr, Location, Result, SubElement, closest_match, limits};

/// What a piece of text amounts to once its aliases are written out.
#[derive(Clone, Copy, Default)]
pub(super) struct Expansion {
    /// How deep it nests.
    pub(super) depth: u32,
    /// How many bytes the aliases in it stand for.
    bytes: u32,
}

#[derive(Clone, Copy)]
struct Alias {
    element: SubElement,
    expansion: Expansion,
}

/// What a text has defined so far.
#[derive(Clone, Default)]
pub(super) struct Definitions<'a> {
    /// By their spelling, with the `#` or `!`.
    named: FxHashMap<&'a [u8], Alias>,
    /// `#loc1`, `#loc2` and so on, by their number. A file can have one for each op.
    numbered: Vec<Option<Alias>>,
    /// What each `distinct[n]` stands for. Forks share it, since any of them may meet a number first.
    pub(super) distinct: Arc<Mutex<FxHashMap<u64, DistinctAttr>>>,
}

impl<'a> Parser<'a> {
    /// Where `spelling` belongs among the numbered aliases, whose table stays in proportion to the text.
    #[inline]
    fn alias_number(&self, spelling: &[u8]) -> Option<usize> {
        let digits @ [b'1'..=b'9', ..] = spelling.strip_prefix(b"#loc")? else {
            return None;
        };
        usize::try_from(decimal_value(digits)?).ok().filter(|&number| number <= self.text().len() / size_of::<Alias>())
    }

    #[inline]
    fn find_alias(&self, spelling: &[u8]) -> Option<Alias> {
        match self.alias_number(spelling) {
            Some(number) => *self.definitions.numbered.get(number)?,
            None => self.definitions.named.get(spelling).copied(),
        }
    }

    /// What the alias `spelling`, with its `#` or `!`, stands for, if it has been defined.
    #[inline]
    pub fn alias(&self, spelling: &[u8]) -> Option<SubElement> {
        self.find_alias(spelling).map(|alias| alias.element)
    }

    /// The location that the alias `spelling`, with its `#`, stands for, if it has been defined as one.
    #[inline]
    pub fn location_alias(&self, spelling: &[u8]) -> Option<Location> {
        match self.alias(spelling)? {
            SubElement::Location(location) => Some(location),
            _ => None,
        }
    }

    /// Reads `#name = attribute` or `!name = type`.
    pub fn alias_definition(&mut self) -> Result<()> {
        let (name, is_type) = (self.spelling(), self.peek() == TokenKind::BangId);
        let kind = if is_type { "type" } else { "attribute" };
        if self.find_alias(name).is_some() {
            return Err(self.error(format_args!("redefinition of {kind} alias id '{}'", name[1..].escape_ascii())));
        }
        if name.contains(&b'.') {
            return Err(self.error(format_args!("{kind} names with a '.' are reserved for dialect-defined names")));
        }
        let first = self.token();
        self.advance();
        self.expect_in("=", if is_type { "in type alias definition" } else { "in attribute alias definition" })?;
        let (element, mut expansion) = self.measured(|p| match is_type {
            true => p.ty().map(SubElement::Type),
            false if p.at("loc") => p.wrapped_location().map(SubElement::Location),
            false => p.attr().map(|attr| match *attr.data(p) {
                AttrData::Location(location) => SubElement::Location(location),
                _ => SubElement::Attr(attr),
            }),
        })?;
        let written = u32::try_from(self.lexer.previous_end - first.start).unwrap_or(u32::MAX);
        if expansion.bytes as usize > limits::ALIAS_EXPANSION.max(self.text().len()) {
            let message = format_args!("this alias stands for more than {} MiB of text", limits::ALIAS_EXPANSION >> 20);
            return Err(self.error_at(first, message));
        }
        // What gets an alias again when it is printed is never written out more than once.
        expansion.bytes = if element.alias_stem(self).is_some() { 0 } else { expansion.bytes.saturating_add(written) };
        self.define_alias(name, Alias { element, expansion });
        Ok(())
    }

    fn define_alias(&mut self, name: &'a [u8], alias: Alias) {
        let number = self.alias_number(name);
        let definitions = Arc::make_mut(&mut self.definitions);
        match number {
            Some(number) => {
                if number >= definitions.numbered.len() {
                    definitions.numbered.resize(number + 1, None);
                }
                definitions.numbered[number] = Some(alias);
            }
            None => _ = definitions.named.insert(name, alias),
        }
    }

    /// Whether the current `#` or `!` name is an alias, rather than the start of something a dialect defines.
    #[inline]
    pub(super) fn at_alias(&self) -> bool {
        self.lexer.byte(self.token().end) != b'<' && !self.spelling().contains(&b'.')
    }

    /// Reads the name of an alias, and gives what it stands for.
    #[inline]
    pub(super) fn alias_use(&mut self) -> Result<SubElement> {
        let alias = self.find_alias(self.spelling()).ok_or_else(|| self.undefined_alias())?;
        self.expand(alias.expansion)?;
        self.advance();
        Ok(alias.element)
    }

    #[cold]
    fn undefined_alias(&self) -> Diagnostic {
        let name = String::from_utf8_lossy(self.spelling());
        let mut known: Vec<_> = self.definitions.named.keys().map(|name| String::from_utf8_lossy(name)).collect();
        known.sort();
        let hint = closest_match(&name, known).map(|near| format!("; did you mean '{near}'?")).unwrap_or_default();
        self.error(format_args!("undefined symbol alias id '{}'{hint}", &name[1..]))
    }

    /// Counts text that is not read again as if it stood here.
    #[inline]
    pub(super) fn expand(&mut self, expansion: Expansion) -> Result<()> {
        self.expansion.bytes = self.expansion.bytes.saturating_add(expansion.bytes);
        self.reach_depth(self.depth + expansion.depth as usize)
    }

    /// Runs `read`, and also gives what the text that it read amounts to.
    pub(super) fn measured<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<(T, Expansion)> {
        let start = self.depth as u32;
        let outer = mem::replace(&mut self.expansion, Expansion { depth: start, bytes: 0 });
        let value = read(self)?;
        let Expansion { depth, bytes } = mem::replace(&mut self.expansion, outer);
        let expansion = Expansion { depth: depth - start, bytes };
        self.expand(expansion)?;
        Ok((value, expansion))
    }
}
