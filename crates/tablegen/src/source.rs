//! Pieces of Rust source, laid out as `rustfmt` would.

pub(crate) const WIDTH: usize = 120;

/// `text` with each run of spaces and control characters as one space.
pub(crate) fn one_line(text: &str) -> String {
    // rustc refuses comments that change the direction of text.
    let is_blank =
        |c: char| c.is_whitespace() || c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.split(is_blank).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Packs `words` into lines of at most `width`.
pub(crate) fn fill(words: impl IntoIterator<Item = impl AsRef<str>>, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        let word = word.as_ref();
        match lines.last_mut() {
            Some(line) if line.len() + 1 + word.len() <= width => *line += &format!(" {word}"),
            _ => lines.push(word.into()),
        }
    }
    lines
}

/// Each of `lines` after `prefix`.
pub(crate) fn prefixed(prefix: &str, lines: &str) -> String {
    lines.lines().map(|line| if line.is_empty() { "\n".into() } else { format!("{prefix}{line}\n") }).collect()
}

pub(crate) fn indented(lines: &str) -> String {
    prefixed("    ", lines)
}

pub(crate) fn comment(marker: &str, text: &str) -> String {
    prefixed(&format!("{marker} "), &fill(one_line(text).split_whitespace(), WIDTH - 12).join("\n"))
}

/// A summary as a sentence, with what Markdown would take for a link, a tag or a code block escaped.
pub(crate) fn sentence(summary: &str) -> String {
    let summary = one_line(summary);
    let has_code_spans = summary.matches('`').count().is_multiple_of(2) && !summary.contains("``");
    let (mut text, mut in_code) = (String::new(), false);
    for (position, letter) in summary.chars().enumerate() {
        match letter {
            '`' if has_code_spans => in_code = !in_code,
            '`' | '[' | ']' | '<' | '>' | '\\' | '*' | '~' if !in_code => text.push('\\'),
            _ => {}
        }
        text.push(if position == 0 { letter.to_ascii_uppercase() } else { letter });
    }
    if !text.is_empty() && !text.ends_with(['.', '?', '!']) {
        text.push('.');
    }
    text
}

pub(crate) fn doc(summary: &str) -> String {
    comment("///", &sentence(summary))
}

/// A string literal.
pub(crate) fn literal(text: &str) -> String {
    format!("{text:?}")
}

/// `open`, `items` and `close` on one line if they fit within `width`, and otherwise one item a line.
pub(crate) fn list(open: &str, items: &[String], close: &str, width: usize) -> String {
    let line = format!("{open}{}{close}\n", items.join(", "));
    if line.len() <= width + 1 { line } else { format!("{open}\n{}{close}\n", indented(&items.join(",\n"))) }
}

/// `names`, each with a comma, packed into lines that may be indented twice.
pub(crate) fn packed(names: &[String], width: usize) -> String {
    indented(&fill(names.iter().map(|name| format!("{name},")), width).join("\n"))
}

/// ` { fields }`, or `;` if there are none.
pub(crate) fn struct_body(fields: &str) -> String {
    if fields.is_empty() { ";\n".into() } else { format!(" {{\n{}}}\n", indented(fields)) }
}

/// The regular expression for a literal, compiled once.
macro_rules! regex {
    ($pattern:expr) => {{
        static REGEX: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| regex_lite::Regex::new($pattern).expect("the pattern is valid"));
        &*REGEX
    }};
}
pub(crate) use regex;

/// C++ without its spaces and the usual namespaces, so that equal code compares equal.
pub(crate) fn plain_cpp(code: &str) -> String {
    regex!(r"(::)?\b(mlir|llvm|std)::|\s+").replace_all(code, "").into_owned()
}

/// The last part of a C++ or Rust path.
pub(crate) fn unqualified(path: &str) -> &str {
    path.rsplit("::").next().unwrap_or_default()
}
