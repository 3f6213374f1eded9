//! Showing diagnostics, or holding them to what the input expects.

mod expected;
mod render;

use std::io::Write;

use terrace_ir::{Context, Diagnostic, Location, LocationData, Position, Severity};

use self::expected::Expectations;
pub(crate) use self::render::label;
use crate::args::{DiagnosticFlags, Expectation, Verbosity};
use crate::input::Input;

/// How many callers of a call site are shown.
const CALL_DEPTH: usize = 10;

/// A message whose place needs no context to be read.
pub(crate) struct Notice {
    pub severity: Severity,
    pub place: Option<(String, Position)>,
    pub text: String,
}

impl Notice {
    fn new(cx: &Context, severity: Severity, location: Location, text: &str) -> Self {
        let place = location.first_in_file(cx).map(|(file, position)| (file.text(cx).into_owned(), position));
        let text = match location.data(cx) {
            LocationData::Named { name, .. } if place.is_none() => format!("loc(\"{}\"): {text}", name.text(cx)),
            _ => text.into(),
        };
        Self { severity, place, text }
    }

    /// A message about a place in the input.
    pub(crate) fn at(input: &Input, position: Position, severity: Severity, text: impl Into<String>) -> Self {
        Self { severity, place: Some((input.name.clone(), position)), text: text.into() }
    }
}

/// Where all diagnostics of a run go.
pub(crate) struct Reporter<'a> {
    flags: &'a DiagnosticFlags,
    pub stderr: &'a mut dyn Write,
    expected: Option<Expectations>,
    has_mismatch: bool,
}

impl<'a> Reporter<'a> {
    pub(crate) fn new(flags: &'a DiagnosticFlags, input: &Input, stderr: &'a mut dyn Write) -> Self {
        let mut reporter = Self { flags, stderr, expected: None, has_mismatch: false };
        if flags.verify_diagnostics.is_some() {
            let (expected, mistakes) = Expectations::read(input);
            mistakes.iter().for_each(|mistake| reporter.mismatch(mistake, input));
            reporter.expected = Some(expected);
        }
        reporter
    }

    pub(crate) fn report(&mut self, diagnostic: &Diagnostic, cx: &Context, input: &Input) {
        let mut is_shown = true;
        for message in diagnostic.messages() {
            let notice = Notice::new(cx, message.severity, message.location, &message.text);
            if let Some(expected) = &mut self.expected {
                let mismatch = expected.meet(notice, input);
                if let Some(mismatch) = mismatch.filter(|_| self.flags.verify_diagnostics == Some(Expectation::All)) {
                    self.mismatch(&mismatch, input);
                }
                continue;
            }
            let verbosity = self.flags.mlir_diagnostic_verbosity_level.unwrap_or(Verbosity::Remarks);
            is_shown = match message.severity {
                Severity::Error => true,
                Severity::Warning => verbosity >= Verbosity::Warnings,
                Severity::Remark => verbosity >= Verbosity::Remarks,
                Severity::Note => is_shown,
            };
            if is_shown {
                self.show(&notice, input);
                for caller in callers(message.location, cx).take(CALL_DEPTH) {
                    self.show(&Notice::new(cx, Severity::Note, caller, "called from"), input);
                }
            }
        }
    }

    pub(crate) fn show(&mut self, notice: &Notice, input: &Input) {
        if notice.severity != Severity::Note || !self.flags.mlir_disable_diagnostic_notes {
            self.write(&render::render(notice, input));
        }
    }

    /// Writes to the standard error. If that fails, there is nowhere left to say so.
    pub(crate) fn write(&mut self, text: &str) {
        _ = self.stderr.write_all(text.as_bytes());
    }

    fn mismatch(&mut self, notice: &Notice, input: &Input) {
        self.has_mismatch = true;
        self.show(notice, input);
    }

    /// Whether the run has succeeded: by the input's expectations if they count, and otherwise if it `was_clean`.
    pub(crate) fn finish(&mut self, was_clean: bool, input: &Input) -> bool {
        let Some(expected) = self.expected.take() else { return was_clean };
        expected.unmet(input).for_each(|unmet| self.mismatch(&unmet, input));
        !self.has_mismatch
    }
}

/// Shows a diagnostic about a file other than the input, to which no expectation applies.
pub(crate) fn show_plainly(diagnostic: &Diagnostic, cx: &Context, file: &Input, stderr: &mut dyn Write) {
    for message in diagnostic.messages() {
        let notice = Notice::new(cx, message.severity, message.location, &message.text);
        _ = stderr.write_all(render::render(&notice, file).as_bytes());
    }
}

fn callers(location: Location, cx: &Context) -> impl Iterator<Item = Location> {
    let caller = |location: &Location| {
        let mut data = location.data(cx);
        while let LocationData::Named { child, .. } = data {
            data = child.data(cx);
        }
        if let LocationData::CallSite { caller, .. } = data { Some(caller) } else { None }
    };
    std::iter::successors(Some(location), caller).skip(1)
}
