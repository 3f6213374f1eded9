//! The text of a diagnostic: its place and message, and the source line with the span marked.

use anstyle::{AnsiColor, Style};
use terrace_ir::{Position, Severity};

use super::Notice;
use crate::input::Input;

/// How many bytes of a line are shown on each side of the place.
const CONTEXT: usize = 120;

const BOLD: Style = Style::new().bold();
const MARK: Style = AnsiColor::Green.on_default().bold();

/// `error:` and its like, in colour.
pub(crate) fn label(severity: Severity) -> String {
    let color = match severity {
        Severity::Error => AnsiColor::Red,
        Severity::Warning => AnsiColor::Magenta,
        Severity::Remark => AnsiColor::Blue,
        Severity::Note => AnsiColor::Cyan,
    };
    let style = color.on_default().bold();
    format!("{style}{severity}:{style:#}")
}

pub(super) fn render(Notice { severity, place, text }: &Notice, input: &Input) -> String {
    let (origin, quote) = match place {
        Some((file, Position { line, column })) => {
            let source = (*file == input.name).then(|| input.line(*line)).flatten();
            (format!("{file}:{line}:{column}"), source.and_then(|source| quote(source, *column)))
        }
        None => ("<unknown>:0".into(), None),
    };
    let (origin, text): (String, String) = (visible(&origin).collect(), visible(text).collect());
    format!("{BOLD}{origin}:{BOLD:#} {} {BOLD}{text}{BOLD:#}\n{}", label(*severity), quote.unwrap_or_default())
}

/// The part of `line` around `column`, and under it a mark.
fn quote(line: &[u8], column: u32) -> Option<String> {
    let (before, after) = line.split_at_checked((column as usize).checked_sub(1)?)?;
    let (start, end) = (before.len().saturating_sub(CONTEXT), after.len().min(CONTEXT));
    let ellipsis = |is_cut: bool| if is_cut { "..." } else { "" };
    let before: String =
        visible(&format!("{}{}", ellipsis(start > 0), String::from_utf8_lossy(&before[start..]))).collect();
    let shown: String = visible(&String::from_utf8_lossy(&after[..end])).collect();
    let indent: String = before.chars().map(|c| if c == '\t' { c } else { ' ' }).collect();
    let tail = "~".repeat(token_length(&shown).saturating_sub(1));
    Some(format!("{before}{shown}{}\n{indent}{MARK}^{tail}{MARK:#}\n", ellipsis(end < after.len())))
}

/// `text` without the control characters that a terminal would act on.
fn visible(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|c| if c.is_control() && !matches!(c, '\t' | '\n') { char::REPLACEMENT_CHARACTER } else { c })
}

/// How many characters the name, number or string at the start of `text` has.
fn token_length(text: &str) -> usize {
    let mut rest = text.chars();
    let is_in_name = |c: &char| c.is_alphanumeric() || "_$.-".contains(*c);
    match rest.next() {
        Some('"') => rest.position(|c| c == '"').map_or(1, |inside| inside + 2),
        Some(first) if is_in_name(&first) || "%@^#!".contains(first) => 1 + rest.take_while(is_in_name).count(),
        _ => 1,
    }
}
