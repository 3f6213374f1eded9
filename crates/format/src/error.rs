//! A mistake in a format string.

use std::fmt;

/// What is wrong with a format string, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The byte offset of the mistake, or the string's length if something is missing.
    pub offset: usize,
    /// What is wrong.
    pub message: String,
}

pub(crate) type Result<T> = std::result::Result<T, Error>;

pub(crate) fn fail<T>(offset: usize, message: impl Into<String>) -> Result<T> {
    Err(Error { offset, message: message.into() })
}

impl Error {
    /// The message, followed by the line of `source` that holds the mistake, marked with a caret.
    pub fn render(&self, source: &str) -> String {
        let Some((before, after)) = source.split_at_checked(self.offset) else {
            return self.message.clone();
        };
        if after.is_empty() {
            return self.message.clone();
        }
        let before = before.rsplit('\n').next().unwrap_or_default().trim_start();
        let after = after.lines().next().unwrap_or_default();
        let column = before.chars().count();
        format!("{}\n{before}{after}\n{:column$}^", self.message, "")
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
