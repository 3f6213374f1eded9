//! The `{-# ... #-}` section of a file, which holds resources.

use super::{Delimiter, ParseLists, Parser};
use crate::{ExternalResource, ExternalValue, Name, Result};

impl Parser<'_> {
    /// Reads `{-# ... #-}`.
    pub fn file_metadata(&mut self) -> Result<()> {
        self.expect("{-#")?;
        if !self.at("#-}") {
            self.separated(Self::metadata_section)?;
        }
        self.expect_in("#-}", "to end the file metadata")
    }

    fn metadata_section(&mut self) -> Result<()> {
        let first = self.token();
        let key = self.optional_keyword();
        let key = key.ok_or_else(|| self.expected_here("identifier key in file metadata dictionary"))?;
        self.expect(":")?;
        let entry = match key {
            "dialect_resources" => Self::dialect_resource,
            "external_resources" => Self::external_resource,
            _ => return Err(self.error_at(first, format_args!("unknown key '{key}' in file metadata dictionary"))),
        };
        self.delimited(Delimiter::Brace, |p| {
            let group = p.optional_keyword().ok_or_else(|| p.expected_here("identifier key for 'resource' entry"))?;
            p.expect(":")?;
            p.delimited(Delimiter::Brace, |p| entry(p, group)).map(drop)
        })
        .map(drop)
    }

    fn dialect_resource(&mut self, dialect: &str) -> Result<()> {
        if dialect == "builtin" {
            return self.builtin_resource_entry();
        }
        let key = self.spelling().escape_ascii();
        Err(self.error(format_args!("unknown 'resource' key '{key}' for dialect '{dialect}'")))
    }

    fn external_resource(&mut self, group: &str) -> Result<()> {
        let key = self.optional_keyword_or_string()?;
        let key = key.ok_or_else(|| self.expected_here("identifier key for 'external_resources' entry"))?;
        self.expect(":")?;
        let value = match self.optional_string()? {
            Some(text) => ExternalValue::String(text),
            None if self.eat("true") => ExternalValue::Bool(true),
            None if self.eat("false") => ExternalValue::Bool(false),
            None => return Err(self.expected_here(format_args!("string value for key '{}'", key.text(self)))),
        };
        self.external_resources().push(ExternalResource { group: Name::get(self, group), key, value });
        Ok(())
    }
}
