//! The `// expected-error @+1 {{text}}` comments of `--verify-diagnostics`.

use std::collections::BTreeMap;

use regex_lite::{Captures, Regex};
use terrace_ir::{Position, Severity};

use super::Notice;
use crate::input::Input;

const DESIGNATOR: &str =
    r"expected-(error|warning|remark|note)(-re)? *(?:@([+-][0-9]+|above|below|unknown))? *\{\{(.*)\}\}\s*$";

/// The diagnostics that the input expects, by their line, or by `None` for those that have no place.
pub(super) struct Expectations(BTreeMap<Option<i64>, Vec<Expected>>);

struct Expected {
    /// Where the comment is.
    position: Position,
    severity: Severity,
    text: String,
    pattern: Option<Regex>,
    is_met: bool,
}

impl Expectations {
    /// The expectations, and an error for each that is malformed.
    pub(super) fn read(input: &Input) -> (Self, Vec<Notice>) {
        let designator = Regex::new(DESIGNATOR).expect("the pattern is valid");
        let mut by_line = BTreeMap::<_, Vec<_>>::new();
        let mut mistakes = Vec::new();
        let (mut last_plain_line, mut for_next_plain_line) = (0, Vec::new());
        let mut line = 0;
        while let Some(bytes) = input.line(line + 1) {
            line += 1;
            let start = memchr::memmem::find(bytes, b"expected-").unwrap_or(bytes.len());
            let text = String::from_utf8_lossy(&bytes[start..]);
            let Some(found) = designator.captures(&text) else {
                last_plain_line = line;
                if !for_next_plain_line.is_empty() {
                    by_line.entry(Some(line.into())).or_default().append(&mut for_next_plain_line);
                }
                continue;
            };
            let position = Position { line, column: (start + found.get(0).map_or(0, |all| all.start())) as u32 + 1 };
            let expected = match Expected::new(&found, position) {
                Ok(expected) => expected,
                Err(mistake) => {
                    mistakes.push(Notice::at(input, position, Severity::Error, mistake));
                    continue;
                }
            };
            let target = match found.get(3).map_or("+0", |target| target.as_str()) {
                "below" => {
                    for_next_plain_line.push(expected);
                    continue;
                }
                "above" => Some(last_plain_line.into()),
                "unknown" => None,
                offset => Some(offset.parse().map_or(-1, |offset: i32| i64::from(line) + i64::from(offset))),
            };
            by_line.entry(target).or_default().push(expected);
        }
        by_line.entry(Some(i64::from(line) + 1)).or_default().append(&mut for_next_plain_line);
        (Self(by_line), mistakes)
    }

    /// Ticks off the expectation of `notice`, or gives an error if there is none.
    pub(super) fn meet(&mut self, notice: Notice, input: &Input) -> Option<Notice> {
        let candidates = match &notice.place {
            None => self.0.get_mut(&None),
            Some((file, position)) => self.0.get_mut(&Some(position.line.into())).filter(|_| *file == input.name),
        };
        let matching = candidates.into_iter().flatten().filter(|expected| expected.matches(&notice.text));
        let Notice { severity, text, .. } = &notice;
        match matching.min_by_key(|expected| (expected.severity != *severity, expected.is_met)) {
            Some(expected) if expected.severity == *severity => {
                expected.is_met = true;
                None
            }
            Some(expected) => {
                let text = format!("'{severity}' diagnostic emitted when expecting a '{}'", expected.severity);
                Some(Notice::at(input, expected.position, Severity::Error, text))
            }
            None => {
                Some(Notice { severity: Severity::Error, text: format!("unexpected {severity}: {text}"), ..notice })
            }
        }
    }

    /// An error for each expectation that no diagnostic has met.
    pub(super) fn unmet(self, input: &Input) -> impl Iterator<Item = Notice> {
        let mut unmet: Vec<_> = self.0.into_values().flatten().filter(|expected| !expected.is_met).collect();
        unmet.sort_by_key(|expected| expected.position);
        unmet.into_iter().map(|Expected { position, severity, text, .. }| {
            Notice::at(input, position, Severity::Error, format!("expected {severity} \"{text}\" was not produced"))
        })
    }
}

impl Expected {
    fn new(designator: &Captures, position: Position) -> Result<Self, String> {
        let severity = match &designator[1] {
            "error" => Severity::Error,
            "warning" => Severity::Warning,
            "remark" => Severity::Remark,
            _ => Severity::Note,
        };
        let pattern = designator.get(2).map(|_| compile(&designator[4])).transpose()?;
        Ok(Self { position, severity, text: designator[4].into(), pattern, is_met: false })
    }

    fn matches(&self, message: &str) -> bool {
        self.pattern.as_ref().map_or_else(|| message.contains(&self.text), |pattern| pattern.is_match(message))
    }
}

/// The pattern of a text that is literal but for what stands between `{{` and `}}`.
fn compile(mut text: &str) -> Result<Regex, String> {
    let mut pattern = String::from("(?s)");
    while let Some((literal, rest)) = text.split_once("{{") {
        let (inner, rest) = rest.split_once("}}").ok_or("found start of regex with no end '}}'")?;
        pattern += &format!("{}(?:{inner})", regex_lite::escape(literal));
        text = rest;
    }
    Regex::new(&(pattern + &regex_lite::escape(text))).map_err(|error| format!("invalid regex: {error}"))
}
