//! Why a run stops.

use std::io;
use std::path::Path;

use terrace_pass::PipelineError;

/// The end of a run that did not do all its work.
#[derive(Debug)]
pub(crate) enum Failure {
    /// The diagnostics have said why.
    Reported,
    /// A problem that has no place in the input.
    Message(String),
    /// The reader of the standard output wants no more, as `head` does.
    ClosedPipe,
}

impl Failure {
    /// The failure to `act` on a file: `"open input file"`.
    pub(crate) fn of_file(act: &str, path: &Path, error: io::Error) -> Self {
        Self::Message(format!("cannot {act} '{}': {error}", path.display()))
    }

    pub(crate) fn of_stdout(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::Message(format!("cannot write the standard output: {error}")),
        }
    }
}

impl From<PipelineError> for Failure {
    fn from(error: PipelineError) -> Self {
        Self::Message(error.to_string())
    }
}
