//! Errors, warnings and remarks, as values.

use std::fmt;

use crate::Location;

/// A result whose error says where the problem is.
pub type Result<T, E = Diagnostic> = std::result::Result<T, E>;

/// How much a diagnostic matters.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Severity {
    /// The work could not be done.
    Error,
    /// The work was done, but perhaps not as meant.
    Warning,
    /// Information that was asked for.
    Remark,
    /// More about another diagnostic.
    Note,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Error => "error",
            Self::Warning => "warning",
            Self::Remark => "remark",
            Self::Note => "note",
        })
    }
}

/// One thing said about one place.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Message {
    /// How much it matters.
    pub severity: Severity,
    /// The place.
    pub location: Location,
    /// What is said.
    pub text: String,
}

/// A message with its notes, and any further messages from the same piece of work.
#[derive(Clone, PartialEq, Eq, Debug)]
#[expect(clippy::box_collection, reason = "one word keeps `Result`s in registers")]
pub struct Diagnostic(Box<Vec<Message>>);

impl Diagnostic {
    /// A diagnostic of any severity.
    #[cold]
    pub fn new(severity: Severity, location: Location, text: impl Into<String>) -> Self {
        Self(Box::new(vec![Message { severity, location, text: text.into() }]))
    }

    /// An error.
    #[cold]
    pub fn error(location: Location, text: impl Into<String>) -> Self {
        Self::new(Severity::Error, location, text)
    }

    /// Adds a note to the last message.
    #[must_use]
    pub fn with_note(self, location: Location, text: impl Into<String>) -> Self {
        self.followed_by(Self::new(Severity::Note, location, text))
    }

    /// Adds the messages of `next` after this one's.
    #[must_use]
    pub fn followed_by(mut self, next: Self) -> Self {
        self.0.extend(*next.0);
        self
    }

    /// All the errors among `results` as one, in their order.
    pub fn gather(results: impl IntoIterator<Item = Result<()>>) -> Result<()> {
        results.into_iter().filter_map(Result::err).reduce(Self::followed_by).map_or(Ok(()), Err)
    }

    /// The place of the first message.
    pub fn location(&self) -> Location {
        self.0[0].location
    }

    /// The text of the first message.
    pub fn text(&self) -> &str {
        &self.0[0].text
    }

    /// Every message in order. A note belongs to the last message before it that is not one.
    pub fn messages(&self) -> &[Message] {
        &self.0
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}

impl std::error::Error for Diagnostic {}

/// Returns an error about an op unless a condition holds: `ensure!(op, ir, rank > 0, "must have a rank")`.
#[macro_export]
macro_rules! ensure {
    ($op:expr, $ir:expr, $condition:expr, $($message:tt)+) => {
        if !$condition {
            $crate::bail!($op, $ir, $($message)+);
        }
    };
}

/// Returns an error about an op: `bail!(op, ir, "must have a rank")`.
#[macro_export]
macro_rules! bail {
    ($op:expr, $ir:expr, $($message:tt)+) => {
        return Err($op.error($ir, format_args!($($message)+)))
    };
}
